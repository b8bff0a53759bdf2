//! The steps of a job whose texts lie in partitions on several machines. The caller schedules
//! them and carries their [`Message`]s, none of which holds running text.
//!
//! | on each partition | then, on the merged messages |
//! |---|---|
//! | [`Outline::of`] | [`Plan::new`] |
//! | [`Partition::analyse`], [`Partition::scopes`] | |
//! | [`Partition::censuses`] | [`Plan::select`] |
//! | [`Partition::tallies`] | [`Plan::rank`] or [`Plan::vocabulary`] |
//!
//! Fits need only the first row, then [`Partition::counts`] and [`Plan::fit`].
//!
//! The result is that of one machine, wherever the partitions are cut. A step that is run again
//! gives an equivalent message, so lost work can be redone while the rest is kept.

mod message;
mod omissions;
mod outline;
mod partition;
mod plan;
#[cfg(test)]
mod tests;

pub use self::message::{Counts, Merge, Message, Tallied};
pub use self::outline::Outline;
pub use self::partition::Partition;
pub use self::plan::Plan;
