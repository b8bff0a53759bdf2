//! The flags that name the user's own terms.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use multiwords::read::read_list;

use crate::messages::say;

/// More names would push the summary off the screen.
const NAMED_TERMS: usize = 10;

/// The id of the group of these flags, of which a command requires one.
pub const GROUP: &str = "subject";

#[derive(clap::Args)]
#[group(id = GROUP, required = true)]
pub struct GivenTerms {
    /// A term; give it again for more
    #[arg(long)]
    term: Vec<String>,
    /// A file of terms, one a line
    #[arg(long = "terms", value_name = "FILE")]
    pub files: Vec<PathBuf>,
}

impl GivenTerms {
    pub fn read(&self) -> Result<Vec<String>> {
        Ok([self.term.clone(), read_terms(&self.files)?].concat())
    }
}

/// The terms of some files, none of which may be empty.
pub fn read_terms(files: &[PathBuf]) -> Result<Vec<String>> {
    let mut terms = Vec::new();
    for file in files {
        let listed = read_list(file, None)?;
        ensure!(
            !listed.is_empty(),
            "{}: no terms in it; list them one a line",
            file.display()
        );
        terms.extend(listed);
    }
    Ok(terms)
}

/// Names the terms that never occur, so that a slip of the pen does not pass for a zero.
pub fn report_absent<'a>(mut absent: impl Iterator<Item = &'a str>) {
    let named = absent.by_ref().take(NAMED_TERMS);
    let named = Vec::from_iter(named.map(|term| format!("\"{term}\""))).join(", ");
    match absent.count() {
        _ if named.is_empty() => {}
        0 => say(&format!("note: no document holds {named}")),
        more => say(&format!("note: no document holds {named} or {more} more")),
    }
}
