//! The rows that each thread has made, and how they become one list in order.

use rayon::prelude::*;

use super::features::FEATURES;
use super::ranker::{BATCH, Columns};
use crate::{PagedTerms, Result, Term, Workspace, acronym};

/// One thread's rows. The last of them wait for a full batch to be scored.
pub(crate) struct Rows {
    pub(super) terms: Vec<Term>,
    pub(super) waiting: usize,
    pub(super) columns: Box<Columns>,
    pub(super) below_minimum: u64,
    /// Rows that were moved out of `terms`, each stretch in order.
    put_away: Vec<PagedTerms>,
    /// Rows with an acronym stay in memory, as they may lose it to another.
    defining: Vec<Term>,
    /// How many rows were put away, or dropped as below the top.
    gone: usize,
}

impl Default for Rows {
    fn default() -> Self {
        Self {
            terms: Vec::new(),
            waiting: 0,
            columns: Box::new([[0; BATCH]; FEATURES]),
            below_minimum: 0,
            put_away: Vec::new(),
            defining: Vec::new(),
            gone: 0,
        }
    }
}

impl Rows {
    /// Once there are more than `held` rows, moves the `top` best to the workspace.
    pub fn put_away_past(&mut self, held: usize, top: usize, workspace: &Workspace) -> Result<()> {
        if self.terms.len() <= held || self.waiting > 0 {
            return Ok(());
        }
        self.defining
            .extend(self.terms.extract_if(.., |term| term.acronym().is_some()));
        self.terms.sort_unstable_by(Term::rank_order);
        self.gone += self.terms.len();
        let mut stretch = PagedTerms::default();
        self.terms
            .drain(..)
            .take(top)
            .try_for_each(|term| stretch.push(term, workspace))?;
        self.put_away.push(stretch);
        Ok(())
    }
}

/// The `top` best rows of all threads, and the number of all. No row may be waiting.
pub(super) fn in_order(
    parts: Vec<Rows>,
    top: usize,
    workspace: &Workspace,
) -> Result<(PagedTerms, usize)> {
    let (mut terms, mut stretches, mut gone) = (Vec::new(), Vec::new(), 0);
    for mut rows in parts {
        gone += rows.gone;
        stretches.append(&mut rows.put_away);
        rows.terms.append(&mut rows.defining);
        if terms.is_empty() {
            terms = rows.terms;
            continue;
        }
        // Moving in steps frees the part as the list grows.
        terms.reserve_exact(rows.terms.len());
        while !rows.terms.is_empty() {
            terms.extend(rows.terms.drain(rows.terms.len().saturating_sub(1 << 20)..));
            rows.terms.shrink_to_fit();
        }
    }
    terms.par_sort_unstable_by(Term::rank_order);
    acronym::settle(&mut terms);
    let total = gone + terms.len();
    terms.truncate(top);
    if stretches.is_empty() {
        return Ok((terms.into(), total));
    }
    stretches.push(terms.into());
    Ok((PagedTerms::merge(stretches, top, workspace)?, total))
}
