//! A ranked list of terms, in memory or in pages.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Term;
use crate::Result;
use crate::storage::Paged;

/// Terms that need not fit in memory.
pub type PagedTerms = Paged<Term>;

/// A ranked list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Terms<T = Vec<Term>> {
    /// Best first.
    pub terms: T,
    /// How many terms there are before the list is cut to its top.
    pub total: usize,
    /// How many more there are below [`crate::Options::min_count`].
    pub hidden: u64,
}

impl<T> Terms<T> {
    /// The list with its terms in another form.
    pub fn map<U>(self, change: impl FnOnce(T) -> Result<U>) -> Result<Terms<U>> {
        Ok(Terms {
            terms: change(self.terms)?,
            total: self.total,
            hidden: self.hidden,
        })
    }
}

/// Terms in order, to be read a stretch at a time.
pub trait Pages: Sync {
    /// How many there are.
    fn count(&self) -> usize;
    /// Hands over those of a range in order, in one slice or several.
    fn visit(&self, range: Range<usize>, take: impl FnMut(&[Term])) -> Result<()>;
}

impl Pages for Vec<Term> {
    fn count(&self) -> usize {
        self.len()
    }

    fn visit(&self, range: Range<usize>, mut take: impl FnMut(&[Term])) -> Result<()> {
        take(&self[range]);
        Ok(())
    }
}

impl Pages for PagedTerms {
    fn count(&self) -> usize {
        self.len()
    }

    fn visit(&self, range: Range<usize>, take: impl FnMut(&[Term])) -> Result<()> {
        Paged::visit(self, range, take)
    }
}
