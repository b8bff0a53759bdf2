//! What a whole collection shows of its words: each lemma's uses, and sums over all lemmas.

use rustc_hash::FxHashMap;

use super::profile::excess;
use crate::candidates::{Usage, Usages};
use crate::corpus::{LemmaFacts, Vocabulary};
use crate::language::Stem;

/// Sums over the lemmas that share a stem. A rare word is likelier a term if its relatives are
/// typical of the collection: "bribery" beside "bribe", or a compound beside its head.
#[derive(Clone, Copy, Default)]
pub(super) struct Family {
    pub lemmas: u32,
    /// See [`excess`].
    pub excess: u64,
}

pub(crate) struct WordStatistics {
    /// For the lemmas of the vocabulary whose terms are ranked.
    pub usages: Usages,
    /// The words in the collection.
    pub(super) tokens: f32,
    /// The documents that hold the most widespread word.
    pub(super) documents: f32,
    /// The [`excess`] of all lemmas.
    pub(super) excess: u64,
    families: FxHashMap<Stem, Family>,
}

impl WordStatistics {
    /// For a vocabulary that holds all of the collection's words.
    pub fn new(vocabulary: &Vocabulary, usages: Usages) -> Self {
        let mut statistics =
            Self::empty(vocabulary, usages.iter().map(|usage| usage.frequency).sum());
        (usages.iter().zip(vocabulary.lemma_facts()))
            .for_each(|(usage, facts)| statistics.add(usage, facts));
        Self {
            usages,
            ..statistics
        }
    }

    /// For the words of a vocabulary, in a collection of so many tokens. It has no usages yet, and
    /// each of the collection's lemmas is still to be added.
    pub fn empty(vocabulary: &Vocabulary, tokens: u64) -> Self {
        let mut families = FxHashMap::default();
        families.reserve(vocabulary.lemmas.len());
        for stem in vocabulary.facts.iter().flat_map(|facts| facts.stems) {
            if stem != 0 {
                families.insert(stem, Family::default());
            }
        }
        Self {
            usages: Vec::new(),
            tokens: tokens as f32,
            documents: 0.0,
            excess: 0,
            families,
        }
    }

    pub fn add(&mut self, usage: &Usage, (general, [first, last]): LemmaFacts) {
        self.documents = self.documents.max(usage.documents as f32);
        let excess = excess(usage.frequency as f32, general as f32, self.tokens) as u64;
        self.excess += excess;
        for stem in [first].into_iter().chain((last != first).then_some(last)) {
            if let Some(family) = self.families.get_mut(&stem) {
                family.lemmas += 1;
                family.excess += excess;
            }
        }
    }

    pub(super) fn family(&self, stem: Stem) -> Family {
        self.families.get(&stem).copied().unwrap_or_default()
    }
}
