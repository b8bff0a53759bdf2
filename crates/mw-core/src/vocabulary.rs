//! The distinct words of a collection, each described once.

use prefetch_index::prefetch_index;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_128_with_seed;

use crate::discover::grammar::Kind;
use crate::key::{Key, Run, Spelling, Units};
use crate::key_table::{KeyTable, LOOKAHEAD};
use crate::language::{Class, Description, Roles, TRAITS};
use crate::token::{Gap, MAX_WORDS, Token};
use crate::{Error, Language, Matching, Result};

/// How a word uses capital letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Case {
    #[default]
    None,
    Lower,
    Title,
    /// Two capitals or more.
    Upper,
}

impl Case {
    fn of(word: &str) -> Self {
        match word.chars().filter(|c| c.is_uppercase()).count() {
            0 if word.chars().any(char::is_lowercase) => Self::Lower,
            0 => Self::None,
            _ if word.starts_with(char::is_lowercase) => Self::Lower,
            1 => Self::Title,
            _ => Self::Upper,
        }
    }

    pub fn is_capital(self) -> bool {
        matches!(self, Self::Title | Self::Upper)
    }
}

/// What a pass over the tokens reads of every word, kept small for the cache.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Word {
    /// The dense id of the words that match this one as heads.
    pub lemma: u32,
    pub roles: Roles,
    pub kind: Kind,
    pub class: Class,
    pub case: Case,
    pub size: u8,
    pub first_unit: u32,
    pub last_unit: u32,
}

impl Word {
    fn new(text: &str, description: &Description, units: &Units) -> Self {
        let case = Case::of(text);
        Self {
            lemma: 0,
            roles: description.roles,
            kind: Kind::new(description.roles, case),
            class: description.class,
            case,
            size: description.size,
            first_unit: units.first,
            last_unit: units.last,
        }
    }

    /// A hash that its spellings share.
    #[inline]
    pub fn identity(&self) -> u32 {
        self.first_unit.wrapping_add(self.last_unit.rotate_left(9))
    }
}

/// What only the ranking and the output read.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Facts {
    pub general_frequency: u32,
    pub traits: [u8; TRAITS],
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Vocabulary {
    pub words: Vec<Word>,
    pub spellings: Vec<Spelling>,
    pub facts: Vec<Facts>,
    /// The neighbouring units inside words. Only a survey reads them, so no tally holds them.
    #[serde(skip)]
    pub inner_joints: Vec<(u32, u32)>,
    /// For each lemma, its first word.
    pub lemmas: Vec<u32>,
    pub tags: Vec<u8>,
    texts: String,
    text_ends: Vec<usize>,
    /// Empty while no words are being added.
    #[serde(skip)]
    ids: KeyTable<u32>,
}

/// What tells a word from all others.
pub(crate) fn word_key(text: &str, tag: u8) -> Key {
    Key::of_hash(xxh3_128_with_seed(text.as_bytes(), tag.into()))
}

impl Vocabulary {
    #[inline]
    pub fn text(&self, word: usize) -> &str {
        let start = word
            .checked_sub(1)
            .map_or(0, |before| self.text_ends[before]);
        &self.texts[start..self.text_ends[word]]
    }

    #[inline]
    pub fn word(&self, token: Token) -> &Word {
        &self.words[token.word()]
    }

    /// Fails once there are more words than a token has room for.
    pub fn check_size(&self) -> Result<()> {
        if self.text_ends.len() > MAX_WORDS {
            Err(Error::TooManyWords)
        } else {
            Ok(())
        }
    }

    /// Asks for the memory of the word and of where its text is.
    #[inline]
    pub fn prefetch_word(&self, token: Token) {
        prefetch_index(&self.words, token.word());
        prefetch_index(&self.text_ends, token.word());
    }

    pub fn prefetch(&self, key: Key) {
        self.ids.prefetch(key);
    }

