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
    families: FxHashMap<Stem, Family>,
}

impl WordStatistics {
    /// For a vocabulary that holds all of the collection's words.
    pub fn new(vocabulary: &Vocabulary, usages: Usages) -> Self {
        let facts = vocabulary.lemma_facts();
        let sums = Self::of_lemmas(usages.iter().zip(facts.iter().copied()));
        Self { usages, ..sums }
    }

    /// The sums over all of a collection's lemmas, with no usages yet.
    pub fn of_lemmas<'a>(lemmas: impl Iterator<Item = (&'a Usage, LemmaFacts)> + Clone) -> Self {
        let usages = lemmas.clone().map(|(usage, _)| usage);
        let tokens = usages.clone().map(|usage| usage.frequency).sum::<u64>() as f32;
        let mut families: FxHashMap<Stem, Family> = FxHashMap::default();
        families.reserve(lemmas.size_hint().0);
        for (usage, (general, [first, last])) in lemmas {
            let stems = [first, if last == first { 0 } else { last }];
            for stem in stems.into_iter().filter(|&stem| stem != 0) {
                let family = families.entry(stem).or_default();
                family.lemmas += 1;
                family.excess += excess(usage.frequency as f32, general as f32, tokens) as u64;
            }
        }
        Self {
            usages: Vec::new(),
            tokens,
            documents: usages.map(|usage| usage.documents).max().unwrap_or(0) as f32,
            families,
        }
    }

    pub(super) fn family(&self, stem: Stem) -> Family {
        self.families.get(&stem).copied().unwrap_or_default()
    }
}
