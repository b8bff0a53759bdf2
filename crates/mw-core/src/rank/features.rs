//! What the ranker sees of a term: one byte for each feature.

use bitflags::Flags;

use super::profile::{self, Profile};
use crate::evidence::{Evidence, Side};
use crate::sighting::Marks;
use crate::token::Token;
use crate::vocabulary::Vocabulary;

const CLASSES: [&str; 16] = [
    "noun",
    "name",
    "unknown",
    "verbal_noun",
    "adjective",
    "participle",
    "verb",
    "adverb",
    "number",
    "determiner",
    "preposition",
    "conjunction",
    "auxiliary",
    "particle",
    "other",
    "break",
];

const WHOLE: [&str; 25] = [
    "cf",
    "df",
    "largest_count",
    "burstiness",
    "repeating",
    "varied_cf",
    "free_cf",
    "early_cf",
    "leading_cf",
    "listed_cf",
    "same_before",
    "same_after",
    "neighbours_before",
    "neighbours_after",
    "words",
    "size",
    "first_class",
    "penultimate_class",
    "last_class",
    "first_size",
    "last_size",
    "rest_per_first",
    "rest_per_last",
    "rest_per_rarest",
    "attestation",
];

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Features {
    whole: [u8; WHOLE.len()],
    /// Shares of the occurrences.
    marks: [u8; 16],
    before: [u8; 16],
    after: [u8; 16],
    /// How many of its words have each class.
    classes: [u8; 16],
    first: Profile,
    last: Profile,
    /// Over its content words.
    least: Profile,
    most: Profile,
}

pub(super) const FEATURES: usize = size_of::<Features>();

/// The names of the features, in order.
pub fn feature_names() -> Vec<String> {
    let marks: Vec<String> = Marks::FLAGS
        .iter()
        .map(|mark| mark.name().to_lowercase())
        .collect();
    let marks: Vec<&str> = marks.iter().map(String::as_str).collect();
    let groups: [(&str, &[&str]); 9] = [
        ("", &WHOLE),
        ("share.", &marks),
        ("before.", &CLASSES),
        ("after.", &CLASSES),
        ("holds.", &CLASSES),
        ("first.", &profile::NAMES),
        ("last.", &profile::NAMES),
        ("least.", &profile::NAMES),
        ("most.", &profile::NAMES),
    ];
    groups
        .iter()
        .flat_map(|(group, names)| names.iter().map(move |name| format!("{group}{name}")))
        .collect()
}

/// Eight steps for each doubling from 1. Read from the float's bits, so that it is quick and the
/// same on every machine.
pub(super) fn log(value: f32) -> u8 {
    ((value.to_bits() >> 20) as i32 - (127 << 3)).clamp(0, 255) as u8
}

pub(super) fn share(fraction: f32) -> u8 {
    (fraction * 100.0 + 0.5) as u8
}

/// Inlined, the arrays would be taken apart and compared byte by byte.
#[inline(never)]
fn widen(least: &mut Profile, most: &mut Profile, word: &Profile) {
    for ((least, most), &value) in least.iter_mut().zip(most).zip(word) {
        (*least, *most) = (value.min(*least), value.max(*most));
    }
}

impl Side {
    /// How often the commonest neighbour stands there.
    pub(super) fn commonest(&self) -> u32 {
        self.neighbours
            .iter()
            .fold(0, |most, &count| most.max(count))
    }

    fn distinct(&self) -> u8 {
        self.neighbours
            .iter()
            .map(|&count| u32::from(count > 0))
            .sum::<u32>() as u8
    }
}

impl Evidence {
    /// The count with repeated sentences and lines taken once each, as far as the masks can tell.
    pub(super) fn varied_cf(&self) -> f32 {
        /// With more bits set than this, a mask says no more than "many".
        const SATURATED: u32 = 52;
        let bits = self.surroundings[0]
            .count_ones()
            .min(self.surroundings[1].count_ones());
        // The number of distinct values that is expected to set so many of 64 bits, closely enough.
        let distinct = bits as f32 * (1.0 + bits as f32 / (128.0 - 1.45 * bits as f32));
        if bits > SATURATED {
            self.cf as f32
        } else {
            distinct.min(self.cf as f32)
        }
    }
}

impl Features {
    pub fn new(
        vocabulary: &Vocabulary,
        profiles: &[Profile],
        evidence: &Evidence,
        tokens: &[Token],
        attestation: u8,
    ) -> Self {
        let (cf, df) = (evidence.cf as f32, evidence.df as f32);
        let per_use = 1.0 / cf;
        let of_uses = |count: u32| share(count as f32 * per_use);
        // Adding 2^23 rounds a float into its low bits, which vectorises where a cast does not.
        let shares = |counts: &[u32; 16]| {
            counts.map(|count| {
                (count as i32 as f32 * (100.0 * per_use) + 8_388_608.0).to_bits() as u8
            })
        };

        let (first, last) = (tokens[0], tokens[tokens.len() - 1]);
        let (mut classes, mut least, mut most) =
            ([0; 16], profiles[last.word()], profiles[last.word()]);
        for &token in tokens {
            let (class, profile) = (vocabulary.word(token).class, &profiles[token.word()]);
            classes[class as usize] += 1;
            if !class.is_function_word() {
                widen(&mut least, &mut most, profile);
            }
        }
        let rest_per = |profile: &Profile| profile[profile::FREQUENCY].saturating_sub(log(cf));
        let marked = |mark: Marks| log(1.0 + evidence.marked(mark) as f32);
        let [before, after] = &evidence.sides;
        let whole = [
            log(cf),
            log(df),
            log(evidence.largest_count as f32),
            log(cf / df),
            share(evidence.repeating as f32 / df),
            log(evidence.varied_cf()),
            marked(Marks::FREE),
            marked(Marks::EARLY),
            marked(Marks::LEADS),
            marked(Marks::LISTED),
            of_uses(before.commonest()),
            of_uses(after.commonest()),
            before.distinct(),
            after.distinct(),
            tokens.len() as u8,
            vocabulary.size(tokens) as u8,
            vocabulary.word(first).class as u8,
            vocabulary
                .word(tokens[tokens.len().saturating_sub(2)])
                .class as u8,
            vocabulary.word(last).class as u8,
            vocabulary.word(first).size,
            vocabulary.word(last).size,
            rest_per(&profiles[first.word()]),
            rest_per(&profiles[last.word()]),
            rest_per(&least),
            attestation,
        ];
        Self {
            whole,
            marks: shares(&evidence.marks),
            before: shares(&before.classes),
            after: shares(&after.classes),
            classes,
            first: profiles[first.word()],
            last: profiles[last.word()],
            least,
            most,
        }
    }

    pub fn bytes(&self) -> &[u8] {
        bytemuck::bytes_of(self)
    }
}
