//! A user's list of terms or stop words.

use std::{path::Path, sync::Arc};

use crate::{Cause, Encoding, Error, Source, blocks::Block, input::Input, walk::Entry};

/// Reads a list with one entry a line.
///
/// # Errors
/// If the file is missing or is not text.
pub fn read_list(path: &Path, encoding: Option<Encoding>) -> Result<Vec<String>, Error> {
    let name = path.to_string_lossy();
    let entry = Entry {
        source: Source::Path(path.into()),
        size: None,
    };
    let input = Input::open(&entry, encoding, Arc::default())
        .map_err(|cause: Cause| cause.skips_file(&name))?;
    let text = Block::whole(input, &name)?.decode(&name, &mut Vec::new())?;
    Ok(text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .map(String::from)
        .collect())
}
