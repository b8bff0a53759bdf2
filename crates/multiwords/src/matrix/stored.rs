//! A vocabulary as JSON that later releases can read.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Vocabulary;
use crate::{Error, Result};

/// The version of the stored form that this release writes. It reads every earlier one.
pub const FORMAT_VERSION: u32 = 1;

/// The stored form's name in a matrix's folder.
pub const VOCABULARY_FILE: &str = "vocabulary.json";

#[derive(Deserialize)]
struct Header {
    format_version: u32,
}

#[derive(Serialize)]
struct Stored<'a, T> {
    format_version: u32,
    #[serde(flatten)]
    vocabulary: &'a Vocabulary<T>,
}

impl<T: Serialize> Vocabulary<T> {
    pub(super) fn write_json(&self, out: impl Write) -> io::Result<()> {
        let stored = Stored {
            format_version: FORMAT_VERSION,
            vocabulary: self,
        };
        // JSON comes in very small pieces.
        let mut out = BufWriter::new(out);
        serde_json::to_writer(&mut out, &stored)?;
        out.write_all(b"\n").and_then(|()| out.flush())
    }
}

impl Vocabulary {
    /// The stored form, from which every weight comes back to the last bit.
    pub fn to_json(&self) -> String {
        let mut json = Vec::new();
        self.write_json(&mut json).expect("every key is text");
        String::from_utf8(json).expect("JSON is UTF-8")
    }

    /// Reads the stored form. `name` stands for it in messages.
    pub fn from_json(json: impl AsRef<[u8]>, name: &str) -> Result<Self> {
        let damaged = |cause: &dyn std::fmt::Display| {
            Error::Invalid(format!(
                "{name}: damaged, or no vocabulary of mw ({cause}); make it again from its documents"
            ))
        };
        let json = json.as_ref();
        let Header { format_version } =
            serde_json::from_slice(json).map_err(|error| damaged(&error))?;
        if format_version > FORMAT_VERSION {
            return Err(Error::Invalid(format!(
                "{name}: written by a newer mw, in format version {format_version}; this one reads up to version {FORMAT_VERSION}, so upgrade it"
            )));
        }
        let vocabulary: Self = serde_json::from_slice(json).map_err(|error| damaged(&error))?;
        let mut terms = vocabulary.terms.iter();
        match terms.find(|entry| !entry.weight.could_come_from(vocabulary.weighting)) {
            Some(entry) => Err(damaged(&format!(
                "{:?} has an impossible weight",
                entry.term
            ))),
            None => Ok(vocabulary),
        }
    }

    /// Reads the vocabulary in a folder that [`super::write_folder`] wrote, or that file alone.
    pub fn open(path: &Path) -> Result<Self> {
        let file = if path.is_dir() {
            &path.join(VOCABULARY_FILE)
        } else {
            path
        };
        let name = file.display().to_string();
        let json = std::fs::read(file).map_err(|error| {
            Error::Invalid(format!(
                "{name}: {error}; name a folder that mw matrix wrote"
            ))
        })?;
        Self::from_json(json, &name)
    }
}
