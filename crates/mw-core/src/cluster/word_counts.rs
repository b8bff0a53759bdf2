//! How the parts of a collection use their words, which the ranking of every bucket needs.

use serde::{Deserialize, Serialize};

use crate::candidates::{Usage, Usages};
use crate::corpus::{LemmaFacts, Vocabulary};
use crate::rank::WordStatistics;
use crate::storage::Key;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Lemma {
    key: Key,
    facts: LemmaFacts,
    usage: Usage,
}

/// Sums for each lemma, in the order of their keys. The paper's method needs none.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WordCounts(Option<Vec<Lemma>>);

impl WordCounts {
    pub(super) fn new(vocabulary: &Vocabulary, usages: Option<Usages>) -> Self {
        Self(usages.map(|usages| {
            let each = (vocabulary.lemma_keys().zip(vocabulary.lemma_facts())).zip(usages);
            let lemma = |((key, facts), usage)| Lemma { key, facts, usage };
            let mut lemmas: Vec<Lemma> = each.map(lemma).collect();
            lemmas.sort_unstable_by_key(|lemma| lemma.key);
            lemmas
        }))
    }

    /// The counts of both parts together.
    #[must_use]
    pub fn merge(self, other: Self) -> Self {
        Self(self.0.zip(other.0).map(|(own, more)| {
            let both = itertools::merge_join_by(own, more, |a, b| a.key.cmp(&b.key));
            let add = |mut lemma: Lemma, again: Lemma| {
                lemma.usage.add(&again.usage);
                lemma.facts = lemma.facts.max(again.facts);
                lemma
            };
            both.map(|either| either.reduce(add)).collect()
        }))
    }

    /// For a vocabulary that holds some of the counted words.
    pub(super) fn statistics(self, vocabulary: &Vocabulary) -> Option<WordStatistics> {
        let lemmas = self.0?;
        let all = lemmas.iter().map(|lemma| (&lemma.usage, lemma.facts));
        let mut statistics = WordStatistics::of_lemmas(all);
        let usage = |key: Key| match lemmas.binary_search_by_key(&key, |lemma| lemma.key) {
            Ok(place) => lemmas[place].usage,
            Err(_) => Usage::default(),
        };
        statistics.usages = vocabulary.lemma_keys().map(usage).collect();
        Some(statistics)
    }
}
