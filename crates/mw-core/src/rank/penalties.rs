//! The parts of the score that are rules rather than fitted, all in log-odds.
//!
//! The labelled sets are small and tidy. They show too few footers and fragments to learn from,
//! and no counts as large as a big collection's. They also hold every name, however obscure, while
//! a reader wants first what the collection is about.

use crate::corpus::{Case, Vocabulary, Word};
use crate::language::{Class, Head, Roles};
use crate::occurrences::{Flags, Reading, TermStatistics};

const COUNT_WEIGHT: f32 = 0.3;

/// Counts above this are rare in the labelled sets, so the trees are flat there.
const FITTED_COUNTS: f32 = 30.0;
const UNFITTED_COUNT_WEIGHT: f32 = 0.35;

/// A name is obscure if it occurs less than once in so many words.
const WORDS_PER_NAME: f32 = 40_000.0;
const OBSCURITY_WEIGHT: f32 = -0.7;

/// Past so many words, a collection has enough frequent names to crowd out its terms.
const CROWDED_WORDS: f32 = 100_000.0;
const CROWDING_WEIGHT: f32 = -0.3;

/// About the words in a labelled set that has single words. None in it is rarer than one in so many.
const FITTED_WORDS: f32 = 60_000.0;
const OBSCURE_WORD_WEIGHT: f32 = -1.0;

const FRAGMENT: f32 = -2.5;
const VAGUE: f32 = -1.0;
/// "The firm's profit", but not "Hodgkin's disease".
const POSSESSIVE: f32 = -1.0;
/// A name that no sentence holds, as in an address or a reference.
const LISTED_NAME: f32 = -0.7;
/// "Article 8", or an author in a list of references.
const LABEL: f32 = -1.5;
/// A common noun with a number, which points to a place in the text: "Section 10". Or a key
/// in brackets, which points to a reference: "[ABB 06]".
const CROSS_REFERENCE: f32 = -2.5;
/// A word in Latin letters on its own in Chinese or Japanese, which is mostly a quoted name or code.
const FOREIGN_WORD: f32 = -2.0;
/// English words that the language's own articles and prepositions seldom lead up to. They are
/// a passage that was left untranslated, and no loan.
const UNTRANSLATED: f32 = -2.0;
/// A variable or a code that is used as no noun is, without an article or a preposition: "Pmax".
const SYMBOL: f32 = -2.0;
/// A run that is seldom a phrase: a hyphenated word that is only now and then written apart, or
/// a noun with its verb.
const SELDOM_A_PHRASE: f32 = -2.0;
/// An adjective beside a noun that it does not agree with belongs to an earlier one: "vent nominale"
/// is cut from "vitesse de vent nominale".
const DISAGREEMENT: f32 = -3.0;
/// A unit, which follows a number.
const UNIT: f32 = -3.0;

/// A term may stand in this many copies of each sentence or line before it counts as boilerplate.
const ALLOWED_COPIES: f32 = 2.0;
const BOILERPLATE_WEIGHT: f32 = -2.0;

fn ln_above_one(ratio: f32) -> f32 {
    if ratio > 1.0 { ratio.ln() } else { 0.0 }
}

/// The ranking for a language without a fitted one: frequent terms that stand free come first.
pub(super) fn unfitted_score(statistics: &TermStatistics) -> f32 {
    let free = (statistics.with(Flags::FREE) as f32 + 0.5) / (statistics.cf as f32 + 1.0);
    (statistics.varied_cf() * free).ln() - 3.0
}

pub(super) fn prominence(statistics: &TermStatistics) -> f32 {
    let count = statistics.varied_cf();
    COUNT_WEIGHT * count.ln() + UNFITTED_COUNT_WEIGHT * ln_above_one(count / FITTED_COUNTS)
}

/// For a name in a collection of so many words.
pub(super) fn obscure_name(statistics: &TermStatistics, tokens: f32) -> f32 {
    OBSCURITY_WEIGHT * ln_above_one(tokens / statistics.varied_cf() / WORDS_PER_NAME)
        + CROWDING_WEIGHT * ln_above_one(tokens / CROWDED_WORDS)
}

