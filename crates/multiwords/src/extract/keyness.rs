//! How much more often a collection has a term than its reference does.

use mw_core::stats::{Frequency, g_squared, log_ratio, simple_maths};
use mw_core::terms::PagedTerms;
use mw_core::{Method, Term};
use serde_json::Value;

use super::{Extraction, Field};
use crate::collection::Part;
use crate::languages::Language;
use crate::{Collection, Error, Remedy, Result};

/// The columns that a reference always brings.
pub(super) const KEYNESS_COLUMNS: [Field; 6] = [
    Field::Keyness,
    Field::ReferenceCf,
    Field::PerMillion,
    Field::ReferencePerMillion,
    Field::G2,
    Field::LogRatio,
];

/// What simple maths adds to each rate per million, as is usual.
const SMOOTHING: f64 = 1.0;

impl Field {
    pub(super) fn needs_reference(self) -> bool {
        self == Self::SimpleMaths || KEYNESS_COLUMNS.contains(&self)
    }
}

/// The counts of a list's terms in the reference.
pub(super) struct ReferenceCounts {
    counts: Vec<u32>,
    words: u64,
}

impl ReferenceCounts {
    pub fn of(&self, term: usize) -> Frequency {
        Frequency {
            count: self.counts[term].into(),
            total: self.words,
        }
    }
}

impl Extraction<'_> {
    /// Counts the terms of a collection of so many words in the reference, if there is one.
    pub(super) fn in_reference(
        &self,
        language: &Language,
        terms: &PagedTerms,
        words: u64,
    ) -> Result<Option<ReferenceCounts>> {
        let Some(reference) = self.reference.filter(|_| words > 0) else {
            return Ok(None);
        };
        let Some(Part { corpus, .. }) =
            (reference.parts.iter()).find(|part| part.language == language)
        else {
            return Err(Error::Setting(
                format!(
                    "the reference holds no {} text; give one that does",
                    language.name
                ),
                Remedy::Language,
            ));
        };
        Ok(Some(ReferenceCounts {
            counts: corpus.frequencies(&corpus.term_set_of(terms)?)?,
            words: corpus.tokens(),
        }))
    }

    /// The value of a column that needs the reference, for a term among so many words.
    pub(super) fn keyness(&self, field: Field, term: &Term, words: u64, other: Frequency) -> f64 {
        let own = Frequency {
            count: term.cf.into(),
            total: words,
        };
        match field {
            Field::ReferenceCf => other.count as f64,
            Field::PerMillion => own.per_million(),
            Field::ReferencePerMillion => other.per_million(),
            Field::LogRatio => log_ratio(own, other),
            Field::SimpleMaths => simple_maths(own, other, SMOOTHING),
            // The score keeps frequent phrases that are no terms from leading.
            Field::Keyness if self.method == Method::Phrases => {
                f64::from(term.score) * g_squared(own, other)
            }
            _ => g_squared(own, other),
        }
    }
}

/// The sizes that keyness was computed from, by name. Each language is compared apart, so with
/// several there are also the words of each.
pub fn keyness_sizes(collection: &Collection, reference: &Collection) -> Vec<(String, Value)> {
    let mut sizes = vec![("reference_documents".into(), reference.documents().into())];
    for (name, side) in [("words", collection), ("reference_words", reference)] {
        let words = (side.parts.iter()).map(|part| (part.language.code, part.corpus.tokens()));
        let total: u64 = words.clone().map(|(_, words)| words).sum();
        sizes.push((name.into(), total.into()));
        if collection.is_mixed() || reference.is_mixed() {
            sizes.push((format!("{name}_by_language"), words.collect()));
        }
    }
    sizes
}
