//! A filter that skips the runs of words which cannot be a term.
//!
//! The same term can be cut into words in several ways ("wind-turbine blade"), and not every way
//! looks like a phrase. So the filter works on units, which all ways share: it holds each unit
//! that starts a term, each that ends one, and each pair of neighbours inside one. It errs only
//! by letting too much through, so it changes the speed and never a count.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use serde::{Deserialize, Serialize};

use crate::token::Token;
use crate::vocabulary::{Vocabulary, Word};

/// Stands for the outside of a term in a pair of units.
const EDGE: u32 = 0x5bd1_e995;

const MOST_COPIED_BYTES: usize = 16 << 20;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Joints {
    bits: Vec<AtomicU64>,
    shift: u32,
    /// The sizes of the terms.
    pub sizes: RangeInclusive<u32>,
}

impl Clone for Joints {
    fn clone(&self) -> Self {
        let bits = self
            .bits
            .iter()
            .map(|bits| AtomicU64::new(bits.load(Relaxed)))
            .collect();
        Self {
            bits,
            shift: self.shift,
            sizes: self.sizes.clone(),
        }
    }
}

impl Joints {
    /// An empty filter for terms from so many tokens of text.
    pub fn new(tokens: u64, sizes: RangeInclusive<u32>) -> Self {
        let bits = (2 * tokens).clamp(1 << 16, 1 << 29).next_power_of_two();
        Self {
            bits: (0..bits / 64).map(|_| AtomicU64::new(0)).collect(),
            shift: u64::BITS - bits.ilog2(),
            sizes,
        }
    }

    /// A copy for one thread to fill, which spares cores from passing the same memory to and fro.
    /// None if copies would take too much memory.
    pub fn own_copy(&self) -> Option<Self> {
        (size_of_val(&self.bits[..]) <= MOST_COPIED_BYTES).then(|| self.clone())
    }

    pub fn outgrows_cache(&self) -> bool {
        size_of_val(&self.bits[..]) > 1 << 20
    }

    pub fn view(&self) -> View<'_> {
        View {
            bits: &self.bits,
            shift: self.shift,
        }
    }

    /// Opens the joints inside every word, for where the same units are several words.
    pub fn open_words(&self, vocabulary: &Vocabulary) {
        vocabulary
            .inner_joints
            .iter()
            .for_each(|&(before, after)| self.view().open(before, after));
    }

    pub fn open_term(&self, vocabulary: &Vocabulary, tokens: &[Token]) {
        let mut before = EDGE;
        for &token in tokens {
            let word = vocabulary.word(token);
            self.view().open(
                std::mem::replace(&mut before, word.last_unit),
                word.first_unit,
            );
        }
        self.view().open(before, EDGE);
    }

    pub fn admit_sizes(&mut self, sizes: &RangeInclusive<u32>) {
        self.sizes = *self.sizes.start().min(sizes.start())..=*self.sizes.end().max(sizes.end());
    }

    /// Adds the joints of a filter that was made for the same number of tokens.
    pub fn merge(&mut self, other: &Self) {
        assert_eq!(
            self.shift, other.shift,
            "all parts of a collection are surveyed with one token count"
        );
        self.admit_sizes(&other.sizes);
        for (bits, more) in self.bits.iter_mut().zip(&other.bits) {
            *bits.get_mut() |= more.load(Relaxed);
        }
    }
}

/// The filter by value, which a loop keeps in registers.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    bits: &'a [AtomicU64],
    shift: u32,
}

impl<'a> View<'a> {
    #[inline]
    fn bit(self, before: u32, after: u32) -> usize {
        ((u64::from(before) << 32 | u64::from(after)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            >> self.shift) as usize
    }

    #[inline]
    fn slot(self, before: u32, after: u32) -> (&'a AtomicU64, u64) {
        let bit = self.bit(before, after);
        (&self.bits[bit / 64], 1 << (bit % 64))
    }

    #[inline]
    fn is_open(self, before: u32, after: u32) -> bool {
        let (bits, bit) = self.slot(before, after);
        bits.load(Relaxed) & bit != 0
    }

    #[inline]
    fn open(self, before: u32, after: u32) {
        let (bits, bit) = self.slot(before, after);
        if bits.load(Relaxed) & bit == 0 {
            bits.fetch_or(bit, Relaxed);
        }
    }

    pub fn open_start(self, word: &Word) {
        self.open(EDGE, word.first_unit);
    }

    pub fn open_end(self, word: &Word) {
        self.open(word.last_unit, EDGE);
    }

    #[inline]
    pub fn open_join(self, before: &Word, after: &Word) {
        self.open(before.last_unit, after.first_unit);
    }

    /// Asks for the memory that [`View::open_join`] will read.
    #[inline]
    pub fn prefetch_join(self, before: &Word, after: &Word) {
        prefetch_index::prefetch_index(
            self.bits,
            self.bit(before.last_unit, after.first_unit) / 64,
        );
    }

    pub fn can_start(self, word: &Word) -> bool {
        self.is_open(EDGE, word.first_unit)
    }

    pub fn can_end(self, word: &Word) -> bool {
        self.is_open(word.last_unit, EDGE)
    }

    #[inline]
    pub fn can_join(self, before: &Word, after: &Word) -> bool {
        self.is_open(before.last_unit, after.first_unit)
    }
}
