//! A Bloom filter of bigrams, which lets a pass skip the runs of words that cannot be a term.
//!
//! The same term can be cut into words in several ways ("wind-turbine blade"), and not every way
//! looks like a phrase. So the filter works on units, which all ways share: it holds each unit
//! that starts a term, each that ends one, and each pair of neighbours inside one. It errs only
//! by letting too much through, so it changes the speed and never a count.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use prefetch_index::prefetch_index;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::single_words::SingleWord;
use crate::corpus::{Token, Vocabulary, Word};
use crate::storage::raw;
use crate::{Error, Result};

/// Stands for the outside of a term in a bigram.
const EDGE: u32 = 0x5bd1_e995;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct BigramFilter {
    #[serde(
        serialize_with = "serialize_bits",
        deserialize_with = "deserialize_bits"
    )]
    bits: Vec<AtomicU64>,
    /// Turns a hash into the index of a bit.
    shift: u32,
    /// The sizes of the terms.
    pub sizes: RangeInclusive<u32>,
}

fn serialize_bits<S: Serializer>(bits: &[AtomicU64], out: S) -> Result<S::Ok, S::Error> {
    let plain = bits.iter().map(|bits| bits.load(Relaxed));
    raw::serialize(&Vec::from_iter(plain), out)
}

fn deserialize_bits<'a, D: Deserializer<'a>>(input: D) -> Result<Vec<AtomicU64>, D::Error> {
    let plain: Vec<u64> = raw::deserialize(input)?;
    Ok(plain.into_iter().map(AtomicU64::new).collect())
}

impl BigramFilter {
    /// An empty filter for terms from so many tokens of text.
    pub fn new(tokens: u64, sizes: RangeInclusive<u32>) -> Self {
        let bits = (2 * tokens).clamp(1 << 16, 1 << 29).next_power_of_two();
        Self {
            bits: (0..bits / 64).map(|_| AtomicU64::new(0)).collect(),
            shift: u64::BITS - bits.ilog2(),
            sizes,
        }
    }

    pub fn outgrows_cache(&self) -> bool {
        size_of_val(&self.bits[..]) > 1 << 20
    }

    pub fn view(&self) -> Bigrams<'_> {
        Bigrams {
            bits: &self.bits,
            shift: self.shift,
        }
    }

    /// Adds the bigrams inside every word, for where the same units are written as several words.
    pub fn add_inner_bigrams(&self, vocabulary: &Vocabulary) {
        for &(before, after) in &vocabulary.inner_bigrams {
            self.view().add(before, after);
        }
    }

    /// Adds the term's bigrams. Its size must be added too.
    pub fn add_term(&self, vocabulary: &Vocabulary, tokens: &[Token]) {
        let mut before = EDGE;
        for &token in tokens {
            let word = vocabulary.word(token);
            self.view().add(before, word.first_unit);
            before = word.last_unit;
        }
        self.view().add(before, EDGE);
    }

    pub fn add_single_word(&mut self, word: &SingleWord) {
        self.view().add(EDGE, word.first_unit);
        self.view().add(word.last_unit, EDGE);
        self.add_sizes(&(word.size.into()..=word.size.into()));
    }

    pub fn add_sizes(&mut self, sizes: &RangeInclusive<u32>) {
        self.sizes = *self.sizes.start().min(sizes.start())..=*self.sizes.end().max(sizes.end());
    }

    /// Adds the bigrams of a filter, which must be made for the same number of tokens.
    pub fn merge(&mut self, other: &Self) -> Result<()> {
        if self.shift != other.shift {
            return Err(Error::MismatchedParts);
        }
        self.add_sizes(&other.sizes);
        for (bits, more) in self.bits.iter_mut().zip(&other.bits) {
            *bits.get_mut() |= more.load(Relaxed);
        }
        Ok(())
    }
}

/// The filter's bits by value, which a loop can keep in registers.
#[derive(Clone, Copy)]
pub(super) struct Bigrams<'a> {
    bits: &'a [AtomicU64],
    shift: u32,
}

impl<'a> Bigrams<'a> {
    #[inline]
    fn bit(self, before: u32, after: u32) -> usize {
        let pair = u64::from(before) << 32 | u64::from(after);
        (pair.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> self.shift) as usize
    }

    #[inline]
    fn slot(self, before: u32, after: u32) -> (&'a AtomicU64, u64) {
        let bit = self.bit(before, after);
        (&self.bits[bit / 64], 1 << (bit % 64))
    }

    #[inline]
    fn contains(self, before: u32, after: u32) -> bool {
        let (bits, bit) = self.slot(before, after);
        bits.load(Relaxed) & bit != 0
    }

    #[inline]
    fn add(self, before: u32, after: u32) {
        let (bits, bit) = self.slot(before, after);
        if bits.load(Relaxed) & bit == 0 {
            bits.fetch_or(bit, Relaxed);
        }
    }

    pub fn add_start(self, word: &Word) {
        self.add(EDGE, word.first_unit);
    }

    pub fn add_end(self, word: &Word) {
        self.add(word.last_unit, EDGE);
    }

    #[inline]
    pub fn add_pair(self, before: &Word, after: &Word) {
        self.add(before.last_unit, after.first_unit);
    }

    /// Starts loading the pair's bit. In a filter that outgrows the CPU's cache, doing this for a
    /// whole passage first saves a sixth of the run.
    #[inline]
    pub fn prefetch(self, before: &Word, after: &Word) {
        let bit = self.bit(before.last_unit, after.first_unit);
        prefetch_index(self.bits, bit / 64);
    }

    pub fn can_start(self, word: &Word) -> bool {
        self.contains(EDGE, word.first_unit)
    }

    pub fn can_end(self, word: &Word) -> bool {
        self.contains(word.last_unit, EDGE)
    }

    #[inline]
    pub fn can_pair(self, before: &Word, after: &Word) -> bool {
        self.contains(before.last_unit, after.first_unit)
    }
}
