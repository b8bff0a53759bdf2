//! Decides which terms to count.
//!
//! Each [`Source`] of candidates adds to one [`CandidateFilter`]. Phrases are too many to list, so
//! the filter only says where they can stand, and a second pass lists those that occur more than
//! once. The result is a [`Selection`], in which every candidate has a number.

mod bigram_filter;
mod filter;
mod phrases;
mod repeats;
mod selection;
mod shape;
mod single_words;
mod singletons;
mod term_set;
mod usage;
mod user_terms;
mod windows;
mod words;

use serde::{Deserialize, Serialize};

pub use self::filter::CandidateFilter;
pub(crate) use self::selection::Selection;
pub(crate) use self::singletons::{Frequent, frequent_phrases};
pub use self::singletons::{SelectedKeys, SingletonFilter};
pub use self::term_set::TermSet;
pub(crate) use self::usage::{Usage, Usages};
pub(crate) use self::user_terms::UserTerms;
pub(crate) use self::windows::{Place, Scanner, ScannerBuffers};
pub use self::words::Words;
use crate::Result;
use crate::corpus::Corpus;

/// How terms are found.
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
pub enum Method {
    /// Noun phrases anywhere in the collection, ranked by how much they behave like terms.
    #[default]
    Phrases,
    /// The paper's: noun-ended runs that two sentences of one document share, ranked by count.
    Repeats,
}

impl Method {
    pub(crate) fn source(self) -> &'static dyn Source {
        match self {
            Self::Phrases => &phrases::Phrases,
            Self::Repeats => &repeats::Repeats,
        }
    }
}

/// One way of finding candidates in a corpus.
pub(crate) trait Source {
    /// Adds its candidates to the filter. If they are to be scored, and not just ranked by count,
    /// it also gives how the corpus uses each word.
    fn scan(&self, corpus: &Corpus<'_>, filter: &mut CandidateFilter) -> Result<Option<Usages>>;
}
