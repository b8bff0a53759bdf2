//! Finds the selected terms in a corpus, and sums what their occurrences show.
//!
//! [`collect`] makes a record of each occurrence, and partitions the records by term.
//! [`collect::Records::fold`] then sums each term's records into its [`TermStatistics`].

mod acronym;
mod collect;
mod context;
mod definition;
mod example;
mod finder;
mod matches;
mod readings;
mod record;
mod statistics;
mod surroundings;
mod wildcard;

pub(crate) use self::collect::{Gather, collect};
pub(crate) use self::context::{Flags, NEIGHBOUR_CLASSES};
pub use self::example::Example;
pub(crate) use self::matches::map_matches;
pub use self::matches::{Match, Occurrence};
pub(crate) use self::readings::Reading;
pub(crate) use self::statistics::TermStatistics;
pub use self::wildcard::Wildcard;
