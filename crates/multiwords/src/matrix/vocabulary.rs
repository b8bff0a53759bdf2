//! The columns of a matrix with their fitted weights, to be applied to any documents.

use mw_core::stats::{Lengths, TermWeight, Weighting};
use mw_core::terms::Matrix;
use mw_core::{Matching, Term};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Counts, Vectorizer};
use crate::collection::{Part, WITH_POSTINGS};
use crate::languages::{Language, LanguageRef};
use crate::{Collection, Error, Remedy, Result, Settings};

/// One column.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The term as its list shows it.
    pub term: String,
    /// The language whose documents it is counted in.
    pub language: LanguageRef,
    /// What turns its count into a weight.
    pub weight: TermWeight,
}

/// Columns, their weights, and the settings that decide what an occurrence is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vocabulary<T = Vec<Entry>> {
    /// Which spellings are one term.
    pub matching: Matching,
    /// The language of every document; without one, each goes to its own.
    pub language: Option<LanguageRef>,
    /// The languages that were told apart when it was made. With a later one among them, a text
    /// that was read as English might go to that, and lose its counts.
    #[serde(default = "first_languages")]
    pub among: Vec<LanguageRef>,
    /// The terms that the documents were analysed with as known.
    pub known: Vec<String>,
    /// The kind of weight.
    pub weighting: Weighting,
    /// The columns, in order.
    pub terms: T,
}

/// The languages of a stored vocabulary that names none.
fn first_languages() -> Vec<LanguageRef> {
    ["en", "zh", "ja"]
        .into_iter()
        .filter_map(Language::by_tag)
        .collect()
}

/// Fits the weights of terms in documents of these lengths. Plain counts need no fitting, so for
/// them the terms need no postings.
pub(crate) fn weights(terms: &[Term], lengths: &Lengths, weighting: Weighting) -> Vec<TermWeight> {
    let postings: Vec<_> = match weighting {
        Weighting::Count => vec![&[][..]; terms.len()],
        _ => terms.iter().map(Term::postings).collect(),
    };
    weighting.fit(&postings, lengths)
}

impl Entry {
    pub(crate) fn new(language: LanguageRef, term: &Term, weight: TermWeight) -> Self {
        Self {
            term: term.text().to_owned(),
            language,
            weight,
        }
    }

    /// The columns of one language's terms, with their [`weights`].
    pub(super) fn fit(
        language: LanguageRef,
        terms: &[Term],
        lengths: &Lengths,
        weighting: Weighting,
    ) -> Vec<Self> {
        let each = terms.iter().zip(weights(terms, lengths, weighting));
        (each.map(|(term, weight)| Self::new(language, term, weight))).collect()
    }
}

impl<T> Vocabulary<T> {
    /// `settings` are those that the documents were read with.
    pub(crate) fn new(terms: T, settings: &Settings, weighting: Weighting) -> Self {
        Self {
            matching: settings.matching,
            language: settings.language,
            among: settings.among.clone(),
            known: settings.known.clone(),
            weighting,
            terms,
        }
    }

    /// The same with its columns in another form.
    pub(super) fn with_terms<U>(&self, terms: U) -> Vocabulary<U> {
        Vocabulary {
            matching: self.matching,
            language: self.language,
            among: self.among.clone(),
            known: self.known.clone(),
            weighting: self.weighting,
            terms,
        }
    }
}

impl Vocabulary {
    /// The user's terms as columns, in their order, with weights fitted to the collection, and
    /// their counts there. Each is counted in the language that holds it most often. It is an
    /// error unless the collection was read [`Settings::looking_for`] the terms.
    pub fn of_terms(
        collection: &Collection,
        terms: &[String],
        weighting: Weighting,
    ) -> Result<(Self, Counts)> {
        let fit = |part: &Part, texts: &[&str]| {
            let counted = part.corpus.count(texts, WITH_POSTINGS)?;
            let weights = weights(&counted, &Lengths::new(part.corpus.lengths()), weighting);
            Ok(counted.into_iter().zip(weights).collect())
        };
        let found = collection.look_up(terms, fit, |(term, _): &(Term, TermWeight)| {
            term.cf as usize
        })?;
        let found: Vec<_> = found.iter().map(|answers| &answers[0]).collect();
        let entries = terms
            .iter()
            .zip(&found)
            .map(|(term, (part, (_, weight)))| Entry {
                term: term.clone(),
                language: part.language,
                weight: *weight,
            });
        let columns = (found.iter()).map(|(part, (term, _))| (*part, std::slice::from_ref(term)));
        Ok((
            Self::new(entries.collect(), &collection.settings, weighting),
            Counts::of_parts(collection, columns),
        ))
    }

    /// See [`Vectorizer::settings`].
    pub fn settings(&self, others: Settings) -> Settings {
        Vectorizer::new(self).settings(others)
    }

    /// Fails if something that the user asks for is at odds with what is stored.
    pub fn check(
        &self,
        language: Option<&Language>,
        matching: Option<Matching>,
        weighting: Option<Weighting>,
    ) -> Result<()> {
        let has = |language| self.terms.iter().any(|entry| entry.language == language);
        let (stored, remedy) = match (language, matching, weighting) {
            (Some(asked), ..) if self.language != Some(asked) && !has(asked) => (
                format!("has no {} terms", asked.name),
                Remedy::StoredLanguage,
            ),
            (_, Some(asked), _) if asked != self.matching => (
                format!("was made with the matching {}", self.matching),
                Remedy::StoredMatching,
            ),
            (.., Some(asked)) if asked != self.weighting => (
                format!("holds the weight {}", self.weighting),
                Remedy::StoredWeight,
            ),
            _ => return Ok(()),
        };
        Err(Error::Setting(format!("the vocabulary {stored}"), remedy))
    }

    /// Fails unless the weight has the stored one's name, whatever its model.
    pub fn check_weight_name(&self, weighting: Option<Weighting>) -> Result<()> {
        self.check(
            None,
            None,
            weighting.filter(|asked| asked.key() != self.weighting.key()),
        )
    }

    pub(super) fn check_reading(&self, Collection { settings, .. }: &Collection) -> Result<()> {
        if settings.matching != self.matching || settings.known != self.known {
            return Err(Error::OtherSettings);
        }
        Ok(())
    }

    /// Counts the columns in a collection. It is an error unless that was read with
    /// [`Vocabulary::settings`]. For many collections, a [`Vectorizer`] is faster.
    pub fn count(&self, collection: &Collection) -> Result<Counts> {
        Vectorizer::new(self).count(collection)
    }

    /// The weights of counts of these columns, with an entry wherever there is a count.
    pub fn weigh(&self, Counts { matrix, lengths }: &Counts) -> Matrix<f64> {
        let row = |(document, &length): (usize, &u32)| {
            let weigh = move |(term, count)| self.terms[term as usize].weight.weigh(count, length);
            matrix.row(document).map(weigh)
        };
        Matrix {
            columns: matrix.columns,
            row_starts: matrix.row_starts.clone(),
            terms: matrix.terms.clone(),
            values: lengths.par_iter().enumerate().flat_map_iter(row).collect(),
        }
    }
}
