//! Cuts the listed input into batches.

use std::{iter::Peekable, path::PathBuf, sync::Arc, vec};

use crate::{
    Document, Error, Options, Source,
    limits::BATCH_BYTES,
    parts::{Part, Parts},
    walk::{self, Entry},
};

/// Opening a file costs about as much as reading this many bytes.
const FILE_COST: u64 = 256;

/// Lists the sources: in the order given, folders sorted by name, each file once.
///
/// # Errors
/// If a path does not exist. Every other problem is an item of [`Batch::documents`].
pub fn open(sources: &[Source], options: &Options) -> Result<Reader, Error> {
    let entries = walk::list(sources)?;
    let files = entries
        .iter()
        .flatten()
        .filter_map(|entry| match &entry.source {
            Source::Path(path) => Some(path.clone()),
            Source::Stdin => None,
        });
    Ok(Reader {
        files: files.collect(),
        total_bytes: entries.iter().flatten().map(|entry| entry.size).sum(),
        entries: entries.into_iter().peekable(),
        options: Arc::new(options.clone()),
        large: None,
    })
}

/// The input as a sequence of batches, which is the same on every run.
pub struct Reader {
    files: Vec<PathBuf>,
    total_bytes: Option<u64>,
    entries: Peekable<vec::IntoIter<Result<Entry, Error>>>,
    options: Arc<Options>,
    /// The file that is being cut into several batches.
    large: Option<Parts>,
}

impl Reader {
    /// Every file that will be read.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// The size of the input as stored, which is the sum of [`Batch::bytes`]. Unknown for a pipe.
    pub fn total_bytes(&self) -> Option<u64> {
        self.total_bytes
    }

    fn small_files(&mut self) -> Option<Batch> {
        let (mut entries, mut bytes) = (Vec::new(), 0);
        while bytes + FILE_COST * (entries.len() as u64) < BATCH_BYTES as u64
            && let Some(entry) = self.entries.next_if(|entry| small_size(entry).is_some())
        {
            bytes += small_size(&entry).unwrap_or(0);
            entries.push(entry);
        }
        (!entries.is_empty()).then(|| Batch {
            bytes,
            work: Work::Files(entries, Arc::clone(&self.options)),
        })
    }
}

fn small_size(entry: &Result<Entry, Error>) -> Option<u64> {
    entry.as_ref().map_or(Some(0), |entry| {
        entry.size.filter(|&size| size <= BATCH_BYTES as u64)
    })
}

impl Iterator for Reader {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        loop {
            if let Some(parts) = &mut self.large
                && let Some(part) = parts.next()
            {
                return Some(Batch {
                    bytes: parts.take_progress(),
                    work: Work::Part(part),
                });
            }
            self.large = None;
            if let Some(batch) = self.small_files() {
                return Some(batch);
            }
            self.large = Some(Parts::open(self.entries.next()?, &self.options));
        }
    }
}

/// About 256 KB of input: a run of small files, or a block of a large one.
pub struct Batch {
    bytes: u64,
    work: Work,
}

enum Work {
    Files(Vec<Result<Entry, Error>>, Arc<Options>),
    Part(Part),
}

impl Batch {
    /// This batch's share of [`Reader::total_bytes`].
    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    /// Reads, decodes and parses the batch. Call it on a worker thread.
    pub fn documents(self) -> Vec<Result<Document, Error>> {
        let mut items = Vec::new();
        match self.work {
            Work::Part(part) => part(&mut items),
            Work::Files(entries, options) => entries
                .into_iter()
                .flat_map(|entry| Parts::open(entry, &options))
                .for_each(|part| part(&mut items)),
        }
        items
    }
}
