//! The one definition of an occurrence.

use std::ops::Range;

use super::Selection;
use super::windows::{self, Place, Scanner};
use crate::Corpus;
use crate::key_table::KeyTable;
use crate::passage::Passage;

/// Finds the terms of a selection in one corpus.
pub(crate) struct Finder<'a> {
    scanner: Scanner<'a>,
    numbering: &'a KeyTable,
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
    found: Vec<Found>,
}

impl<'a> Finder<'a> {
    pub fn new(selection: &'a Selection, corpus: &'a Corpus<'_>) -> Self {
        Self {
            scanner: Scanner::new(&selection.joints, corpus),
            numbering: &selection.numbering,
        }
    }

    /// The occurrences in a passage, by start. An occurrence is a run of whole words with the
    /// term's key and no break inside. It may lie inside a longer term, but does not overlap an
    /// earlier occurrence of its own.
    pub fn occurrences<'b>(&self, passage: Passage<'_>, buffers: &'b mut Buffers) -> &'b [Found] {
        let found = &mut buffers.found;
        found.clear();
        // How far the occurrences so far reach, by a byte of their term. It rules out most overlaps.
        let mut reaches = [0; 256];
        let mut longest = 0;
        self.scanner.scan(passage, &mut buffers.windows, |windows| {
            for window in windows {
                self.numbering.prefetch(window.key);
            }
            for window in windows {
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
