//! A list of terms that need not fit in memory.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::binary_heap::{BinaryHeap, PeekMut};
use std::fmt;
use std::io;
use std::ops::Range;

use crate::workspace::Block;
use crate::{Result, Term, Workspace};

const PAGE_TERMS: usize = 1024;

/// Terms in order, to be read a stretch at a time.
pub trait Pages: Sync {
    /// How many there are.
    fn count(&self) -> usize;
    /// Hands over those of a range in order, in one slice or several.
    fn visit(&self, range: Range<usize>, take: impl FnMut(&[Term])) -> Result<()>;
}

/// Sorting has scattered what the terms point to, so its memory is asked for ahead.
fn hand_over(terms: &[Term], take: &mut impl FnMut(&[Term])) {
    for few in terms.chunks(256) {
        few.iter().for_each(Term::prefetch);
        take(few);
    }
}

impl Pages for Vec<Term> {
    fn count(&self) -> usize {
        self.len()
    }

    fn visit(&self, range: Range<usize>, mut take: impl FnMut(&[Term])) -> Result<()> {
        hand_over(&self[range], &mut take);
        Ok(())
    }
}

/// Terms of which the first may lie in a [`Workspace`].
#[derive(Default)]
pub struct PagedTerms {
    /// Each of [`PAGE_TERMS`].
    stored: Vec<Block>,
    rest: Vec<Term>,
}

impl From<Vec<Term>> for PagedTerms {
    fn from(rest: Vec<Term>) -> Self {
        let stored = Vec::new();
        Self { stored, rest }
    }
}

impl fmt::Debug for PagedTerms {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} terms", self.count())
    }
}

impl Pages for PagedTerms {
    fn count(&self) -> usize {
        self.stored.len() * PAGE_TERMS + self.rest.len()
    }

    fn visit(&self, mut range: Range<usize>, mut take: impl FnMut(&[Term])) -> Result<()> {
        while !range.is_empty() {
            let number = (range.start / PAGE_TERMS).min(self.stored.len());
            let (page, first) = (self.page(number)?, number * PAGE_TERMS);
            let end = range.end.min(first + page.len());
            assert!(end > range.start, "the range lies within the list");
            hand_over(&page[range.start - first..end - first], &mut take);
            range.start = end;
        }
        Ok(())
    }
}

fn load(block: &Block) -> Result<Vec<Term>> {
    Ok(postcard::from_bytes(bytemuck::cast_slice(&block.load()?)).map_err(io::Error::other)?)
}

impl PagedTerms {
    fn page(&self, number: usize) -> Result<Cow<'_, [Term]>> {
        match self.stored.get(number) {
            Some(block) => load(block).map(Cow::Owned),
            None => Ok(Cow::Borrowed(&self.rest)),
        }
    }

    pub(crate) fn push(&mut self, term: Term, workspace: &Workspace) -> Result<()> {
        self.rest.push(term);
        if self.rest.len() == PAGE_TERMS {
            workspace.check()?;
            let bytes = postcard::to_stdvec(&self.rest).map_err(io::Error::other)?;
            self.stored.push(workspace.keep_bytes(&bytes)?);
            self.rest.clear();
        }
        Ok(())
    }

    fn into_terms(self) -> impl Iterator<Item = Result<Term>> {
        let pages = self.stored.into_iter().map(|block| load(&block));
        pages.chain([Ok(self.rest)]).flat_map(|page| {
            let (terms, error) =
                page.map_or_else(|error| (Vec::new(), Some(error)), |terms| (terms, None));
            terms.into_iter().map(Ok).chain(error.map(Err))
        })
    }

    pub(crate) fn into_vec(self) -> Result<Vec<Term>> {
        if self.stored.is_empty() {
            return Ok(self.rest);
        }
        self.into_terms().collect()
    }

    /// The `top` best of lists that are each in the order of rank.
    pub(crate) fn merge(lists: Vec<Self>, top: usize, workspace: &Workspace) -> Result<Self> {
        let mut lists: Vec<_> = lists.into_iter().map(Self::into_terms).collect();
        let mut heads = BinaryHeap::new();
        for (index, list) in lists.iter_mut().enumerate() {
            heads.extend(list.next().transpose()?.map(|term| Head(term, index)));
        }
        let mut merged = Self::default();
        while let Some(mut best) = heads.peek_mut().filter(|_| merged.count() < top) {
            let term = match lists[best.1].next().transpose()? {
                Some(next) => std::mem::replace(&mut best.0, next),
                None => PeekMut::pop(best).0,
            };
            merged.push(term, workspace)?;
        }
        Ok(merged)
    }
}

/// A list's next term, and the list's index. The best term is the greatest.
struct Head(Term, usize);

impl Ord for Head {
    fn cmp(&self, other: &Self) -> Ordering {
        other.0.rank_order(&self.0)
    }
}

impl PartialOrd for Head {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Head {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Head {}
