//! Where working data lives: the memory budget, spilling to disk, sorting, and partitioning by key.
//!
//! Every stage uses this, and it knows nothing of words or terms.

mod block;
mod encoding;
mod held;
mod key;
mod key_table;
mod paged;
mod partition;
mod sorter;
mod workspace;

pub(crate) use block::Block;
pub(crate) use encoding::{raw, sparse};
pub use held::HeldTexts;
pub(crate) use key::Key;
pub(crate) use key_table::KeyTable;
pub use paged::{Pageable, Paged};
pub(crate) use partition::{Partitioner, Partitions};
pub use sorter::Sorter;
pub use workspace::{Overflow, Stored, Workspace};
