//! What was left out or mended on the way in.

use std::fmt;

use mw_read::Severity;

use crate::languages::{LANGUAGES, Language};

/// Skipped rows and documents past this many are counted, and not named.
pub(crate) const NAMED_ROWS: usize = 20;

/// Something that was left out or mended.
#[derive(Debug)]
pub enum Problem {
    /// A file or a row.
    Input(mw_read::Error),
    /// The document with this id is in a language that mw lacks.
    OtherLanguage(String),
    /// All the documents of a language that cannot be loaded.
    Unavailable {
        /// Their language.
        language: &'static Language,
        /// How many they are.
        documents: usize,
        /// The first one's id.
        first: String,
        /// The language's own message, which says what to install.
        cause: String,
    },
}

impl Problem {
    /// What it cost.
    pub fn severity(&self) -> Severity {
        match self {
            Self::Input(error) => error.severity,
            Self::OtherLanguage(_) | Self::Unavailable { .. } => Severity::SkippedRow,
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => error.fmt(out),
            Self::OtherLanguage(id) => {
                let names: Vec<&str> = LANGUAGES.iter().map(|language| language.name).collect();
                write!(
                    out,
                    "{id}: the text is in no language that mw has ({}); if it is, name it with --lang",
                    names.join(", ")
                )
            }
            Self::Unavailable {
                language,
                documents: 1,
                first,
                cause,
            } => {
                write!(out, "{first}, in {}: {cause}", language.name)
            }
            Self::Unavailable {
                language,
                documents,
                first,
                cause,
            } => {
                write!(
                    out,
                    "{first} and {} more in {}: {cause}",
                    documents - 1,
                    language.name
                )
            }
        }
    }
}

/// What was left out or mended on the way in.
#[derive(Debug, Default)]
pub struct Intake {
    /// In the order of the input: every problem with a file, and the first with rows or documents.
    pub problems: Vec<Problem>,
    /// The files that were left out.
    pub skipped_files: usize,
    /// The rows and documents that were left out.
    pub skipped_documents: usize,
    /// How many of those were left out one by one, each for a cause of its own.
    single_rows: usize,
}

impl Intake {
    /// Whether any input is missing from the result.
    pub fn left_something_out(&self) -> bool {
        self.skipped_files + self.skipped_documents > 0
    }

    /// How many skipped rows and documents [`Intake::problems`] does not name.
    pub fn unnamed(&self) -> usize {
        self.single_rows.saturating_sub(NAMED_ROWS)
    }

    pub(crate) fn add(&mut self, problem: Problem) {
        if let Problem::Unavailable {
            language,
            documents,
            ..
        } = problem
        {
            self.skipped_documents += documents;
            return match self.unavailable(language) {
                Some(earlier) => *earlier += documents,
                None => self.problems.push(problem),
            };
        }
        let is_row = problem.severity() == Severity::SkippedRow;
        self.skipped_files += usize::from(problem.severity() == Severity::SkippedFile);
        self.count_rows(usize::from(is_row));
        if !is_row || self.single_rows <= NAMED_ROWS {
            self.problems.push(problem);
        }
    }

    fn count_rows(&mut self, rows: usize) {
        self.skipped_documents += rows;
        self.single_rows += rows;
    }

    /// The count in the one problem that stands for all of a language's documents.
    fn unavailable(&mut self, wanted: &Language) -> Option<&mut usize> {
        self.problems.iter_mut().find_map(|problem| match problem {
            Problem::Unavailable {
                language,
                documents,
                ..
            } if *language == wanted => Some(documents),
            _ => None,
        })
    }

    pub(crate) fn append(&mut self, later: Self) {
        let unnamed = later.unnamed();
        later
            .problems
            .into_iter()
            .for_each(|problem| self.add(problem));
        self.count_rows(unnamed);
    }
}
