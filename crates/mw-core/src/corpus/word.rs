//! What the vocabulary holds of each distinct word.

use crate::language::{
    Agreement, Class, Description, Kind, Language, OtherUse, Pattern, Roles, Stem, Traits, Units,
};

/// How a word uses capital letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Case {
    /// Its script has no case.
    #[default]
    None,
    Lower,
    Title,
    /// Two capitals or more.
    Upper,
}

impl Case {
    fn of(word: &str) -> Self {
        match word.chars().filter(|c| c.is_uppercase()).count() {
            0 if word.chars().any(char::is_lowercase) => Self::Lower,
            0 => Self::None,
            _ if word.starts_with(char::is_lowercase) => Self::Lower,
            1 => Self::Title,
            _ => Self::Upper,
        }
    }

    pub fn is_capital(self) -> bool {
        matches!(self, Self::Title | Self::Upper)
    }
}

/// What a pass over the tokens reads of every word. It is small, so that many fit in the cache.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Word {
    /// A number that its inflected forms and other spellings share.
    pub lemma: u32,
    pub roles: Roles,
    pub kind: Kind,
    pub class: Class,
    pub case: Case,
    pub size: u8,
    /// How many words it counts as: 1, unless it is a compound.
    pub parts: u8,
    /// Hashes of its first and last unit, which are the same on every machine.
    pub first_unit: u32,
    pub last_unit: u32,
}

impl Word {
    pub(super) fn new(
        text: &str,
        word: &Description,
        units: &Units,
        language: &dyn Language,
    ) -> Self {
        let written = Case::of(text);
        // Where every noun has a capital, the ranking must not take that for a name's.
        let is_plain =
            written == Case::Title && word.class == Class::Noun && !language.capitals_mark_names();
        let case = if is_plain { Case::Lower } else { written };
        Self {
            lemma: 0,
            roles: word.roles,
            kind: (language.pattern()).kind(text, word.class, word.roles, written.is_capital()),
            class: word.class,
            case,
            size: word.size,
            parts: word.parts.max(1),
            first_unit: units.first,
            last_unit: units.last,
        }
    }

    /// The same word in its other class. The paper's method takes no context into account, so
    /// the word stays a noun for it.
    pub(super) fn in_other_use(self, text: &str, other: OtherUse, pattern: &Pattern) -> Self {
        let roles = (other.roles - Roles::NOUN) | (self.roles & Roles::NOUN);
        Self {
            roles,
            kind: pattern.kind(text, other.class, roles, self.case.is_capital()),
            class: other.class,
            ..self
        }
    }

    /// A hash that its spellings share.
    #[inline]
    pub fn identity(&self) -> u32 {
        self.first_unit.wrapping_add(self.last_unit.rotate_left(9))
    }
}

/// What only the ranking and the output read.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Facts {
    pub general_frequency: u32,
    pub stems: [Stem; 2],
    pub inflection: u8,
    pub agreement: Agreement,
    pub traits: Traits,
}

impl Facts {
    pub(super) fn new(word: &Description) -> Self {
        Self {
            general_frequency: word.general_frequency,
            stems: word.stems,
            inflection: word.inflection,
            agreement: word.agreement,
            traits: word.traits,
        }
    }
}
