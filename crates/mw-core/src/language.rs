//! What the core asks of a language.

use std::ops::RangeInclusive;
use std::str::FromStr;

use bitflags::bitflags;
use serde::{Deserialize, Serialize};

use crate::{Ranker, Sink, Units};

/// Turns text into words, and says once for each distinct word what it is.
pub trait Language: Send + Sync {
    /// Pushes the words of one document, in order. [`crate::text::tokenize`] does this by the
    /// rules that all languages share.
    fn tokenize(&self, text: &str, sink: &mut Sink<'_>);

    /// Describes a word that was pushed with `tag`, and spells it into `units`.
    fn describe(&self, word: &str, tag: u8, matching: Matching, units: &mut Units) -> Description;

    /// How small and how large a phrase may be, as a sum of [`Description::size`].
    fn sizes(&self) -> RangeInclusive<u32> {
        2..=8
    }

    /// How well the language's dictionary attests a term as it is written, for its [`Ranker`] to
    /// use: 0 for not at all.
    fn attestation(&self, _term: &str) -> u8 {
        0
    }

    /// The ranking fitted for this language. Without one, a plain formula ranks the terms.
    fn ranker(&self) -> Option<&Ranker> {
        None
    }
}

/// Which spellings are one term.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Matching {
    /// Only the same characters.
    Exact,
    /// Letter case aside.
    Caseless,
    /// Also the head's plural, and hyphen versus space.
    #[default]
    Lemma,
    /// Every word cut to its stem.
    Stem,
}

impl FromStr for Matching {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        from_name(name)
    }
}

/// The variant of an enum that is stored under this name.
pub(crate) fn from_name<T: serde::de::DeserializeOwned>(name: &str) -> Result<T, String> {
    T::deserialize(serde::de::value::StrDeserializer::<serde::de::value::Error>::new(name))
        .map_err(|error| error.to_string())
}

/// The class that a word most often has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[repr(u8)]
pub enum Class {
    /// A common noun.
    Noun,
    /// A proper noun.
    Name,
    /// A word that the dictionary lacks, or one in another script.
    Unknown,
    /// A verb form that serves as a noun.
    VerbalNoun,
    /// An adjective.
    Adjective,
    /// A verb form that serves as an adjective.
    Participle,
    /// A verb.
    Verb,
    /// An adverb.
    Adverb,
    /// A number or a measure word.
    Number,
    /// An article, a demonstrative or a quantifier.
    Determiner,
    /// A preposition or postposition.
    Preposition,
    /// A conjunction.
    Conjunction,
    /// An auxiliary, a modal or a copula.
    Auxiliary,
    /// A particle, such as a possessive marker.
    Particle,
    /// A pronoun, a symbol or any other function word.
    #[default]
    Other,
}

impl Class {
    /// Whether the paper's method drops the word from the front of a run.
    pub fn is_function_word(self) -> bool {
        self as u8 >= Self::Determiner as u8
    }
}

bitflags! {
    /// The places that a word can take in a noun phrase.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub struct Roles: u16 {
        // The first eight are those that the grammar reads.
        /// It can come first.
        const FIRST = 1;
        /// It can stand inside.
        const INNER = 1 << 1;
        /// It can come last.
        const LAST = 1 << 2;
        /// It is in another script, so a phrase needs some other word beside it.
        const FOREIGN = 1 << 3;
        /// It joins a head to a second phrase, as "of" does. A phrase has one at most.
        const LINK = 1 << 4;
        /// It joins capitalised words, as "for" does in names.
        const NAME_LINK = 1 << 5;
        /// It can stand right after a link, as "the" does.
        const ARTICLE = 1 << 6;
        /// It can come last after a capitalised word, which it labels, as a number does.
        const LABEL = 1 << 7;
        /// It makes a name of a phrase that starts with a proper noun, as 大学 does.
        const INSTITUTION = 1 << 8;
        /// It is too vague to start or end a term that is worth a high rank.
        const VAGUE = 1 << 9;
        /// It is a noun by the paper's stricter test.
        const NOUN = 1 << 10;
        /// It can come first or stand inside.
        const MODIFIER = Self::FIRST.bits() | Self::INNER.bits();
        /// It can stand anywhere.
        const ANYWHERE = Self::MODIFIER.bits() | Self::LAST.bits();
    }
}

/// How many [`Description::traits`] a word has.
pub const TRAITS: usize = 10;

/// What a language knows of a word, apart from any text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Description {
    /// Its usual class.
    pub class: Class,
    /// Where it can stand in a phrase.
    pub roles: Roles,
    /// Its share of [`Language::sizes`]. Runs of words with the same units must have the same sum.
    pub size: u8,
    /// How often general text uses it, per billion words; 0 when that is not known.
    pub general_frequency: u32,
    /// Any further facts for the language's own [`Ranker`] to use.
    pub traits: [u8; TRAITS],
}
