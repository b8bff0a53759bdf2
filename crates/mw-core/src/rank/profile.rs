//! What the ranker sees of a single word, worked out once for the whole vocabulary.

use rayon::prelude::*;

use super::features::{log, share};
use crate::Roles;
use crate::discover::Usage;
use crate::language::TRAITS;
use crate::vocabulary::Vocabulary;

pub(super) const NAMES: [&str; 20] = [
    "frequency",
    "general_frequency",
    "keyness",
    "burstiness",
    "capitalised",
    "as_head",
    "alone",
    "partners_before",
    "partners_after",
    "vague",
    "trait_0",
    "trait_1",
    "trait_2",
    "trait_3",
    "trait_4",
    "trait_5",
    "trait_6",
    "trait_7",
    "trait_8",
    "trait_9",
];

pub(super) type Profile = [u8; NAMES.len()];

/// The index of the word's count in the collection, on the scale of [`log`].
pub(super) const FREQUENCY: usize = 0;

/// Stands in for the general frequency of a word that has none, per billion.
const RAREST: f32 = 100.0;

pub(super) fn of_words(vocabulary: &Vocabulary, usages: &[Usage], tokens: f32) -> Vec<Profile> {
    if usages.is_empty() {
        return Vec::new();
    }
    let words = vocabulary
        .words
        .par_iter()
        .zip(&vocabulary.facts)
        .with_min_len(1 << 12);
    words
        .map(|(word, facts)| {
            let usage = &usages[word.lemma as usize];
            let (frequency, general) = (usage.frequency as f32, facts.general_frequency as f32);
            let of_uses = |count: u32| share(count as f32 / frequency);
            let own = [
                log(frequency),
                log(1.0 + general / RAREST),
                // The factor lifts the words that are rarer here than in general above zero.
                log(16.0 * (frequency / tokens * 1e9) / (general + RAREST)),
                log(frequency / usage.documents as f32),
                of_uses(usage.capitalised),
                of_uses(usage.as_head),
                of_uses(usage.alone),
                usage.partners_before.count_ones() as u8,
                usage.partners_after.count_ones() as u8,
                u8::from(word.roles.contains(Roles::VAGUE)),
            ];
            std::array::from_fn(|index| {
                own.get(index)
                    .copied()
                    .unwrap_or_else(|| facts.traits[index + TRAITS - NAMES.len()])
            })
        })
        .collect()
}
