//! The result of an extraction.

use std::sync::Arc;

use mw_core::Term;

use super::Field;
use crate::Result;
use crate::collection::Sources;
use crate::languages::Language;

/// The terms of one language.
#[derive(Debug)]
pub struct Section<T = Vec<Term>> {
    /// The language.
    pub language: &'static Language,
    /// Its N.
    pub documents: usize,
    /// In the order asked for. Their [`Term::values`] are those of [`TermList::columns`] that are
    /// numbers, and NaN where a term has none.
    pub terms: T,
    /// How many terms there are before [`super::Extraction::top`] cuts the list.
    pub total: usize,
    /// How many more there are below the minimum count.
    pub hidden: u64,
    /// For [`Field::Variants`]: each term's variants with their counts.
    pub(super) variants: Vec<Vec<(String, u32)>>,
    /// With a glossary: the numbers of each term's entries in it.
    pub(crate) entries: Vec<Vec<usize>>,
    /// For [`Field::Source`].
    pub(super) sources: Option<Arc<Sources>>,
}

impl<T> Section<T> {
    /// The section with its terms in another form.
    pub(super) fn map<U>(self, change: impl FnOnce(T) -> mw_core::Result<U>) -> Result<Section<U>> {
        Ok(Section {
            language: self.language,
            documents: self.documents,
            terms: change(self.terms)?,
            total: self.total,
            hidden: self.hidden,
            variants: self.variants,
            entries: self.entries,
            sources: self.sources,
        })
    }
}

/// The terms of a collection.
#[derive(Debug)]
pub struct TermList<T = Vec<Term>> {
    /// One for each of the collection's parts.
    pub sections: Vec<Section<T>>,
    /// The further columns: those asked for, and the one sorted by.
    pub columns: Vec<Field>,
}
