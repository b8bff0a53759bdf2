//! The terms to count, and the one definition of an occurrence.

use std::ops::Range;
use std::sync::OnceLock;

use hashbrown::HashTable;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::census::{Census, Chosen};
use super::joints::Joints;
use super::survey::Scope;
use crate::token::Token;
use crate::vocabulary::Vocabulary;
use crate::{Analysis, Corpus, Key, Language, Result};

/// Terms that the user wrote, read by the same rules as the collection.
pub(crate) struct Lookup<'a> {
    corpus: Corpus<'a>,
    /// The key of each term, unless it holds no word.
    pub keys: Vec<Option<Key>>,
}

impl<'a> Lookup<'a> {
    pub fn new(
        language: &'a dyn Language,
        analysis: &Analysis,
        terms: &[impl AsRef<str> + Sync],
    ) -> Result<Self> {
        let corpus = Corpus::analyse(
            language,
            terms,
            Analysis {
                keep_text: false,
                ..analysis.clone()
            },
        )?;
        let mut keys = Vec::with_capacity(terms.len());
        for shard in &corpus.shards {
            shard.each_document(|_, tokens| {
                keys.push((!tokens.is_empty()).then(|| corpus.vocabulary.key(tokens)))
            })?;
        }
        Ok(Self { corpus, keys })
    }

    pub fn key_set(&self) -> FxHashSet<Key> {
        self.keys.iter().flatten().copied().collect()
    }

    fn open(&self, joints: &mut Joints) -> Result<()> {
        let vocabulary = &*self.corpus.vocabulary;
        joints.open_words(vocabulary);
        self.corpus.shards.iter().try_for_each(|shard| {
            shard.each_document(|_, tokens| {
                if !tokens.is_empty() {
                    joints.open_terms(vocabulary, tokens, |_| false);
                    joints.admit_sizes(&(vocabulary.size(tokens)..=vocabulary.size(tokens)));
                }
            })
        })
    }
}

/// The terms to count, each with a number that all parts of a collection share.
#[derive(Debug, Serialize, Deserialize)]
pub struct Selection {
    joints: Joints,
    keys: Vec<Key>,
    /// How many phrases were left out for occurring once.
    pub(crate) hidden: u64,
    #[serde(skip)]
    index: OnceLock<HashTable<u32>>,
}

impl Selection {
    /// Selects from the merged scope and census of a collection's parts.
    pub fn new(
        language: &dyn Language,
        analysis: &Analysis,
        scope: Scope,
        census: &Census,
        min_count: u32,
    ) -> Result<Self> {
        Self::of_chosen(
            scope,
            census.choose(min_count),
            &Lookup::new(language, analysis, &analysis.known)?,
        )
    }

    pub(crate) fn of_corpus(corpus: &Corpus<'_>, scope: Scope, min_count: u32) -> Result<Self> {
        let chosen = corpus.choose(&scope, min_count)?;
        Self::of_chosen(
            scope,
            chosen,
            &Lookup::new(corpus.language, &corpus.analysis, &corpus.analysis.known)?,
        )
    }

    pub(crate) fn of_lookup(lookup: &Lookup<'_>) -> Result<Self> {
        #[expect(clippy::reversed_empty_ranges, reason = "the terms widen it")]
        let joints = Joints::new(16 * lookup.corpus.tokens(), u32::MAX..=0);
        Self::of_chosen(
            Scope {
                joints,
                repeats: None,
            },
            Chosen::default(),
            lookup,
        )
    }

    fn of_chosen(scope: Scope, chosen: Chosen, also: &Lookup<'_>) -> Result<Self> {
        let Scope {
            mut joints,
            repeats,
        } = scope;
        let mut keys = repeats.unwrap_or(chosen.keys);
        let mut missing = also.key_set();
        if !missing.is_empty() {
            also.open(&mut joints)?;
            keys.iter().for_each(|key| _ = missing.remove(key));
            keys.extend(missing);
        }
        keys.shrink_to_fit();
        Ok(Self {
            joints,
            keys,
            hidden: chosen.hidden,
            index: OnceLock::new(),
        })
    }

    pub(crate) fn keys(&self) -> &[Key] {
        &self.keys
    }

    fn index(&self) -> &HashTable<u32> {
        self.index.get_or_init(|| {
            let mut index = HashTable::with_capacity(self.keys.len());
            for (term, key) in self.keys.iter().enumerate() {
                index.insert_unique(key.hash64(), term as u32, |&other| {
                    self.keys[other as usize].hash64()
                });
            }
            index
        })
    }

    /// Frees what only finding occurrences needs.
    pub(crate) fn into_keys(self) -> Vec<Key> {
        self.keys
    }

    #[inline]
    pub(crate) fn number(&self, key: Key) -> Option<u32> {
        self.index()
            .find(key.hash64(), |&term| self.keys[term as usize] == key)
            .copied()
    }

    /// Visits each occurrence in a document, by start. An occurrence is a run of whole words with
    /// the term's key and no break inside. It may lie inside a longer term, but does not overlap
    /// an earlier occurrence of its own.
    #[inline]
    pub(crate) fn each_occurrence(
        &self,
        vocabulary: &Vocabulary,
        tokens: &[Token],
        mut visit: impl FnMut(u32, Range<usize>),
    ) {
        let mut unfinished: smallvec::SmallVec<[(u32, usize); 32]> = smallvec::SmallVec::new();
        let mut furthest = 0;
        self.joints.each_window(vocabulary, tokens, |window, key| {
            let Some(term) = self.number(key) else { return };
            if window.start >= furthest {
                unfinished.clear();
            } else if unfinished
                .iter()
                .any(|&(other, end)| other == term && end > window.start)
            {
                return;
            } else if unfinished.len() == unfinished.capacity() {
                unfinished.retain(|&mut (_, end)| end > window.start);
            }
            furthest = furthest.max(window.end);
            unfinished.push((term, window.end));
            visit(term, window);
        });
    }
}
