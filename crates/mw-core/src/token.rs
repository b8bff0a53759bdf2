//! A word in its place: which word it is, and what stands before it.

use bitflags::bitflags;

bitflags! {
    /// What lies between a token and the one before it.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Gap: u8 {
        /// White space, which a written form shows as one space.
        const SPACE = 1;
        /// Punctuation or a dropped word. No term crosses it.
        const BREAK = 1 << 1;
        /// The end of a sentence, which is also a break.
        const SENTENCE = 1 << 2 | 1 << 1;
        /// A line break. On its own it is no barrier.
        const LINE = 1 << 3;
        /// An opening bracket or quotation mark, which is also a break.
        const OPEN = 1 << 4 | 1 << 1;
        /// A closing bracket or quotation mark, which is also a break.
        const CLOSE = 1 << 5 | 1 << 1;
        /// Nothing: the language's dictionary holds both tokens inside one compound.
        const FUSED = 1 << 6;
        /// The start of a paragraph or a document.
        const PARAGRAPH = Self::SENTENCE.bits() | Self::LINE.bits();
    }
}

const GAP_BITS: u32 = 7;

/// How many distinct words one collection can hold.
pub const MAX_WORDS: usize = 1 << (u32::BITS - GAP_BITS);

/// A word id and a [`Gap`] in four bytes.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    bytemuck::Pod,
    bytemuck::Zeroable,
    serde::Serialize,
    serde::Deserialize,
)]
#[repr(transparent)]
pub(crate) struct Token(pub u32);

impl Token {
    #[inline]
    pub fn new(word: u32, gap: Gap) -> Self {
        Self(word << GAP_BITS | u32::from(gap.bits()))
    }

    #[inline]
    pub fn word(self) -> usize {
        (self.0 >> GAP_BITS) as usize
    }

    #[inline]
    pub fn gap(self) -> Gap {
        Gap::from_bits_retain(self.0 as u8 & ((1 << GAP_BITS) - 1))
    }

    #[inline]
    pub fn follows(self, gap: Gap) -> bool {
        self.0 & u32::from(gap.bits()) == u32::from(gap.bits())
    }

    /// The token with only the given parts of its gap.
    #[inline]
    pub fn keeping(self, gap: Gap) -> Self {
        Self::new(self.word() as u32, self.gap() & gap)
    }
}