/// For a word on its own in a collection of so many words. Every rare word looks like a key word,
/// and a large collection has thousands of them, above all compounds.
pub(super) fn obscure_word(statistics: &TermStatistics, tokens: f32) -> f32 {
    OBSCURE_WORD_WEIGHT * ln_above_one(tokens / statistics.varied_cf() / FITTED_WORDS)
}

pub(super) fn junk(
    vocabulary: &Vocabulary,
    statistics: &TermStatistics,
    reading: &Reading,
    is_name: bool,
    head: Head,
) -> f32 {
    let (cf, tokens, words) = (statistics.cf as f32, &reading.tokens, reading.words);
    let (first, last) = (
        vocabulary.word(tokens[0]),
        vocabulary.word(tokens[tokens.len() - 1]),
    );
    let after_number = statistics.sides[0].classes[Class::Number as usize];
    let is_numbered =
        tokens.len() == 2 && first.class == Class::Noun && last.class == Class::Number;
    // A noun is vague only as a head: "fact table" and "mise à jour" are terms.
    let (head, far_end) = match head {
        Head::First => (first, last),
        Head::Last => (last, first),
    };
    let has_vague_modifier = far_end.roles.contains(Roles::VAGUE) && far_end.class != Class::Noun;
    let led_up_to = [Class::Determiner, Class::Preposition];
    let led_up_to = led_up_to.map(|class| statistics.sides[0].classes[class as usize] as f32);
    let is_borrowed =
        head.roles.contains(Roles::BORROWED) || far_end.roles.contains(Roles::BORROWED);
    let stands_bare = led_up_to[0] + led_up_to[1] < 0.2 * cf;
    let is_symbol = |word: &Word| word.class == Class::Unknown && word.roles.contains(Roles::VAGUE);
    let is_citation =
        last.roles.contains(Roles::LABEL) && statistics.with(Flags::ENCLOSED) as f32 > 0.5 * cf;
    let faults = [
        (UNTRANSLATED, is_borrowed && !is_name && stands_bare),
        (
            SYMBOL,
            (is_symbol(head) || is_symbol(far_end)) && stands_bare,
        ),
        (CROSS_REFERENCE, is_numbered || is_citation),
        (
            FOREIGN_WORD,
            tokens.len() == 1 && first.roles.contains(Roles::FOREIGN),
        ),
        (FRAGMENT, is_fragment(statistics, is_name)),
        (
            VAGUE,
            has_vague_modifier || head.roles.contains(Roles::VAGUE),
        ),
        (
            LABEL,
            first.case == Case::Title && last.roles.contains(Roles::LABEL),
        ),
        (
            SELDOM_A_PHRASE,
            tokens.len() > 1
                && words > 1
                && 2 * u64::from(statistics.with(Flags::PHRASE)) < u64::from(statistics.cf),
        ),
        (
            POSSESSIVE,
            first.case == Case::Lower
                && tokens
                    .iter()
                    .any(|&token| vocabulary.word(token).class == Class::Particle),
        ),
        (
            LISTED_NAME,
            is_name && statistics.with(Flags::IN_PROSE) == 0,
        ),
        (DISAGREEMENT, vocabulary.agreement(tokens).is_empty()),
        (UNIT, after_number as f32 > 0.6 * cf + 2.0),
    ];
    let penalty: f32 = faults
        .iter()
        .map(|&(weight, holds)| weight * f32::from(holds))
        .sum();
    penalty + BOILERPLATE_WEIGHT * ln_above_one(cf / statistics.varied_cf() / ALLOWED_COPIES)
}

/// Whether the term is nearly always a part of one longer term. A name is also cut short if any
/// word goes on with it ("Co Ltd"), or the same conjunction ("Exchange Commission").
fn is_fragment(statistics: &TermStatistics, is_name: bool) -> bool {
    let is_always = |count: u32| count as f32 >= 0.85 * statistics.cf as f32;
    let is_bound = |side: usize, flag: Flags| {
        let (extends, side) = (is_always(statistics.with(flag)), &statistics.sides[side]);
        let is_often = statistics.cf >= 10;
        let is_joined = is_often && is_always(side.classes[Class::Conjunction as usize]);
        (is_name && is_often && extends) || ((extends || is_joined) && is_always(side.commonest()))
    };
    statistics.cf > 1 && (is_bound(0, Flags::EXTENDS_LEFT) || is_bound(1, Flags::EXTENDS_RIGHT))
}
