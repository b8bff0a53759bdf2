//! The models compared over many terms, and the Zipf curve.
//!
//! ```
//! use multiwords::compare::Comparing;
//! use multiwords::{Collection, Settings};
//!
//! let texts = ["Each wind turbine is tested.", "Wind turbines are tall."];
//! let collection = Collection::of_texts(texts.map(String::from), Settings::default())?;
//! let result = Comparing::default().run(&collection)?;
//! assert_eq!(result.comparisons[0].in_sample.overall.terms, 1);
//! # Ok::<(), multiwords::Error>(())
//! ```

mod groups;
mod readable;
mod table;

use std::collections::BTreeMap;

use mw_core::stats::{
    self, Comparison, HeldOut, HeldOutSums, InSample, InSampleSums, Lengths, Zipf,
};
use mw_core::terms::PagedTerms;
use mw_core::{Corpus, Term};
use serde::Serialize;

use self::groups::GroupTerms;
pub use self::groups::TermGroup;
pub use self::table::Stratum;
use crate::collection::{Part, WITH_POSTINGS};
use crate::extract::Extraction;
use crate::languages::Language;
use crate::{Collection, Error, Result};

/// The most parts that the documents of one language may be compared in.
pub const MAX_PARTS: usize = 1_000;

/// The most curves in the Zipf plot, which has only this many colours.
const MAX_CURVES: usize = 7;

/// What to compare.
#[derive(Clone, Default)]
pub struct Comparing<'a> {
    /// How terms are chosen if there are no groups.
    pub extraction: Extraction<'a>,
    /// The user's terms, each group compared apart. The collection must have been read
    /// [`crate::Settings::looking_for`] them.
    pub groups: Vec<TermGroup>,
}

/// The result, as `mw compare` gives it in JSON.
#[derive(Debug, Serialize)]
pub struct Comparisons {
    /// The documents in all languages.
    pub documents: usize,
    /// For each language: all its documents, then each part that [`Part::groups`] names.
    /// Each of those comes once for each group of terms.
    pub comparisons: Vec<Compared>,
}

impl Comparisons {
    /// The Zipf curves of the first seven comparisons, as SVG.
    pub fn zipf_plot(&self) -> String {
        let drawn = self.comparisons.iter().take(MAX_CURVES);
        let titles: Vec<String> = drawn.clone().map(Compared::title).collect();
        let zipfs = drawn.map(|compared| &compared.zipf);
        let curves: Vec<_> = titles.iter().map(String::as_str).zip(zipfs).collect();
        mw_report::zipf_plot(&curves)
    }
}

/// The comparison for one set of terms in one set of documents.
#[derive(Debug, Serialize)]
pub struct Compared {
    /// The language's code.
    pub language: &'static str,
    /// The part of the collection; none for all documents of the language.
    pub part: Option<String>,
    /// The user's group of terms; none for extracted terms.
    pub group: Option<String>,
    /// N.
    pub documents: usize,
    /// The group's terms that these documents lack.
    pub absent: Vec<String>,
    /// The models, judged on the documents that they were fitted to.
    pub in_sample: Comparison<InSample>,
    /// The models, fitted to terms chosen in one half of the documents and judged on the other.
    /// None if a half is empty, or the first has no terms.
    pub held_out: Option<Comparison<HeldOut>>,
    /// The terms' frequencies against their ranks.
    pub zipf: Zipf,
}

/// Whether a document is in the half that held-out terms are chosen and fitted on.
///
/// Documents 0 and 1, 2 and 3, and so on go to different halves, in an order that has no period
/// (the Thue-Morse sequence). So neither a sorted nor an alternating collection is split by kind.
fn is_training(document: u32) -> bool {
    document.count_ones().is_multiple_of(2)
}

fn postings(terms: &[Term]) -> Vec<&[stats::Posting]> {
    terms.iter().map(Term::postings).collect()
}

/// Compares the models over terms that have postings in documents of these lengths, and gives
/// their Zipf curve. `also` sees each chunk of the terms.
pub(crate) fn in_sample(
    terms: &PagedTerms,
    lengths: &Lengths,
    mut also: impl FnMut(&[Term]) -> Result<()>,
) -> Result<(Comparison<InSample>, Zipf)> {
    let (mut sums, mut frequencies) = (InSampleSums::default(), Vec::new());
    for chunk in terms.chunks() {
        let chunk = chunk?;
        sums.add(&postings(&chunk), lengths);
        frequencies.extend(chunk.iter().map(|term| u64::from(term.cf)));
        also(&chunk)?;
    }
    Ok((sums.finish(), Zipf::new(frequencies)))
}

