//! The rows that one thread has made.

use std::cmp::Ordering;

use super::trees::Batch;
use crate::Result;
use crate::storage::Sorter;
use crate::terms::Term;

/// Rows go to the shared sorter about so many at a time.
const HELD_ROWS: usize = 1024;

#[derive(Default)]
pub(crate) struct Rows {
    pub(super) terms: Vec<Term>,
    /// The features of the last of `terms`, which are scored once there is a full batch.
    pub(super) unscored: Batch,
    pub(super) below_minimum: u64,
    /// These are not passed on, since they may yet lose their acronym to another row.
    pub(super) with_acronyms: Vec<Term>,
}

impl Rows {
    pub fn pass_on_if_many(
        &mut self,
        sorter: &Sorter<Term, impl Fn(&Term, &Term) -> Ordering + Sync>,
    ) -> Result<()> {
        if self.terms.len() < HELD_ROWS || !self.unscored.is_empty() {
            return Ok(());
        }
        let has_acronym = |term: &mut Term| term.acronym().is_some();
        (self.with_acronyms).extend(self.terms.extract_if(.., has_acronym));
        sorter.append(&mut self.terms)
    }
}
