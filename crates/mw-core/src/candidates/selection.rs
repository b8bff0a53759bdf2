//! The terms to count.

use super::bigram_filter::BigramFilter;
use super::{CandidateFilter, Frequent, Scanner};
use crate::Result;
use crate::corpus::Corpus;
use crate::storage::{Key, KeyTable};

/// The terms to count, each with a number.
pub(crate) struct Selection {
    bigrams: BigramFilter,
    /// A term's number is its place in this table.
    pub numbers: KeyTable,
    /// A Bloom filter of the terms' keys. Most windows are no terms, and this turns them away
    /// without reading the table, which is twenty times as large.
    likely: Vec<u64>,
}

/// Which of so many integers holds a key's two bits, and those bits.
#[inline]
fn bits_of(Key([first, second, _]): Key, integers: usize) -> (usize, u64) {
    let place = (u64::from(first) * integers as u64) >> u32::BITS;
    (place as usize, 1 << (second % 64) | 1 << (second / 64 % 64))
}

impl Selection {
    /// The filter's listed candidates, and the frequent ones among its phrases.
    pub fn new(mut filter: CandidateFilter, phrases: Frequent) -> Result<Self> {
        for word in &filter.single_words {
            filter.bigrams.add_single_word(word);
            filter.listed.push(word.key);
        }
        let mut numbers = KeyTable::with_room_for(phrases.count() + filter.listed.len());
        for block in phrases.keys {
            numbers.extend(bytemuck::cast_slice(&block.load()?));
        }
        numbers.extend(&filter.listed);
        Ok(Self::of_keys(filter.bigrams, numbers))
    }

    /// The bigram filter must let all the terms through.
    pub(super) fn of_keys(bigrams: BigramFilter, numbers: KeyTable) -> Self {
        let mut likely = vec![0; numbers.len() / 8 + 1];
        for key in numbers.keys() {
            let (place, bits) = bits_of(key, likely.len());
            likely[place] |= bits;
        }
        Self {
            bigrams,
            numbers,
            likely,
        }
    }

    /// False for most keys that are not among the terms, and for none that is.
    #[inline]
    pub fn may_hold(&self, key: Key) -> bool {
        let (place, bits) = bits_of(key, self.likely.len());
        self.likely[place] & bits == bits
    }

    /// Lists the runs of a corpus that could be among these terms.
    pub fn scanner<'a>(&'a self, corpus: &'a Corpus<'_>) -> Scanner<'a> {
        Scanner::new(&self.bigrams, corpus)
    }
}
