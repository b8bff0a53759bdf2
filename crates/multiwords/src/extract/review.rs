//! Applies a glossary's decisions to one language's terms.

use mw_core::Term;
use mw_core::terms::{PagedTerms, Pages};

use super::{Extraction, Section, TermList, TermTable};
use crate::collection::Part;
use crate::glossary::{Glossary, GlossaryTable, Matches, Status};
use crate::{Collection, Result};

impl Extraction<'_> {
    /// The table of the list that this extraction made from the collection, with the columns of
    /// its glossary. [`Status::Accepted`] adds the accepted terms that the documents lack.
    pub fn table<'a, T: Pages>(
        &self,
        collection: &'a Collection,
        list: &'a TermList<T>,
        is_brief: bool,
    ) -> Result<GlossaryTable<'a, TermTable<'a, T>>> {
        let terms = if is_brief {
            list.brief_table()
        } else {
            list.table()
        };
        let glossary = collection.settings.glossary.as_deref();
        let entries = || list.sections.iter().flat_map(|section| &section.entries);
        let languages = Vec::from_iter(
            collection
                .parts
                .iter()
                .map(|part| (part.language, &part.corpus)),
        );
        let absent = glossary.map(|glossary| self.absent_entries(glossary, &languages, entries()));
        let absent = absent.transpose()?.unwrap_or_default();
        Ok(GlossaryTable::new(
            terms,
            glossary,
            entries(),
            &absent,
            is_brief,
        ))
    }

    /// The whole list is made first, so that [`Extraction::top`] counts the terms that stay, and no
    /// score is too low for an accepted term.
    pub(super) fn reviewed_section(
        &self,
        part: &Part,
        glossary: &Glossary,
    ) -> Result<Section<PagedTerms>> {
        let whole = Self {
            top: None,
            min_score: 0.0,
            ..self.clone()
        };
        let mut section = whole
            .section_of(part.language, &part.corpus)?
            .map(PagedTerms::into_vec)?;
        let texts: Vec<&str> = section.terms.iter().map(Term::text).collect();
        let matches = Matches::new(glossary, (part.language, &part.corpus), &texts)?;
        let mut order = matches.kept(section.terms.iter().map(|term| term.score), self);
        section.total = order.len();
        order.truncate(self.limit(usize::MAX));
        section.entries = order
            .iter()
            .map(|&index| matches.entries(index).to_vec())
            .collect();
        reorder(&mut section.terms, &order);
        reorder(&mut section.variants, &order);
        if self.status == Some(Status::Accepted) {
            section.hidden = 0;
        }
        section.map(|terms| Ok(terms.into()))
    }
}

/// Keeps the values at these indices, in this order. A column that was not filled stays empty.
fn reorder<T: Default>(column: &mut Vec<T>, order: &[usize]) {
    let taken = order
        .iter()
        .filter_map(|&index| column.get_mut(index).map(std::mem::take));
    *column = taken.collect();
}
