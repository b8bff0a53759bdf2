//! What the core asks of a language: its words, their classes, and the shape of its phrases.

mod agreement;
mod class;
mod description;
mod pattern;
mod tagged;
mod units;

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

pub use self::agreement::Agreement;
pub use self::class::{Class, Roles};
pub use self::description::{BREAK, Cues, Description, OtherUse, Stem, Traits, stem};
pub use self::pattern::{Head, Pattern, PatternError};
pub(crate) use self::pattern::{Kind, State};
pub use self::tagged::{Tagged, TaggedHeadFirst};
pub use self::units::Units;
pub(crate) use self::units::{Run, Spelling};
use crate::text::Sink;

/// Turns text into words, and says once for each distinct word what it is.
pub trait Language: Send + Sync {
    /// Pushes the words of one document, in order. [`crate::text::tokenize`] does this by the
    /// rules that all languages share.
    fn tokenize(&self, text: &str, sink: &mut Sink<'_>);

    /// Describes a word that was pushed with `tag`, which is below 128, and spells it into `units`.
    fn describe(&self, word: &str, tag: u8, matching: Matching, units: &mut Units) -> Description;

    /// Which runs of words can be terms. By default, the words' [`Roles`] alone decide.
    fn pattern(&self) -> &Pattern {
        static BY_ROLES: LazyLock<Pattern> = LazyLock::new(|| {
            Pattern::new(Head::Last, "(first inner*)? last").expect("the pattern is valid")
        });
        &BY_ROLES
    }

    /// How small and how large a phrase may be, as a sum of [`Description::size`].
    fn sizes(&self) -> RangeInclusive<u32> {
        2..=8
    }

    /// Whether a capital inside a sentence marks a name, as it does not in German.
    fn capitals_mark_names(&self) -> bool {
        true
    }

    /// What a word shares with its other spellings, such as "colours" with "color".
    fn plain_spelling(&self, word: &str) -> String {
        word.to_lowercase()
    }

    /// How well the language's dictionary attests a term as it is written, for its ranker to use:
    /// 0 for not at all.
    fn attestation(&self, _term: &str) -> u8 {
        0
    }

    /// The text of the [`Ranker`](crate::training::Ranker) that was fitted for this language.
    /// Without one, a plain formula ranks the terms.
    fn ranker(&self) -> Option<&str> {
        None
    }
}

/// Which spellings are one term.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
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
