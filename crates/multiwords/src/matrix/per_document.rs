//! Each document's keyphrases, or its heaviest terms.

use std::collections::HashMap;
use std::io;
use std::ops::Range;

use mw_core::stats::{InformationModel, Weighting};
use mw_core::{Method, Term, Words};
use mw_write::{Cell, Column, Table, TakeRow};
use rayon::prelude::*;

use super::keyphrases::{Ranked, keyphrases};
use super::{Counts, Fitted, Vocabulary};
use crate::collection::Part;
use crate::extract::{Extraction, TermList};
use crate::{Collection, Error, Result};

/// The terms given of each document, unless the user says otherwise.
const DEFAULT_TOP: usize = 10;

struct Row<'a> {
    document: &'a str,
    rank: u32,
    term: String,
    count: u32,
    weight: f64,
}

/// A table of each document's terms, heaviest first; in a tie, the better term comes first.
/// A document without terms has no row.
///
/// [`Extraction::top`] is for each document here. It is an error unless the collection has kept
/// its ids.
pub struct PerDocument<'a> {
    /// The collection's terms, from which each document's are chosen. There are none if they were
    /// chosen from a stored vocabulary alone.
    pub list: TermList,
    rows: Vec<Row<'a>>,
}

/// The paper's method has no scores for keyphrases to be ranked by.
fn gives_keyphrases(method: Method, weighting: Option<Weighting>) -> bool {
    method == Method::Phrases && weighting.is_none()
}

impl<'a> PerDocument<'a> {
    /// The defaults of the extraction. Keyphrases may be single words, and may occur only once.
    pub fn usual(method: Method, weighting: Option<Weighting>) -> Extraction<'static> {
        let mut usual = Extraction {
            method,
            ..Extraction::default()
        };
        if gives_keyphrases(method, weighting) {
            (usual.words, usual.min_count) = (Words::ALL, 1);
        }
        usual
    }

    /// Each document's keyphrases; or, with a weighting, its terms by that weight alone.
    pub fn new(
        collection: &'a Collection,
        extraction: &Extraction<'_>,
        weighting: Option<Weighting>,
    ) -> Result<Self> {
        if gives_keyphrases(extraction.method, weighting) {
            return Self::of_keyphrases(collection, extraction, |part, terms| {
                Ok(rarities(part, terms))
            });
        }
        let Fitted {
            list,
            vocabulary,
            counts,
        } = Fitted::new(
            collection,
            &uncut(extraction),
            weighting.unwrap_or(Weighting::Information(InformationModel::default())),
        )?;
        let rows = heaviest(collection, extraction, &vocabulary, &counts)?;
        Ok(Self { list, rows })
    }

    /// The same under the weights of a stored vocabulary, with which `weighting` must agree. The
    /// collection must have been read with [`Vocabulary::settings`].
    pub fn against(
        vocabulary: &Vocabulary,
        collection: &'a Collection,
        extraction: &Extraction<'_>,
        weighting: Option<Weighting>,
    ) -> Result<Self> {
        vocabulary.check_weight_name(weighting)?;
        vocabulary.check_reading(collection)?;
        if gives_keyphrases(extraction.method, weighting) {
            return Self::of_keyphrases(collection, extraction, |part, terms| {
                stored_rarities(vocabulary, part, terms)
            });
        }
        let usual = Self::usual(extraction.method, weighting);
        let is_usual = (extraction.words, extraction.min_count, extraction.min_score)
            == (usual.words, usual.min_count, usual.min_score);
        if !(is_usual && extraction.stop_words.is_empty() && extraction.rejected.is_empty()) {
            return Err(Error::Invalid(
                "a weight ranks all the terms of a stored vocabulary; to choose among them, name no weight".into(),
            ));
        }
        let counts = vocabulary.count(collection)?;
        Ok(Self {
            list: extraction.list(Vec::new()),
            rows: heaviest(collection, extraction, vocabulary, &counts)?,
        })
    }

    fn of_keyphrases(
        collection: &'a Collection,
        extraction: &Extraction<'_>,
        rarities: impl Fn(&Part, &[Term]) -> Result<Vec<f64>>,
    ) -> Result<Self> {
        let (list, top) = (
            uncut(extraction).run(collection)?,
            extraction.limit(DEFAULT_TOP),
        );
        let mut by_document = Vec::new();
        for (part, section) in collection.parts.iter().zip(&list.sections) {
            let (terms, ids) = (&section.terms, part.ids()?);
            let chosen = keyphrases(part, terms, &rarities(part, terms)?, top)?;
            let each = part.places.iter().zip(ids).zip(chosen);
            by_document.extend(each.map(|((place, id), chosen)| (place, id, terms, chosen)));
        }
        by_document.sort_by_key(|&(place, ..)| place);
        let rows = by_document
            .into_par_iter()
            .flat_map_iter(|(_, id, terms, chosen)| rows(id, chosen, |term| terms[term].text()));
        let rows = rows.collect();
        Ok(Self { list, rows })
    }
}

