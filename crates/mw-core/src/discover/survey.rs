//! The first pass: where terms can stand, and how each word is used.

use serde::{Deserialize, Serialize};

use super::grammar::phrase_lengths;
use super::joints::Joints;
use super::repeats::RepeatSearch;
use crate::token::{Gap, Token};
use crate::vocabulary::{Vocabulary, Word};
use crate::{Corpus, Key, Method, Result};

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

/// How a collection uses one lemma.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Usage {
    pub frequency: u64,
    /// One bit for each word, by its hash, that comes before it in a phrase.
    pub partners_before: u64,
    pub partners_after: u64,
    pub documents: u32,
    /// Uses with a capital inside a sentence.
    pub capitalised: u32,
    /// Uses as the last word of a longest phrase.
    pub as_head: u32,
    /// Uses as the first word of a phrase.
    pub as_modifier: u32,
    /// Uses that are a noun phrase of one word.
    pub alone: u32,
    #[serde(skip)]
    last_document: u32,
}

impl Usage {
    pub fn add(&mut self, other: &Self) {
        self.frequency += other.frequency;
        self.partners_before |= other.partners_before;
        self.partners_after |= other.partners_after;
        self.documents += other.documents;
        self.capitalised = self.capitalised.saturating_add(other.capitalised);
        self.as_head = self.as_head.saturating_add(other.as_head);
        self.as_modifier = self.as_modifier.saturating_add(other.as_modifier);
        self.alone = self.alone.saturating_add(other.alone);
    }
}

/// The usage of each lemma; empty for the paper's method, which ranks by count alone.
pub(crate) type Usages = Vec<Usage>;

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
                shard.each_document(|_, tokens| search.add_document(vocabulary, tokens, &joints))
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

        let unused = || vec![Usage::default(); vocabulary.lemmas.len()];
        let parts = self.fold_shards(unused, |usages, shard| {
            shard.each_document(|document, tokens| {
                survey_phrases(vocabulary, document, tokens, &joints, usages)
            })
        })?;
        let usages = parts.into_iter().reduce(|mut sums, part| {
            sums.iter_mut()
                .zip(&part)
                .for_each(|(sum, usage)| sum.add(usage));
            sums
        });
        Ok((
            Scope {
                joints,
                repeats: None,
            },
            usages.unwrap_or_default(),
        ))
    }
}

fn survey_phrases(
    vocabulary: &Vocabulary,
    document: u32,
    tokens: &[Token],
    joints: &Joints,
    usages: &mut [Usage],
) {
    // The end of the phrases that started earlier.
    let mut covered = 0;
    for (start, &token) in tokens.iter().enumerate() {
        let word = vocabulary.word(token);
        let lengths = phrase_lengths(vocabulary, &tokens[start..], &joints.sizes);
        let usage = &mut usages[word.lemma as usize];
        usage.frequency += 1;
        usage.documents += u32::from(usage.last_document != document + 1);
        usage.last_document = document + 1;
        let bump = |count: &mut u32, holds: bool| *count = count.saturating_add(u32::from(holds));
        bump(
            &mut usage.capitalised,
            word.case.is_capital() & !token.follows(Gap::SENTENCE),
        );
        bump(&mut usage.as_modifier, lengths != 0);
        bump(&mut usage.as_head, (lengths == 0) & (start < covered));
        bump(&mut usage.alone, (lengths == 0) & (start >= covered));
        if lengths != 0 {
            let end = start + lengths.ilog2() as usize;
            covered = covered.max(end);
            joints.open_terms(vocabulary, &tokens[start..end], |length| {
                lengths >> length & 1 != 0
            });
            let next = vocabulary.word(tokens[start + 1]);
            usage.partners_after |= partner_bit(next);
            usages[next.lemma as usize].partners_before |= partner_bit(word);
        }
    }
}