impl Comparing<'_> {
    /// Compares the models in each language, and in each part if the documents have groups.
    pub fn run(&self, collection: &Collection) -> Result<Comparisons> {
        let mut comparisons = Vec::new();
        for (part, groups) in
            (collection.parts.iter()).zip(groups::by_language(&self.groups, collection)?)
        {
            let members = members(part)?;
            if groups.is_empty() && !self.groups.is_empty() {
                continue;
            }
            comparisons.extend(self.in_corpus(part.language, &part.corpus, &groups)?);
            for (name, documents) in members {
                let corpus =
                    (part.corpus).subset(|document| documents.binary_search(&document).is_ok())?;
                let compared = self.in_corpus(part.language, &corpus, &groups)?;
                comparisons.extend(compared.into_iter().map(|compared| Compared {
                    part: Some(name.to_owned()),
                    ..compared
                }));
            }
        }
        Ok(Comparisons {
            documents: collection.documents(),
            comparisons,
        })
    }

    /// One comparison for each group, or one of the extracted terms.
    fn in_corpus(
        &self,
        language: &'static Language,
        corpus: &Corpus<'_>,
        groups: &[GroupTerms<'_>],
    ) -> Result<Vec<Compared>> {
        let halves = [
            corpus.subset(is_training)?,
            corpus.subset(|document| !is_training(document))?,
        ];
        let lengths = Lengths::new(corpus.lengths());
        let compare = |group: Option<&GroupTerms<'_>>| {
            let choose = |corpus: &Corpus<'_>| -> Result<PagedTerms> {
                Ok(match group {
                    Some(group) => corpus.count(&group.terms, WITH_POSTINGS)?.into(),
                    None => {
                        self.extraction
                            .with_postings()
                            .section_of(language, corpus)?
                            .terms
                    }
                })
            };
            let mut absent = Vec::new();
            let (in_sample, zipf) = in_sample(&choose(corpus)?, &lengths, |terms| {
                let lacking = terms.iter().filter(|term| term.cf == 0);
                absent.extend(lacking.map(|term| term.text().to_owned()));
                Ok(())
            })?;
            absent.extend(group.iter().flat_map(|group| group.foreign.iter().cloned()));
            Ok(Compared {
                language: language.code,
                part: None,
                group: group.map(|group| group.name.to_owned()),
                documents: corpus.documents(),
                absent,
                in_sample,
                held_out: held_out(&choose(&halves[0])?, &halves)?,
                zipf,
            })
        };
        let extracted = groups.is_empty().then_some(None);
        groups
            .iter()
            .map(Some)
            .chain(extracted)
            .map(compare)
            .collect()
    }
}

/// Scores on the second half the terms that were chosen and counted in the first.
fn held_out(chosen: &PagedTerms, halves: &[Corpus<'_>; 2]) -> Result<Option<Comparison<HeldOut>>> {
    if halves[1].tokens() == 0 {
        return Ok(None);
    }
    let mut unseen = halves[1]
        .postings(&halves[1].term_set_of(chosen)?)?
        .into_items()
        .peekable();
    let [training, test] = halves.each_ref().map(|half| Lengths::new(half.lengths()));
    let (mut sums, mut indices) = (HeldOutSums::default(), 0..);
    for chunk in chosen.chunks() {
        let chunk = chunk?;
        let in_test = |index: u32| {
            let own = unseen.next_if(|next| !next.as_ref().is_ok_and(|next| next.0 > index));
            Ok(own.transpose()?.unwrap_or_default().1)
        };
        let in_test: Vec<_> = indices
            .by_ref()
            .take(chunk.len())
            .map(in_test)
            .collect::<Result<_>>()?;
        sums.add(
            stats::Part {
                terms: &postings(&chunk),
                lengths: &training,
            },
            stats::Part {
                terms: &Vec::from_iter(in_test.iter().map(Vec::as_slice)),
                lengths: &test,
            },
        );
    }
    Ok(Some(sums.finish()).filter(|comparison| comparison.overall.terms > 0))
}

/// The documents in each of the groups that a language's documents name, the largest first.
fn members(part: &Part) -> Result<Vec<(&str, Vec<u32>)>> {
    let mut members: BTreeMap<&str, Vec<u32>> = BTreeMap::new();
    for (document, names) in (0..).zip(&part.groups) {
        for name in names {
            members.entry(name).or_default().push(document);
        }
    }
    if members.len() > MAX_PARTS {
        return Err(Error::Invalid(format!(
            "the field has {} values, and at most {MAX_PARTS} parts can be compared; choose a field that many documents share",
            members.len()
        )));
    }
    let mut members = Vec::from_iter(members);
    members.sort_by_key(|(_, documents)| std::cmp::Reverse(documents.len()));
    Ok(members)
}
