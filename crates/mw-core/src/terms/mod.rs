//! A term as the core gives it, and what is made from lists of terms.

mod acronyms;
mod forms;
mod list;
mod matrix;
mod names;
mod nesting;
mod term;
mod variants;

pub use self::acronyms::{acronym_claims, settle_acronyms};
pub(crate) use self::forms::main_reading;
pub use self::list::{PagedTerms, Pages, Terms};
pub use self::matrix::Matrix;
pub(crate) use self::nesting::runs;
pub use self::nesting::{c_values, containers};
pub use self::term::{Term, Wanted};
pub use self::variants::variants;
