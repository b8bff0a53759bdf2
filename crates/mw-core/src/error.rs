//! What can stop the core's work.

/// What can stop the core's work.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// [`crate::storage::Workspace::cancel`] was called.
    #[error("interrupted")]
    Cancelled,
    /// The [`crate::storage::Overflow`] failed.
    #[error(
        "cannot keep working data on disk: {0}; free some space, or set TMPDIR to a larger disk"
    )]
    Overflow(#[from] std::io::Error),
    /// The vocabulary is past this limit.
    #[error(
        "the collection has over {0} distinct words; split it, or leave out files that are not prose"
    )]
    TooManyWords(usize),
    /// A term that was asked for holds no word.
    #[error("{0:?} holds no word of the collection's language; check the term and the language")]
    EmptyTerm(String),
    /// This is no [`crate::Words`].
    #[error("{0:?} is no number of words; give one from 1 to 6, or a range such as 1-6")]
    BadWords(String),
    /// Another number of words than the default was asked of [`crate::Method::Repeats`].
    #[error("the paper's method always lists terms of 2 to 6 words; use the method phrases")]
    WordsOfRepeats,
    /// Text was asked of a corpus that has only its tokens.
    #[error("examples and concordances need the text; analyse the documents with `keep_text`")]
    TextNotKept,
    /// Terms were given that lack this one of the facts in [`crate::Wanted`].
    #[error("the terms lack their {0}; ask for it in `Wanted` when they are extracted")]
    NotGathered(&'static str),
    /// Parts of a collection were scanned with different numbers of tokens.
    #[error("the parts' filters differ in size; give every part the whole collection's tokens")]
    MismatchedParts,
    /// This line of a ranker's text is no tree, or names a feature that does not exist.
    #[error("{0:?} is not a tree over the ranking's features; fit the ranker again")]
    BadRanker(String),
}

/// The result of a step of the core.
pub type Result<T, E = Error> = std::result::Result<T, E>;
