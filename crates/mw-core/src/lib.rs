//! Finds the multi-word terms of a document collection, counts them in every document, and fits
//! models to those counts.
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
//! A collection holds up to 2^32 documents of under 4 GB each, and [`MAX_WORDS`] distinct words.
//! A word over [`MAX_WORD_BYTES`] is dropped and acts as a break. Every result is the same for any
//! number of threads and any division into shards.

mod acronym;
mod analyser;
mod concordance;
mod corpus;
mod discover;
mod error;
mod evidence;
mod extract;
mod key;
mod key_table;
mod language;
mod matrix;
mod nesting;
mod newcomers;
mod paged;
mod passage;
mod rank;
mod shuffle;
mod sighting;
mod sink;
pub mod stats;
mod surroundings;
mod tagged;
mod tally;
mod term;
pub mod text;
mod token;
mod vocabulary;
mod word_cache;
mod workspace;

pub use analyser::{Analyser, Analysis};
pub use concordance::{Occurrence, one_line};
pub use corpus::{Corpus, SHARD_BYTES, Shard};
pub use discover::{Census, Scope, Selection};
pub use error::{Error, Result};
pub use extract::{Method, Options, Terms};
pub(crate) use key::Key;
pub use key::Units;
pub use language::{Class, Description, Language, Matching, Roles, TRAITS};
pub use matrix::Matrix;
pub use nesting::{c_values, containers};
pub use paged::{PagedTerms, Pages};
pub use rank::{DEPTH, Ranker, Tree, UNIT, feature_names};
pub use sink::{MAX_WORD_BYTES, Sink};
pub use tagged::Tagged;
pub use tally::Tally;
pub use term::{Term, Wanted};
pub use token::{Gap, MAX_WORDS};
pub use workspace::{Overflow, Stored, Workspace};
