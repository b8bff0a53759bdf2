//! The one definition of an occurrence.

use std::ops::Range;

use super::Selection;
use super::windows::{self, Place, Scanner};
use crate::key_table::KeyTable;
use crate::passage::Passage;
use crate::{Corpus, Key};

/// Finds the terms of a selection in one corpus.
pub(crate) struct Finder<'a> {
    scanner: Scanner<'a>,
    numbering: &'a KeyTable,
    /// Two bits in one of these for each key. Most windows are no terms, and this turns them away
    /// from a twentieth of the table's memory.
    filter: Vec<u64>,
}

/// An occurrence in a passage.
#[derive(Clone, Copy)]
pub(crate) struct Found {
    pub term: u32,
    pub place: Place,
}

impl Found {
    pub fn range(&self) -> Range<usize> {
        self.place.start as usize..self.place.end as usize
    }
}

/// What one thread reuses from passage to passage.
#[derive(Default)]
pub(crate) struct Buffers {
    windows: windows::Buffers,
    likely: Vec<u32>,
    found: Vec<Found>,
}

#[inline]
fn filter_bits(Key([first, second, _]): Key, places: usize) -> (usize, u64) {
    let place = (u64::from(first) * places as u64) >> u32::BITS;
    (place as usize, 1 << (second % 64) | 1 << (second / 64 % 64))
}

impl<'a> Finder<'a> {
    pub fn new(selection: &'a Selection, corpus: &'a Corpus<'_>) -> Self {
        let mut filter = vec![0; selection.numbering.len() / 8 + 1];
        for key in selection.numbering.keys() {
            let (place, bits) = filter_bits(key, filter.len());
            filter[place] |= bits;
        }
        Self {
            filter,
            scanner: Scanner::new(&selection.joints, corpus),
            numbering: &selection.numbering,
        }
    }

    /// The occurrences in a passage, by start. An occurrence is a run of whole words with the
    /// term's key and no break inside. It may lie inside a longer term, but does not overlap an
    /// earlier occurrence of its own.
    pub fn occurrences<'b>(&self, passage: Passage<'_>, buffers: &'b mut Buffers) -> &'b [Found] {
        let (likely, found) = (&mut buffers.likely, &mut buffers.found);
        found.clear();
        // How far the occurrences so far reach, by a byte of their term. It rules out most overlaps.
        let mut reaches = [0; 256];
        let mut longest = 0;
        self.scanner.scan(passage, &mut buffers.windows, |windows| {
            likely.resize(windows.len().max(likely.len()), 0);
            let mut count = 0;
            for (index, window) in windows.iter().enumerate() {
                let (place, bits) = filter_bits(window.key, self.filter.len());
                likely[count] = index as u32;
                count += usize::from(self.filter[place] & bits == bits);
            }
            let likely = || {
                likely[..count]
                    .iter()
                    .map(|&index| &windows[index as usize])
            };
            likely().for_each(|window| self.numbering.prefetch(window.key));
            for window in likely() {
                let Some(term) = self.numbering.place(window.key) else {
                    continue;
                };
                let (place, reach) = (window.place, &mut reaches[usize::from(term as u8)]);
                let is_near = |other: &&Found| other.place.start + longest > place.start;
                let overlaps = |other: &Found| other.term == term && other.place.end > place.start;
                if *reach > place.start && found.iter().rev().take_while(is_near).any(overlaps) {
                    continue;
                }
                *reach = place.end.max(*reach);
                longest = longest.max(place.end - place.start);
                found.push(Found { term, place });
            }
        });
        found
    }
}
