//! Turns the words that a language pushes into word ids.

use std::ops::Range;

use crate::analyser::Analyser;
use crate::key::Units;
use crate::text::Known;
use crate::token::{Gap, Token};
use crate::word_cache::{ShortWord, WordCache};

/// The longest word, in bytes. A longer one is encoded data or the like, and is dropped.
pub const MAX_WORD_BYTES: usize = 200;

/// Short words wait in a batch of this many, while their slots in the cache are fetched.
const WAITING_WORDS: usize = 64;

/// Takes the words of a document from [`crate::Language::tokenize`].
pub struct Sink<'a> {
    analyser: &'a Analyser<'a>,
    cache: &'a mut WordCache,
    units: Units,
    /// Each with the index of its token, which has no id yet.
    waiting: Vec<(ShortWord, usize)>,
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
            waiting: Vec::with_capacity(WAITING_WORDS),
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
        let id = if let Some(short) = ShortWord::new(&text.as_bytes()[word.start..], len, tag) {
            if self.waiting.len() == WAITING_WORDS {
                self.settle();
            }
            self.cache.prefetch(short);
            self.waiting.push((short, self.tokens.len()));
            0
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

    /// Gives the waiting words their ids.
    #[inline(never)]
    pub(crate) fn settle(&mut self) {
        for (word, index) in self.waiting.drain(..) {
            let id = self.cache.id(word, |text, tag| {
                self.analyser.word_id(text, tag, &mut self.units)
            });
            self.tokens[index] |= Token::new(id, Gap::empty()).0;
        }
    }

    pub(crate) fn known(&self) -> &'a Known {
        &self.analyser.known
    }
}