fn uncut<'a>(extraction: &Extraction<'a>) -> Extraction<'a> {
    Extraction {
        top: None,
        ..extraction.clone()
    }
}

fn rows<'a, 't>(
    document: &'a str,
    ranked: Vec<Ranked>,
    text: impl Fn(usize) -> &'t str,
) -> impl Iterator<Item = Row<'a>> {
    (1..).zip(ranked).map(move |(rank, ranked)| Row {
        document,
        rank,
        term: text(ranked.term as usize).to_owned(),
        count: ranked.count,
        weight: ranked.weight,
    })
}

fn heaviest<'a>(
    collection: &'a Collection,
    extraction: &Extraction<'_>,
    vocabulary: &Vocabulary,
    counts: &Counts,
) -> Result<Vec<Row<'a>>> {
    let (weights, top) = (vocabulary.weigh(counts), extraction.limit(DEFAULT_TOP));
    let of_document = |(index, (_, id))| {
        let ranked = |((term, weight), (_, count))| Ranked {
            term,
            count,
            weight,
        };
        let entries = weights.row(index).zip(counts.matrix.row(index));
        let mut terms: Vec<_> = entries.map(ranked).collect();
        terms.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        terms.truncate(top);
        rows(id, terms, |term| vocabulary.terms[term].term.as_str())
    };
    let documents = collection.in_order()?.into_par_iter().enumerate();
    Ok(documents.flat_map_iter(of_document).collect())
}

/// Each term's IDF, with one more document in N so that a lone text has no weights of 0.
fn rarities(part: &Part, terms: &[Term]) -> Vec<f64> {
    let documents = part.corpus.documents() as f64 + 1.0;
    terms
        .iter()
        .map(|term| (documents / f64::from(term.df)).log2())
        .collect()
}

/// Each term's stored weight for one occurrence. One that the vocabulary lacks gets the highest.
fn stored_rarities(vocabulary: &Vocabulary, part: &Part, terms: &[Term]) -> Result<Vec<f64>> {
    let mean_length = (part.corpus.tokens() / part.corpus.documents().max(1) as u64) as u32;
    let (texts, weights): (Vec<&str>, Vec<f64>) = (vocabulary.terms.iter())
        .filter(|entry| entry.language == part.language)
        .map(|entry| (entry.term.as_str(), entry.weight.weigh(1, mean_length)))
        .unzip();
    let highest = weights.iter().copied().fold(1.0, f64::max);
    let stored: HashMap<_, _> = part.corpus.keys(&texts)?.into_iter().zip(weights).collect();
    let keys = part
        .corpus
        .keys(&Vec::from_iter(terms.iter().map(Term::text)))?;
    let rarity = |key| stored.get(key).copied().unwrap_or(highest);
    Ok(keys.iter().map(rarity).collect())
}

impl Table for PerDocument<'_> {
    fn columns(&self) -> Vec<Column> {
        vec![
            Column::text("document"),
            Column::integer("rank"),
            Column::text("term"),
            Column::integer("count"),
            Column::number("weight", 3),
        ]
    }

    fn len(&self) -> usize {
        self.rows.len()
    }

    fn visit(&self, rows: Range<usize>, take: &mut TakeRow<'_>) -> io::Result<()> {
        for row in &self.rows[rows] {
            take(&[
                row.document.into(),
                Cell::Integer(row.rank.into()),
                row.term.as_str().into(),
                Cell::Integer(row.count.into()),
                row.weight.into(),
            ]);
        }
        Ok(())
    }
}
