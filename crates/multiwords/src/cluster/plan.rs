//! The steps that see the whole collection, and none of its text.

use serde::{Deserialize, Serialize};

use super::partition::part_of;
use super::{LanguageCounts, TermCounts};
use crate::collection::{Part, Problem, ReadReport, no_words};
use crate::extract::Extraction;
use crate::fit::Fits;
use crate::languages::{Language, LanguagePlan, NAMED_ROWS, Unavailable};
use crate::{Collection, Error, Result, Settings};

/// There is a bucket for so much text, which bounds the terms in each.
const BYTES_PER_BUCKET: u64 = 16 << 20;

/// Less text has about a bucket for each partition, up to so many, so that all workers share the work.
/// Their number is a power of two, as that of the cores mostly is.
const SMALL_JOB_BUCKETS: usize = 16;

/// The languages of a collection, and how its documents are numbered across the partitions.
#[derive(Debug, Serialize, Deserialize)]
pub struct Plan {
    /// In the order of [`Collection::parts`].
    pub(super) languages: Vec<LanguagePlan>,
    unavailable: Vec<Unavailable>,
    /// How many texts each partition has.
    texts: Vec<usize>,
    /// How many texts are in a language that mw lacks, and the ids of the first.
    foreign: usize,
    first_foreign: Vec<String>,
}

impl Plan {
    /// The plan for the partitions with these counts, in order.
    pub fn new(counts: &[LanguageCounts], settings: &Settings) -> Result<Self> {
        let texts: Vec<usize> = counts.iter().map(|counts| counts.texts).collect();
        let id = |partition: usize, number: usize| {
            (texts[..partition].iter().sum::<usize>() + number).to_string()
        };
        let (languages, unavailable) = LanguagePlan::all(&Vec::from_iter(counts), settings, id)?;
        let foreign = counts.iter().enumerate().flat_map(|(partition, counts)| {
            (counts.first_foreign.iter()).map(move |&number| id(partition, number))
        });
        Ok(Self {
            languages,
            unavailable,
            foreign: counts.iter().map(|counts| counts.foreign).sum(),
            first_foreign: foreign.take(NAMED_ROWS).collect(),
            texts,
        })
    }

    /// How many texts each partition has, skipped ones included.
    pub fn texts(&self) -> &[usize] {
        &self.texts
    }

    /// Each language with its N, the one with the most documents first.
    pub fn languages(&self) -> impl Iterator<Item = (&'static Language, usize)> {
        (self.languages.iter()).map(|plan| (plan.language, plan.documents()))
    }

    /// The texts that are left out. Their ids are their numbers in the whole collection.
    pub fn report(&self) -> ReadReport {
        let mut report = ReadReport::default();
        report.extend(
            self.first_foreign
                .iter()
                .cloned()
                .map(Problem::OtherLanguage),
        );
        report.count_rows(self.foreign - self.first_foreign.len());
        report.extend(self.unavailable.iter().cloned().map(Problem::Unavailable));
        report
    }

    /// How many buckets the terms are divided into.
    pub fn buckets(&self) -> usize {
        let bytes: u64 = self.languages.iter().map(|plan| plan.bytes).sum();
        let fewest = 1 << self.texts.len().clamp(1, SMALL_JOB_BUCKETS).ilog2();
        (bytes.div_ceil(BYTES_PER_BUCKET) as usize).max(fewest)
    }

    /// Fails if the extraction needs what no step gathers.
    pub fn check(extraction: &Extraction<'_>) -> Result<()> {
        if extraction.needs_text() {
            return Err(Error::Invalid(
                "a cluster gathers no text, so it gives no examples; leave that column out".into(),
            ));
        }
        extraction.check(extraction.reference.is_some())
    }

    /// What [`Fits::of_terms`] gives on one machine, from the merged counts.
    pub fn fit(
        &self,
        terms: &[String],
        counts: &[TermCounts],
        settings: &Settings,
    ) -> Result<Fits> {
        let mut lengths = counts.iter().flat_map(|counts| &counts.lengths);
        self.require_words(lengths.any(|&length| length > 0))?;
        // Parts without documents are enough to tell which terms each language can count.
        let part = |plan| part_of(Vec::new(), plan, settings);
        let languages = Collection {
            parts: self.languages.iter().map(part).collect::<Result<_>>()?,
            report: ReadReport::default(),
            left_out: Vec::new(),
            settings: settings.clone(),
        };
        let counts_of = |part: &Part, _: &[&str]| {
            let index = (self.languages.iter()).position(|plan| plan.language == part.language);
            Ok(counts[index.expect("each part was made from a plan")].clone())
        };
        Fits::of_counts(&languages, self.documents(), terms, counts_of)
    }

    fn documents(&self) -> usize {
        self.languages.iter().map(LanguagePlan::documents).sum()
    }

    pub(super) fn require_words(&self, has_words: bool) -> Result<()> {
        if has_words {
            return Ok(());
        }
        let language = self.languages[0].language;
        Err(no_words(
            "the texts",
            self.documents(),
            language,
            &self.report(),
        ))
    }
}
