//! A collection as word ids, never changed once built.
//!
//! Text is tokenized into shards, on any number of threads. The language then describes each
//! distinct word once, and all later stages work on integers.

mod analyser;
mod context;
mod interning;
mod passage;
mod shard;
mod stored;
mod token;
mod vocabulary;
mod word;
mod word_cache;
mod words;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

pub use self::analyser::{Analyser, Analysis, batches};
pub(crate) use self::passage::Passage;
pub use self::shard::Shard;
pub use self::stored::StoredCorpus;
pub use self::token::MAX_DISTINCT_WORDS;
pub(crate) use self::token::Token;
pub(crate) use self::vocabulary::{LemmaFacts, Vocabulary};
pub(crate) use self::word::{Case, Word};
pub use self::words::WordInText;
use crate::Result;
use crate::language::{Language, Matching};
use crate::storage::Workspace;
use crate::text::Known;

/// How text becomes words. A collection and the terms that are looked up in it share one.
#[derive(Clone)]
pub(crate) struct Tokenizer<'a> {
    pub language: &'a dyn Language,
    pub matching: Matching,
    pub known_terms: Arc<[String]>,
    known: Arc<Known>,
}

impl<'a> Tokenizer<'a> {
    pub fn new(language: &'a dyn Language, analysis: Analysis) -> Self {
        Self {
            language,
            matching: analysis.matching,
            known: Arc::new(Known::new(&analysis.known)),
            known_terms: analysis.known.into(),
        }
    }

    /// Analyses texts that are already in memory, in parallel.
    pub fn corpus(&self, texts: &[impl AsRef<str> + Sync], keep_text: bool) -> Result<Corpus<'a>> {
        let analyser = Analyser::with(self.clone(), keep_text, Workspace::default());
        let batches: Vec<_> = batches(texts, |text| text.as_ref()).collect();
        let shards = batches.par_iter().map(|batch| analyser.shard(batch));
        let shards = shards.collect::<Result<_>>()?;
        analyser.finish(shards)
    }
}

/// The analysed documents of one language, numbered from 0.
pub struct Corpus<'a> {
    pub(crate) tokenizer: Tokenizer<'a>,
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
        let keep_text = analysis.keep_text;
        Tokenizer::new(language, analysis).corpus(texts, keep_text)
    }

    fn new(
        tokenizer: Tokenizer<'a>,
        workspace: Workspace,
        vocabulary: Arc<Vocabulary>,
        mut shards: Vec<Shard>,
    ) -> Self {
        shards.retain(|shard| shard.documents() > 0);
        let mut documents = 0;
        for shard in &mut shards {
            shard.first_document = documents;
            documents += shard.documents() as u32;
        }
        Self {
            tokenizer,
            workspace,
            vocabulary,
            shards,
        }
    }

    /// The language that it was analysed in.
    pub fn language(&self) -> &'a dyn Language {
        self.tokenizer.language
    }

    /// Where its working data goes.
    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    /// About the memory that its tokens and words take, in bytes.
    pub fn bytes(&self) -> usize {
        const WORD_BYTES: usize = 128;
        self.tokens() as usize * size_of::<Token>() + self.vocabulary.words.len() * WORD_BYTES
    }

    /// N: the number of documents, empty ones included.
    pub fn documents(&self) -> usize {
        let last = self.shards.last();
        last.map_or(0, |last| last.first_document as usize + last.documents())
    }

    /// The number of words in all documents.
    pub fn tokens(&self) -> u64 {
        let shards = self.shards.iter();
        shards.map(|shard| shard.tokens.len() as u64).sum()
    }

    /// The number of words in each document.
    pub fn lengths(&self) -> Vec<u32> {
        self.shards.iter().flat_map(Shard::lengths).collect()
    }

    /// How many words were dropped for being longer than [`crate::text::MAX_WORD_BYTES`].
    pub fn overlong_words(&self) -> u64 {
        self.shards.iter().map(|shard| shard.overlong_words).sum()
    }

    /// The documents that `keep` accepts, numbered anew and without their text.
    pub fn subset(&self, keep: impl Fn(u32) -> bool + Sync) -> Result<Self> {
        let shards = self.shards.par_iter();
        let shards = shards.map(|shard| shard.subset(&keep, &self.workspace));
        Ok(Self::new(
            self.tokenizer.clone(),
            self.workspace.clone(),
            self.vocabulary.clone(),
            shards.collect::<Result<_>>()?,
        ))
    }

    /// A document's text. It is an error unless the corpus was analysed with
    /// [`Analysis::keep_text`].
    pub fn text(&self, document: u32) -> Result<Cow<'_, str>> {
        Ok(self.excerpt(document, 0..0, usize::MAX)?.0)
    }

    /// A span of [`Corpus::text`] with up to `margin` bytes on each side, and its place in that.
    pub fn excerpt(
        &self,
        document: u32,
        span: Range<usize>,
        margin: usize,
    ) -> Result<(Cow<'_, str>, Range<usize>)> {
        self.shard_of(document).excerpt(document, span, margin)
    }

    pub(crate) fn shard_of(&self, document: u32) -> &Shard {
        let is_not_later = |shard: &Shard| shard.first_document <= document;
        &self.shards[self.shards.partition_point(is_not_later) - 1]
    }

    /// Runs `step` on every shard, with one state for each thread.
    pub(crate) fn fold_shards<S: Send>(
        &self,
        start: impl Fn() -> S + Sync,
        step: impl Fn(&mut S, &Shard) -> Result<()> + Sync,
    ) -> Result<Vec<S>> {
        let step = |state: &mut S, shard: usize| step(state, &self.shards[shard]);
        self.workspace.fold(self.shards.len(), start, step)
    }
}
