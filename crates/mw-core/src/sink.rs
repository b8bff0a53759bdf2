//! Turns the words that a language pushes into word ids.

use std::ops::Range;

use crate::analyser::Analyser;
use crate::newcomers::Newcomers;
use crate::text::Known;
use crate::token::{Gap, Token};
use crate::word_cache::{ShortWord, WordCache};

/// The longest word, in bytes. A longer one is encoded data or the like, and is dropped.
pub const MAX_WORD_BYTES: usize = 200;

/// Short words wait in a batch of this many, while their slots in the cache are fetched.
const WAITING_WORDS: usize = 128;

/// Takes the words of a document from [`crate::Language::tokenize`].
pub struct Sink<'a> {
    analyser: &'a Analyser<'a>,
    cache: &'a mut WordCache,
    newcomers: Newcomers,
    /// The first `waiting` of these come after `tokens`, and have no id yet.
    batch: [(ShortWord, Gap); WAITING_WORDS],
    waiting: usize,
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
            newcomers: Newcomers::default(),
            batch: [Default::default(); WAITING_WORDS],
            waiting: 0,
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
        if let Some(short) = ShortWord::new(&text.as_bytes()[word.start..], len, tag) {
            self.batch[self.waiting % WAITING_WORDS] =
                (short, gap | std::mem::take(&mut self.pending));
            self.waiting += 1;
            if self.waiting == WAITING_WORDS {
                self.settle();
            }
        } else if !self.push_long(&text[word], tag, gap) {
            return;
        }
        if let Some(spans) = &mut self.spans {
            spans.extend([span.start as u32, span.end as u32]);
        }
    }

    /// Whether the word was kept.
    #[cold]
    fn push_long(&mut self, word: &str, tag: u8, gap: Gap) -> bool {
        if !(1..=MAX_WORD_BYTES).contains(&word.len()) {
            self.overlong_words += u64::from(!word.is_empty());
            self.pending |= gap | Gap::BREAK;
            return false;
        }
        self.settle();
        self.newcomers.add(word, tag, self.tokens.len(), None);
        self.tokens
            .push(Token::new(0, gap | std::mem::take(&mut self.pending)).0);
        true
    }

    /// The number of words so far.
    pub(crate) fn words(&self) -> usize {
        self.tokens.len() + self.waiting
    }

    /// Gives every token its id.
    pub(crate) fn finish(&mut self) {
        self.settle();
        self.newcomers
            .admit(&self.analyser.vocabulary, self.cache, &mut self.tokens);
    }

    /// Makes tokens of the waiting words.
    #[inline(never)]
    fn settle(&mut self) {
        let batch = &self.batch[..std::mem::take(&mut self.waiting)];
        let mut homes = [0; WAITING_WORDS];
        self.cache
            .prefetch(batch.iter().map(|&(word, _)| word), &mut homes);
        let (cache, newcomers) = (&*self.cache, &mut self.newcomers);
        let places = self.tokens.len()..self.tokens.len() + batch.len();
        self.tokens.extend(batch.iter().zip(&homes).zip(places).map(
            |((&(word, gap), &home), token)| {
                let id = cache.id(word, home).unwrap_or_else(|| {
                    word.unpack(|text, tag| newcomers.add(text, tag, token, Some((word, home))));
                    0
                });
                Token::new(id, gap).0
            },
        ));
        if self.newcomers.is_full() {
            self.newcomers
                .admit(&self.analyser.vocabulary, self.cache, &mut self.tokens);
        }
    }

    pub(crate) fn known(&self) -> &'a Known {
        &self.analyser.known
    }
}
