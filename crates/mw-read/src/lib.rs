//! Turns files, folders and standard input into a stream of plain-text documents.
//!
//! [`open`] lists the input. The [`Reader`] cuts it into [`Batch`]es, cheaply and in a fixed
//! order, and [`Batch::documents`] does the heavy work on whichever thread calls it. A problem is
//! an item of the stream, so one bad file or row does not stop the rest.
//!
//! ```no_run
//! use mw_read::{Options, Source};
//!
//! for batch in mw_read::open(&[Source::Path("articles".into())], &Options::default())? {
//!     for item in batch.documents() {
//!         match item {
//!             Ok(document) => println!("{}: {} bytes", document.id, document.text.len()),
//!             Err(problem) => eprintln!("{problem}"),
//!         }
//!     }
//! }
//! # Ok::<(), mw_read::Error>(())
//! ```

mod blocks;
mod encoding;
mod error;
mod format;
mod formats;
mod input;
pub mod limits;
mod list;
mod options;
mod parts;
mod reader;
mod walk;

pub use encoding::Encoding;
pub use error::{Cause, Error, Place, Severity};
pub use formats::reuters::{Story, reuters_stories};
pub use list::read_list;
pub use options::{Options, Source, Split, UnknownName};
pub use reader::{Batch, Reader, open};

/// One unit of the collection: a file, a row, a JSON object, a line or a paragraph.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Document {
    /// The record's own `id`, or else the path, with `:line` for a part of a file.
    pub id: String,
    /// Plain text. One newline is a line wrap; a blank line or a form feed ends a paragraph.
    pub text: String,
    /// The document's values of [`Options::group_field`].
    pub groups: Vec<String>,
}

/// Documents and problems, in the order of the input.
type Items = Vec<Result<Document, Error>>;
