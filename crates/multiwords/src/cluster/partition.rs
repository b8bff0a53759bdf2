//! The steps that run where the text is.

use mw_core::Corpus;
use mw_core::cluster::{
    self, CandidateFilter, PartialCounts, SelectedKeys, SingletonFilter, StoredCorpus,
};
use serde::{Deserialize, Serialize};

use super::{Plan, TermCounts, Totals, transposed};
use crate::collection::Part;
use crate::extract::Extraction;
use crate::languages::{LanguagePlan, LanguageRef, claims_on};
use crate::{Collection, Error, Result, Settings};

/// A rough figure. It sizes a filter, and so changes no result.
const BYTES_PER_TOKEN: u64 = 6;

/// The analysed documents of one partition.
pub struct Partition {
    /// One for each language of the plan, even if the partition has nothing in it.
    parts: Vec<Placed<Corpus<'static>>>,
}

/// A [`Partition`] as a message.
#[derive(Debug, Serialize, Deserialize)]
pub struct StoredPartition(Vec<Placed<StoredCorpus>>);

/// One language's documents in a partition, and how they stand to those in all partitions.
#[derive(Debug, Serialize, Deserialize)]
struct Placed<C> {
    corpus: C,
    language: LanguageRef,
    /// The number of its first document among those of its language in all partitions.
    first_document: u32,
    /// About how many words its language has in all partitions.
    all_tokens: u64,
}

impl<C> Placed<C> {
    fn with<D>(&self, corpus: D) -> Placed<D> {
        Placed {
            corpus,
            language: self.language,
            first_document: self.first_document,
            all_tokens: self.all_tokens,
        }
    }
}

impl StoredPartition {
    /// The partition again, given the settings that it was analysed with.
    pub fn restore(&self, settings: &Settings) -> Result<Partition> {
        let restored = |placed: &Placed<StoredCorpus>| {
            let language = placed.language.load(settings.dictionary.as_deref())?;
            let workspace = settings.workspace.clone();
            Ok(placed.with(
                placed
                    .corpus
                    .restore(language, settings.analysis(), workspace)?,
            ))
        };
        let parts = self.0.iter().map(restored).collect::<Result<_>>()?;
        Ok(Partition { parts })
    }
}

/// Analyses texts that are all in the plan's language.
pub(super) fn part_of(
    texts: Vec<String>,
    plan: &LanguagePlan,
    settings: &Settings,
) -> Result<Part> {
    let settings = Settings {
        language: Some(plan.language),
        ..settings.clone()
    };
    Ok(Collection::of_texts(texts, settings)?.parts.swap_remove(0))
}

impl Partition {
    /// Analyses the texts whose language counts the plan was given at `index`.
    pub fn analyse(
        texts: Vec<String>,
        index: usize,
        plan: &Plan,
        settings: &Settings,
    ) -> Result<Self> {
        let mut by_language = vec![Vec::new(); plan.languages.len()];
        for text in texts {
            let claims = claims_on(&text, None, settings);
            if let Some(language) = plan.languages.iter().position(|plan| plan.gets(claims)) {
                // A blank text counts as a document without words, as on one machine.
                by_language[language].push(claims.map_or_else(String::new, |_| text));
            }
        }
        let place = |(plan, texts): (&LanguagePlan, Vec<String>)| match plan
            .starts
            .get(index..index + 2)
        {
            Some(&[first, end]) if texts.len() == (end - first) as usize => Ok(Placed {
                corpus: part_of(texts, plan, settings)?.corpus,
                language: plan.language,
                first_document: first,
                all_tokens: plan.bytes / BYTES_PER_TOKEN,
            }),
            _ => Err(Error::Invalid(format!(
                "partition {index} changed while the job ran; give texts that are the same each time they are read"
            ))),
        };
        Ok(Self {
            parts: (plan.languages.iter().zip(by_language).map(place)).collect::<Result<_>>()?,
        })
    }

    /// About the memory that it takes, in bytes.
    pub fn bytes(&self) -> usize {
        self.parts.iter().map(|placed| placed.corpus.bytes()).sum()
    }

    /// A copy that can go to disk or to another machine.
    pub fn stored(&self) -> Result<StoredPartition> {
        let stored =
            |placed: &Placed<Corpus<'_>>| Ok(placed.with(StoredCorpus::new(&placed.corpus)?));
        Ok(StoredPartition(
            self.parts.iter().map(stored).collect::<Result<_>>()?,
        ))
    }

    /// For each language, the runs of words that could be terms; and its share of the totals.
    pub fn scan(&self, extraction: &Extraction<'_>) -> Result<(Vec<CandidateFilter>, Vec<Totals>)> {
        let options = extraction.options();
        let scan = |Placed {
                        corpus, all_tokens, ..
                    }: &Placed<Corpus<'_>>| {
            let (filter, words) = cluster::scan(corpus, &options, *all_tokens)?;
            let totals = Totals {
                words,
                tokens: corpus.tokens(),
                lengths: if options.wanted.postings {
                    corpus.lengths()
                } else {
                    Vec::new()
                },
            };
            Ok((filter, totals))
        };
        self.parts.iter().map(scan).collect()
    }

    /// For each of so many buckets and each language, which of the merged candidates occur once
    /// here, and which more often.
    pub fn singleton_filters(
        &self,
        candidates: &[CandidateFilter],
        buckets: usize,
        extraction: &Extraction<'_>,
    ) -> Result<Vec<Vec<SingletonFilter>>> {
        let options = extraction.options();
        let scan = |(placed, filter): (&Placed<Corpus<'_>>, _)| {
            cluster::singleton_filters(&placed.corpus, filter, &options, buckets)
        };
        let languages = self.parts.iter().zip(candidates).map(scan);
        Ok(transposed(languages.collect::<Result<Vec<_>, _>>()?))
    }

    /// For each bucket and each language, the statistics of the terms that the bucket selected.
    pub fn partial_counts(
        &self,
        candidates: Vec<CandidateFilter>,
        selected: Vec<Vec<SelectedKeys>>,
        extraction: &Extraction<'_>,
    ) -> Result<Vec<Vec<PartialCounts>>> {
        let options = extraction.options();
        let count = |((placed, filter), keys): ((&Placed<Corpus<'_>>, _), _)| {
            PartialCounts::new(
                &placed.corpus,
                filter,
                keys,
                &options,
                placed.first_document,
            )
        };
        let languages = (self.parts.iter().zip(candidates).zip(transposed(selected))).map(count);
        Ok(transposed(languages.collect::<Result<Vec<_>, _>>()?))
    }

    /// For each language, the counts of given terms. [`Plan::fit`] refuses them unless the settings
    /// are [`Settings::looking_for`] the terms.
    pub fn term_counts(&self, terms: &[String]) -> Result<Vec<TermCounts>> {
        let count = |placed: &Placed<Corpus<'_>>| {
            let countable: Vec<&str> = (terms.iter().zip(placed.corpus.can_count(terms)?))
                .filter_map(|(term, can)| can.then_some(term.as_str()))
                .collect();
            TermCounts::new(&placed.corpus, &countable, placed.first_document)
        };
        self.parts.iter().map(count).collect()
    }
}
