//! Problems with the input: where, why, and what was lost.

use std::{fmt, io};

use crate::{
    Encoding,
    limits::{DOCUMENT_BYTES, FOLDER_DEPTH, PDF_PAGE_TIME, UNPACKED_BYTES},
};

/// A problem with the input. Its message names the file, the cause and the next step, unless that
/// step is to set an option: see [`Cause::remedy`].
#[derive(Debug, thiserror::Error)]
#[error("{file}{}: {cause}", place.map(|place| format!(", {place}")).unwrap_or_default())]
pub struct Error {
    /// The path as the user gave it, or `standard input`.
    pub file: String,
    /// Where in the file, if the problem has a place.
    pub place: Option<Place>,
    /// What is wrong.
    pub cause: Cause,
    /// What was left out because of it.
    pub severity: Severity,
}

/// What a problem cost.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Severity {
    /// The file was left out; or, if the error has a place, a stretch that starts there.
    SkippedFile,
    /// Part of the file was left out, such as a damaged page, and the rest was read.
    SkippedPart,
    /// One row or record was left out.
    SkippedRow,
    /// No document was left out.
    Notice,
}

/// The option that would mend a problem. Each interface words the advice itself, since each has its
/// own name for the option.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Remedy {
    /// [`Options::encoding`](crate::Options::encoding), if the one that was used is wrong.
    Encoding,
    /// The same, if the file is UTF-16 without a byte-order mark.
    Utf16,
    /// [`Options::text_field`](crate::Options::text_field).
    TextField,
    /// [`Options::group_field`](crate::Options::group_field).
    GroupField,
    /// [`Options::split`](crate::Options::split), if the file is plain text.
    Split,
}

/// A position in a file, counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// A line of a text file.
    Line(u64),
    /// A row of a spreadsheet.
    Row(u64),
    /// An element of a JSON array, or a translation unit.
    Record(u64),
}

impl Place {
    /// The number of the line, row or record.
    pub fn number(self) -> u64 {
        let (Self::Line(number) | Self::Row(number) | Self::Record(number)) = self;
        number
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = match self {
            Self::Line(_) => "line",
            Self::Row(_) => "row",
            Self::Record(_) => "record",
        };
        write!(f, "{unit} {}", self.number())
    }
}

