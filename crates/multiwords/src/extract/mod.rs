//! The ranked term list.

mod fields;
mod keyness;
mod list;
mod review;
mod section;
mod table;

use mw_core::stats::Lengths;
use mw_core::terms::PagedTerms;
use mw_core::{Corpus, Method, Options, Wanted, Words};

pub use self::fields::Field;
use self::keyness::KEYNESS_COLUMNS;
pub use self::keyness::keyness_sizes;
pub use self::list::{Section, TermList};
pub(crate) use self::section::in_order;
pub use self::table::TermTable;
use crate::collection::Part;
use crate::glossary::Status;
use crate::languages::Language;
use crate::{Collection, Error, Remedy, Result};

/// Which terms to list, in which order, and with which further columns.
#[derive(Clone)]
pub struct Extraction<'a> {
    /// How terms are found.
    pub method: Method,
    /// How many words a term may have.
    pub words: Words,
    /// The fewest occurrences of a listed term.
    pub min_count: u32,
    /// The most documents that hold a listed term.
    pub max_df: Option<u32>,
    /// The lowest score of a listed term.
    pub min_score: f32,
    /// Terms that hold one of these are left out.
    pub stop_words: Vec<String>,
    /// These terms are left out.
    pub rejected: Vec<String>,
    /// Only the terms that have this status in the collection's glossary.
    pub status: Option<Status>,
    /// The collection that keyness is measured against.
    pub reference: Option<&'a Collection>,
    /// Highest first. Without it: by keyness if there is a reference, and else by score.
    pub sort: Option<Field>,
    /// Further columns.
    pub columns: Vec<Field>,
    /// The most terms of each language; 0 for all. Without it a list has all, while a report and
    /// each document's terms have defaults of their own.
    pub top: Option<usize>,
    /// Facts to gather besides those that the columns need.
    pub wanted: Wanted,
}

impl Default for Extraction<'_> {
    fn default() -> Self {
        let Options {
            method,
            words,
            min_count,
            min_score,
            wanted,
            ..
        } = Options::default();
        Self {
            method,
            words,
            min_count,
            min_score,
            max_df: None,
            stop_words: Vec::new(),
            rejected: Vec::new(),
            status: None,
            reference: None,
            sort: None,
            columns: Vec::new(),
            top: None,
            wanted,
        }
    }
}

impl Extraction<'_> {
    /// Whether the collection must keep its text and its ids.
    pub fn needs_text(&self) -> bool {
        self.wanted.examples || self.further_columns().contains(&Field::Source)
    }

    /// The part of the extraction that the core does.
    pub fn options(&self) -> Options<'_> {
        let needs = |test: fn(Field) -> bool| self.further_columns().into_iter().any(test);
        let wanted = Wanted {
            postings: self.wanted.postings || needs(Field::is_measure),
            nesting: self.wanted.nesting || needs(|field| field == Field::CValue),
            examples: self.needs_text(),
            ..self.wanted
        };
        Options {
            method: self.method,
            words: self.words,
            min_count: self.min_count,
            min_score: self.min_score,
            stop_words: &self.stop_words,
            rejected: &self.rejected,
            wanted,
            ranker: None,
        }
    }

    /// Fails if the columns or the order cannot be given, which is known before any text is read.
    pub fn check(&self, has_reference: bool) -> Result<()> {
        match self.sort {
            _ if !has_reference
                && self
                    .further_columns()
                    .into_iter()
                    .any(Field::needs_reference) =>
            {
                Err(Error::Setting(
                    "keyness compares two collections".into(),
                    Remedy::Reference,
                ))
            }
            _ if self.method == Method::Repeats && self.words != Words::default() => {
                Err(mw_core::Error::WordsOfRepeats.into())
            }
            _ if self.min_score.is_nan()
                || (self.method == Method::Phrases && self.min_score > 1.0) =>
            {
                Err(Error::Invalid(format!(
                    "no term has a score of {}; give a lowest score from 0 to 1, such as 0.3",
                    self.min_score
                )))
            }
            Some(field) if field.is_text() => Err(Error::Invalid(format!(
                "the column {} has no order; sort by a column of numbers",
                field.name()
            ))),
            _ => Ok(()),
        }
    }

    /// Extracts each language's terms.
    pub fn run(&self, collection: &Collection) -> Result<TermList> {
        let sections = self.run_paged(collection)?.sections.into_iter();
        let in_memory = |section: Section<PagedTerms>| section.map(PagedTerms::into_vec);
        Ok(self.list(sections.map(in_memory).collect::<Result<_>>()?))
    }

    /// [`Extraction::run`] for a list that is only to be read through. Without variants or a
    /// glossary, it stays within the workspace's budget however long it is.
    pub fn run_paged(&self, collection: &Collection) -> Result<TermList<PagedTerms>> {
        self.check(self.reference.is_some())?;
        let section = |part: &Part| {
            let is_wanted = self.further_columns().contains(&Field::Source);
            let sources = is_wanted.then(|| part.sources().cloned()).transpose()?;
            let section = match (&collection.settings.glossary, self.status) {
                (Some(glossary), _) => self.reviewed_section(part, glossary),
                (None, Some(_)) => Err(Error::Invalid(
                    "a term has its status from a glossary; give one".into(),
                )),
                (None, None) => self.section_of(part.language, &part.corpus),
            };
            section.map(|section| Section { sources, ..section })
        };
        Ok(self.list(
            collection
                .parts
                .iter()
                .map(section)
                .collect::<Result<_>>()?,
        ))
    }

    pub(crate) fn section_of(
        &self,
        language: &'static Language,
        corpus: &Corpus<'_>,
    ) -> Result<Section<PagedTerms>> {
        let terms = if self.is_plain() {
            corpus.extract_paged(&self.options(), self.kept())?
        } else {
            let all = corpus.extract_paged(&self.options(), usize::MAX)?;
            self.arranged(
                language,
                all,
                &Lengths::new(corpus.lengths()),
                corpus.workspace(),
            )?
        };
        self.section(language, corpus.language(), terms, corpus.documents())
    }

    /// The same extraction, with each term's postings.
    #[must_use]
    pub fn with_postings(&self) -> Self {
        let mut extraction = self.clone();
        extraction.wanted.postings = true;
        extraction
    }

    /// The list of sections that this extraction made.
    pub(crate) fn list<T>(&self, sections: Vec<Section<T>>) -> TermList<T> {
        TermList {
            sections,
            columns: self.further_columns(),
        }
    }

    /// The most terms to give, where `default` stands for a [`Extraction::top`] that is not set.
    pub(crate) fn limit(&self, default: usize) -> usize {
        match self.top {
            None => default,
            Some(0) => usize::MAX,
            Some(top) => top,
        }
    }

    fn order(&self) -> Field {
        self.sort.unwrap_or(if self.reference.is_some() {
            Field::Keyness
        } else {
            Field::Score
        })
    }

    pub(crate) fn further_columns(&self) -> Vec<Field> {
        let compared = self.reference.into_iter().flat_map(|_| KEYNESS_COLUMNS);
        let mut columns = Vec::new();
        for field in compared
            .chain([self.order()])
            .chain(self.columns.iter().copied())
            .chain(
                self.columns
                    .contains(&Field::Example)
                    .then_some(Field::Source),
            )
        {
            if !matches!(field, Field::Score | Field::Cf | Field::Df) && !columns.contains(&field) {
                columns.push(field);
            }
        }
        columns
    }
}
