//! What the dictionary says of a word.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use lindera::dictionary::{Dictionary, WordId};

use crate::tag::Tag;

/// The place of the base form among an entry's fields.
const BASE_FORM: usize = 6;

pub(crate) struct Lexicon {
    pub dictionary: Dictionary,
    /// The context that a common noun gives the word after it.
    pub after_noun: u16,
    /// The tag of each entry that has been met, since its fields are slow to read; 0 for the rest.
    tags: Vec<AtomicU8>,
}

/// The context after a common noun, unless the dictionary has other tags than IPADIC's.
pub(crate) fn noun_context(dictionary: &Dictionary) -> Option<u16> {
    let mut entries = dictionary.prefix_dictionary.find_surface_iter("名詞");
    let noun = entries.find(|entry| read_tag(dictionary, entry.word_id()) == Tag::Noun)?;
    noun.right_id().try_into().ok()
}

fn read_tag(dictionary: &Dictionary, word: WordId) -> Tag {
    Tag::of_entry(&dictionary.word_details(word.id() as usize))
}

impl Lexicon {
    pub fn new(dictionary: Dictionary) -> Self {
        let entries = dictionary.prefix_dictionary.word_count();
        Self {
            after_noun: noun_context(&dictionary).unwrap_or_default(),
            tags: std::iter::repeat_with(AtomicU8::default)
                .take(entries)
                .collect(),
            dictionary,
        }
    }

    #[inline]
    pub fn tag(&self, word: WordId) -> Tag {
        let Some(seen) = self
            .tags
            .get(word.id() as usize)
            .filter(|_| word.is_system())
        else {
            return Tag::Unknown;
        };
        if seen.load(Relaxed) == 0 {
            seen.store(read_tag(&self.dictionary, word) as u8, Relaxed);
        }
        Tag::from_byte(seen.load(Relaxed))
    }

    /// The entries that are written so.
    fn entries(&self, word: &str) -> impl Iterator<Item = WordId> {
        let entries = self.dictionary.prefix_dictionary.find_surface(word);
        entries.into_iter().map(|entry| entry.word_id())
    }

    /// Every tag that the word can have.
    pub fn tags(&self, word: &str) -> impl Iterator<Item = Tag> {
        self.entries(word).map(|entry| self.tag(entry))
    }

    /// The base form of the verb or adjective that is written so. Of several it is the shortest,
    /// which is the plain verb and not its potential form.
    pub fn base_form(&self, word: &str) -> Option<&str> {
        use Tag::{Adjective, Continuative, Verb};
        self.entries(word)
            .filter(|&entry| matches!(self.tag(entry), Adjective | Continuative | Verb))
            .filter_map(|entry| {
                self.dictionary
                    .word_details_iter(entry.id() as usize)
                    .nth(BASE_FORM)
            })
            .min_by_key(|base| (base.len(), *base))
    }
}
