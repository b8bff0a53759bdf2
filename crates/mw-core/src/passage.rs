//! A stretch of a document with each token's word beside it.
//!
//! Most of a pass would go to waiting for memory if it looked words up as it went. Copying them
//! in one tight loop lets the loads overlap, and the rest then runs in the cache.

use crate::Result;
use crate::corpus::Shard;
use crate::token::{Gap, Token};
use crate::vocabulary::{Vocabulary, Word};

/// A passage ends with the first sentence that ends after this many tokens.
const PASSAGE_TOKENS: usize = 2048;

/// Whole sentences of one document.
#[derive(Clone, Copy)]
pub(crate) struct Passage<'a> {
    pub document: u32,
    /// The index of its first token in the document.
    pub offset: usize,
    pub tokens: &'a [Token],
    pub words: &'a [Word],
    /// Holds the gap after its last token.
    pub next: Token,
}

impl Shard {
    pub(crate) fn each_passage(
        &self,
        vocabulary: &Vocabulary,
        mut visit: impl FnMut(Passage<'_>) -> Result<()>,
    ) -> Result<()> {
        let mut words = Vec::new();
        self.each_document(|document, mut rest| {
            let mut offset = 0;
            while !rest.is_empty() {
                let beyond = rest
                    .iter()
                    .skip(PASSAGE_TOKENS)
                    .position(|token| token.follows(Gap::SENTENCE));
                let (tokens, after) =
                    rest.split_at(beyond.map_or(rest.len(), |more| PASSAGE_TOKENS + more));
                words.clear();
                words.extend(tokens.iter().map(|&token| *vocabulary.word(token)));
                let next = after
                    .first()
                    .copied()
                    .unwrap_or(Token::new(0, Gap::PARAGRAPH));
                visit(Passage {
                    document,
                    offset,
                    tokens,
                    words: &words,
                    next,
                })?;
                (offset, rest) = (offset + tokens.len(), after);
            }
            Ok(())
        })
    }
}
