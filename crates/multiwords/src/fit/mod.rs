//! Every model fitted to chosen terms, or to a histogram.

mod readable;
mod table;

use std::cell::RefCell;
use std::collections::HashMap;

use mw_core::stats::{Histogram, Lengths, Model, Posting, TermFit};
use rayon::prelude::*;
use serde::Serialize;

use crate::collection::{Part, WITH_POSTINGS};
use crate::{Collection, Error, Result, names};

/// The fits of some terms, as `mw fit` gives them in JSON.
#[derive(Debug, Serialize)]
pub struct Fits {
    /// The documents in all languages.
    pub documents: usize,
    /// In the order asked for.
    pub terms: Vec<Fitted>,
}

/// One term's counts and fits.
#[derive(Debug, Serialize)]
pub struct Fitted {
    /// As it was asked for.
    pub term: String,
    /// The code of the language whose documents hold it most often; none for a bare histogram.
    pub language: Option<&'static str>,
    /// Its N: the documents of the languages that hold it.
    pub documents: u32,
    /// The counts and the models.
    #[serde(flatten)]
    pub fit: TermFit,
}

/// All that fitting needs of one language's documents.
#[derive(Clone, Debug, Serialize, serde::Deserialize)]
pub struct TermCounts {
    /// For each of the terms that holds a word of the language.
    pub(crate) postings: Vec<Vec<Posting>>,
    /// The words in each document.
    pub(crate) lengths: Vec<u32>,
}

fn renumbered(postings: &[Posting], first_document: u32) -> impl Iterator<Item = Posting> {
    postings.iter().map(move |posting| Posting {
        document: first_document + posting.document,
        ..*posting
    })
}

impl TermCounts {
    /// Counts terms that the part's language can count. Documents are numbered from `first_document`.
    pub(crate) fn new(
        corpus: &mw_core::Corpus<'_>,
        terms: &[&str],
        first_document: u32,
    ) -> Result<Self> {
        let counted = corpus.count(terms, WITH_POSTINGS)?;
        Ok(Self {
            postings: (counted.iter())
                .map(|term| renumbered(term.postings(), first_document).collect())
                .collect(),
            lengths: corpus.lengths(),
        })
    }
}

/// The models with these keys, or all if there is none. Without `has_lengths`, as for a bare
/// histogram, it is an error to name one that needs the documents' lengths.
pub fn models(keys: &[String], has_lengths: bool) -> Result<Vec<Model>> {
    let model = |key: &String| match Model::ALL
        .iter()
        .find(|model| model.key() == names::spelled(key))
    {
        None => Err(names::unknown("model", key, &Model::ALL.map(Model::key))),
        Some(model) if model.needs_lengths() && !has_lengths => Err(Error::Invalid(format!(
            "the model {key} needs the documents' lengths, which a histogram lacks; choose another"
        ))),
        Some(&model) => Ok(model),
    };
    match keys {
        [] => Ok(Model::ALL.into()),
        _ => keys.iter().map(model).collect(),
    }
}

impl Fits {
    /// Each term's observed counts, and those that these models expect, as SVG.
    pub fn plot(&self, models: &[Model]) -> String {
        let terms = self.terms.iter();
        let panels: Vec<_> = terms
            .map(|fitted| (fitted.term.as_str(), &fitted.fit))
            .collect();
        mw_report::fit_plot(&panels, models)
    }

    /// Counts and fits the terms, whether or not extraction would find them.
    /// It is an error unless the collection was read [`crate::Settings::looking_for`] them.
    pub fn of_terms(collection: &Collection, terms: &[String]) -> Result<Self> {
        let count = |part: &Part, terms: &[&str]| TermCounts::new(&part.corpus, terms, 0);
        Self::of_counts(collection, collection.documents(), terms, count)
    }

    /// Fits each term to the documents of all the languages that hold it by `count`.
    pub(crate) fn of_counts(
        collection: &Collection,
        documents: usize,
        terms: &[String],
        count: impl Fn(&Part, &[&str]) -> Result<TermCounts>,
    ) -> Result<Self> {
        let lengths_by_language = RefCell::new(HashMap::new());
        let postings = |part: &Part, terms: &[&str]| {
            let counts = count(part, terms)?;
            (lengths_by_language.borrow_mut()).insert(part.language.code, counts.lengths);
            Ok(counts.postings)
        };
        let cf =
            |postings: &Vec<Posting>| postings.iter().map(|posting| posting.count as usize).sum();
        let found = collection.look_up(terms, postings, cf)?;

        let lengths_by_language = lengths_by_language.into_inner();
        let codes = |answers: &[(&Part, _)]| {
            Vec::from_iter(answers.iter().map(|(part, _)| part.language.code))
        };
        let mut lengths = HashMap::new();
        for answers in &found {
            lengths.entry(codes(answers)).or_insert_with_key(|codes| {
                let joined = codes.iter().flat_map(|code| &lengths_by_language[code]);
                Lengths::new(joined.copied().collect())
            });
        }
        let fit = |(term, answers): (&String, &Vec<(&Part, Vec<Posting>)>)| {
            let (mut postings, mut first) = (Vec::new(), 0);
            for (part, own) in answers {
                postings.extend(renumbered(own, first));
                first += lengths_by_language[part.language.code].len() as u32;
            }
            Fitted {
                term: term.clone(),
                language: Some(answers[0].0.language.code),
                documents: first,
                fit: TermFit::of_postings(&postings, &lengths[&codes(answers)]),
            }
        };
        Ok(Self {
            documents,
            terms: terms.par_iter().zip(&found).map(fit).collect(),
        })
    }

    /// Fits the models that need no document lengths.
    pub fn of_histogram(histogram: Histogram) -> Self {
        let documents = histogram.documents();
        let fitted = Fitted {
            term: "histogram".to_owned(),
            language: None,
            documents,
            fit: TermFit::of_histogram(histogram),
        };
        Self {
            documents: documents as usize,
            terms: vec![fitted],
        }
    }
}
