//! The sizes past which input is refused.

use std::time::Duration;

/// The most bytes in one document, row or line, and in a file that is read whole.
pub const DOCUMENT_BYTES: u64 = 1 << 30;

/// The most bytes that a Word or Excel file, or one stream of a PDF, may unpack to.
pub const UNPACKED_BYTES: u64 = 1 << 30;

/// The columns of a sheet that are looked at, so that a stray cell cannot blow up every row.
pub const SHEET_COLUMNS: u32 = 1024;

/// The deepest nesting of folders.
pub const FOLDER_DEPTH: usize = 128;

/// The longest that one page of a PDF may take.
pub const PDF_PAGE_TIME: Duration = Duration::from_secs(30);

/// The input in one batch: enough to outweigh a hand-over between threads, and still in cache.
pub(crate) const BATCH_BYTES: usize = 256 << 10;
