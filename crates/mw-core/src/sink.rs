//! Turns the words that a language pushes into word ids.

use std::ops::Range;

use crate::analyser::Analyser;
use crate::key::Units;
use crate::text::Known;
use crate::token::{Gap, Token};

/// The longest word, in bytes. A longer one is encoded data or the like, and is dropped.
pub const MAX_WORD_BYTES: usize = 200;

const SHORT_WORD_BYTES: usize = 14;

/// One thread's recent short words, so that most tokens never take the vocabulary's lock.
pub(crate) struct WordCache {
    /// The word's bytes, tag and length in two integers, then its id.
    slots: Vec<[u64; 3]>,
    shift: u32,
}

impl WordCache {
    /// A cache that suits text of this length.
    pub fn for_bytes(bytes: usize) -> Self {
        let slots = bytes.clamp(1 << 8, 1 << 17).next_power_of_two();
        Self {
            slots: vec![[0; 3]; slots],
            shift: u64::BITS - slots.ilog2(),
        }
    }

    pub fn suits(&self, bytes: usize) -> bool {
        self.slots.len() >= bytes.min(1 << 17)
    }
}

/// Takes the words of a document from [`crate::Language::tokenize`].
pub struct Sink<'a> {
    analyser: &'a Analyser<'a>,
    cache: &'a mut WordCache,
    units: Units,
    /// What the next token follows, besides the gap that it is pushed with.
    pub(crate) pending: Gap,
    pub(crate) tokens: Vec<u32>,
    /// The start and end of each token in its document, if they are kept.
    pub(crate) spans: Option<Vec<u32>>,
    pub(crate) overlong_words: u64,
}

impl<'a> Sink<'a> {
    pub(crate) fn new(
        analyser: &'a Analyser<'a>,
        cache: &'a mut WordCache,
        bytes: usize,
        spans: bool,
    ) -> Self {
        Self {
            analyser,
            cache,
            units: Units::default(),
            pending: Gap::PARAGRAPH,
            tokens: Vec::with_capacity(bytes / 5),
            spans: spans.then(Vec::new),
            overlong_words: 0,
        }
    }

    /// Adds a word. `span` is where the document has it, and `tag` goes back to
    /// [`crate::Language::describe`].
    pub fn push(&mut self, word: &str, tag: u8, gap: Gap, span: Range<usize>) {
        self.push_from(word, 0..word.len(), tag, gap, span);
    }

    /// [`Sink::push`] for a word inside a longer text, which lets it be read in one load.
    #[inline(always)]
    pub(crate) fn push_from(
        &mut self,
        text: &str,
        word: Range<usize>,
        tag: u8,
        gap: Gap,
        span: Range<usize>,
    ) {
        let len = word.end - word.start;
        let id = if (1..=SHORT_WORD_BYTES).contains(&len) {
            let rest = &text.as_bytes()[word.start..];
            let bytes = rest
                .first_chunk::<16>()
                .copied()
                .unwrap_or_else(|| padded(rest));
            let packed = u128::from_le_bytes(bytes) & ((1 << (8 * len)) - 1);
            let (low, high) = (
                packed as u64,
                (packed >> 64) as u64 | u64::from(tag) << 48 | (len as u64) << 56,
            );
            let hash = (low ^ high.wrapping_mul(0xff51_afd7_ed55_8ccd))
                .wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let place = (hash >> self.cache.shift) as usize;
            match self.cache.slots[place] {
                [first, second, id] if first == low && second == high => id as u32,
                _ => {
                    let id = self.analyser.word_id(&text[word], tag, &mut self.units);
                    self.cache.slots[place] = [low, high, u64::from(id)];
                    id
                }
            }
        } else if (1..=MAX_WORD_BYTES).contains(&len) {
            self.analyser.word_id(&text[word], tag, &mut self.units)
        } else {
            self.overlong_words += u64::from(len > 0);
            self.pending |= gap | Gap::BREAK;
            return;
        };
        self.tokens
            .push(Token::new(id, gap | std::mem::take(&mut self.pending)).0);
        if let Some(spans) = &mut self.spans {
            spans.extend([span.start as u32, span.end as u32]);
        }
    }

    pub(crate) fn known(&self) -> &'a Known {
        &self.analyser.known
    }
}

#[cold]
fn padded(rest: &[u8]) -> [u8; 16] {
    let mut bytes = [0; 16];
    bytes[..rest.len()].copy_from_slice(rest);
    bytes
}
