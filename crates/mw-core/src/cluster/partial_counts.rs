//! The statistics of terms on their way from a part to a bucket, and their ranking there.

use std::io;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{CandidateFilter, SelectedKeys, WordCounts};
use crate::candidates::{Frequent, UserTerms};
use crate::corpus::{Analysis, Corpus, Token, Tokenizer, Vocabulary};
use crate::language::Language;
use crate::occurrences::{Gather, TermStatistics, collect};
use crate::pipeline::{Options, ranking, select};
use crate::rank::Rows;
use crate::storage::{Key, raw};
use crate::terms::{Term, Terms};
use crate::{Error, Result};

/// The statistics of one bucket's terms in one part.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct PartialCounts {
    /// Each an encoded [`Entry`]. Decoded, they would take ten times the memory.
    #[serde(with = "raw")]
    entries: Vec<u8>,
    /// A share of the phrases that were left out for occurring once.
    hidden: u64,
}

#[derive(Serialize, Deserialize)]
struct Entry<'a> {
    key: [u8; size_of::<Key>()],
    /// The text and the tag of each token in `statistics`, whose word ids are indices into this.
    #[serde(borrow)]
    words: SmallVec<(&'a str, u8), 8>,
    statistics: &'a [u8],
}

/// An entry in a bucket.
struct Received<'a> {
    key: Key,
    /// Where the ids of its words start in a list of all.
    first_id: u32,
    statistics: &'a [u8],
}

fn damaged(cause: impl std::error::Error + Send + Sync + 'static) -> Error {
    io::Error::other(cause).into()
}

impl PartialCounts {
    /// Counts the terms that the buckets selected in one part, and gives each bucket's. The part's
    /// documents are numbered from `first_document` in the whole collection.
    pub fn new(
        part: &Corpus<'_>,
        filter: CandidateFilter,
        selected: Vec<SelectedKeys>,
        options: &Options<'_>,
        first_document: u32,
    ) -> Result<Vec<Self>> {
        let mut buckets = vec![Self::default(); selected.len()];
        for (bucket, keys) in buckets.iter_mut().zip(&selected) {
            bucket.hidden = keys.hidden;
        }
        let known = UserTerms::new(&part.tokenizer, &part.tokenizer.known_terms)?;
        let selection = select(filter, Frequent::of(selected, &part.workspace)?, &known)?;
        let (vocabulary, count) = (&*part.vocabulary, buckets.len());
        let encode = |(entries, buffer): &mut (Vec<Vec<u8>>, Vec<u8>),
                      number,
                      statistics: &mut TermStatistics| {
            for posting in &mut statistics.postings {
                posting.document += first_document;
            }
            let mut words = SmallVec::new();
            statistics.renumber(|token| {
                words.push((vocabulary.text(token.word()), vocabulary.tags[token.word()]));
                Token::new(words.len() as u32 - 1, token.gap())
            });
            buffer.clear();
            postcard::to_extend(statistics, &mut *buffer).map_err(damaged)?;
            let key = selection.numbers.key_at(number);
            let entry = Entry {
                key: bytemuck::cast(key),
                words,
                statistics: buffer,
            };
            entries.resize(count, Vec::new());
            postcard::to_extend(&entry, &mut entries[key.bucket(count)]).map_err(damaged)?;
            Ok(())
        };
        let gather = Gather {
            postings: options.wanted.postings,
            example: false,
        };
        for (entries, _) in collect(part, &selection)?.fold(gather, encode)? {
            for (bucket, more) in buckets.iter_mut().zip(entries) {
                bucket.entries.extend(more);
            }
        }
        Ok(buckets)
    }

    /// One bucket's rows of the list that [`Corpus::extract`] gives for all the documents, from
    /// its counts in every part. They cannot have examples.
    pub fn rank(
        parts: &[Self],
        words: WordCounts,
        language: &dyn Language,
        analysis: Analysis,
        options: &Options<'_>,
    ) -> Result<Terms> {
        if options.wanted.examples {
            return Err(Error::TextNotKept);
        }
        let tokenizer = Tokenizer::new(language, analysis);
        let (mut vocabulary, mut ids, mut received) =
            (Vocabulary::default(), Vec::new(), Vec::new());
        for part in parts {
            let mut rest = &part.entries[..];
            while !rest.is_empty() {
                let entry: Entry<'_>;
                (entry, rest) = postcard::take_from_bytes(rest).map_err(damaged)?;
                received.push(Received {
                    key: bytemuck::cast(entry.key),
                    first_id: ids.len() as u32,
                    statistics: entry.statistics,
                });
                ids.extend((entry.words.iter()).map(|&(text, tag)| vocabulary.add(text, tag)));
            }
        }
        vocabulary.describe(language, tokenizer.matching);
        vocabulary.check_size()?;

        let known = UserTerms::new(&tokenizer, &tokenizer.known_terms)?;
        let words = words.statistics(&vocabulary);
        let ranking = ranking(&tokenizer, &vocabulary, words, &known, options)?;
        let decode = |entry: &Received<'_>| {
            let mut statistics: TermStatistics =
                postcard::from_bytes(entry.statistics).map_err(damaged)?;
            let ids = &ids[entry.first_id as usize..];
            statistics.renumber(|token| Token::new(ids[token.word()], token.gap()));
            Ok::<_, Error>(statistics)
        };
        received.sort_unstable_by_key(|entry| entry.key);
        let mut rows = Rows::default();
        for entries in received.chunk_by(|a, b| a.key == b.key) {
            let mut statistics = decode(&entries[0])?;
            for entry in &entries[1..] {
                statistics.merge(&decode(entry)?);
            }
            ranking.add(&mut rows, &statistics, None);
        }
        let (mut terms, below_minimum) = ranking.finish(vec![rows]);
        terms.sort_unstable_by(Term::rank_order);
        Ok(Terms {
            total: terms.len(),
            terms,
            hidden: below_minimum + parts.iter().map(|part| part.hidden).sum::<u64>(),
        })
    }
}
