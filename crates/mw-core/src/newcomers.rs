//! The words that a thread's cache lacks. They go to the shared vocabulary in batches, since
//! passing its lock and its memory between cores costs more than the work on one word.

use std::ops::Range;

use parking_lot::Mutex;

use crate::Key;
use crate::token::{Gap, Token};
use crate::vocabulary::{Vocabulary, word_key};
use crate::word_cache::{ShortWord, WordCache};

const BATCH: usize = 512;

struct Newcomer {
    key: Key,
    text: Range<usize>,
    tag: u8,
    /// The index of its token, which has no id yet.
    token: usize,
    /// With its home in the cache, unless it is too long for that.
    short: Option<(ShortWord, u32)>,
}

#[derive(Default)]
pub(crate) struct Newcomers {
    words: Vec<Newcomer>,
    texts: String,
}

impl Newcomers {
    pub fn add(&mut self, text: &str, tag: u8, token: usize, short: Option<(ShortWord, u32)>) {
        let (key, start) = (word_key(text, tag), self.texts.len());
        self.texts.push_str(text);
        let text = start..self.texts.len();
        self.words.push(Newcomer {
            key,
            text,
            tag,
            token,
            short,
        });
    }

    pub fn is_full(&self) -> bool {
        self.words.len() >= BATCH
    }

    /// Gives the words' tokens their ids.
    pub fn admit(
        &mut self,
        vocabulary: &Mutex<Vocabulary>,
        cache: &mut WordCache,
        tokens: &mut [u32],
    ) {
        let mut vocabulary = vocabulary.lock();
        self.words
            .iter()
            .for_each(|word| vocabulary.prefetch(word.key));
        let enter =
            |word: &Newcomer| vocabulary.enter(word.key, &self.texts[word.text.clone()], word.tag);
        let ids: Vec<u32> = self.words.iter().map(enter).collect();
        drop(vocabulary);

        for (word, id) in self.words.drain(..).zip(ids) {
            tokens[word.token] |= Token::new(id, Gap::empty()).0;
            if let Some((short, home)) = word.short {
                cache.insert(short, home, id);
            }
        }
        self.texts.clear();
    }
}
