//! Word classes, and the places that a word can take in a phrase.

use bitflags::bitflags;

/// The class that a word most often has. A [`Pattern`](super::Pattern) names it in capitals, as in
/// `VERBAL_NOUN`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::EnumCount,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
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
    /// Whether the word serves the grammar and names nothing, as an article does.
    pub fn is_function_word(self) -> bool {
        self as u8 >= Self::Determiner as u8
    }
}

bitflags! {
    /// The places that a word can take in a noun phrase. A [`Pattern`](super::Pattern) names them
    /// in lower case.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Roles: u16 {
        /// It can come first.
        const FIRST = 1;
        /// It can stand inside.
        const INNER = 1 << 1;
        /// It can come last.
        const LAST = 1 << 2;
        /// It is in another script than the language's own.
        const FOREIGN = 1 << 3;
        /// It tells one of a series from the others, as a number or a letter does.
        const LABEL = 1 << 4;
        /// It makes a name of a phrase that starts with a proper noun, as 大学 does.
        const INSTITUTION = 1 << 5;
        /// It is too vague to start or end a term that is worth a high rank.
        const VAGUE = 1 << 6;
        /// It is a noun by the stricter test of the paper's method.
        const NOUN = 1 << 7;
        /// It can be a term on its own.
        const ALONE = 1 << 8;
        /// It says that a definition of the term before it follows, as "means" does.
        const DEFINES = 1 << 9;
        /// It does that if an article follows, as "is" does.
        const COPULA = 1 << 10;
        /// It says that the term after it was just defined, as "called" does.
        const NAMES = 1 << 11;
        /// It is a word of another language in the same script: a loan, or part of a quotation.
        const BORROWED = 1 << 12;
        /// It can come first or stand inside.
        const MODIFIER = Self::FIRST.bits() | Self::INNER.bits();
        /// It can stand anywhere.
        const ANYWHERE = Self::MODIFIER.bits() | Self::LAST.bits();
    }
}
