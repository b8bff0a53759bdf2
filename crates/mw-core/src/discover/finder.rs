//! The one definition of an occurrence.

use std::ops::Range;

use smallvec::SmallVec;

use super::Selection;
use super::numbering::Numbering;
use super::windows::{Buffers, Scanner};
use crate::passage::Passage;
use crate::vocabulary::Vocabulary;

/// Finds the terms of a selection in the text of one vocabulary.
pub(crate) struct Finder<'a> {
    scanner: Scanner<'a>,
    numbering: &'a Numbering,
}

impl<'a> Finder<'a> {
    pub fn new(selection: &'a Selection, vocabulary: &'a Vocabulary) -> Self {
        Self {
            scanner: Scanner::new(&selection.joints, vocabulary),
            numbering: &selection.numbering,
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
                self.numbering.prefetch(window.key);
            }
            for window in windows {
                let Some(term) = self.numbering.number(window.key) else {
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
