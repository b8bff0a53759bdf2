//! Finds what a concordance was asked for: terms, and queries with stars.

use std::collections::HashSet;
use std::ops::Range;

use mw_core::Wildcard;

use crate::collection::Part;
use crate::{Collection, Result, Settings};

/// Each query as a wildcard, if it is one. In a known term, such as "A* search", a star is a star.
fn wildcards(settings: &Settings, queries: &[String]) -> Vec<Option<Wildcard>> {
    let known: HashSet<&String> = settings.known.iter().collect();
    let wildcard = |query: &String| Wildcard::new(query).filter(|_| !known.contains(query));
    queries.iter().map(wildcard).collect()
}

/// The settings for a concordance of these queries.
pub fn looking_for(settings: Settings, queries: &[String]) -> Settings {
    let mut terms = Vec::new();
    for (query, wildcard) in queries.iter().zip(wildcards(&settings, queries)) {
        match wildcard {
            Some(wildcard) => terms.extend_from_slice(wildcard.literals()),
            None => terms.push(query.clone()),
        }
    }
    Settings {
        keep_ids: true,
        keep_text: true,
        ..settings.looking_for(&terms)
    }
}

/// The queries of a concordance, each known by its index.
pub(super) struct Queries<'a> {
    /// Each with the parts that it is looked for in.
    plain: Vec<(usize, &'a str, Vec<&'a Part>)>,
    wildcards: Vec<(usize, Wildcard)>,
}

impl<'a> Queries<'a> {
    pub fn new(collection: &'a Collection, queries: &'a [String]) -> Result<Self> {
        let (mut indices, mut starred) = (Vec::new(), Vec::new());
        for (index, wildcard) in wildcards(&collection.settings, queries)
            .into_iter()
            .enumerate()
        {
            match wildcard {
                Some(wildcard) => starred.push((index, wildcard)),
                None => indices.push(index),
            }
        }
        let terms: Vec<String> = indices
            .iter()
            .map(|&index| queries[index].clone())
            .collect();
        // Each language that can read a term is taken to hold it, since nothing is counted yet.
        let found = collection.look_up(&terms, |_, texts| Ok(vec![(); texts.len()]), |()| 1)?;
        let plain = indices.into_iter().zip(found).map(|(index, answers)| {
            let parts = answers.into_iter().map(|(part, ())| part);
            (index, queries[index].as_str(), parts.collect())
        });
        Ok(Self {
            plain: plain.collect(),
            wildcards: starred,
        })
    }

    /// Hands `take` a document's number and some of its hits, in the order of their starts. A hit
    /// is a query's index and the bytes that it covers.
    pub fn each_document(
        &self,
        part: &Part,
        take: impl Fn(u32, &[(usize, Range<usize>)]) -> mw_core::Result<()> + Sync,
    ) -> Result<()> {
        let take = |document, hits: Vec<_>| match hits[..] {
            [] => Ok(()),
            _ => take(document, &hits),
        };
        let is_own = |other: &&Part| other.language == part.language;
        let own = (self.plain.iter()).filter(|(.., parts)| parts.iter().any(is_own));
        let (indices, texts): (Vec<usize>, Vec<&str>) =
            own.map(|&(index, text, _)| (index, text)).unzip();
        let terms = part.corpus.term_set(&texts)?;
        part.corpus.map_matches(&terms, |document, matches| {
            let hits = matches.iter().flat_map(|found| {
                (terms.spellings(found.term)).map(|term| (indices[term], found.bytes.clone()))
            });
            take(document, hits.collect())
        })?;
        for (index, wildcard) in &self.wildcards {
            let is_read = |literal: &String| part.language.reads_all_of(literal);
            if wildcard.literals().iter().all(is_read)
                && !part.corpus.can_count(wildcard.literals())?.contains(&false)
            {
                part.corpus.map_wildcard(wildcard, |document, spans| {
                    take(
                        document,
                        spans.into_iter().map(|span| (*index, span)).collect(),
                    )
                })?;
            }
        }
        Ok(())
    }
}
