//! The words that a thread's cache lacks. They go to the shared vocabulary in batches, since
//! passing its lock and its memory between cores costs more than the work on one word.

use std::ops::Range;

use crate::analyser::Analyser;
use crate::key::{Key, Units};
use crate::token::{Gap, Token};
use crate::vocabulary::{Described, word_key};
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
    units: Units,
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

    /// Gives the words' tokens their ids, and has the language describe those that are new.
    pub fn admit(&mut self, analyser: &Analyser<'_>, cache: &mut WordCache, tokens: &mut [u32]) {
        let text = |word: &Newcomer| &self.texts[word.text.clone()];
        let mut vocabulary = analyser.vocabulary.lock();
        self.words
            .iter()
            .for_each(|word| vocabulary.prefetch(word.key));
        let entries = self
            .words
            .iter()
            .map(|word| vocabulary.enter(word.key, text(word)));
        let entries: Vec<(u32, bool)> = entries.collect();
        drop(vocabulary);

        let mut described = Vec::new();
        for (word, (id, is_new)) in self.words.iter().zip(entries) {
            tokens[word.token] |= Token::new(id, Gap::empty()).0;
            if let Some((short, home)) = word.short {
                cache.insert(short, home, id);
            }
            if is_new {
                self.units.next_word();
                let description = analyser.describe(text(word), word.tag, &mut self.units);
                described.push((
                    id,
                    Described::new(text(word), word.tag, description, &self.units),
                ));
            }
        }
        let mut vocabulary = analyser.vocabulary.lock();
        described
            .into_iter()
            .for_each(|(id, word)| vocabulary.describe(id, word));
        vocabulary.inner_joints.append(&mut self.units.joints);
        self.words.clear();
        self.texts.clear();
    }
}
