//! Terms that the user wrote, read by the same rules as the collection.

use rustc_hash::FxHashSet;

use super::CandidateFilter;
use super::bigram_filter::BigramFilter;
use crate::Result;
use crate::corpus::{Corpus, Tokenizer};
use crate::storage::Key;

pub(crate) struct UserTerms<'a> {
    /// Each term is one document.
    corpus: Corpus<'a>,
    /// The key of each term, unless it holds no word.
    pub keys: Vec<Option<Key>>,
}

impl<'a> UserTerms<'a> {
    pub fn new(tokenizer: &Tokenizer<'a>, terms: &[impl AsRef<str> + Sync]) -> Result<Self> {
        let corpus = tokenizer.corpus(terms, false)?;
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

    pub fn add_to(&self, filter: &mut CandidateFilter) -> Result<()> {
        filter.listed.extend(self.keys.iter().flatten());
        self.add_bigrams(&mut filter.bigrams)
    }

    pub(super) fn add_bigrams(&self, bigrams: &mut BigramFilter) -> Result<()> {
        let vocabulary = &*self.corpus.vocabulary;
        bigrams.add_inner_bigrams(vocabulary);
        self.corpus.shards.iter().try_for_each(|shard| {
            shard.each_document(|_, tokens| {
                if !tokens.is_empty() {
                    let size = vocabulary.size(tokens);
                    bigrams.add_term(vocabulary, tokens);
                    bigrams.add_sizes(&(size..=size));
                }
                Ok(())
            })
        })
    }
}