    /// The id of the word with this [`word_key`], which is added if it is new.
    pub fn enter(&mut self, key: Key, text: &str, tag: u8) -> u32 {
        let id = self.ids.get_or_insert(key, self.tags.len() as u32);
        if self.ids.len() > self.tags.len() {
            self.texts.push_str(text);
            self.text_ends.push(self.texts.len());
            self.tags.push(tag);
        }
        id
    }

    /// Ends the adding of words. Described all together, they find the language's dictionary in
    /// the cache.
    pub fn describe(&mut self, language: &dyn Language, matching: Matching) {
        const CHUNK: usize = 1 << 10;
        self.ids = KeyTable::default();
        let mut words = vec![Word::default(); self.tags.len()];
        let mut spellings = vec![Spelling::default(); words.len()];
        let mut facts = vec![Facts::default(); words.len()];
        let chunks = (
            words.par_chunks_mut(CHUNK),
            spellings.par_chunks_mut(CHUNK),
            facts.par_chunks_mut(CHUNK),
        );
        let joints = chunks.into_par_iter().enumerate().flat_map_iter(
            |(chunk, (words, spellings, facts))| {
                let mut units = Units::default();
                for (index, id) in (chunk * CHUNK..).take(words.len()).enumerate() {
                    units.next_word();
                    let description =
                        language.describe(self.text(id), self.tags[id], matching, &mut units);
                    words[index] = Word::new(self.text(id), &description, &units);
                    spellings[index] = units.spelling;
                    facts[index] = Facts {
                        general_frequency: description.general_frequency,
                        traits: description.traits,
                    };
                }
                units.joints
            },
        );
        self.inner_joints = joints.collect();
        (self.words, self.spellings, self.facts) = (words, spellings, facts);
        self.number_lemmas();
    }

    /// Numbers go by first word, so that adding words changes none.
    fn number_lemmas(&mut self) {
        let mut lemmas = KeyTable::with_room_for(self.words.len());
        self.lemmas.clear();
        for (id, word) in self.words.iter_mut().enumerate() {
            if let Some(later) = self.spellings.get(id + LOOKAHEAD) {
                lemmas.prefetch(later.key());
            }
            word.lemma = lemmas.get_or_insert(self.spellings[id].key(), self.lemmas.len() as u32);
            if lemmas.len() > self.lemmas.len() {
                self.lemmas.push(id as u32);
            }
        }
    }

    /// Adds the words of `other`, and gives the id here of each id there.
    pub fn absorb(&mut self, other: &Self) -> Vec<u32> {
        self.ids = KeyTable::with_room_for(self.words.len() + other.words.len());
        for id in 0..self.words.len() {
            let key = word_key(self.text(id), self.tags[id]);
            self.ids.get_or_insert(key, id as u32);
        }
        let mut absorb = |id: usize| {
            let (text, tag) = (other.text(id), other.tags[id]);
            let here = self.enter(word_key(text, tag), text, tag);
            if self.tags.len() > self.words.len() {
                self.words.push(other.words[id]);
                self.spellings.push(other.spellings[id]);
                self.facts.push(other.facts[id]);
            }
            here
        };
        let ids = (0..other.words.len()).map(&mut absorb).collect();
        self.ids = KeyTable::default();
        self.number_lemmas();
        ids
    }

    pub fn key(&self, tokens: &[Token]) -> Key {
        tokens
            .iter()
            .fold(Run::default(), |run, token| {
                run.then(&self.spellings[token.word()])
            })
            .key()
    }

    pub fn size(&self, tokens: &[Token]) -> u32 {
        tokens
            .iter()
            .map(|&token| u32::from(self.word(token).size))
            .sum()
    }

    /// The tokens as they were written, with each stretch of white space as one space.
    pub fn write(&self, tokens: &[Token]) -> compact_str::CompactString {
        let mut text = compact_str::CompactString::default();
        for (index, token) in tokens.iter().enumerate() {
            if index > 0 && token.follows(Gap::SPACE) {
                text.push(' ');
            }
            text.push_str(self.text(token.word()));
        }
        text
    }
}
