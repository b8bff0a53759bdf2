//! The candidate scan: one pass that finds where phrases stand, and how each word is used in them.

use itertools::Itertools;

use super::bigram_filter::Bigrams;
use super::filter::extend_sorted;
use super::shape::{Lengths, Shape};
use super::single_words::single_words;
use super::usage::{SharedSums, ThreadSums};
use super::words::MAX_TERM_WORDS;
use super::{CandidateFilter, Source, Usages};
use crate::Result;
use crate::corpus::{Corpus, Passage, Word};
use crate::language::State;
use crate::text::Gap;

/// Every run of words that matches the language's pattern.
pub(super) struct Phrases;

impl Source for Phrases {
    fn scan(&self, corpus: &Corpus<'_>, filter: &mut CandidateFilter) -> Result<Option<Usages>> {
        filter.takes_phrases = true;
        extend_sorted(&mut filter.single_words, single_words(corpus, filter.words));
        let takes_short_runs = filter.words.contains(1);
        if takes_short_runs {
            filter.bigrams.add_sizes(&(2..=2));
        }
        filter.bigrams.add_inner_bigrams(&corpus.vocabulary);
        let (vocabulary, bigrams) = (&*corpus.vocabulary, filter.bigrams.view());
        let shape = Shape::of(corpus.tokenizer.language);
        let shared = SharedSums::new(vocabulary.lemmas.len());
        let start = || (shared.for_thread(), Vec::new());
        let threads = corpus.fold_shards(start, |(usages, lengths), shard| {
            shard.each_passage(vocabulary, MAX_TERM_WORDS, |passage| {
                find_phrases(passage, &shape, bigrams, usages, lengths);
                count_uses(passage, lengths, usages);
                add_phrases(passage, lengths, bigrams, usages);
                if takes_short_runs {
                    add_short_runs(passage, lengths, bigrams);
                }
                Ok(())
            })?;
            shared.take_rare(usages);
            Ok(())
        })?;
        let usages = shared.total(threads.into_iter().map(|(usages, _)| usages));
        for (usage, &word) in usages.iter().zip(&vocabulary.lemmas) {
            let word = &vocabulary.words[word as usize];
            if usage.partners_after != 0 {
                bigrams.add_start(word);
            }
            if usage.ends_phrase {
                bigrams.add_end(word);
            }
        }
        Ok(Some(usages))
    }
}

/// Sets `lengths` to [`Shape::lengths`] for each of the passage's own tokens. It also starts
/// loading the sums and the bits that the next two steps change.
#[inline]
fn find_phrases(
    passage: Passage<'_>,
    shape: &Shape<'_>,
    bigrams: Bigrams<'_>,
    usages: &ThreadSums,
    lengths: &mut Vec<Lengths>,
) {
    lengths.clear();
    lengths.resize(passage.own, Lengths::default());
    let pairs = passage.words.array_windows().zip(&passage.tokens[1..]);
    for (start, (([first, second], next), lengths)) in pairs.zip(lengths).enumerate() {
        usages.prefetch(first.lemma);
        let state = shape.step(shape.step(State::START, first.kind), second.kind);
        if state.is_alive() & !next.follows(Gap::BREAK) {
            bigrams.prefetch(first, second);
            *lengths = shape.lengths(passage, start);
        }
    }
}

#[inline]
fn count_uses(passage: Passage<'_>, lengths: &[Lengths], usages: &mut ThreadSums) {
    let Passage { tokens, words, .. } = passage;
    // Bit n is set if a phrase that started earlier ends n tokens from here.
    let mut endings = 0u32;
    for ((word, token), &lengths) in words[..passage.own].iter().zip(tokens).zip(lengths) {
        let lengths = u32::from(lengths.phrases);
        let (starts_phrase, is_inside) = (lengths != 0, endings != 0);
        let usage = usages.of(word.lemma);
        usage.frequency += 1;
        usage.documents += u32::from(usage.last_document != passage.document + 1);
        usage.last_document = passage.document + 1;
        usage.ends_phrase |= endings & 1 != 0;
        // Only a word with billions of uses on one thread wraps, and that moves no count of a term.
        let bump = |count: &mut u32, holds: bool| *count = count.wrapping_add(u32::from(holds));
        let is_capitalised = word.case.is_capital() & !token.follows(Gap::SENTENCE);
        bump(&mut usage.capitalised, is_capitalised);
        bump(&mut usage.as_head, !starts_phrase & is_inside);
        bump(&mut usage.alone, !starts_phrase & !is_inside);
        endings = (endings | lengths >> 1) >> 1;
    }
    // These phrases end in the next passage, which does not know of them.
    for (beyond, word) in words[passage.own..].iter().enumerate() {
        usages.of(word.lemma).ends_phrase |= endings >> beyond & 1 != 0;
    }
}

#[inline]
fn add_phrases(
    Passage { words, .. }: Passage<'_>,
    lengths: &[Lengths],
    bigrams: Bigrams<'_>,
    usages: &mut ThreadSums,
) {
    let partner_bit = |word: &Word| 1 << (word.first_unit.wrapping_add(word.last_unit >> 8) % 64);
    // The pairs before this token are in the filter already.
    let mut added = 0;
    for start in lengths.iter().positions(|lengths| lengths.phrases != 0) {
        let (first, second) = (&words[start], &words[start + 1]);
        usages.of(first.lemma).partners_after |= partner_bit(second);
        usages.of(second.lemma).partners_before |= partner_bit(first);
        let last = start + lengths[start].phrases.ilog2() as usize - 1;
        for index in added.max(start)..last {
            bigrams.add_pair(&words[index], &words[index + 1]);
        }
        added = added.max(last);
    }
}

fn add_short_runs(Passage { words, .. }: Passage<'_>, lengths: &[Lengths], bigrams: Bigrams<'_>) {
    for start in lengths.iter().positions(|lengths| lengths.short != 0) {
        bigrams.add_start(&words[start]);
        for last in start + 1..start + lengths[start].short.ilog2() as usize {
            bigrams.add_pair(&words[last - 1], &words[last]);
            bigrams.add_end(&words[last]);
        }
    }
}
