//! The paper's repetition search (section 3.2), in time that grows with the text.
//!
//! The paper takes each maximal run that two sentences of a document share, cuts it back to its
//! last noun and drops function words from its front. Turned round: a run that starts with a
//! content word and ends with a noun is a term if two of its occurrences lie in different
//! sentences, and stop agreeing before the next content word on the left and before the next noun
//! on the right.

use rustc_hash::FxHashSet;

use super::bigram_filter::BigramFilter;
use super::words::MAX_TERM_WORDS;
use super::{CandidateFilter, Source, Usages, Words};
use crate::corpus::{Corpus, Token, Vocabulary, Word};
use crate::language::{Roles, Run};
use crate::storage::Key;
use crate::text::Gap;
use crate::{Error, Result};

pub(super) struct Repeats;

impl Source for Repeats {
    fn scan(&self, corpus: &Corpus<'_>, filter: &mut CandidateFilter) -> Result<Option<Usages>> {
        if filter.words != Words::default() {
            return Err(Error::WordsOfRepeats);
        }
        filter.bigrams.add_inner_bigrams(&corpus.vocabulary);
        let searches = corpus.fold_shards(RepeatSearch::default, |search, shard| {
            shard.each_document(|_, tokens| {
                search.add_document(&corpus.vocabulary, tokens, &filter.bigrams);
                Ok(())
            })
        })?;
        let found = || searches.iter().flat_map(|search| &search.found);
        found().for_each(|&(_, size)| filter.bigrams.add_sizes(&(size..=size)));
        filter.listed.extend(found().map(|&(key, _)| key));
        Ok(None)
    }
}

struct Occurrence {
    key: Key,
    start: u32,
    len: u32,
}

#[derive(Default)]
struct RepeatSearch {
    /// Each term with its size.
    found: FxHashSet<(Key, u32)>,
    /// How often the document has each pair of neighbouring words, by the pair's hash.
    pair_counts: Vec<u8>,
    /// For each token, where the pair that it starts is counted.
    pair_slots: Vec<u32>,
    occurrences: Vec<Occurrence>,
    /// For each token: its sentence's number, a hash of the words back to the last content word,
    /// and a hash of those up to the next noun.
    contexts: Vec<[u64; 3]>,
}

fn mix(hash: u64, lemma: u32) -> u64 {
    let mixed = (hash ^ u64::from(lemma))
        .wrapping_add(1)
        .wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed ^ mixed >> 29
}

impl RepeatSearch {
    fn add_document(&mut self, vocabulary: &Vocabulary, tokens: &[Token], bigrams: &BigramFilter) {
        let mut sentences = tokens.iter().filter(|token| token.follows(Gap::SENTENCE));
        if sentences.nth(1).is_none() {
            return;
        }
        self.list_occurrences(vocabulary, tokens);
        if self.occurrences.is_empty() {
            return;
        }
        self.describe_contexts(vocabulary, tokens);
        self.occurrences
            .sort_unstable_by_key(|occurrence| occurrence.key);
        let mut points = Vec::new();
        for group in self
            .occurrences
            .chunk_by(|a, b| a.key == b.key)
            .filter(|group| group.len() > 1)
        {
            points.clear();
            points.extend(group.iter().map(|Occurrence { start, len, .. }| {
                let [sentence, before, _] = self.contexts[*start as usize];
                [
                    sentence,
                    before,
                    self.contexts[(start + len - 1) as usize][2],
                ]
            }));
            if two_differ_everywhere(&points) {
                let term = &tokens[group[0].start as usize..][..group[0].len as usize];
                if self.found.insert((group[0].key, vocabulary.size(term))) {
                    bigrams.add_term(vocabulary, term);
                }
            }
        }
    }

