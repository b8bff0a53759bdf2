//! The distinct ways in which one term is written.

use std::ops::Deref;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::corpus::Token;

/// Up to this many readings are searched one by one, which is the fastest way for so few.
const MOST_SEARCHED: usize = 32;

type Tokens = SmallVec<Token, 6>;

/// One way in which a term is written and cut into words.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Reading {
    pub tokens: Tokens,
    pub count: u32,
    /// Its uses inside a sentence of prose. Only these show whether the term has capitals of its
    /// own, and not those of a heading or of a sentence's start.
    pub in_running_text: u32,
    /// See [`crate::candidates::Place::words`].
    pub words: u8,
}

impl Reading {
    /// Whether it is ranked as a word, which a compound that is written as one also is.
    pub fn is_single_word(&self) -> bool {
        self.tokens.len() == 1 || self.words == 1
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Readings {
    list: Vec<Reading>,
    /// The places in `list`, once it is too long to search.
    #[serde(skip)]
    index: Option<Box<FxHashMap<Tokens, usize>>>,
}

impl Readings {
    #[inline]
    pub(super) fn add(&mut self, tokens: &[Token], count: u32, in_running_text: u32, words: u8) {
        let place = if self.list.len() <= MOST_SEARCHED {
            (self.list.iter()).position(|reading| reading.tokens.iter().eq(tokens))
        } else {
            self.look_up(tokens)
        };
        match place {
            Some(place) => {
                self.list[place].count += count;
                self.list[place].in_running_text += in_running_text;
            }
            None => self.list.push(Reading {
                tokens: tokens.into(),
                count,
                in_running_text,
                words,
            }),
        }
    }

    #[cold]
    fn look_up(&mut self, tokens: &[Token]) -> Option<usize> {
        let index = self.index.get_or_insert_default();
        let unindexed = self.list.iter().enumerate().skip(index.len());
        index.extend(unindexed.map(|(place, reading)| (reading.tokens.clone(), place)));
        index.get(tokens).copied()
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for reading in &other.list {
            self.add(
                &reading.tokens,
                reading.count,
                reading.in_running_text,
                reading.words,
            );
        }
    }

    pub(super) fn tokens_mut(&mut self) -> impl Iterator<Item = &mut Token> {
        self.index = None;
        self.list.iter_mut().flat_map(|reading| &mut reading.tokens)
    }

    pub(super) fn clear(&mut self) {
        self.list.clear();
        self.index = None;
    }
}

impl Deref for Readings {
    type Target = [Reading];

    fn deref(&self) -> &[Reading] {
        &self.list
    }
}
