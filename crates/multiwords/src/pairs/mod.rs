//! Terms with their translations, from a translation memory or from documents and their
//! translations.
//!
//! ```
//! use multiwords::Settings;
//! use multiwords::pairs::{Direction, Pairing, Parallel};
//!
//! let parallel = Parallel::sample(&Direction::default(), &Settings::default())?;
//! let terms = Some(vec!["heat pump".to_owned()]);
//! let list = Pairing { terms, ..Pairing::default() }.run(parallel)?;
//! assert_eq!(list.pairs[0].translations[0].text, "热泵");
//! # Ok::<(), multiwords::Error>(())
//! ```

// From the input to segments.
mod direction;
mod documents;
mod file_names;
mod memory;
mod parallel;
mod reading;

// From segments to pairs.
mod chunk;
mod evidence;
mod list;
mod page;
mod review;
mod table;
mod words;

#[cfg(test)]
mod tests;

use std::collections::HashSet;

use mw_align::Relatedness;
use mw_core::corpus::{Analyser, batches};
use mw_core::storage::HeldTexts;
use mw_core::{Method, Words};
use mw_read::Severity;
use rayon::prelude::*;

use self::chunk::Chunk;
pub use self::direction::{Direction, Side};
use self::evidence::Evidence;
pub use self::list::{Example, Pair, PairList, PartOfSpeech, Quotation, Translation};
pub use self::parallel::Parallel;
use self::review::Review;
use crate::collection::Problem;
use crate::extract::Extraction;
use crate::{Error, Result};

/// Only so many of the best terms are translated, which bounds the memory.
const MOST_TERMS: usize = 50_000;

/// The ranking takes the start of a document for its title, so segments are joined into documents
/// of an article's size.
const DOCUMENT_BYTES: usize = 16 << 10;

/// Which terms to translate.
#[derive(Clone)]
pub struct Pairing {
    /// The user's own terms, each of which gets a row. Without them, the terms are extracted.
    pub terms: Option<Vec<String>>,
    /// How the terms are extracted. Its `status`, `min_score` and `top` cut the list of pairs.
    pub extraction: Extraction<'static>,
}

impl Default for Pairing {
    fn default() -> Self {
        Self {
            terms: None,
            extraction: Extraction {
                words: Words::ALL,
                ..Extraction::default()
            },
        }
    }
}

impl Pairing {
    /// Aligns the segments, and finds the translations.
    pub fn run(&self, mut parallel: Parallel) -> Result<PairList> {
        let mut terms = match &self.terms {
            Some(terms) => given_terms(terms, &mut parallel)?,
            None => self.extracted_terms(&mut parallel)?,
        };
        let (mut relatedness, mut overlong) = (Relatedness::default(), Vec::new());
        for held in std::mem::take(&mut parallel.chunks) {
            let found = Chunk::new(held, &parallel)?.translate(&mut terms)?;
            relatedness += found.relatedness;
            overlong.extend(found.overlong);
        }
        if !relatedness.is_translation() {
            return Err(parallel.unrelated());
        }
        let Parallel {
            sides,
            segments,
            mut report,
            settings,
            fingerprint,
            ..
        } = parallel;
        for start in overlong {
            let message = format!(
                "the segment that starts {start:?} has a sentence that is too long to align; divide it"
            );
            report.add(Problem::Unpaired(Severity::SkippedRow, message));
        }

        let is_given = self.terms.is_some();
        let mut pairs: Vec<Pair> = terms
            .into_iter()
            .map(|term| term.into_pair(is_given))
            .collect();
        pairs.retain(|pair| is_given || !pair.translations.is_empty());
        pairs.sort_by(|a, b| b.score.total_cmp(&a.score));
        let (review, total) =
            Review::apply(&mut pairs, &self.extraction, &settings, &sides, fingerprint)?;
        let [source, target] = sides;
        Ok(PairList {
            source,
            target,
            segments,
            pairs,
            total,
            report,
            review,
        })
    }

    fn extracted_terms(&self, parallel: &mut Parallel) -> Result<Vec<Evidence>> {
        let settings = &parallel.settings;
        let language = parallel.sides[0]
            .language
            .load(settings.dictionary.as_deref())?;
        let analysis = mw_core::Analysis {
            keep_text: false,
            known: settings.known_in(parallel.sides[0].language),
            ..settings.analysis()
        };
        let analyser = Analyser::new(language, analysis, settings.workspace.clone());
        let mut shards = Vec::new();
        for [held, target] in std::mem::take(&mut parallel.chunks) {
            let segments = held.take()?;
            let joined = Vec::from_iter(batches(documents(&segments), |text| text));
            let analysed = joined.par_iter().map(|batch| analyser.shard(batch));
            shards.extend(analysed.collect::<mw_core::Result<Vec<_>>>()?);
            parallel
                .chunks
                .push([HeldTexts::new(&segments, &settings.workspace)?, target]);
        }
        let options = mw_core::Options {
            method: Method::Phrases,
            min_score: 0.0,
            ..self.extraction.options()
        };
        let found = analyser
            .finish(shards)?
            .extract_paged(&options, MOST_TERMS)?;
        if found.total > MOST_TERMS {
            let message = format!(
                "only the best {MOST_TERMS} of {} terms are translated; give any others as a list",
                found.total
            );
            parallel
                .report
                .add(Problem::Unpaired(Severity::Notice, message));
        }
        let mut terms = Vec::new();
        found.terms.visit(0..found.terms.len(), |page| {
            terms.extend(
                page.iter()
                    .map(|term| Evidence::new(term.text(), term.score)),
            )
        })?;
        Ok(terms)
    }
}

fn given_terms(terms: &[String], parallel: &mut Parallel) -> Result<Vec<Evidence>> {
    if terms.is_empty() {
        return Err(Error::Invalid(
            "the list of terms is empty; name at least one term".into(),
        ));
    }
    parallel.settings = parallel.settings.clone().looking_for(terms);
    let mut seen = HashSet::new();
    let distinct = terms
        .iter()
        .map(|term| term.trim())
        .filter(|&term| seen.insert(term));
    Ok(distinct.map(|term| Evidence::new(term, 1.0)).collect())
}

fn documents(segments: &[String]) -> Vec<String> {
    let mut documents = vec![String::new()];
    for segment in segments {
        match documents.last_mut() {
            Some(last) if last.len() < DOCUMENT_BYTES => last.extend(["\n\n", segment]),
            _ => documents.push(segment.clone()),
        }
    }
    documents
}
