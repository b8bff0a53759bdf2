//! What the sources of candidates have found.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Words;
use super::bigram_filter::BigramFilter;
use super::single_words::SingleWord;
use crate::Result;
use crate::storage::Key;

/// The candidates in a part of a collection. Those of several parts merge in any order.
#[derive(Debug, Serialize, Deserialize)]
pub struct CandidateFilter {
    /// Lets every candidate through.
    pub(super) bigrams: BigramFilter,
    /// The candidates that are known one by one. They can be as many as the terms, so they are not
    /// sent or merged.
    #[serde(skip)]
    pub(crate) listed: Vec<Key>,
    /// They join `bigrams` only after the singleton filter, which would otherwise stop at every
    /// noun of the text.
    pub(super) single_words: Vec<SingleWord>,
    /// Whether every run with the shape of a term is a candidate too.
    pub(crate) takes_phrases: bool,
    /// How many words such a run must have.
    pub(super) words: Words,
}

impl CandidateFilter {
    /// An empty filter for a collection of so many tokens, whose terms have these sizes.
    pub(crate) fn new(tokens: u64, sizes: RangeInclusive<u32>, words: Words) -> Self {
        Self {
            bigrams: BigramFilter::new(tokens, sizes),
            listed: Vec::new(),
            single_words: Vec::new(),
            takes_phrases: false,
            words,
        }
    }

    /// The candidates of both parts, whose filters must be made for the same number of tokens.
    pub fn merge(mut self, other: &Self) -> Result<Self> {
        self.bigrams.merge(&other.bigrams)?;
        self.takes_phrases |= other.takes_phrases;
        extend_sorted(&mut self.single_words, other.single_words.iter().copied());
        Ok(self)
    }
}

/// Adds those that are not in the sorted list yet.
pub(super) fn extend_sorted<T: Ord>(list: &mut Vec<T>, more: impl IntoIterator<Item = T>) {
    list.extend(more);
    list.sort();
    list.dedup();
}
