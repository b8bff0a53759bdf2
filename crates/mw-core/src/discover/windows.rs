//! Lists the runs of words that [`Joints`] lets through, with their keys.

use std::ops::Range;

use prefetch_index::prefetch_index;
use rayon::prelude::*;

use super::joints::Joints;
use crate::key::{Key, Run};
use crate::passage::Passage;
use crate::token::Gap;
use crate::vocabulary::Vocabulary;

/// The word can start a term.
const STARTS: u8 = 1;
/// The word can end one.
const ENDS: u8 = 2;
/// The word can be one.
const ALONE: u8 = 4;
/// A term can go on from this token to the next.
const CONTINUES: u8 = 8;

/// The most windows handed over at once, give or take those of one start.
const BATCH: usize = 128;

/// A run of words that may be a term.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub key: Key,
    start: u32,
    end: u32,
}

impl Window {
    pub fn range(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// A filter made ready for one vocabulary.
pub(crate) struct Scanner<'a> {
    joints: &'a Joints,
    vocabulary: &'a Vocabulary,
    /// For each word.
    edges: Vec<u8>,
}

/// What one thread reuses from passage to passage.
#[derive(Default)]
pub(crate) struct Buffers {
    flags: Vec<u8>,
    starts: Vec<u32>,
    windows: Vec<Window>,
}

impl<'a> Scanner<'a> {
    pub fn new(joints: &'a Joints, vocabulary: &'a Vocabulary) -> Self {
        let edges = vocabulary
            .words
            .par_iter()
            .with_min_len(1 << 12)
            .map(|word| {
                let (starts, ends) = (joints.can_start(word), joints.can_end(word));
                let is_alone = starts & ends & joints.sizes.contains(&word.size.into());
                (STARTS * u8::from(starts)) | (ENDS * u8::from(ends)) | (ALONE * u8::from(is_alone))
            });
        Self {
            joints,
            vocabulary,
            edges: edges.collect(),
        }
    }

    /// Hands over the windows in batches, by start and then by length.
    #[inline]
    pub fn scan(
        &self,
        Passage { tokens, words, .. }: Passage<'_>,
        buffers: &mut Buffers,
        mut visit: impl FnMut(&[Window]),
    ) {
        let Buffers {
            flags,
            starts,
            windows,
        } = buffers;
        // These two loops have no branches that depend on the text.
        flags.clear();
        flags.extend(tokens.iter().map(|token| self.edges[token.word()]));
        for ((flags, pair), next) in flags.iter_mut().zip(words.windows(2)).zip(&tokens[1..]) {
            *flags |= CONTINUES
                * u8::from(self.joints.can_join(&pair[0], &pair[1]) & !next.follows(Gap::BREAK));
        }
        starts.resize(tokens.len().max(starts.len()), 0);
        let (mut count, mut before) = (0, 0);
        for (index, (&flags, token)) in flags.iter().zip(tokens).enumerate() {
            let is_start =
                (flags & (STARTS | CONTINUES) == STARTS | CONTINUES) | (flags & ALONE != 0);
            starts[count] = index as u32;
            count += usize::from(is_start);
            prefetch_index(
                &self.vocabulary.spellings,
                token.word() * usize::from(is_start | (before & CONTINUES != 0)),
            );
            before = flags;
        }

        let (smallest, largest) = (*self.joints.sizes.start(), *self.joints.sizes.end());
        windows.clear();
        for &start in &starts[..count] {
            let (mut run, mut size) = (Run::default(), 0);
            for index in start as usize.. {
                size += u32::from(words[index].size);
                run = run.then(&self.vocabulary.spellings[tokens[index].word()]);
                let is_window = (smallest <= size) & (size <= largest) & (flags[index] & ENDS != 0);
                windows.push(Window {
                    key: run.key(),
                    start,
                    end: index as u32 + 1,
                });
                windows.truncate(windows.len() - usize::from(!is_window));
                if (size >= largest) | (flags[index] & CONTINUES == 0) {
                    break;
                }
            }
            if windows.len() >= BATCH {
                visit(windows);
                windows.clear();
            }
        }
        visit(windows);
    }
}
