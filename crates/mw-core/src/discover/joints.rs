//! A filter that skips the runs of words which cannot be a term.
//!
//! The same term can be cut into words in several ways ("wind-turbine blade"), and not every way
//! looks like a phrase. So the filter works on units, which all ways share: it holds each unit
//! that starts a term, each that ends one, and each pair of neighbours inside one. It errs only
//! by letting too much through, so it changes the speed and never a count.

use std::ops::{Range, RangeInclusive};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use serde::{Deserialize, Serialize};

use crate::key::{Key, Run};
use crate::token::{Gap, Token};
use crate::vocabulary::Vocabulary;

/// Stands for the outside of a term in a pair of units.
const EDGE: u32 = 0x5bd1_e995;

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

    #[inline]
    fn slot(&self, before: u32, after: u32) -> (&AtomicU64, u64) {
        let bit = (u64::from(before) << 32 | u64::from(after)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            >> self.shift;
        (&self.bits[(bit / 64) as usize], 1 << (bit % 64))
    }

    #[inline]
    fn is_open(&self, before: u32, after: u32) -> bool {
        let (bits, bit) = self.slot(before, after);
        bits.load(Relaxed) & bit != 0
    }

    #[inline]
    fn open(&self, before: u32, after: u32) {
        let (bits, bit) = self.slot(before, after);
        if bits.load(Relaxed) & bit == 0 {
            bits.fetch_or(bit, Relaxed);
        }
    }

    /// Opens the joints inside every word, for where the same units are several words.
    pub fn open_words(&self, vocabulary: &Vocabulary) {
        vocabulary
            .inner_joints
            .iter()
            .for_each(|&(before, after)| self.open(before, after));
    }

    /// Opens the terms that start `tokens`: those of n tokens for which `is_term(n)`, and the whole.
    #[inline]
    pub fn open_terms(
        &self,
        vocabulary: &Vocabulary,
        tokens: &[Token],
        is_term: impl Fn(usize) -> bool,
    ) {
        let mut before = EDGE;
        for (index, &token) in tokens.iter().enumerate() {
            let word = vocabulary.word(token);
            self.open(before, word.first_unit);
            before = word.last_unit;
            if is_term(index + 1) || index + 1 == tokens.len() {
                self.open(before, EDGE);
            }
        }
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

    /// Visits every run that may be a term, by start and then by length.
    #[inline]
    pub fn each_window(
        &self,
        vocabulary: &Vocabulary,
        tokens: &[Token],
        mut visit: impl FnMut(Range<usize>, Key),
    ) {
        let (smallest, largest) = (*self.sizes.start(), *self.sizes.end());
        let mut stretch_start = 0;
        while let Some(&first) = tokens.get(stretch_start) {
            let mut last = vocabulary.word(first);
            let mut stretch_end = stretch_start + 1;
            while let Some(&token) = tokens.get(stretch_end) {
                let word = vocabulary.word(token);
                if token.follows(Gap::BREAK) | !self.is_open(last.last_unit, word.first_unit) {
                    break;
                }
                (last, stretch_end) = (word, stretch_end + 1);
            }
            let starts = stretch_start..stretch_end - usize::from(u32::from(last.size) < smallest);
            for start in starts
                .filter(|&start| self.is_open(EDGE, vocabulary.word(tokens[start]).first_unit))
            {
                let (mut run, mut size) = (Run::default(), 0);
                for (end, &token) in (start + 1..).zip(&tokens[start..stretch_end]) {
                    let word = vocabulary.word(token);
                    size += u32::from(word.size);
                    if size > largest {
                        break;
                    }
                    run = run.then(&vocabulary.spellings[token.word()]);
                    if size >= smallest && self.is_open(word.last_unit, EDGE) {
                        visit(start..end, run.key());
                    }
                }
            }
            stretch_start = stretch_end;
        }
    }
}
