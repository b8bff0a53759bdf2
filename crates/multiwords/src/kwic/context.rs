//! The text on each side of an occurrence.

use std::ops::Range;

use mw_core::Occurrence;
use mw_core::text::{self, one_line};
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::collection::Part;

/// A run of white space shows as one column. This limits how far we read through such runs.
const CHARACTERS_PER_COLUMN: usize = 8;

/// An occurrence and the text around it, each on one line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Context {
    /// The text before it, with any space that leads up to it.
    pub left: String,
    /// The occurrence as written.
    pub matched: String,
    /// The text after it.
    pub right: String,
}

/// The bytes of as many of the characters as fill `width` columns.
fn fitting(characters: impl Iterator<Item = char>, width: usize) -> usize {
    let (mut columns, mut after_space) = (0, false);
    let fits = |c: &char| {
        if !(after_space && c.is_whitespace()) {
            columns += text::columns(*c);
        }
        after_space = c.is_whitespace();
        columns <= width
    };
    characters
        .take(width.saturating_mul(CHARACTERS_PER_COLUMN))
        .take_while(fits)
        .map(char::len_utf8)
        .sum()
}

impl Context {
    /// The context of an occurrence, without reading the rest of its document.
    pub(crate) fn of(part: &Part, found: &Occurrence, width: usize) -> Result<Self> {
        let margin = width * CHARACTERS_PER_COLUMN * char::MAX_LEN_UTF8;
        let (text, span) = part
            .corpus
            .excerpt(found.document, found.span.clone(), margin)?;
        Ok(Self::new(&text, span, width))
    }

    /// The context of `text[span]`, with up to `width` columns on each side.
    pub fn new(text: &str, span: Range<usize>, width: usize) -> Self {
        let (before, matched, after) =
            (&text[..span.start], &text[span.clone()], &text[span.end..]);
        let start = span.start - fitting(before.chars().rev(), width);
        let end = span.end + fitting(after.chars(), width);
        // Whether a line break becomes a space depends on the characters beside it, so each side is
        // put on one line together with the term's nearest character.
        let edge = |c: Option<char>| c.map_or(0, char::len_utf8);
        let (first, last) = (
            edge(matched.chars().next()),
            edge(matched.chars().next_back()),
        );
        let (left, right) = (
            one_line(&text[start..span.start + first]),
            one_line(&text[span.end - last..end]),
        );
        Self {
            left: left[..left.len() - first].trim_start().to_owned(),
            matched: one_line(matched),
            right: right[last..].trim_end().to_owned(),
        }
    }
}
