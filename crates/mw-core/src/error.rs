//! What can stop the core's work.

use crate::token::MAX_WORDS;

/// What can stop the core's work.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// [`crate::Workspace::cancel`] was called.
    #[error("interrupted")]
    Cancelled,
    /// The [`crate::Overflow`] failed.
    #[error(
        "cannot keep working data on disk: {0}; free some space, or set TMPDIR to a larger disk"
    )]
    Overflow(#[from] std::io::Error),
    /// The vocabulary is past its limit.
    #[error(
        "the collection has over {MAX_WORDS} distinct words; split it, or leave out files that are not prose"
    )]
    TooManyWords,
    /// A term that was asked for holds no word.
    #[error("{0:?} holds no word of the collection's language; check the term and the language")]
    EmptyTerm(String),
}

/// The result of a step of the core.
pub type Result<T> = std::result::Result<T, Error>;
