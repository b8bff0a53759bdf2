//! The steps of a job whose texts lie in partitions on several machines. The caller schedules
//! them and carries their [`Message`]s, none of which holds running text.
//!
//! Each term belongs to one of the plan's *buckets*, by its key, so no step holds all terms.
//!
//! | on each partition | then |
//! |---|---|
//! | [`LanguageCounts::of`] | [`Plan::new`] |
//! | [`Partition::analyse`], [`Partition::scan`] | [`Merge`] the filters, and the [`Totals`] |
//! | [`Partition::singleton_filters`], one for each bucket | [`select`] on each bucket, which answers each partition |
//! | [`Partition::partial_counts`], one for each bucket | [`Plan::rank`] on each bucket |
//! | | [`Ranked::merge`], then [`Plan::list`] or [`Plan::vocabulary`] |
//!
//! Fits need only the first row, then [`Partition::term_counts`] and [`Plan::fit`].
//!
//! The result is that of one machine, wherever the partitions are cut. A step that is run again
//! gives an equivalent message, so lost work can be redone while the rest is kept.

mod bucket;
mod message;
mod partition;
mod plan;
#[cfg(test)]
mod tests;

pub use self::bucket::{Ranked, select};
pub use self::message::{Merge, Message, Totals};
pub use self::partition::{Partition, StoredPartition};
pub use self::plan::Plan;
pub use crate::fit::TermCounts;
pub use crate::languages::LanguageCounts;

/// Turns a list for each language into a list for each bucket or partition, or the other way round.
fn transposed<T>(lists: impl IntoIterator<Item = Vec<T>>) -> Vec<Vec<T>> {
    let mut columns = Vec::new();
    for list in lists {
        columns.resize_with(list.len(), Vec::new);
        (columns.iter_mut().zip(list)).for_each(|(column, item)| column.push(item));
    }
    columns
}
