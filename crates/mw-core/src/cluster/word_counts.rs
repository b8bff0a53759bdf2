//! How the parts of a collection use their words, which the ranking of every bucket needs.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::candidates::{Usage, Usages};
use crate::corpus::{LemmaFacts, Vocabulary};
use crate::rank::WordStatistics;
use crate::storage::{Key, raw};

#[derive(Serialize, Deserialize)]
struct Lemma {
    key: [u8; size_of::<Key>()],
    facts: LemmaFacts,
    usage: Usage,
}

/// Sums for each lemma of a collection, or of a part of one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct WordCounts {
    /// Each an encoded [`Lemma`], in the order of their keys. Every bucket gets them all, and reads
    /// them one by one. The paper's method has none.
    #[serde(with = "raw")]
    lemmas: Vec<u8>,
    tokens: u64,
}

fn bytes_of(key: Key) -> [u8; size_of::<Key>()] {
    bytemuck::cast(key)
}

impl WordCounts {
    pub(super) fn new(vocabulary: &Vocabulary, usages: Usages) -> Self {
        let each = (vocabulary.lemma_keys().map(bytes_of))
            .zip(vocabulary.lemma_facts())
            .zip(usages);
        let lemmas = each.map(|((key, facts), usage)| Lemma { key, facts, usage });
        Self::of(lemmas.sorted_unstable_by_key(|lemma| lemma.key), 0)
    }

    fn of(lemmas: impl Iterator<Item = Lemma>, room: usize) -> Self {
        let mut counts = Self::default();
        counts.lemmas.reserve(room);
        for lemma in lemmas {
            counts.tokens += lemma.usage.frequency;
            postcard::to_extend(&lemma, &mut counts.lemmas).expect("writing to memory succeeds");
        }
        counts
    }

    fn each(&self) -> impl Iterator<Item = Lemma> {
        let mut rest = &self.lemmas[..];
        std::iter::from_fn(move || {
            let lemma;
            (lemma, rest) = postcard::take_from_bytes(rest).ok()?;
            Some(lemma)
        })
    }

    /// The counts of both parts together.
    #[must_use]
    pub fn merge(self, other: Self) -> Self {
        let both = self
            .each()
            .merge_join_by(other.each(), |a, b| a.key.cmp(&b.key));
        let add = |mut lemma: Lemma, again: Lemma| {
            lemma.usage.add(&again.usage);
            lemma.facts = lemma.facts.max(again.facts);
            lemma
        };
        let room = self.lemmas.len() + other.lemmas.len();
        Self::of(both.map(|either| either.reduce(add)), room)
    }

    /// For a vocabulary that holds some of the counted words.
    pub(super) fn statistics(self, vocabulary: &Vocabulary) -> Option<WordStatistics> {
        if self.lemmas.is_empty() {
            return None;
        }
        let mut statistics = WordStatistics::empty(vocabulary, self.tokens);
        statistics.usages = vec![Usage::default(); vocabulary.lemmas.len()];
        let mut own = (vocabulary.lemma_keys().map(bytes_of).zip(0..))
            .sorted_unstable()
            .peekable();
        for lemma in self.each() {
            statistics.add(&lemma.usage, lemma.facts);
            if let Some((_, number)) = own.next_if(|&(key, _)| key == lemma.key) {
                statistics.usages[number] = lemma.usage;
            }
        }
        Some(statistics)
    }
}
