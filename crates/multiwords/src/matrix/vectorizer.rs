//! Counts a vocabulary's columns in any number of collections.

use std::borrow::Borrow;
use std::sync::OnceLock;

use mw_core::TermSet;
use mw_core::terms::Matrix;

use super::{Counts, Vocabulary};
use crate::collection::Part;
use crate::languages::Language;
use crate::{Collection, Result, Settings};

/// A vocabulary, owned or borrowed, that reads its terms only once. So the time for a short text
/// does not depend on how many they are.
pub struct Vectorizer<V> {
    vocabulary: V,
    languages: Vec<Columns>,
}

/// The columns of one language.
struct Columns {
    language: &'static Language,
    numbers: Vec<u32>,
    /// Made when the first text of the language comes, so that no other is loaded.
    terms: OnceLock<TermSet>,
}

impl<V: Borrow<Vocabulary>> Vectorizer<V> {
    /// It reads no term yet.
    pub fn new(vocabulary: V) -> Self {
        let mut languages: Vec<Columns> = Vec::new();
        for (number, entry) in (0..).zip(&vocabulary.borrow().terms) {
            match (languages.iter_mut()).find(|columns| columns.language == entry.language) {
                Some(columns) => columns.numbers.push(number),
                None => languages.push(Columns {
                    language: entry.language,
                    numbers: vec![number],
                    terms: OnceLock::new(),
                }),
            }
        }
        Self {
            vocabulary,
            languages,
        }
    }

    /// Its columns and their weights.
    pub fn vocabulary(&self) -> &Vocabulary {
        self.vocabulary.borrow()
    }

    /// Whether it has read the terms of some language yet.
    pub fn has_read_terms(&self) -> bool {
        (self.languages.iter()).any(|columns| columns.terms.get().is_some())
    }

    /// The settings to read new documents with: `others`, but for those that are stored.
    pub fn settings(&self, others: Settings) -> Settings {
        let stored = self.vocabulary();
        Settings {
            matching: stored.matching,
            language: stored.language.or(others.language),
            expected: (self.languages.iter().map(|columns| columns.language)).collect(),
            among: stored.among.clone(),
            known: stored.known.clone(),
            ..others
        }
    }

    /// Counts the columns in a collection. It is an error unless that was read with
    /// [`Vectorizer::settings`].
    pub fn count(&self, collection: &Collection) -> Result<Counts> {
        self.vocabulary().check_reading(collection)?;
        let mut rows = vec![Vec::new(); collection.documents()];
        for part in &collection.parts {
            for (&place, row) in part.places.iter().zip(self.rows(part)?) {
                rows[place as usize] = row;
            }
        }
        let mut matrix = Matrix {
            columns: self.vocabulary().terms.len(),
            row_starts: vec![0],
            ..Matrix::default()
        };
        for row in rows {
            for run in row.chunk_by(u32::eq) {
                matrix.terms.push(run[0]);
                matrix.values.push(run.len() as u32);
            }
            matrix.row_starts.push(matrix.terms.len());
        }
        let lengths = collection.lengths();
        Ok(Counts { matrix, lengths })
    }

    /// For each document, the column of each occurrence, in rising order.
    fn rows(&self, part: &Part) -> Result<Vec<Vec<u32>>> {
        let mut all = self.languages.iter();
        let Some(columns) = all.find(|columns| columns.language == part.language) else {
            return Ok(Vec::new());
        };
        if columns.terms.get().is_none() {
            // Reading needs the pool's threads, so none may be waiting on the cell meanwhile.
            let text = |&number: &u32| self.vocabulary().terms[number as usize].term.as_str();
            let texts: Vec<&str> = columns.numbers.iter().map(text).collect();
            _ = columns.terms.set(part.corpus.term_set(&texts)?);
        }
        let terms = columns.terms.wait();
        Ok(part.corpus.map_matches(terms, |_, matches| {
            let indices = matches.iter().flat_map(|found| terms.spellings(found.term));
            let mut row: Vec<u32> = indices.map(|index| columns.numbers[index]).collect();
            row.sort_unstable();
            Ok(row)
        })?)
    }
}
