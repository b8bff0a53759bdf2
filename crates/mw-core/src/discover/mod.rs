//! Decides which terms to count.
//!
//! A survey finds where terms can stand. For phrases, a census then tells those that occur once
//! from the rest, so that the detailed count spends nothing on the many that a minimum hides.

mod census;
mod finder;
pub(crate) mod grammar;
pub(crate) mod joints;
mod repeats;
mod selection;
mod survey;
mod usage;
mod windows;

pub use census::Census;
pub(crate) use finder::{Buffers, Finder, Found};
pub(crate) use selection::Lookup;
pub use selection::Selection;
pub use survey::Scope;
pub(crate) use usage::{Usage, Usages};
