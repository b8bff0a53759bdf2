//! Finds the terms of a document collection, counts them in every document, and fits models to
//! those counts.
//!
//! This crate knows no language and no file format. Use it with `mw-en`, `mw-zh` or `mw-ja`,
//! implement [`Language`], or bring tagged tokens:
//!
//! ```
#![doc = include_str!("../examples/tagged.rs")]
//! ```
//!
//! # Limits
//!
//! A collection holds up to 2^32 documents of under 4 GB each, and [`corpus::MAX_DISTINCT_WORDS`]
//! distinct words. A word over [`text::MAX_WORD_BYTES`] is dropped and acts as a break. Every
//! result is the same for any number of threads and any division into shards.

mod error;

// Used by any stage.
pub mod stats;
pub mod storage;

// The stages, in the order of the data. Each imports only those above it.
pub mod text;

pub mod language;

pub mod corpus;

mod candidates;

mod occurrences;

pub mod terms;

mod rank;

// These run the stages: in steps on several machines, for given terms, and for extraction.
pub mod cluster;
mod look_up;
mod pipeline;

/// What fitting a ranker needs.
pub mod training {
    pub use crate::rank::{DEPTH, Ranker, Tree, UNIT, feature_names};
}

pub use candidates::{Method, TermSet, Words};
pub use corpus::{Analysis, Corpus};
pub use error::{Error, Result};
pub use language::{Language, Matching, Tagged};
pub use occurrences::{Example, Match, Occurrence, Wildcard};
pub use pipeline::Options;
pub use terms::{Term, Terms, Wanted};