/// Why input could not be read as it stands. The message of each variant explains it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Cause {
    #[error("no such file or folder; check the path")]
    Missing,
    #[error("cannot be read ({0}); check that it is complete and that you may read it")]
    Io(io::Error),
    #[error("does not fit in the memory that is free; split it, or free some memory")]
    OutOfMemory,
    #[error("a pipe, socket or device inside a folder is passed over; name it itself to read it")]
    NotAFile,
    #[error("folders nest more than {FOLDER_DEPTH} deep; name this folder itself")]
    TooDeep,
    #[error("binary data, not text; leave it out")]
    Binary,
    #[error("{0} cannot be read; {1}")]
    Unsupported(&'static str, &'static str),
    #[error("read as {encoding}, with {count} damaged character(s) replaced by \u{fffd}")]
    DamagedBytes { count: usize, encoding: Encoding },
    #[error("the list has damaged characters; save it as UTF-8")]
    DamagedList,
    #[error("more than {} GiB in one piece; split it", DOCUMENT_BYTES >> 30)]
    TooLarge,
    #[error("unpacks to more than {} GiB; save it as text or CSV", UNPACKED_BYTES >> 30)]
    UnpacksTooLarge,
    #[error("not valid JSON ({0}); mend or remove it")]
    Json(String),
    #[error("cannot tell which field holds the text (there are: {0})")]
    UnclearTextField(String),
    #[error("no field \"{name}\" (there are: {fields})")]
    NoSuchField {
        name: String,
        fields: String,
        option: Remedy,
    },
    #[error("no text in a field \"{0}\"")]
    NoText(String),
    #[error(
        "{found} cells under a header of {expected}; put quotes around text that holds the separator"
    )]
    ExtraCells { found: usize, expected: usize },
    #[error(
        "the first row, \"{0}\", was taken as the header; if it is a document, put a row \"text\" above it"
    )]
    AssumedHeader(String),
    #[error(
        "sheet \"{0}\" names no text column and was passed over; to read it, head one \"text\""
    )]
    OtherSheet(String),
    #[error("the PDF's fonts leave {0} characters unknown; if words are missing, run OCR on it")]
    UnmappedCharacters(usize),
    #[error("not a readable {format} file ({detail}); save or fetch it again")]
    Corrupt {
        format: &'static str,
        detail: String,
    },
    #[error("page(s) {} are damaged, and text is missing there; save or fetch the file again", ranges(.0))]
    DamagedPages(Vec<usize>),
    #[error("only part of it could be read ({0}); save or fetch it again")]
    DamagedPart(String),
    #[error("{0} damaged character(s) were replaced by \u{fffd}; save or fetch it again")]
    DamagedCharacters(usize),
    #[error("its {0} are not read; to include their text, copy it into the body")]
    Unread(&'static str),
    #[error("the embedded file {0} cannot be read; open the document in Word and save it again")]
    UnreadImport(String),
    #[error("a message is broken, and text may be missing from it; check the file with msgfmt")]
    BrokenMessage,
    #[error("left out {0} translation(s) marked fuzzy; to include one, remove its mark")]
    FuzzyTranslations(usize),
    #[error("passed over {0} as a title; if it is a document, move it below the header")]
    Title(String),
    #[error("sheet \"{0}\" is hidden and was passed over; to read it, unhide it")]
    HiddenSheet(String),
    #[error("protected by a password; save a copy without one")]
    Encrypted,
    #[error("the PDF holds no text, as with a scan; run OCR on it first")]
    Scanned,
    #[error("{0} page(s) hold pictures and no text; if they are scans, run OCR on the PDF first")]
    ScannedPages(usize),
    #[error(
        "the PDF's fonts do not say which characters they draw; run OCR on it, or export it again"
    )]
    UnmappedFonts,
    #[error("a page took more than {} seconds; convert the PDF to text first", PDF_PAGE_TIME.as_secs())]
    TooSlow,
}

/// Rising numbers as "2, 5-9".
fn ranges(numbers: &[usize]) -> String {
    let range = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    let runs = numbers.chunk_by(|a, b| a + 1 == *b);
    runs.map(range).collect::<Vec<_>>().join(", ")
}

impl Cause {
    /// The option that helps, if one does.
    pub fn remedy(&self) -> Option<Remedy> {
        match self {
            Self::Binary => Some(Remedy::Utf16),
            Self::DamagedBytes { .. } => Some(Remedy::Encoding),
            Self::TooLarge => Some(Remedy::Split),
            Self::UnclearTextField(_) | Self::NoText(_) => Some(Remedy::TextField),
            Self::NoSuchField { option, .. } => Some(*option),
            _ => None,
        }
    }

    pub(crate) fn corrupt(format: &'static str, detail: impl fmt::Display) -> Self {
        Self::Corrupt {
            format,
            detail: detail.to_string(),
        }
    }

    /// The same damage, in a file of which the rest was read.
    pub(crate) fn in_part(self) -> Self {
        match self {
            Self::Corrupt { detail, .. } => Self::DamagedPart(detail),
            other => other,
        }
    }

    pub(crate) fn skips_file(self, file: &str) -> Error {
        self.error(file, None, Severity::SkippedFile)
    }

    pub(crate) fn skips_part(self, file: &str) -> Error {
        self.in_part().error(file, None, Severity::SkippedPart)
    }

    pub(crate) fn skips_row(self, file: &str, place: Place) -> Error {
        self.error(file, Some(place), Severity::SkippedRow)
    }

    pub(crate) fn notice(self, file: &str) -> Error {
        self.error(file, None, Severity::Notice)
    }

    pub(crate) fn error(self, file: &str, place: Option<Place>, severity: Severity) -> Error {
        Error {
            file: file.into(),
            place,
            cause: self,
            severity,
        }
    }
}

impl Error {
    pub(crate) fn at(self, place: Place) -> Self {
        Self {
            place: Some(place),
            ..self
        }
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            io::ErrorKind::OutOfMemory => Self::OutOfMemory,
            _ => Self::Io(error),
        }
    }
}
