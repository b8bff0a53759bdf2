//! The order of a concordance's lines.

use std::ops::Range;

use mw_core::text::is_unspaced;

use super::{Context, DEFAULT_WIDTH};

/// The order of a concordance's lines, within each term.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Order {
    /// As in the collection.
    #[default]
    Document,
    /// By the words before the term, nearest first.
    Left,
    /// By the words after it.
    Right,
}

/// The words of a context in lower case; a character written without spaces is a word.
fn words(context: &str) -> Vec<String> {
    let pieces = context
        .split(|c: char| !c.is_alphanumeric())
        .flat_map(|piece| piece.split_inclusive(is_unspaced));
    pieces.map(str::to_lowercase).collect()
}

impl Order {
    /// What an occurrence is sorted by. It does not depend on how much context is shown.
    pub(super) fn key(self, text: &str, span: &Range<usize>) -> String {
        let context = || Context::new(text, span.clone(), DEFAULT_WIDTH);
        let words = match self {
            Self::Document => Vec::new(),
            Self::Left => words(&context().left).into_iter().rev().collect(),
            Self::Right => words(&context().right),
        };
        // This comes before every letter, so keys compare word by word.
        words.join("\0")
    }
}
