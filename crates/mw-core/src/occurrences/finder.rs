//! The one definition of an occurrence.

use std::ops::Range;

use crate::Result;
use crate::candidates::{Place, Scanner, ScannerBuffers, Selection};
use crate::corpus::{Corpus, Passage, Shard, Vocabulary};

/// Finds the terms of a selection in one corpus.
pub(super) struct Finder<'a> {
    vocabulary: &'a Vocabulary,
    scanner: Scanner<'a>,
    selection: &'a Selection,
}

/// An occurrence in a passage.
#[derive(Clone, Copy)]
pub(super) struct Found {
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
pub(super) struct Buffers {
    windows: ScannerBuffers,
    /// The indices of the windows that the selection may hold.
    likely: Vec<u32>,
    found: Vec<Found>,
}

impl<'a> Finder<'a> {
    pub fn new(selection: &'a Selection, corpus: &'a Corpus<'_>) -> Self {
        Self {
            vocabulary: &corpus.vocabulary,
            scanner: selection.scanner(corpus),
            selection,
        }
    }

    /// Visits each passage of the shard with its occurrences, by start.
    ///
    /// An occurrence is a run of whole words with the term's key and no break inside. It may lie
    /// inside a longer term, but does not overlap an earlier occurrence of its own term.
    pub fn each_passage(
        &self,
        shard: &Shard,
        buffers: &mut Buffers,
        mut visit: impl FnMut(Passage<'_>, &[Found]) -> Result<()>,
    ) -> Result<()> {
        buffers.found.clear();
        shard.each_passage(self.vocabulary, self.scanner.longest_term(), |passage| {
            let carried = buffers.found.len();
            self.add_occurrences(passage, buffers);
            visit(passage, &buffers.found[carried..])?;
            if passage.own == passage.tokens.len() {
                buffers.found.clear();
            }
            // What reaches into the next passage must not be overlapped there.
            let own = passage.own as u32;
            buffers.found.retain_mut(|Found { place, .. }| {
                (place.start, place.end) = (0, place.end.saturating_sub(own));
                place.end > 0
            });
            Ok(())
        })
    }

    fn add_occurrences(&self, passage: Passage<'_>, buffers: &mut Buffers) {
        let (likely, found) = (&mut buffers.likely, &mut buffers.found);
        let mut longest = found.iter().map(|one| one.place.end).max().unwrap_or(0);
        self.scanner.scan(passage, &mut buffers.windows, |windows| {
            likely.resize(windows.len().max(likely.len()), 0);
            // Each index is written, and kept only if the count moves on, which needs no branch.
            let mut count = 0;
            for (index, window) in windows.iter().enumerate() {
                likely[count] = index as u32;
                count += usize::from(self.selection.may_hold(window.key));
            }
            let likely = || likely[..count].iter().map(|&at| &windows[at as usize]);
            let terms = self
                .selection
                .numbers
                .places_of(likely().map(|window| window.key));
            for (window, term) in likely().zip(terms) {
                let (Some(term), place) = (term, window.place) else {
                    continue;
                };
                let is_near = |other: &&Found| other.place.start + longest > place.start;
                let overlaps = |other: &Found| other.term == term && other.place.end > place.start;
                if found.iter().rev().take_while(is_near).any(overlaps) {
                    continue;
                }
                longest = longest.max(place.end - place.start);
                found.push(Found { term, place });
            }
        });
    }
}
