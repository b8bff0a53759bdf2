//! A corpus in a form that can go to disk or to another machine.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Analysis, Corpus, Shard, Tokenizer, Vocabulary};
use crate::Result;
use crate::language::Language;
use crate::storage::{Block, Workspace};

/// A corpus's words and tokens, without its text.
#[derive(Debug, Serialize, Deserialize)]
pub struct StoredCorpus {
    /// The text and the tag of each. The language describes them again.
    words: Vec<(compact_str::CompactString, u8)>,
    /// Each shard's tokens, and where its documents end.
    shards: Vec<(Vec<u32>, Vec<u32>)>,
}

impl StoredCorpus {
    /// Copies them.
    pub fn new(corpus: &Corpus<'_>) -> Result<Self> {
        let vocabulary = &corpus.vocabulary;
        let word = |(id, &tag)| (vocabulary.text(id).into(), tag);
        let shard = |shard: &Shard| Ok((shard.tokens.load()?.into_owned(), shard.ends.clone()));
        Ok(Self {
            words: vocabulary.tags.iter().enumerate().map(word).collect(),
            shards: corpus.shards.iter().map(shard).collect::<Result<_>>()?,
        })
    }

    /// The corpus again. The language and the analysis must be those that it was made with.
    pub fn restore<'a>(
        &self,
        language: &'a dyn Language,
        analysis: Analysis,
        workspace: Workspace,
    ) -> Result<Corpus<'a>> {
        let mut vocabulary = Vocabulary::default();
        for (text, tag) in &self.words {
            vocabulary.push_text(text, *tag);
        }
        vocabulary.describe(language, analysis.matching);
        let shard = |(tokens, ends)| {
            Ok(Shard {
                tokens: Block::new(tokens, &workspace)?,
                ends,
                source: None,
                overlong_words: 0,
                first_document: 0,
            })
        };
        let shards = self
            .shards
            .iter()
            .cloned()
            .map(shard)
            .collect::<Result<_>>()?;
        let tokenizer = Tokenizer::new(language, analysis);
        Ok(Corpus::new(
            tokenizer,
            workspace,
            Arc::new(vocabulary),
            shards,
        ))
    }
}
