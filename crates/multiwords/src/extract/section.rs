//! Gives one language's terms their further columns, and puts them in the order asked for.

use std::cmp::Ordering;

use mw_core::stats::{Lengths, Measures};
use mw_core::storage::{Sorter, Workspace};
use mw_core::terms::{PagedTerms, c_values, variants};
use mw_core::{Term, Terms};
use rayon::prelude::*;

use super::{Extraction, Field, Section};
use crate::Result;
use crate::languages::Language;

impl Extraction<'_> {
    /// Whether the core's list needs only its cut, so that the core can make that.
    pub(crate) fn is_plain(&self) -> bool {
        let is_quoted = |field| matches!(field, Field::Example | Field::Source);
        self.order() == Field::Score
            && self.max_df.is_none()
            && self.further_columns().into_iter().all(is_quoted)
    }

    /// The further columns of numbers, in the order of each term's [`Term::values`].
    fn numbers(&self) -> Vec<Field> {
        let columns = self.further_columns().into_iter();
        columns.filter(|field| !field.is_text()).collect()
    }

    /// What a term with its values is sorted by, highest first. Ties go by [`Term::rank_order`].
    pub(crate) fn sort_key(&self) -> impl Fn(&Term) -> f64 + Sync + use<> {
        let order = self.order();
        let column = self.numbers().iter().position(|&field| field == order);
        move |term| match (order, column) {
            // A term without a value comes last.
            (_, Some(column)) => term.values()[column].max(f64::NEG_INFINITY),
            (Field::Cf, _) => term.cf.into(),
            (Field::Df, _) => term.df.into(),
            _ => term.score.into(),
        }
    }

    /// How many terms to keep until the section is made. Variants are sought among all.
    pub(crate) fn kept(&self) -> usize {
        match self.further_columns().contains(&Field::Variants) {
            true => usize::MAX,
            false => self.limit(usize::MAX),
        }
    }

    /// Measures, sorts and cuts the terms that [`Extraction::options`] gave for documents of
    /// these lengths, within the workspace's budget.
    pub(crate) fn arranged(
        &self,
        language: &'static Language,
        found: Terms<PagedTerms>,
        lengths: &Lengths,
        workspace: &Workspace,
    ) -> Result<Terms<PagedTerms>> {
        let numbers = self.numbers();
        let c_values = (numbers.contains(&Field::CValue)).then(|| c_values(&found.terms));
        let c_values = c_values.transpose()?.unwrap_or_default();
        let reference = self.in_reference(language, &found.terms, lengths.total())?;
        let has_measures = numbers.iter().any(|field| field.is_measure());
        let values = |index: usize, term: &Term| {
            let measures = has_measures.then(|| Measures::of(term.postings(), lengths));
            let value = |&field: &Field| match (field, &reference) {
                (Field::CValue, _) => c_values[index],
                (_, Some(reference)) if field.needs_reference() => {
                    self.keyness(field, term, lengths.total(), reference.of(index))
                }
                _ => (measures
                    .as_ref()
                    .and_then(|all| field.measure(all.as_ref()?)))
                .unwrap_or(f64::NAN),
            };
            numbers.iter().map(value).collect()
        };

        let key = self.sort_key();
        let order = |a: &(f64, Term), b: &(f64, Term)| in_order((a.0, &a.1), (b.0, &b.1));
        let (sorter, mut first) = (Sorter::new(order, self.kept(), workspace), 0);
        for chunk in found.terms.into_chunks() {
            let chunk = chunk?;
            let indices = first..first + chunk.len();
            first = indices.end;
            let is_listed =
                |(_, term): &(usize, Term)| self.max_df.is_none_or(|most| term.df <= most);
            let measured = |(index, mut term): (usize, Term)| {
                term.set_values(values(index, &term));
                term.keep_only(self.wanted);
                (key(&term), term)
            };
            let listed = (indices, chunk).into_par_iter().filter(is_listed);
            sorter.append(&mut listed.map(measured).collect())?;
        }
        Ok(Terms {
            total: sorter.taken(),
            terms: sorter.finish(|(_, term)| term)?,
            hidden: found.hidden,
        })
    }

    /// The section of terms that are in order, from so many documents.
    pub(crate) fn section(
        &self,
        language: &'static Language,
        loaded: &dyn mw_core::Language,
        Terms {
            mut terms,
            total,
            hidden,
        }: Terms<PagedTerms>,
        documents: usize,
    ) -> Result<Section<PagedTerms>> {
        let mut listed_variants = Vec::new();
        if self.further_columns().contains(&Field::Variants) {
            let (mut all, top) = (terms.into_vec()?, self.limit(usize::MAX));
            let counted = |others: Vec<u32>| {
                let mut others: Vec<&Term> = others.iter().map(|&at| &all[at as usize]).collect();
                others.sort_by(|a, b| a.rank_order(b));
                (others
                    .iter()
                    .map(|other| (other.text().to_owned(), other.cf)))
                .collect()
            };
            listed_variants.extend(variants(loaded, &all).into_iter().take(top).map(counted));
            all.truncate(top);
            terms = all.into();
        }
        Ok(Section {
            language,
            documents,
            terms,
            total,
            hidden,
            variants: listed_variants,
            entries: Vec::new(),
            sources: None,
        })
    }
}

/// The order of two terms, each with its [`Extraction::sort_key`].
pub(crate) fn in_order(a: (f64, &Term), b: (f64, &Term)) -> Ordering {
    b.0.total_cmp(&a.0).then_with(|| a.1.rank_order(b.1))
}
