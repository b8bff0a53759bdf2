//! From documents to shards, on any number of threads.

use std::sync::Arc;

use parking_lot::Mutex;

use crate::corpus::{Corpus, Shard, Source};
use crate::sink::Sink;
use crate::text::Known;
use crate::token::Gap;
use crate::vocabulary::Vocabulary;
use crate::word_cache::WordCache;
use crate::{Language, Matching, Result, Workspace};

/// How documents are analysed.
#[derive(Clone, Debug, Default)]
pub struct Analysis {
    /// Which spellings are one term.
    pub matching: Matching,
    /// Terms to find whatever the segmenter and the punctuation say.
    pub known: Vec<String>,
    /// Keep the text and each token's place in it, as examples and concordances need.
    pub keep_text: bool,
}

/// Builds a [`Corpus`]. Threads share one analyser, and each hands it batches of documents.
pub struct Analyser<'a> {
    language: &'a dyn Language,
    analysis: Analysis,
    workspace: Workspace,
    pub(crate) known: Known,
    pub(crate) vocabulary: Mutex<Vocabulary>,
    idle_caches: Mutex<Vec<(Option<usize>, WordCache)>>,
}

impl<'a> Analyser<'a> {
    /// An analyser with no documents yet.
    pub fn new(language: &'a dyn Language, analysis: Analysis, workspace: Workspace) -> Self {
        let known = Known::new(&analysis.known);
        Self {
            language,
            analysis,
            workspace,
            known,
            vocabulary: Mutex::default(),
            idle_caches: Mutex::default(),
        }
    }

    /// Analyses a batch of documents, each under 4 GB. A few hundred kilobytes make a good batch.
    pub fn shard(&self, documents: &[impl AsRef<str>]) -> Result<Shard> {
        self.workspace.check()?;
        let bytes = documents.iter().map(|text| text.as_ref().len()).sum();
        // A thread takes back its own cache, which is still in its core's.
        let thread = rayon::current_thread_index();
        let idle = self
            .idle_caches
            .lock()
            .extract_if(.., |(owner, _)| *owner == thread)
            .next();
        let mut cache = match idle {
            Some((_, cache)) if cache.suits(bytes) => cache,
            _ => WordCache::for_bytes(bytes),
        };

        let mut sink = Sink::new(self, &mut cache, bytes, self.analysis.keep_text);
        let mut ends = Vec::with_capacity(documents.len());
        for text in documents {
            sink.pending = Gap::PARAGRAPH;
            self.language.tokenize(text.as_ref(), &mut sink);
            ends.push(sink.words() as u32);
        }
        sink.finish();
        let Sink {
            mut tokens,
            spans,
            overlong_words,
            ..
        } = sink;
        self.idle_caches.lock().push((thread, cache));
        self.vocabulary.lock().check_size()?;

        tokens.shrink_to_fit();
        let source = spans
            .map(|spans| Source::new(documents, spans, &self.workspace))
            .transpose()?;
        Ok(Shard {
            tokens: self.workspace.keep(tokens)?,
            ends,
            source,
            overlong_words,
            first_document: 0,
        })
    }

    /// The corpus of this analyser's shards. Documents are numbered in the order given.
    pub fn finish(self, shards: Vec<Shard>) -> Corpus<'a> {
        let mut vocabulary = self.vocabulary.into_inner();
        vocabulary.describe(self.language, self.analysis.matching);
        Corpus::new(
            self.language,
            self.analysis,
            self.workspace,
            Arc::new(vocabulary),
            shards,
        )
    }
}
