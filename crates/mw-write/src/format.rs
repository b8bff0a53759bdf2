//! The formats, by name and by file extension.

use std::{fmt, path::Path, str::FromStr};

use crate::Error;

/// A way to write a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Aligned columns for a terminal.
    Table,
    /// Tab-separated values, one row a line.
    Tsv,
    /// Comma-separated values, marked as UTF-8 for Excel.
    Csv,
    /// One JSON object that holds the rows.
    Json,
    /// One JSON object a row.
    Jsonl,
    /// An Excel workbook.
    Xlsx,
    /// A TBX termbase of ISO 30042:2008, the edition that most tools read.
    Tbx,
    /// A TBX-Basic termbase of ISO 30042:2019.
    Tbx2019,
    /// The first column alone, one value a line.
    List,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 9] = [
        Self::Table,
        Self::Tsv,
        Self::Csv,
        Self::Json,
        Self::Jsonl,
        Self::Xlsx,
        Self::Tbx,
        Self::Tbx2019,
        Self::List,
    ];

    /// The name that [`str::parse`] reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Tsv => "tsv",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Jsonl => "jsonl",
            Self::Xlsx => "xlsx",
            Self::Tbx => "tbx",
            Self::Tbx2019 => "tbx2019",
            Self::List => "list",
        }
    }

    /// The file extension that stands for this format, if any does.
    pub const fn extension(self) -> Option<&'static str> {
        match self {
            Self::Table | Self::Tbx2019 => None,
            Self::List => Some("txt"),
            other => Some(other.name()),
        }
    }

    /// The format that a path's extension, in any letter case, stands for.
    pub fn from_path(path: &Path) -> Result<Self, Error> {
        let extension = path.extension().unwrap_or_default();
        let matches = |known| extension.eq_ignore_ascii_case(known);
        Self::ALL
            .into_iter()
            .find(|format| format.extension().is_some_and(matches))
            .ok_or_else(|| Error::UnknownExtension(path.to_owned()))
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL
            .into_iter()
            .find(|format| format.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| Error::UnknownFormat(name.to_owned()))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
