//! The first pass: where terms can stand, and how each word is used.

use serde::{Deserialize, Serialize};

use super::grammar::Grammar;
use super::joints::{Joints, View};
use super::repeats::RepeatSearch;
use super::usage::{self, UsageSums, Usages};
use crate::passage::Passage;
use crate::token::Gap;
use crate::vocabulary::Word;
use crate::{Corpus, Key, Method, Result, Roles};

/// What a survey of a collection found. Those of its parts merge in any order.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scope {
    pub(crate) joints: Joints,
    /// The terms of the paper's method, sorted. Phrases need a census instead.
    pub(crate) repeats: Option<Vec<Key>>,
}

impl Scope {
    /// The scope of both parts together.
    pub fn merge(mut self, other: &Self) -> Self {
        self.joints.merge(&other.joints);
        if let (Some(keys), Some(more)) = (&mut self.repeats, &other.repeats) {
            keys.extend(more);
            keys.sort();
            keys.dedup();
        }
        self
    }
}

fn partner_bit(word: &Word) -> u64 {
    1 << (word.first_unit.wrapping_add(word.last_unit >> 8) % 64)
}

impl Corpus<'_> {
    /// Surveys a part of a collection that has `tokens` tokens in all.
    pub fn scope(&self, method: Method, tokens: u64) -> Result<Scope> {
        Ok(self.survey(method, tokens)?.0)
    }

    pub(crate) fn survey(&self, method: Method, tokens: u64) -> Result<(Scope, Usages)> {
        let vocabulary = &*self.vocabulary;
        let mut joints = Joints::new(tokens, self.language.sizes());
        joints.open_words(vocabulary);
        if method == Method::Repeats {
            let searches = self.fold_shards(RepeatSearch::default, |search, shard| {
                shard.each_document(|_, tokens| {
                    search.add_document(vocabulary, tokens, &joints);
                    Ok(())
                })
            })?;
            let mut keys = Vec::new();
            for (key, size) in searches.into_iter().flat_map(|search| search.found) {
                joints.admit_sizes(&(size..=size));
                keys.push(key);
            }
            keys.sort_unstable();
            keys.dedup();
            return Ok((
                Scope {
                    joints,
                    repeats: Some(keys),
                },
                Vec::new(),
            ));
        }

        let grammar = Grammar::new(vocabulary, self.language.sizes());
        let shared = usage::shared_sums(vocabulary.lemmas.len());
        let unused = || {
            (
                UsageSums::new(vocabulary.lemmas.len()),
                joints.own_copy(),
                Vec::new(),
            )
        };
        let parts = self.fold_shards(unused, |(usages, own, starts), shard| {
            let joints = own.as_ref().unwrap_or(&joints);
            shard.each_passage(vocabulary, |passage| {
                survey_phrases(passage, &grammar, joints.view(), usages, starts);
                Ok(())
            })?;
            usages.hand_in_later(&shared);
            Ok(())
        })?;
        parts
            .iter()
            .flat_map(|(_, own, _)| own)
            .for_each(|own| joints.merge(own));
        let usages = usage::total(shared, parts.into_iter().map(|(usages, ..)| usages));
        for (usage, &word) in usages.iter().zip(&vocabulary.lemmas) {
            if usage.partners_after != 0 {
                joints.view().open_start(&vocabulary.words[word as usize]);
            }
            if usage.ends_phrase {
                joints.view().open_end(&vocabulary.words[word as usize]);
            }
        }
        Ok((
            Scope {
                joints,
                repeats: None,
            },
            usages,
        ))
    }
}

/// `lengths` is a buffer.
fn survey_phrases(
    passage: Passage<'_>,
    grammar: &Grammar,
    joints: View<'_>,
    usages: &mut UsageSums,
    lengths: &mut Vec<u32>,
) {
    let Passage {
        document,
        tokens,
        words,
        ..
    } = passage;
    // The tokens that may start a phrase are listed without a branch, and only they are parsed.
    lengths.clear();
    lengths.resize(2 * tokens.len(), 0);
    let (lengths, starts) = lengths.split_at_mut(tokens.len());
    let mut count = 0;
    for (index, (pair, next)) in words.windows(2).zip(&tokens[1..]).enumerate() {
        starts[count] = index as u32;
        let can_follow = !(pair[1].roles - Roles::ARTICLE).is_empty() & !next.follows(Gap::BREAK);
        count += usize::from(pair[0].roles.contains(Roles::FIRST) & can_follow);
        prefetch_index::prefetch_index(&usages.first, pair[0].lemma as usize);
    }
    for &start in &starts[..count] {
        let start = start as usize;
        joints.prefetch_join(&words[start], &words[start + 1]);
        lengths[start] = grammar.phrase_lengths(passage, start);
    }

    // Bit n: a phrase that started earlier ends with the token n places on.
    let mut ending = 0u32;
    for ((word, token), &lengths) in words.iter().zip(tokens).zip(&*lengths) {
        let (starts_phrase, is_inside) = (lengths != 0, ending != 0);
        let usage = usages.of(word.lemma);
        usage.frequency += 1;
        usage.documents += u32::from(usage.last_document != document + 1);
        usage.last_document = document + 1;
        usage.ends_phrase |= ending & 1 != 0;
        // Only a word with billions of uses on one thread wraps, and that moves no count of a term.
        let bump = |count: &mut u32, holds: bool| *count = count.wrapping_add(u32::from(holds));
        bump(
            &mut usage.capitalised,
            word.case.is_capital() & !token.follows(Gap::SENTENCE),
        );
        bump(&mut usage.as_head, !starts_phrase & is_inside);
        bump(&mut usage.alone, !starts_phrase & !is_inside);
        ending = (ending | lengths >> 1) >> 1;
    }
    let mut opened = 0;
    for start in starts[..count]
        .iter()
        .map(|&start| start as usize)
        .filter(|&start| lengths[start] != 0)
    {
        let (first, second) = (&words[start], &words[start + 1]);
        usages.of(first.lemma).partners_after |= partner_bit(second);
        usages.of(second.lemma).partners_before |= partner_bit(first);
        let last = start + lengths[start].ilog2() as usize - 1;
        (opened.max(start)..last)
            .for_each(|index| joints.open_join(&words[index], &words[index + 1]));
        opened = opened.max(last);
    }
}
