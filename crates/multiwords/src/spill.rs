//! Working data past the memory budget, in a file that has no name and so is never left behind.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Mutex, PoisonError};

use mw_core::{Overflow, Workspace};

/// The tokens and occurrences kept in memory. Those of about 100 MB of text fit.
const BUDGET_BYTES: usize = 256 << 20;

/// Made on first use, so that small jobs need no temporary folder.
#[derive(Default)]
struct TemporaryFile(Mutex<Option<File>>);

impl TemporaryFile {
    fn with<T>(&self, work: impl FnOnce(&mut File) -> io::Result<T>) -> io::Result<T> {
        match &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner) {
            Some(file) => work(file),
            unmade => work(unmade.insert(tempfile::tempfile()?)),
        }
    }
}

impl Overflow for TemporaryFile {
    fn put(&self, bytes: &[u8]) -> io::Result<u64> {
        self.with(|file| {
            let place = file.seek(SeekFrom::End(0))?;
            file.write_all(bytes).map(|()| place)
        })
    }

    fn get(&self, place: u64, bytes: &mut [u8]) -> io::Result<()> {
        self.with(|file| {
            file.seek(SeekFrom::Start(place))
                .and_then(|_| file.read_exact(bytes))
        })
    }
}

/// A workspace that spills to the system's temporary folder. Keep a clone to cancel the job with.
pub fn workspace() -> Workspace {
    Workspace::with_overflow(BUDGET_BYTES, Box::<TemporaryFile>::default())
}
