//! The distinct words of a collection, each described once.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashSet};
use serde::{Deserialize, Serialize};

use crate::discover::grammar::Kind;
use crate::key::{Key, Run, Spelling, Units};
use crate::language::{Class, Description, Roles, TRAITS};
use crate::token::{Gap, Token};

/// How a word uses capital letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Case {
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
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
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
    /// A hash that its spellings share.
    #[inline]
    pub fn identity(&self) -> u32 {
        self.first_unit.wrapping_add(self.last_unit.rotate_left(9))
    }
}

/// What only the ranking and the output read.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Facts {
    text_end: usize,
    pub tag: u8,
    pub general_frequency: u32,
    pub traits: [u8; TRAITS],
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Vocabulary {
    pub words: Vec<Word>,
    pub spellings: Vec<Spelling>,
    pub facts: Vec<Facts>,
    /// The neighbouring units inside words.
    pub inner_joints: FxHashSet<(u32, u32)>,
    /// For each lemma, its first word.
    pub lemmas: Vec<u32>,
    texts: String,
    #[serde(skip)]
    word_index: HashTable<(u32, u32)>,
    #[serde(skip)]
    lemma_index: HashTable<(u32, u32)>,
}

/// The tables keep 32 bits of each hash, so that they grow without reading the words again.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

fn word_hash(text: &str, tag: u8) -> u32 {
    FxBuildHasher.hash_one((text, tag)) as u32
}

impl Vocabulary {
    pub fn text(&self, word: usize) -> &str {
        let start = word
            .checked_sub(1)
            .map_or(0, |before| self.facts[before].text_end);
        &self.texts[start..self.facts[word].text_end]
    }

    #[inline]
    pub fn word(&self, token: Token) -> &Word {
        &self.words[token.word()]
    }

    pub fn find(&self, text: &str, tag: u8) -> Option<u32> {
        let hash = word_hash(text, tag);
        let is_it = |&(other, id): &(u32, u32)| {
            other == hash && self.facts[id as usize].tag == tag && self.text(id as usize) == text
        };
        self.word_index.find(widen(hash), is_it).map(|&(_, id)| id)
    }

    /// Adds a word, unless another thread has done so in the meantime.
    pub fn insert(&mut self, text: &str, tag: u8, description: Description, units: &Units) -> u32 {
        self.find(text, tag).unwrap_or_else(|| {
            let Description {
                class,
                roles,
                size,
                general_frequency,
                traits,
            } = description;
            self.inner_joints.extend(&units.joints);
            let case = Case::of(text);
            let word = Word {
                lemma: 0,
                roles,
                class,
                kind: Kind::new(roles, case),
                case,
                size,
                first_unit: units.first,
                last_unit: units.last,
            };
            self.append(
                text,
                word,
                units.spelling,
                Facts {
                    text_end: 0,
                    tag,
                    general_frequency,
                    traits,
                },
            )
        })
    }

    fn append(&mut self, text: &str, word: Word, spelling: Spelling, facts: Facts) -> u32 {
        let id = self.words.len() as u32;
        self.texts.push_str(text);
        self.spellings.push(spelling);
        self.facts.push(Facts {
            text_end: self.texts.len(),
            ..facts
        });
        self.words.push(word);
        self.index(id);
        id
    }

    fn index(&mut self, id: u32) {
        let rehash = |&(hash, _): &(u32, u32)| widen(hash);
        let hash = word_hash(self.text(id as usize), self.facts[id as usize].tag);
        self.word_index
            .insert_unique(widen(hash), (hash, id), rehash);

        let key = self.spellings[id as usize].key();
        let hash = key.0[0];
        let is_it = |&(other, lemma): &(u32, u32)| {
            other == hash && self.spellings[self.lemmas[lemma as usize] as usize].key() == key
        };
        self.words[id as usize].lemma = match self.lemma_index.find(widen(hash), is_it) {
            Some(&(_, lemma)) => lemma,
            None => {
                let lemma = self.lemmas.len() as u32;
                self.lemma_index
                    .insert_unique(widen(hash), (hash, lemma), rehash);
                self.lemmas.push(id);
                lemma
            }
        };
    }

    /// Frees the indexes, which only adding words needs.
    pub fn freeze(&mut self) {
        self.word_index = HashTable::new();
        self.lemma_index = HashTable::new();
    }

    /// Adds the words of `other`, and gives the id here of each id there.
    pub fn absorb(&mut self, other: &Self) -> Vec<u32> {
        if self.word_index.is_empty() {
            self.lemmas.clear();
            (0..self.words.len() as u32).for_each(|id| self.index(id));
        }
        (0..other.words.len())
            .map(|id| {
                let (text, facts) = (other.text(id), other.facts[id]);
                self.find(text, facts.tag).unwrap_or_else(|| {
                    self.append(text, other.words[id], other.spellings[id], facts)
                })
            })
            .collect()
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
