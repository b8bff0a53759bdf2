//! What a language knows of one word, apart from any text.

use super::{Agreement, Class, Roles};

/// What a language knows of a word, apart from any text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Description {
    /// Its usual class.
    pub class: Class,
    /// Where it can stand in a phrase.
    pub roles: Roles,
    /// Its share of [`super::Language::sizes`], at least 1. Runs of words with the same units
    /// must have the same sum.
    pub size: u8,
    /// How many words it counts as, if it is a compound that is written as one: 3 for
    /// "Windkraftanlage". Otherwise 0.
    pub parts: u8,
    /// 0 for a dictionary form, and higher for forms that make worse headwords.
    pub inflection: u8,
    /// The genders and numbers that this form can have.
    pub agreement: Agreement,
    /// How often general text uses it, per billion words; 0 when that is not known.
    pub general_frequency: u32,
    /// The [`stem`]s of its first and its last part. The ranking pools the words that share one,
    /// such as "bribe" and "bribery", or a compound and its head.
    pub stems: [Stem; 2],
    /// Further facts for the ranking.
    pub traits: Traits,
    /// What it tells of its neighbours' classes.
    pub cues: Cues,
    /// Its other class, if its neighbours must decide between two.
    pub other_use: Option<OtherUse>,
}

/// Stands for the stem of a word or of a part of one; 0 for none.
pub type Stem = u32;

/// The [`Stem`] that is spelled so.
pub fn stem(text: &str) -> Stem {
    xxhash_rust::xxh3::xxh3_64(text.as_bytes()) as Stem
}

/// Facts of a word that a ranker can use. A language leaves at 0 those that it does not know.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traits {
    /// Its uses as a noun, in fifteenths.
    pub noun: u8,
    /// Its uses as a verb, in fifteenths.
    pub verb: u8,
    /// Its uses as an adjective or adverb, in fifteenths.
    pub adjective: u8,
    /// 1 if its ending makes an abstract noun, as -tion does; 2 if it makes an adjective of a
    /// noun, as -al does.
    pub derivation: u8,
    /// Facts that only the language's own ranker can use.
    pub own: [u8; 8],
}

impl Traits {
    /// The traits of a word that is only known to have this class.
    pub fn of(class: Class) -> Self {
        let (noun, verb, adjective) = match class {
            Class::Noun | Class::Name | Class::Unknown => (15, 0, 0),
            Class::VerbalNoun => (10, 5, 0),
            Class::Verb | Class::Participle => (0, 15, 0),
            Class::Adjective | Class::Adverb => (0, 0, 15),
            _ => (0, 0, 0),
        };
        Self {
            noun,
            verb,
            adjective,
            ..Self::default()
        }
    }
}

/// Kinds of neighbour, one bit each. The language chooses what all bits but [`BREAK`] mean.
pub type Cues = u16;

/// The neighbour is punctuation, or there is none.
pub const BREAK: Cues = 1;

/// A word's second class, and the neighbours that select it: "controls" is a verb before "the".
///
/// It holds where one of the `if` cues does and none of the `unless` cues do.
#[derive(Clone, Copy, Debug, Default)]
pub struct OtherUse {
    /// The class there.
    pub class: Class,
    /// The roles there.
    pub roles: Roles,
    /// Cues of the word before it.
    pub if_after: Cues,
    /// Cues of the word after it.
    pub if_before: Cues,
    /// Cues of the word before it.
    pub unless_after: Cues,
    /// Cues of the word after it.
    pub unless_before: Cues,
}
