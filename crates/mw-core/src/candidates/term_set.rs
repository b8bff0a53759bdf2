//! Given terms, made ready to be found.

use super::bigram_filter::BigramFilter;
use super::{Selection, UserTerms};
use crate::corpus::Tokenizer;
use crate::storage::KeyTable;
use crate::{Error, Result};

/// Every bigram here belongs to a term, so the filter needs more bits for each than one for text
/// does. It is made for so many tokens a term.
const ROOM: u64 = 40;

const NO_TERM: u32 = u32::MAX;

/// Some terms, each known by its index. It serves any corpus of the same language and
/// [`crate::Analysis`], so a long list need be read only once.
pub struct TermSet {
    pub(crate) selection: Selection,
    /// For each number in the selection, the index of the term's first spelling.
    indices: Vec<u32>,
    /// The index of a first spelling and that of a later one, in order.
    twins: Vec<(u32, u32)>,
    len: usize,
}

impl TermSet {
    /// Takes `len` terms in chunks, of which only one is in memory at a time.
    pub(crate) fn new<T: AsRef<str> + Sync>(
        tokenizer: &Tokenizer<'_>,
        len: usize,
        chunks: impl Iterator<Item = Result<impl AsRef<[T]>>>,
    ) -> Result<Self> {
        #[expect(clippy::reversed_empty_ranges, reason = "the terms widen it")]
        let mut bigrams = BigramFilter::new(ROOM * len as u64, u32::MAX..=0);
        let mut numbers = KeyTable::with_room_for(len);
        let (mut indices, mut twins) = (vec![NO_TERM; numbers.places()], Vec::new());
        let mut next = 0..;
        for chunk in chunks {
            let chunk = chunk?;
            let read = UserTerms::new(tokenizer, chunk.as_ref())?;
            read.add_bigrams(&mut bigrams)?;
            for ((key, term), index) in read.keys.iter().zip(chunk.as_ref()).zip(&mut next) {
                let key = key.ok_or_else(|| Error::EmptyTerm(term.as_ref().to_owned()))?;
                match &mut indices[numbers.insert(key, ())] {
                    first @ &mut NO_TERM => *first = index,
                    first => twins.push((*first, index)),
                }
            }
        }
        twins.sort_unstable();
        Ok(Self {
            selection: Selection::of_keys(bigrams, numbers),
            indices,
            twins,
            len,
        })
    }

    /// The index of the first spelling of the term with this number in the selection.
    pub(crate) fn index(&self, number: u32) -> usize {
        self.indices[number as usize] as usize
    }

    /// The index of a term's first spelling, and then those of its others.
    pub fn spellings(&self, first: usize) -> impl Iterator<Item = usize> {
        let start = (self.twins).partition_point(|&(other, _)| (other as usize) < first);
        let own = self.twins[start..].iter();
        let own = own.take_while(move |&&(other, _)| other as usize == first);
        std::iter::once(first).chain(own.map(|&(_, later)| later as usize))
    }

    /// For each term, the index of its first spelling.
    pub(crate) fn firsts(&self) -> Vec<usize> {
        let mut firsts: Vec<usize> = (0..self.len).collect();
        self.copy_to_spellings(&mut firsts);
        firsts
    }

    /// Gives each later spelling the value of its term's first.
    pub(crate) fn copy_to_spellings<T: Clone>(&self, values: &mut [T]) {
        for &(first, later) in &self.twins {
            values[later as usize] = values[first as usize].clone();
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }
}
