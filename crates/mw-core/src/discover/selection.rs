//! The terms to count.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::census::{Census, Chosen};
use super::joints::Joints;
use super::survey::Scope;
use crate::key_table::KeyTable;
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
                keys.push((!tokens.is_empty()).then(|| corpus.vocabulary.key(tokens)));
                Ok(())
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
                    joints.open_term(vocabulary, tokens);
                    joints.admit_sizes(&(vocabulary.size(tokens)..=vocabulary.size(tokens)));
                }
                Ok(())
            })
        })
    }
}

/// The terms to count, each with a number that all parts of a collection share.
#[derive(Debug, Serialize, Deserialize)]
pub struct Selection {
    pub(super) joints: Joints,
    /// A term's number is its place here.
    pub(crate) numbering: KeyTable,
    /// How many phrases were left out for occurring once.
    pub(crate) hidden: u64,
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
            census.choose(min_count)?,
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
        let mut listed = repeats.unwrap_or_default();
        if also.corpus.tokens() > 0 {
            also.open(&mut joints)?;
            listed.extend(also.keys.iter().flatten());
        }
        let mut numbering = KeyTable::with_room_for(chosen.count() + listed.len());
        for block in chosen.keys {
            numbering.extend(bytemuck::cast_slice(&block.load()?));
        }
        numbering.extend(&listed);
        Ok(Self {
            joints,
            numbering,
            hidden: chosen.hidden,
        })
    }
}
