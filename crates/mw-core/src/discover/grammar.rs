//! The shape of a noun phrase, in terms of the roles that a language gives its words.
//!
//! The rules are in [`Parse::then`]. A pass reads them from a table, which takes no branches.

use std::ops::RangeInclusive;

use bitflags::bitflags;
use serde::{Deserialize, Serialize};

use crate::Roles;
use crate::passage::Passage;
use crate::token::Gap;
use crate::vocabulary::{Case, Vocabulary};

/// The most words in a term, as in the paper.
pub(crate) const MAX_WORDS: usize = 6;

/// All that the rules ask of a word: the low byte of its roles, and whether it has a capital.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Kind(u16);

const KINDS: usize = 1 << 9;

impl Kind {
    pub fn new(roles: Roles, case: Case) -> Self {
        Self(roles.bits() & 0xff | u16::from(case.is_capital()) << 8)
    }

    fn has(self, any: Roles) -> bool {
        self.0 & any.bits() != 0
    }

    fn is_capital(self) -> bool {
        self.0 >> 8 != 0
    }
}

bitflags! {
    /// What the rules need to know of the words so far. Empty if they lead to no phrase.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub(crate) struct Parse: u8 {
        /// They are a phrase, if their size is right.
        const WHOLE = 1;
        /// The last one is no link. With both this and the next, it can be a head.
        const AFTER_WORD = 1 << 1;
        const AFTER_LINK = 1 << 2;
        const AFTER_HEAD = Self::AFTER_WORD.bits() | Self::AFTER_LINK.bits();
        const LINKED = 1 << 3;
        const STARTS_CAPITAL = 1 << 4;
        const AFTER_CAPITAL = 1 << 5;
        const NEEDS_CAPITAL = 1 << 6;
        const ALL_FOREIGN = 1 << 7;
    }
}

impl Parse {
    /// No word yet. No other parse has just this flag.
    pub const START: Self = Self::ALL_FOREIGN;

    #[inline]
    pub fn goes_on(self) -> bool {
        self.intersects(Self::AFTER_HEAD)
    }

    fn then(self, word: Kind) -> Self {
        let after = self & Self::AFTER_HEAD;
        let is_link = word.has(Roles::LINK | Roles::NAME_LINK);
        let mut next = self - (Self::WHOLE | Self::AFTER_HEAD);
        next.set(Self::AFTER_CAPITAL, word.is_capital());
        next |= match () {
            () if is_link => Self::AFTER_LINK,
            () if word.has(Roles::LAST) => Self::AFTER_HEAD,
            () => Self::AFTER_WORD,
        };
        let only_if = |holds: bool, next: Self| if holds { next } else { Self::empty() };
        if self == Self::START {
            next.set(Self::STARTS_CAPITAL, word.is_capital());
            next.set(Self::ALL_FOREIGN, word.has(Roles::FOREIGN));
            only_if(word.has(Roles::FIRST), next)
        } else if !self.goes_on() || (is_link && after != Self::AFTER_HEAD) {
            Self::empty()
        } else if word.has(Roles::LINK) && !self.contains(Self::LINKED) {
            next | Self::LINKED
        } else if is_link {
            let is_name = self.contains(Self::STARTS_CAPITAL | Self::AFTER_CAPITAL);
            only_if(is_name, next | Self::NEEDS_CAPITAL)
        } else if word.has(Roles::ARTICLE) {
            only_if(after == Self::AFTER_LINK, next)
        } else if self.contains(Self::NEEDS_CAPITAL) && !word.is_capital() {
            Self::empty()
        } else {
            next -= Self::NEEDS_CAPITAL | only_if(!word.has(Roles::FOREIGN), Self::ALL_FOREIGN);
            let is_label = word.has(Roles::LABEL) && self.contains(Self::AFTER_CAPITAL);
            let is_whole = (word.has(Roles::LAST) || is_label) && !next.contains(Self::ALL_FOREIGN);
            only_if(is_whole, Self::WHOLE) | only_if(word.has(Roles::INNER), next)
        }
    }
}

/// The rules, made ready for one vocabulary.
pub(crate) struct Grammar {
    /// By kind, then by parse. Only the kinds that the vocabulary has are filled in.
    table: Box<[[Parse; 256]; KINDS]>,
    smallest: u32,
    largest: u32,
}

impl Grammar {
    pub fn new(vocabulary: &Vocabulary, sizes: RangeInclusive<u32>) -> Self {
        let mut table = Box::new([[Parse::empty(); 256]; KINDS]);
        let mut is_filled = [false; KINDS];
        for word in &vocabulary.words {
            let row = usize::from(word.kind.0);
            if !std::mem::replace(&mut is_filled[row], true) {
                table[row] =
                    std::array::from_fn(|bits| Parse::from_bits_retain(bits as u8).then(word.kind));
            }
        }
        let (smallest, largest) = sizes.into_inner();
        Self {
            table,
            smallest,
            largest,
        }
    }

    #[inline(always)]
    pub fn step(&self, parse: Parse, word: Kind) -> Parse {
        self.table[usize::from(word.0) % KINDS][usize::from(parse.bits())]
    }

    /// Whether so many words of this size, with this parse, are a phrase.
    #[inline(always)]
    pub fn is_phrase(&self, parse: Parse, words: usize, size: u32) -> bool {
        parse.contains(Parse::WHOLE)
            & (words <= MAX_WORDS)
            & (self.smallest <= size)
            & (size <= self.largest)
    }

    /// The phrases at `start`: bit n is set if the n tokens from there are one.
    #[inline(always)]
    pub fn phrase_lengths(&self, passage: Passage<'_>, start: usize) -> u32 {
        let first = &passage.words[start];
        let (mut parse, mut size) = (self.step(Parse::START, first.kind), u32::from(first.size));
        let rest = passage.tokens[start + 1..]
            .iter()
            .zip(&passage.words[start + 1..]);
        let mut lengths = 0;
        for (words, (token, word)) in (2..MAX_WORDS + 1).zip(rest) {
            (parse, size) = (self.step(parse, word.kind), size + u32::from(word.size));
            let is_unbroken = !token.follows(Gap::BREAK);
            lengths |= u32::from(self.is_phrase(parse, words, size) & is_unbroken) << words;
            if !(parse.goes_on() & is_unbroken) {
                break;
            }
        }
        lengths
    }
}
