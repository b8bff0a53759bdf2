//! The features of a single word, worked out once for the whole vocabulary.

use rayon::prelude::*;

use super::WordStatistics;
use super::scale::{index, log, named_features, share};
use crate::corpus::Vocabulary;
use crate::language::{Class, Roles};

pub(super) type Profile = [u8; NAMES.len()];

/// Stands in for the general frequency of a word that has none, per billion.
const RAREST: f32 = 100.0;

/// How many times more often a word occurs among these tokens than in general text.
fn keyness(frequency: f32, general: f32, tokens: f32) -> f32 {
    (frequency / tokens * 1e9) / (general + RAREST)
}

/// A word's count times the logarithm of its keyness, as in a log-likelihood ratio.
pub(super) fn excess(frequency: f32, general: f32, tokens: f32) -> f32 {
    frequency * f32::from(log(keyness(frequency, general, tokens))) / 8.0
}

named_features! {
    pub(super) const NAMES;
    fn profile(id: usize, vocabulary: &Vocabulary, statistics: &WordStatistics) {
        let &WordStatistics { ref usages, tokens, documents, .. } = statistics;
        let (word, facts) = (&vocabulary.words[id], &vocabulary.facts[id]);
        let (usage, traits) = (&usages[word.lemma as usize], &facts.traits);
        let (frequency, general) = (usage.frequency as f32, facts.general_frequency as f32);
        let [first, last] = facts.stems.map(|stem| statistics.family(stem));
        let of_uses = |count: u32| share(count as f32 / frequency);
        // As a share of the whole, so that a technical field does not lift all its words.
        let of_excess = |part: f32| log(1.0 + part / (statistics.excess + 1) as f32 * 2.5e5);
        {
            frequency: log(frequency),
            general_frequency: log(1.0 + general / RAREST),
            // The factor lifts the words that are rarer here than in general above zero.
            keyness: log(16.0 * keyness(frequency, general, tokens)),
            excess: of_excess(excess(frequency, general, tokens)),
            burstiness: log(frequency / usage.documents as f32),
            spread: share(usage.documents as f32 / documents),
            capitalised: of_uses(usage.capitalised),
            as_head: of_uses(usage.as_head),
            alone: of_uses(usage.alone),
            partners_before: usage.partners_before.count_ones() as u8,
            partners_after: usage.partners_after.count_ones() as u8,
            variety_before: share(usage.partners_before.count_ones() as f32 / frequency.min(64.0)),
            variety_after: share(usage.partners_after.count_ones() as f32 / frequency.min(64.0)),
            first_family: of_excess(first.excess as f32),
            last_family: of_excess(last.excess as f32),
            first_relatives: log(first.lemmas as f32),
            last_relatives: log(last.lemmas as f32),
            vague: u8::from(word.roles.contains(Roles::VAGUE)),
            characters: vocabulary.text(id).chars().count() as u8,
            case: word.case as u8,
            digits: u8::from(vocabulary.text(id).bytes().any(|byte| byte.is_ascii_digit())),
            parts: word.parts,
            noun: traits.noun,
            verb: traits.verb,
            adjective: traits.adjective,
            derivation: traits.derivation,
            own_0: traits.own[0],
            own_1: traits.own[1],
            own_2: traits.own[2],
            own_3: traits.own[3],
            own_4: traits.own[4],
            own_5: traits.own[5],
            own_6: traits.own[6],
            own_7: traits.own[7],
        }
    }
}

pub(super) const FREQUENCY: usize = index(NAMES, "frequency");
pub(super) const GENERAL_FREQUENCY: usize = index(NAMES, "general_frequency");
pub(super) const KEYNESS: usize = index(NAMES, "keyness");
pub(super) const EXCESS: usize = index(NAMES, "excess");

/// The profile of each word.
pub(super) fn of_words(vocabulary: &Vocabulary, statistics: &WordStatistics) -> Vec<Profile> {
    let ids = (0..vocabulary.words.len()).into_par_iter();
    // Most numbers can stand in no term, and in some collections they are half of the words.
    let profile = |id: usize| match vocabulary.words[id] {
        word if word.class == Class::Number && word.roles.is_empty() => [0; NAMES.len()],
        _ => profile(id, vocabulary, statistics),
    };
    ids.with_min_len(1 << 12).map(profile).collect()
}
