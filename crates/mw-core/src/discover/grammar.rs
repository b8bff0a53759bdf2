//! The shape of a noun phrase, in terms of the roles that a language gives its words.

use std::ops::{Range, RangeInclusive};

use crate::Roles;
use crate::passage::Passage;
use crate::token::Gap;

/// The most words in a term, as in the paper.
pub(crate) const MAX_WORDS: usize = 6;

/// Tells which runs of a passage are phrases, parsing once for all runs in a row with one start.
pub(crate) struct Shapes<'a> {
    passage: Passage<'a>,
    sizes: &'a RangeInclusive<u32>,
    start: usize,
    lengths: u32,
}

impl<'a> Shapes<'a> {
    pub fn new(passage: Passage<'a>, sizes: &'a RangeInclusive<u32>) -> Self {
        Self {
            passage,
            sizes,
            start: usize::MAX,
            lengths: 0,
        }
    }

    #[inline]
    pub fn is_phrase(&mut self, run: Range<usize>) -> bool {
        if run.start != self.start {
            (self.start, self.lengths) = (
                run.start,
                phrase_lengths(self.passage, run.start, self.sizes),
            );
        }
        self.lengths >> run.len().min(MAX_WORDS + 1) & 1 != 0
    }
}

/// The phrases at `start`: bit n is set if the n tokens from there are one.
#[inline]
pub(crate) fn phrase_lengths(
    passage: Passage<'_>,
    start: usize,
    sizes: &RangeInclusive<u32>,
) -> u32 {
    let (tokens, words) = (&passage.tokens[start..], &passage.words[start..]);
    let first = &words[0];
    if !first.roles.contains(Roles::FIRST) {
        return 0;
    }
    let (mut lengths, mut size, mut previous) = (0, u32::from(first.size), first);
    let (mut linked, mut needs_capital) = (false, false);
    let mut shared_roles = first.roles;
    for index in 1..tokens.len().min(MAX_WORDS) {
        let (token, word) = (tokens[index], &words[index]);
        size += u32::from(word.size);
        if token.follows(Gap::BREAK) || size > *sizes.end() {
            break;
        }
        if word.roles.intersects(Roles::LINK | Roles::NAME_LINK) {
            if !previous.roles.contains(Roles::LAST) {
                break;
            } else if word.roles.contains(Roles::LINK) && !linked {
                linked = true;
            } else if first.case.is_capital() && previous.case.is_capital() {
                needs_capital = true;
            } else {
                break;
            }
        } else if word.roles.contains(Roles::ARTICLE) {
            if !previous.roles.intersects(Roles::LINK | Roles::NAME_LINK) {
                break;
            }
        } else {
            if std::mem::take(&mut needs_capital) && !word.case.is_capital() {
                break;
            }
            let ends = word.roles.contains(Roles::LAST)
                || (word.roles.contains(Roles::LABEL) && previous.case.is_capital());
            shared_roles &= word.roles;
            lengths |=
                u32::from(ends && size >= *sizes.start() && !shared_roles.contains(Roles::FOREIGN))
                    << (index + 1);
            if !word.roles.contains(Roles::INNER) {
                break;
            }
        }
        previous = word;
    }
    lengths
}
