//! [`Corpus::extract`] in steps, for a collection whose parts lie on different machines.
//!
//! Each term belongs to one *bucket*, by its key, so no step holds all terms. A step on a part
//! gives a value for each bucket, and a step on a bucket takes one from each part.
//!
//! | on each part | then |
//! |---|---|
//! | [`Corpus::tokens`], [`Corpus::documents`] | sums |
//! | [`scan`] | [`CandidateFilter::merge`] and [`WordCounts::merge`], in any order |
//! | [`singleton_filters`] | [`SingletonFilter::select`] on each bucket, which answers each part |
//! | [`PartialCounts::new`] | [`PartialCounts::rank`] on each bucket |
//!
//! The buckets' lists together are the whole, once [`crate::terms::settle_acronyms`] has been
//! through them. No value holds running text. All are for a format that lends its bytes, such as postcard.

mod partial_counts;
mod word_counts;

pub use self::partial_counts::PartialCounts;
pub use self::word_counts::WordCounts;
use crate::Result;
pub use crate::candidates::{CandidateFilter, SelectedKeys, SingletonFilter};
use crate::corpus::Corpus;
pub use crate::corpus::StoredCorpus;
use crate::pipeline::Options;

/// The candidates in one part of a collection that has about `tokens` tokens in all, and how the
/// part uses its words.
pub fn scan(
    part: &Corpus<'_>,
    options: &Options<'_>,
    tokens: u64,
) -> Result<(CandidateFilter, WordCounts)> {
    let (filter, usages) = crate::pipeline::scan(part, options, tokens)?;
    Ok((
        filter,
        WordCounts::new(&part.vocabulary, usages.unwrap_or_default()),
    ))
}

/// For each bucket, the runs of this part that pass the merged filter.
pub fn singleton_filters(
    part: &Corpus<'_>,
    filter: &CandidateFilter,
    options: &Options<'_>,
    buckets: usize,
) -> Result<Vec<SingletonFilter>> {
    let listed = match filter.takes_phrases {
        true => Vec::new(),
        false => crate::pipeline::scan(part, options, 0)?.0.listed,
    };
    SingletonFilter::by_bucket(part, filter, &listed, buckets)
}
