//! A collection as word ids, never changed once built.

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use crate::analyser::{Analyser, Analysis};
use crate::token::Token;
use crate::vocabulary::Vocabulary;
use crate::workspace::Block;
use crate::{Language, Result, Workspace};

/// The text that makes a good shard, in bytes.
pub const SHARD_BYTES: usize = 256 << 10;

/// A batch of analysed documents.
pub struct Shard {
    pub(crate) tokens: Block,
    /// Where each document's tokens end.
    pub(crate) ends: Vec<u32>,
    pub(crate) source: Option<Source>,
    pub(crate) overlong_words: u64,
    pub(crate) first_document: u32,
}

pub(crate) struct Source {
    /// The documents, one after another.
    pub text: Block<String>,
    /// Where each ends.
    pub ends: Vec<usize>,
    /// For each token, its first byte and the one after its last.
    pub spans: Block,
}

impl Source {
    pub fn new(
        documents: &[impl AsRef<str>],
        mut spans: Vec<u32>,
        workspace: &Workspace,
    ) -> Result<Self> {
        let documents = documents.iter().map(AsRef::as_ref);
        let mut text = String::with_capacity(documents.clone().map(str::len).sum());
        let ends = documents.map(|document| {
            text.push_str(document);
            text.len()
        });
        spans.shrink_to_fit();
        Ok(Self {
            ends: ends.collect(),
            text: workspace.keep_text(text)?,
            spans: workspace.keep(spans)?,
        })
    }
}

impl Shard {
    /// Inserts empty documents, so that they have these indices in the shard. The indices must rise.
    pub fn insert_empty(&mut self, indices: &[usize]) {
        fn spread<T: Copy + Default>(ends: &mut Vec<T>, indices: &[usize]) {
            let mut rest = std::mem::take(ends).into_iter();
            for &index in indices {
                ends.extend(rest.by_ref().take(index - ends.len()));
                ends.push(ends.last().copied().unwrap_or_default());
            }
            ends.extend(rest);
        }
        spread(&mut self.ends, indices);
        if let Some(source) = &mut self.source {
            spread(&mut source.ends, indices);
        }
    }

    pub(crate) fn tokens_of(&self, index: usize) -> Range<usize> {
        index
            .checked_sub(1)
            .map_or(0, |before| self.ends[before] as usize)..self.ends[index] as usize
    }

    /// Calls `visit` with the number and the tokens of each document.
    pub(crate) fn each_document(
        &self,
        mut visit: impl FnMut(u32, &[Token]) -> Result<()>,
    ) -> Result<()> {
        let data = self.tokens.load()?;
        let tokens: &[Token] = bytemuck::cast_slice(&data);
        for index in 0..self.ends.len() {
            visit(
                self.first_document + index as u32,
                &tokens[self.tokens_of(index)],
            )?;
        }
        Ok(())
    }
}

/// The analysed documents of one language, numbered from 0.
pub struct Corpus<'a> {
    pub(crate) language: &'a dyn Language,
    pub(crate) analysis: Analysis,
    pub(crate) workspace: Workspace,
    pub(crate) vocabulary: Arc<Vocabulary>,
    pub(crate) shards: Vec<Shard>,
}

impl<'a> Corpus<'a> {
    /// Analyses texts that are already in memory, in parallel.
    pub fn analyse(
        language: &'a dyn Language,
        texts: &[impl AsRef<str> + Sync],
        analysis: Analysis,
    ) -> Result<Self> {
        let mut bytes = 0;
        let ends_shard = |text: &str| {
            bytes = bytes % SHARD_BYTES + text.len().min(SHARD_BYTES) + 1;
            bytes >= SHARD_BYTES
        };
        let mut ends = texts.iter().map(AsRef::as_ref).map(ends_shard);
        let mut batches = Vec::new();
        let mut rest = texts;
        while !rest.is_empty() {
            let (batch, after) =
                rest.split_at(ends.position(|end| end).map_or(rest.len(), |last| last + 1));
            batches.push(batch);
            rest = after;
        }
        let analyser = Analyser::new(language, analysis, Workspace::default());
        let shards = batches
            .into_par_iter()
            .map(|batch| analyser.shard(batch))
            .collect::<Result<_>>()?;
        Ok(analyser.finish(shards))
    }

    pub(crate) fn new(
        language: &'a dyn Language,
        analysis: Analysis,
        workspace: Workspace,
        vocabulary: Arc<Vocabulary>,
        mut shards: Vec<Shard>,
    ) -> Self {
        shards.retain(|shard| !shard.ends.is_empty());
        let mut documents = 0;
        for shard in &mut shards {
            shard.first_document = documents;
            documents += shard.ends.len() as u32;
        }
        Self {
            language,
            analysis,
            workspace,
            vocabulary,
            shards,
        }
    }

    /// N: the number of documents, empty ones included.
    pub fn documents(&self) -> usize {
        self.shards
            .last()
            .map_or(0, |last| last.first_document as usize + last.ends.len())
    }

    /// The number of words in all documents.
    pub fn tokens(&self) -> u64 {
        self.shards
            .iter()
            .map(|shard| shard.tokens.len() as u64)
            .sum()
    }

    /// The number of words in each document.
    pub fn lengths(&self) -> Vec<u32> {
        let of_shard = |shard: &Shard| {
            (0..shard.ends.len())
                .map(|index| shard.tokens_of(index).len() as u32)
                .collect::<Vec<_>>()
        };
        self.shards.iter().flat_map(of_shard).collect()
    }

    /// How many words were dropped for being longer than [`crate::MAX_WORD_BYTES`].
    pub fn overlong_words(&self) -> u64 {
        self.shards.iter().map(|shard| shard.overlong_words).sum()
    }

    /// The documents that `keep` accepts, numbered anew and without their text.
    pub fn subset(&self, keep: impl Fn(u32) -> bool + Sync) -> Result<Self> {
        let part_of = |shard: &Shard| {
            let (mut kept, mut ends) = (Vec::new(), Vec::new());
            shard.each_document(|document, tokens| {
                if keep(document) {
                    kept.extend_from_slice(bytemuck::cast_slice(tokens));
                    ends.push(kept.len() as u32);
                }
                Ok(())
            })?;
            Ok(Shard {
                tokens: self.workspace.keep(kept)?,
                ends,
                source: None,
                overlong_words: 0,
                first_document: 0,
            })
        };
        let shards = self.shards.par_iter().map(part_of).collect::<Result<_>>()?;
        Ok(Self::new(
            self.language,
            self.analysis.clone(),
            self.workspace.clone(),
            self.vocabulary.clone(),
            shards,
        ))
    }

    /// The shard that holds a document, and the document's index there.
    pub(crate) fn locate(&self, document: u32) -> (&Shard, usize) {
        let shard = &self.shards[self
            .shards
            .partition_point(|shard| shard.first_document <= document)
            - 1];
        (shard, (document - shard.first_document) as usize)
    }

    /// Runs `step` on every shard, with one state for each thread.
    pub(crate) fn fold_shards<S: Send>(
        &self,
        start: impl Fn() -> S + Sync,
        step: impl Fn(&mut S, &Shard) -> Result<()> + Sync,
    ) -> Result<Vec<S>> {
        self.workspace
            .fold(self.shards.len(), start, |state, shard| {
                step(state, &self.shards[shard])
            })
    }
}
