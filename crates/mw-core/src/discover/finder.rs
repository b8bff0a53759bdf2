//! The one definition of an occurrence.

use std::ops::Range;

use prefetch_index::prefetch_index;
use smallvec::SmallVec;

use super::Selection;
use super::windows::{Buffers, Scanner};
use crate::Key;
use crate::passage::Passage;
use crate::vocabulary::Vocabulary;

/// A key and its term's number plus one; zeros where empty. One load reads both.
type Slot = [u32; 4];

/// Finds the terms of a selection in the text of one vocabulary.
pub(crate) struct Finder<'a> {
    scanner: Scanner<'a>,
    slots: Vec<Slot>,
}

impl<'a> Finder<'a> {
    pub fn new(selection: &'a Selection, vocabulary: &'a Vocabulary) -> Self {
        let keys = selection.keys();
        let mut finder = Self {
            scanner: Scanner::new(&selection.joints, vocabulary),
            slots: vec![Slot::default(); 2 * keys.len() + 1],
        };
        for (index, &key) in keys.iter().enumerate() {
            if let Some(&later) = keys.get(index + 16) {
                prefetch_index(&finder.slots, finder.home(later));
            }
            let (place, Key([first, second, third])) = (finder.place(key), key);
            finder.slots[place] = [first, second, third, index as u32 + 1];
        }
        finder
    }

    #[inline]
    fn home(&self, key: Key) -> usize {
        ((u64::from(key.0[1]) * self.slots.len() as u64) >> u32::BITS) as usize
    }

    /// The slot that holds the key, or the empty one where it would be.
    #[inline]
    fn place(&self, key: Key) -> usize {
        let mut place = self.home(key);
        loop {
            let [first, second, third, number] = self.slots[place];
            if (number == 0) | (Key([first, second, third]) == key) {
                return place;
            }
            place = if place + 1 == self.slots.len() {
                0
            } else {
                place + 1
            };
        }
    }

    /// Visits each occurrence in a passage, by start. An occurrence is a run of whole words with
    /// the term's key and no break inside. It may lie inside a longer term, but does not overlap
    /// an earlier occurrence of its own.
    #[inline]
    pub fn each_occurrence(
        &self,
        passage: Passage<'_>,
        buffers: &mut Buffers,
        mut visit: impl FnMut(u32, Range<usize>),
    ) {
        let mut unfinished: SmallVec<[(u32, usize); 32]> = SmallVec::new();
        let mut furthest = 0;
        self.scanner.scan(passage, buffers, |windows| {
            for window in windows {
                prefetch_index(&self.slots, self.home(window.key));
            }
            for window in windows {
                let Some(term) = self.slots[self.place(window.key)][3].checked_sub(1) else {
                    continue;
                };
                let run = window.range();
                if run.start >= furthest {
                    unfinished.clear();
                } else if unfinished
                    .iter()
                    .any(|&(other, end)| other == term && end > run.start)
                {
                    continue;
                } else if unfinished.len() == unfinished.capacity() {
                    unfinished.retain(|&mut (_, end)| end > run.start);
                }
                furthest = furthest.max(run.end);
                unfinished.push((term, run.end));
                visit(term, run);
            }
        });
    }
}