    /// Lists the runs of the right shape whose every pair of neighbours may occur twice.
    fn list_occurrences(&mut self, vocabulary: &Vocabulary, tokens: &[Token]) {
        let slots = (16 * tokens.len()).next_power_of_two().min(1 << 26);
        self.pair_counts.clear();
        self.pair_counts.resize(slots + 1, 0);
        self.pair_slots.clear();
        // Pairs across a break share the last slot, which stays empty.
        self.pair_slots.extend(tokens.windows(2).map(|pair| {
            let hash = mix(
                u64::from(vocabulary.word(pair[0]).last_unit) << 32,
                vocabulary.word(pair[1]).first_unit,
            );
            if pair[1].follows(Gap::BREAK) {
                slots as u32
            } else {
                (hash >> 32) as u32 & (slots as u32 - 1)
            }
        }));
        for &slot in &self.pair_slots {
            self.pair_counts[slot as usize] = self.pair_counts[slot as usize].saturating_add(1);
        }
        self.pair_counts[slots] = 0;

        self.occurrences.clear();
        for start in 0..self.pair_slots.len() {
            let repeats = |slot: &&u32| self.pair_counts[**slot as usize] > 1;
            let pairs = self.pair_slots[start..]
                .iter()
                .take(MAX_TERM_WORDS - 1)
                .take_while(repeats)
                .count();
            if pairs == 0 || vocabulary.word(tokens[start]).class.is_function_word() {
                continue;
            }
            let mut run = Run::default();
            for (len, &token) in (1..).zip(&tokens[start..=start + pairs]) {
                run = run.then(&vocabulary.spellings[token.word()]);
                if len > 1 && vocabulary.word(token).roles.contains(Roles::NOUN) {
                    self.occurrences.push(Occurrence {
                        key: run.key(),
                        start: start as u32,
                        len,
                    });
                }
            }
        }
    }

    /// Fills `contexts`. A shared run cannot go on past a break, so a context that meets one must
    /// equal no other: its hash starts from its position.
    fn describe_contexts(&mut self, vocabulary: &Vocabulary, tokens: &[Token]) {
        let extend = |context: u64, word: &Word, decides: bool| {
            mix(if decides { 0 } else { context }, word.lemma)
        };
        let unique = |index: usize| (index as u64 + 1) << 32;
        self.contexts.clear();
        let (mut sentence, mut before) = (0, 0);
        for (index, &token) in tokens.iter().enumerate() {
            sentence += u64::from(token.follows(Gap::SENTENCE));
            if token.follows(Gap::BREAK) {
                before = unique(index);
            }
            self.contexts.push([sentence, before, 0]);
            let word = vocabulary.word(token);
            before = extend(before, word, !word.class.is_function_word());
        }
        let mut after = unique(tokens.len());
        for (index, &token) in tokens.iter().enumerate().rev() {
            self.contexts[index][2] = after;
            let word = vocabulary.word(token);
            after = if token.follows(Gap::BREAK) {
                unique(index)
            } else {
                extend(after, word, word.roles.contains(Roles::NOUN))
            };
        }
    }
}

/// Whether two of the points differ in all three coordinates.
fn two_differ_everywhere(points: &[[u64; 3]]) -> bool {
    let differ = |a: &[u64; 3], b: &[u64; 3]| a.iter().zip(b).all(|(x, y)| x != y);
    if points.iter().any(|point| differ(&points[0], point)) {
        return true;
    }
    // Inclusion and exclusion over the sets of coordinates in which a pair agrees.
    let pairs_agreeing_in = |set: u32| {
        let project = |point: &[u64; 3]| {
            std::array::from_fn(|axis| if set >> axis & 1 == 1 { point[axis] } else { 0 })
        };
        let mut projected: Vec<[u64; 3]> = points.iter().map(project).collect();
        projected.sort_unstable();
        projected
            .chunk_by(|a, b| a == b)
            .map(|equal| (equal.len() as i64).pow(2))
            .sum::<i64>()
    };
    points.len() > 2
        && (0..8u32)
            .map(|set| (-1i64).pow(set.count_ones()) * pairs_agreeing_in(set))
            .sum::<i64>()
            > 0
}
