//! A list that need not fit in memory.

use std::borrow::Cow;
use std::fmt;
use std::io;
use std::ops::Range;

use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Block, Workspace};
use crate::Result;

/// About what the items of one page take in memory.
const PAGE_BYTES: usize = 32 << 10;

/// A chunk takes about this part of the workspace's budget, and has at least so many pages.
const CHUNKS_IN_BUDGET: usize = 8;
const FEWEST_CHUNK_PAGES: usize = 8;

/// An item of a [`Paged`] list.
pub trait Pageable: Clone + Send + Sync + Serialize + DeserializeOwned {
    /// About how many bytes it takes in memory, with what it points to.
    fn bytes(&self) -> usize {
        size_of::<Self>()
    }
}

impl Pageable for u32 {}
impl Pageable for f64 {}

impl<A: Pageable, B: Pageable> Pageable for (A, B) {
    fn bytes(&self) -> usize {
        self.0.bytes() + self.1.bytes()
    }
}

/// A list of which the first items may lie in a [`Workspace`].
pub struct Paged<T> {
    pages: Vec<Block>,
    /// The index after each page's last item.
    ends: Vec<usize>,
    chunk_pages: usize,
    rest: Vec<T>,
}

impl<T> Default for Paged<T> {
    fn default() -> Self {
        Vec::new().into()
    }
}

impl<T> From<Vec<T>> for Paged<T> {
    fn from(rest: Vec<T>) -> Self {
        Self {
            pages: Vec::new(),
            ends: Vec::new(),
            chunk_pages: FEWEST_CHUNK_PAGES,
            rest,
        }
    }
}

impl<T> fmt::Debug for Paged<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} items", self.len())
    }
}

impl<T> Paged<T> {
    /// How many items there are.
    pub fn len(&self) -> usize {
        self.start_of(self.pages.len()) + self.rest.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    fn start_of(&self, page: usize) -> usize {
        page.checked_sub(1).map_or(0, |before| self.ends[before])
    }
}

fn load<T: Pageable>(page: &Block) -> Result<Vec<T>> {
    Ok(postcard::from_bytes(bytemuck::cast_slice(&page.load()?)).map_err(io::Error::other)?)
}

fn load_all<T: Pageable>(pages: &[Block]) -> Result<Vec<T>> {
    let loaded: Vec<Vec<T>> = pages.par_iter().map(load).collect::<Result<_>>()?;
    Ok(loaded.into_iter().flatten().collect())
}

impl<T: Pageable> Paged<T> {
    /// Adds items at the end, and writes each full page to the workspace.
    pub fn extend(
        &mut self,
        items: impl IntoIterator<Item = Result<T>>,
        workspace: &Workspace,
    ) -> Result<()> {
        let chunk_bytes = workspace.budget() / CHUNKS_IN_BUDGET;
        let page_bytes = PAGE_BYTES.min(chunk_bytes / FEWEST_CHUNK_PAGES);
        self.chunk_pages = FEWEST_CHUNK_PAGES.max(chunk_bytes / PAGE_BYTES);
        let mut bytes: usize = self.rest.iter().map(T::bytes).sum();
        for item in items {
            let item = item?;
            bytes += item.bytes();
            self.rest.push(item);
            if bytes >= page_bytes {
                workspace.check()?;
                let page = postcard::to_vec(&self.rest).map_err(io::Error::other)?;
                self.ends.push(self.len());
                self.pages.push(Block::of_bytes(&page, workspace)?);
                self.rest.clear();
                bytes = 0;
            }
        }
        Ok(())
    }

    /// Hands over the items of a range in order, in one slice or several.
    pub fn visit(&self, mut range: Range<usize>, mut take: impl FnMut(&[T])) -> Result<()> {
        while !range.is_empty() {
            let number = self.ends.partition_point(|&end| end <= range.start);
            let page = match self.pages.get(number) {
                Some(page) => Cow::Owned(load(page)?),
                None => Cow::Borrowed(&self.rest),
            };
            let first = self.start_of(number);
            let end = range.end.min(first + page.len());
            assert!(end > range.start, "the range lies within the list");
            take(&page[range.start - first..end - first]);
            range.start = end;
        }
        Ok(())
    }

    /// All items in order, as many at a time as suit the budget.
    pub fn chunks(&self) -> impl Iterator<Item = Result<Cow<'_, [T]>>> {
        let stored = self.pages.chunks(self.chunk_pages);
        let stored = stored.map(|pages| load_all(pages).map(Cow::Owned));
        stored.chain([Ok(Cow::Borrowed(&self.rest[..]))])
    }

    /// [`Paged::chunks`], which frees each chunk's room in the workspace.
    pub fn into_chunks(self) -> impl Iterator<Item = Result<Vec<T>>> {
        let mut pages = self.pages.into_iter();
        let stored = std::iter::from_fn(move || {
            let pages: Vec<Block> = pages.by_ref().take(self.chunk_pages).collect();
            (!pages.is_empty()).then(|| load_all(&pages))
        });
        stored.chain([Ok(self.rest)])
    }

    /// All items in order, with one page in memory at a time.
    pub fn into_items(self) -> impl Iterator<Item = Result<T>> {
        let pages = self.pages.into_iter().map(|page| load(&page));
        pages.chain([Ok(self.rest)]).flatten_ok()
    }

    /// All items in memory.
    pub fn into_vec(self) -> Result<Vec<T>> {
        if self.pages.is_empty() {
            return Ok(self.rest);
        }
        self.into_items().collect()
    }
}
