//! Analysed documents, one corpus for each language, and how they are read.

mod analysed;
mod analysers;
mod batch;
mod files;
pub(crate) mod ids;
mod look_up;
mod problem;
mod read;
mod read_report;
mod settings;
mod sources;
mod spill;

use std::sync::Arc;

use mw_core::{Corpus, Wanted};
use mw_read::Document;
use mw_write::Envelope;

pub use self::batch::Batch;
pub use self::problem::Problem;
pub use self::read_report::{GuessedEncoding, ReadReport};
pub use self::settings::Settings;
pub(crate) use self::sources::Sources;
pub use self::spill::{workspace, workspace_of};
use crate::languages::Language;
use crate::{Error, Remedy, Result};

/// For counting terms in each document.
pub(crate) const WITH_POSTINGS: Wanted = Wanted {
    postings: true,
    examples: false,
    nesting: false,
    features: false,
};

/// The documents of one language.
pub struct Part {
    /// Their language.
    pub language: &'static Language,
    /// Their words.
    pub corpus: Corpus<'static>,
    /// The place of each among all the collection's documents.
    pub places: Vec<u32>,
    sources: Option<Arc<Sources>>,
    /// The groups of each; empty if none has any.
    pub groups: Vec<Vec<String>>,
}

impl Part {
    /// The id of each document. It is an error without [`Settings::keep_ids`].
    pub fn ids(&self) -> Result<&[String]> {
        Ok(&self.sources()?.ids)
    }

    pub(crate) fn sources(&self) -> Result<&Arc<Sources>> {
        self.sources.as_ref().ok_or(Error::IdsNotKept)
    }
}

/// A document or a row of the input that is in no part.
pub(crate) struct LeftOut {
    /// How many of the collection's documents come before it.
    pub after: u32,
    pub id: String,
}

/// Analysed documents.
pub struct Collection {
    /// One for each language, the one with the most documents first. There is always one.
    pub parts: Vec<Part>,
    /// What was left out or mended on the way in.
    pub report: ReadReport,
    /// In the order of the input. Empty without [`Settings::keep_ids`].
    pub(crate) left_out: Vec<LeftOut>,
    /// What it was read with.
    pub(crate) settings: Settings,
}

impl Collection {
    /// Analyses texts whose ids are their numbers, from 0.
    pub fn of_texts(
        texts: impl IntoIterator<Item = String, IntoIter: Send>,
        settings: Settings,
    ) -> Result<Self> {
        let document = |(number, text): (usize, String)| Document {
            id: number.to_string(),
            text,
            ..Document::default()
        };
        let documents = texts.into_iter().enumerate().map(document);
        let batches = mw_core::corpus::batches(documents, |document| &document.text);
        Self::read(batches, &settings, &|_| {})
    }

    /// The number of documents in all languages.
    pub fn documents(&self) -> usize {
        self.parts.iter().map(|part| part.corpus.documents()).sum()
    }

    /// Each document's part and id, in the order of the input.
    pub(crate) fn in_order(&self) -> Result<Vec<(&Part, &str)>> {
        let mut documents = vec![(&self.parts[0], ""); self.documents()];
        for part in &self.parts {
            for (&place, id) in part.places.iter().zip(part.ids()?) {
                documents[place as usize] = (part, id);
            }
        }
        Ok(documents)
    }

    /// The words in each document, in the order of the input.
    pub(crate) fn lengths(&self) -> Vec<u32> {
        let mut lengths = vec![0; self.documents()];
        for part in &self.parts {
            for (&place, length) in part.places.iter().zip(part.corpus.lengths()) {
                lengths[place as usize] = length;
            }
        }
        lengths
    }

    /// The rows of its matrix as a file: its documents, and those that were left out.
    pub fn rows(&self) -> usize {
        self.documents() + self.left_out.len()
    }

    /// Whether there are several languages.
    pub fn is_mixed(&self) -> bool {
        self.parts.len() > 1
    }

    /// Whether any document is in a group.
    pub fn has_groups(&self) -> bool {
        let mut groups = self.parts.iter().flat_map(|part| &part.groups);
        groups.any(|names| !names.is_empty())
    }

    /// Fails if there is nothing to look for terms in. `input` names what was read.
    pub fn require_words(&self, input: &str) -> Result<()> {
        if self.parts.iter().any(|part| part.corpus.tokens() > 0) {
            return Ok(());
        }
        Err(no_words(
            input,
            self.documents(),
            self.parts[0].language,
            &self.report,
        ))
    }

    /// N, and each language's own N, around an array of rows with this name.
    pub fn envelope(&self, rows_name: &str) -> Envelope {
        let languages = self.parts.iter().map(|part| {
            (
                part.language.code.to_owned(),
                part.corpus.documents().into(),
            )
        });
        Envelope::new(rows_name)
            .field("documents", self.documents())
            .field("languages", languages.collect::<serde_json::Map<_, _>>())
            .language(self.parts[0].language.code)
    }
}

/// The error for an input whose `documents`, which went to `language`, hold no word.
pub(crate) fn no_words(
    input: &str,
    documents: usize,
    language: &Language,
    report: &ReadReport,
) -> Error {
    let cause = match documents {
        0 if report.left_something_out() => "no document could be read".to_owned(),
        0 => {
            return Error::Invalid(format!(
                "{input}: empty, with no documents; check the input"
            ));
        }
        _ => format!("empty, or no {} words in it", language.name),
    };
    Error::Setting(
        format!("{input}: {cause}; check the input"),
        Remedy::Language,
    )
}
