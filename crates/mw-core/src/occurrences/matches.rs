//! The occurrences of given terms, one document at a time.

use std::ops::Range;

use rayon::prelude::*;

use super::finder::{Buffers, Finder};
use crate::candidates::TermSet;
use crate::corpus::{Corpus, Shard};
use crate::{Error, Result};

/// An occurrence within one document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// The term's index among those that were asked for. Of several spellings, it is the first's.
    pub term: usize,
    /// The words that it covers, numbered from 0.
    pub words: Range<usize>,
    /// The bytes of [`Corpus::text`] that it covers; empty if the text was not kept.
    pub bytes: Range<usize>,
}

/// One place where a term stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occurrence {
    /// The document's number.
    pub document: u32,
    /// The bytes of [`Corpus::text`] that it covers.
    pub span: Range<usize>,
}

/// What `each` makes of every document's number and matches.
pub(crate) fn map_matches<T: Send>(
    corpus: &Corpus<'_>,
    terms: &TermSet,
    each: impl Fn(u32, &[Match]) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let finder = Finder::new(&terms.selection, corpus);
    let in_shard = |shard: &Shard| {
        corpus.workspace.check()?;
        let spans = match shard.spans(shard.all()) {
            Err(Error::TextNotKept) => None,
            spans => Some(spans?),
        };
        let (mut results, mut matches) = (Vec::new(), Vec::new());
        let mut unfinished = shard.numbers().peekable();
        let mut finish_before = |next: u32, matches: &mut Vec<Match>| -> Result<()> {
            while let Some(document) = unfinished.next_if(|&document| document < next) {
                results.push(each(document, matches)?);
                matches.clear();
            }
            Ok(())
        };
        finder.each_passage(shard, &mut Buffers::default(), |passage, occurrences| {
            finish_before(passage.document, &mut matches)?;
            let first = shard.place_of(passage.document).start;
            matches.extend(occurrences.iter().map(|found| {
                let words =
                    passage.offset + found.range().start..passage.offset + found.range().end;
                let in_shard = first + words.start..first + words.end;
                Match {
                    term: terms.index(found.term),
                    words,
                    bytes: (spans.as_ref()).map_or(0..0, |spans| spans.covered_by(in_shard)),
                }
            }));
            Ok(())
        })?;
        finish_before(u32::MAX, &mut matches)?;
        Ok(results)
    };
    let shards: Vec<_> = (corpus.shards.par_iter().map(in_shard)).collect::<Result<_>>()?;
    Ok(shards.into_iter().flatten().collect())
}
