//! The steps that see one bucket's terms, and how their results become one list.

use std::iter::repeat_with;

use mw_core::cluster::{PartialCounts, SelectedKeys, SingletonFilter};
use mw_core::stats::{Lengths, TermWeight, Weighting};
use mw_core::storage::Paged;
use mw_core::terms::{PagedTerms, acronym_claims, settle_acronyms};
use mw_core::{Term, Terms, Wanted};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Plan, Totals, transposed};
use crate::extract::{Extraction, Field, TermList, in_order};
use crate::languages::LanguagePlan;
use crate::matrix::{Entry, Vocabulary, weights};
use crate::{Result, Settings};

/// Takes one bucket's filters of each partition, and tells each partition which terms to count.
pub fn select(
    partitions: Vec<Vec<SingletonFilter>>,
    extraction: &Extraction<'_>,
) -> Vec<Vec<SelectedKeys>> {
    let languages = transposed(partitions).into_iter();
    transposed(languages.map(|filters| SingletonFilter::select(&filters, extraction.min_count)))
}

/// One language's terms in some buckets, in the order asked for and cut to the top.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Ranked {
    list: Terms<Vec<(Term, TermWeight)>>,
    /// Also of the terms that were cut.
    acronyms: Vec<Term>,
    /// The words in all of the language's documents.
    tokens: u64,
    /// Their lengths, if the columns are still to be worked out.
    lengths: Vec<u32>,
}

/// A C-value depends on the terms of other buckets, so then the columns wait for the whole list.
fn waits(extraction: &Extraction<'_>) -> bool {
    extraction.further_columns().contains(&Field::CValue)
}

impl Ranked {
    /// Whether a row of the extraction depends on the terms of other buckets.
    pub fn needs_all_buckets(extraction: &Extraction<'_>) -> bool {
        extraction.limit(usize::MAX) < usize::MAX
            || waits(extraction)
            || extraction.further_columns().contains(&Field::Variants)
    }

    /// The lists of several buckets as one. Each has a list for each language.
    pub fn merge(buckets: Vec<Vec<Self>>, extraction: &Extraction<'_>) -> Vec<Self> {
        let key = extraction.sort_key();
        let together = |mut all: Self, mut more: Self| {
            all.list.terms.append(&mut more.list.terms);
            all.list.total += more.list.total;
            all.list.hidden += more.list.hidden;
            all.acronyms.append(&mut more.acronyms);
            all
        };
        let merged = |lists: Vec<Self>| {
            let mut all = lists.into_iter().reduce(together)?;
            if !waits(extraction) {
                let terms = &mut all.list.terms;
                terms.par_sort_by(|(a, _), (b, _)| in_order((key(a), a), (key(b), b)));
                terms.truncate(extraction.kept());
            }
            Some(all)
        };
        transposed(buckets).into_iter().filter_map(merged).collect()
    }

    /// Drops all but the claims to acronyms. With those of all buckets merged into it, one bucket
    /// gives its own rows of the whole list.
    pub fn keep_claims(&mut self) {
        self.list = Terms::default();
    }

    fn settled(self) -> (Terms, Lengths) {
        let mut terms: Vec<Term> = self.list.terms.into_iter().map(|(term, _)| term).collect();
        settle_acronyms(&mut terms, self.acronyms);
        let (total, hidden) = (self.list.total, self.list.hidden);
        (
            Terms {
                terms,
                total,
                hidden,
            },
            Lengths::new(self.lengths),
        )
    }
}

impl Plan {
    /// Ranks one bucket's terms, from its counts in each partition, and fits their weights. For
    /// any weight but the count, it is an error unless the extraction wants postings.
    pub fn rank(
        &self,
        partitions: Vec<Vec<PartialCounts>>,
        totals: Vec<Totals>,
        settings: &Settings,
        extraction: &Extraction<'_>,
        weighting: Weighting,
    ) -> Result<Vec<Ranked>> {
        Self::check(extraction)?;
        if weighting != Weighting::Count && !extraction.wanted.postings {
            return Err(mw_core::Error::NotGathered("postings").into());
        }
        let (options, waits) = (extraction.options(), waits(extraction));
        let rank = |((plan, parts), totals): ((&LanguagePlan, Vec<_>), Totals)| {
            let loaded = plan.language.load(settings.dictionary.as_deref())?;
            let mut found =
                PartialCounts::rank(&parts, totals.words, loaded, settings.analysis(), &options)?;
            drop(parts);
            let (acronyms, lengths) = (acronym_claims(&found.terms), Lengths::new(totals.lengths));
            if extraction.is_plain() {
                found.terms.truncate(extraction.kept());
            } else if !waits {
                let paged = found.map(|terms| Ok(terms.into()))?;
                let arranged =
                    extraction.arranged(plan.language, paged, &lengths, &settings.workspace);
                found = arranged?.map(Paged::into_vec)?;
            }
            let weights = weights(&found.terms, &lengths, weighting);
            if !waits {
                (found.terms.iter_mut()).for_each(|term| term.keep_only(Wanted::default()));
            }
            Ok(Ranked {
                list: found.map(|terms| Ok(terms.into_iter().zip(weights).collect()))?,
                acronyms,
                tokens: totals.tokens,
                lengths: if waits {
                    lengths.as_slice().into()
                } else {
                    Vec::new()
                },
            })
        };
        let each = self.languages.iter().zip(transposed(partitions));
        each.zip(totals).map(rank).collect()
    }

    /// What [`Extraction::run_paged`] gives on one machine, from the merged buckets. Its terms
    /// have no postings. Without any bucket, it is the empty list.
    pub fn list(
        &self,
        ranked: Vec<Ranked>,
        settings: &Settings,
        extraction: &Extraction<'_>,
    ) -> Result<TermList<PagedTerms>> {
        let section = |(plan, ranked): (&LanguagePlan, Ranked)| {
            let loaded = plan.language.load(settings.dictionary.as_deref())?;
            let (terms, lengths) = ranked.settled();
            let mut terms = terms.map(|terms| Ok(terms.into()))?;
            if waits(extraction) {
                terms = extraction.arranged(plan.language, terms, &lengths, &settings.workspace)?;
            }
            extraction.section(plan.language, loaded, terms, plan.documents())
        };
        let each =
            (self.languages.iter()).zip(ranked.into_iter().chain(repeat_with(Ranked::default)));
        Ok(extraction.list(each.map(section).collect::<Result<_>>()?))
    }

    /// The vocabulary that [`crate::matrix::Fitted`] has on one machine, from the merged buckets.
    pub fn vocabulary(
        &self,
        ranked: Vec<Ranked>,
        settings: &Settings,
        weighting: Weighting,
    ) -> Result<Vocabulary> {
        self.require_words(ranked.iter().any(|ranked| ranked.tokens > 0))?;
        let entries = self
            .languages
            .iter()
            .zip(ranked)
            .flat_map(|(plan, ranked)| {
                let terms = ranked.list.terms.into_iter();
                terms.map(|(term, weight)| Entry::new(plan.language, &term, weight))
            });
        Ok(Vocabulary::new(entries.collect(), settings, weighting))
    }
}
