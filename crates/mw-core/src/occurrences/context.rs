//! What stands around one occurrence.

use std::ops::Range;

use bitflags::bitflags;
use strum::EnumCount;

use super::definition::is_defined;
use crate::corpus::Passage;
use crate::language::{Class, Roles};
use crate::text::Gap;

bitflags! {
    /// What holds of one occurrence. The share of occurrences with each flag is a ranking feature.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Flags: u32 {
        /// Its words have the shape of a term of two words or more.
        const PHRASE = 1;
        /// The word before it could be part of the same phrase.
        const EXTENDS_LEFT = 1 << 1;
        /// The word after it could be part of the same phrase.
        const EXTENDS_RIGHT = 1 << 2;
        /// Neither holds.
        const FREE = 1 << 3;
        const STARTS_SENTENCE = 1 << 4;
        const ENDS_SENTENCE = 1 << 5;
        /// It fills a pair of brackets or quotation marks.
        const ENCLOSED = 1 << 6;
        /// It ends a paragraph, as a heading does.
        const ENDS_PARAGRAPH = 1 << 7;
        /// The dictionary holds just these words as one compound.
        const COMPOUND = 1 << 8;
        /// It starts or ends inside a compound of the dictionary.
        const CUTS_COMPOUND = 1 << 9;
        /// Its first and last words have capitals.
        const CAPITALISED = 1 << 10;
        /// It stands where a title would.
        const LEADS = 1 << 11;
        /// It stands where an abstract would.
        const EARLY = 1 << 12;
        /// Its sentence has an ordinary length and function words, as no heading or reference has.
        const IN_PROSE = 1 << 13;
        /// The text gives its acronym.
        const DEFINES = 1 << 14;
        /// Only punctuation or conjunctions touch it.
        const LISTED = 1 << 15;
        /// It is capitalised, and not for starting a sentence.
        const CAPITALISED_INSIDE = 1 << 16;
        /// Its sentence says what it means.
        const DEFINED = 1 << 17;
        /// It is the end of a longer term, whose acronym follows.
        const ENDS_LONG_FORM = 1 << 18;
    }
}

/// A neighbour has one of the [`Class`]es, or is a break.
pub(crate) const NEIGHBOUR_CLASSES: usize = Class::COUNT + 1;
pub(super) const BREAK: u8 = Class::COUNT as u8;

/// Neighbouring words are told apart by hash, in so many bins.
pub(super) const NEIGHBOUR_BINS: usize = 32;

const TITLE_TOKENS: usize = 30;
const ABSTRACT_TOKENS: usize = 200;

/// Its arrays are for the word before and the word after.
pub(super) struct Context {
    pub flags: Flags,
    pub classes: [u8; 2],
    pub bins: [u8; 2],
}

impl Context {
    #[inline]
    pub fn of(passage: Passage<'_>, term: &Range<usize>) -> Self {
        let Passage { tokens, words, .. } = passage;
        let first = tokens[term.start];
        let next = tokens.get(term.end).copied().unwrap_or(passage.next);
        // Where a very long sentence is cut, the term's own edge stands in for its neighbour.
        let neighbour = |index: usize, is_apart: bool| {
            if is_apart {
                return (BREAK, Roles::empty(), 0);
            }
            let word = &words[index.min(words.len() - 1)];
            let bin = word.identity() as usize % NEIGHBOUR_BINS;
            (word.class as u8, word.roles, bin as u8)
        };
        let (class_before, roles_before, bin_before) =
            neighbour(term.start.saturating_sub(1), first.follows(Gap::BREAK));
        let (class_after, roles_after, bin_after) = neighbour(term.end, next.follows(Gap::BREAK));
        // A Japanese suffix cannot come first itself, but the noun before it can.
        let is_suffix = roles_before.contains(Roles::INNER | Roles::NOUN);
        let extends_left = roles_before.contains(Roles::FIRST) | is_suffix;
        // A German noun ends its phrase, even if a symbol follows: "Impedanz Z".
        let only_ends = words[term.end - 1].roles & Roles::ANYWHERE == Roles::LAST;
        let extends_right = roles_after.contains(Roles::LAST) & !only_ends;
        let cuts_compound = first.follows(Gap::FUSED) | next.follows(Gap::FUSED);
        let inner = tokens[term.start + 1..term.end].iter();
        let is_fused = inner.fold(true, |all, token| all & token.follows(Gap::FUSED));
        let is_enclosed = first.follows(Gap::OPEN) & next.follows(Gap::CLOSE);
        let is_capital = |index: usize| words[index].case.is_capital();
        let is_capitalised = is_capital(term.start) & is_capital(term.end - 1);
        let separates = |class: u8| (class == BREAK) | (class == Class::Conjunction as u8);
        let position = passage.offset + term.start;
        #[rustfmt::skip]
        let flags = [
            (Flags::EXTENDS_LEFT, extends_left),
            (Flags::EXTENDS_RIGHT, extends_right),
            (Flags::FREE, !extends_left & !extends_right),
            (Flags::STARTS_SENTENCE, first.follows(Gap::SENTENCE)),
            (Flags::ENDS_SENTENCE, next.follows(Gap::SENTENCE)),
            (Flags::ENCLOSED, is_enclosed),
            (Flags::ENDS_PARAGRAPH, next.follows(Gap::PARAGRAPH)),
            (Flags::COMPOUND, is_fused & !cuts_compound),
            (Flags::CUTS_COMPOUND, cuts_compound),
            (Flags::CAPITALISED, is_capitalised),
            (Flags::CAPITALISED_INSIDE, is_capitalised & !first.follows(Gap::SENTENCE)),
            (Flags::DEFINED, is_defined(passage, term)),
            (Flags::LEADS, position < TITLE_TOKENS),
            (Flags::EARLY, position < ABSTRACT_TOKENS),
            (Flags::LISTED, separates(class_before) & separates(class_after)),
        ];
        let bits = flags.map(|(flag, holds)| flag.bits() * u32::from(holds));
        Self {
            flags: Flags::from_bits_retain(bits.into_iter().sum()),
            classes: [class_before, class_after],
            bins: [bin_before, bin_after],
        }
    }
}
