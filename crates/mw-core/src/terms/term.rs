//! A term of a collection, as the core gives it.

use std::cmp::Ordering;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use super::{acronyms, forms, names};
use crate::corpus::{Token, Vocabulary};
use crate::language::Language;
use crate::occurrences::{Example, Gather, TermStatistics};
use crate::stats::Posting;
use crate::storage::{Key, Pageable};

/// The facts about each term that cost time or memory, and are gathered on request.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Wanted {
    /// [`Term::postings`], which fits, measures and matrices need.
    pub postings: bool,
    /// [`Term::example`]. The corpus must have kept its text.
    pub examples: bool,
    /// What [`super::containers`] and [`super::c_values`] need.
    pub nesting: bool,
    /// [`Term::features`], for fitting a ranker.
    pub features: bool,
}

impl From<Wanted> for Gather {
    fn from(wanted: Wanted) -> Self {
        Self {
            postings: wanted.postings,
            example: wanted.examples,
        }
    }
}

/// A term with its counts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Term {
    pub(crate) text: CompactString,
    /// How often it occurs in the collection.
    pub cf: u32,
    /// How many documents hold it.
    pub df: u32,
    /// Higher is better: between 0 and 1 for phrases, and cf for the paper's method.
    pub score: f32,
    /// Whether it looks like the name of a person, place, body or product.
    pub is_name: bool,
    /// Absent for most terms, which keeps a list of millions small.
    pub(crate) details: Option<Box<Details>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Details {
    /// Empty if the term has only one form.
    pub forms: Vec<(CompactString, u32)>,
    pub acronym: Option<CompactString>,
    pub postings: Vec<Posting>,
    pub example: Option<Box<Example>>,
    pub nesting: Option<Box<Nesting>>,
    pub features: Vec<u8>,
    pub values: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Nesting {
    pub key: Key,
    pub words: u32,
    pub size: u32,
    /// The keys of the shorter runs inside it.
    pub parts: Vec<Key>,
}

impl AsRef<str> for Term {
    fn as_ref(&self) -> &str {
        &self.text
    }
}

impl Pageable for Term {
    fn bytes(&self) -> usize {
        // Also for a long text, and for the room that a growing list keeps free.
        const LEAST: usize = 2 * size_of::<Term>();
        const NESTING: usize = 128;
        let of_details = |details: &Details| {
            size_of::<Details>()
                + size_of_val(&details.forms[..])
                + size_of_val(&details.postings[..])
                + size_of_val(&details.values[..])
                + (details.example.as_ref()).map_or(0, |example| example.sentence.len())
                + (details.nesting.as_ref()).map_or(0, |_| NESTING)
        };
        LEAST + self.details.as_deref().map_or(0, of_details)
    }
}

impl Term {
    /// The term with cf as its score, judged by the tokens of its main reading.
    pub(crate) fn new(
        language: &dyn Language,
        vocabulary: &Vocabulary,
        statistics: &TermStatistics,
        tokens: &[Token],
        wanted: Wanted,
    ) -> Self {
        let mut postings = statistics.postings.clone();
        postings.sort_unstable_by_key(|posting| posting.document);
        let (text, forms) = forms::written(vocabulary, &statistics.readings);
        let details = Details {
            forms,
            acronym: acronyms::of_term(vocabulary, statistics, tokens),
            postings,
            nesting: (wanted.nesting).then(|| Box::new(Nesting::new(vocabulary, tokens))),
            ..Details::default()
        };
        Self {
            text,
            cf: statistics.cf,
            df: statistics.df,
            score: statistics.cf as f32,
            is_name: names::is_name(language, vocabulary, statistics, tokens),
            details: (details != Details::default()).then(|| Box::new(details)),
        }
    }

    pub(crate) fn with_example(mut self, example: Option<Example>) -> Self {
        if let Some(example) = example {
            self.details.get_or_insert_default().example = Some(Box::new(example));
        }
        self
    }

    /// A term that was asked for and never occurs.
    pub(crate) fn absent(text: &str) -> Self {
        Self {
            text: text.trim().into(),
            ..Self::default()
        }
    }

    /// Best first. Ties go by count, then by spelling.
    pub fn rank_order(&self, other: &Self) -> Ordering {
        (other.score.total_cmp(&self.score))
            .then(other.cf.cmp(&self.cf))
            .then_with(|| self.text.cmp(&other.text))
    }

    /// The term's dictionary form, among those that the texts use.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Each written form with its count, most frequent first. The counts sum to cf.
    pub fn forms(&self) -> impl Iterator<Item = (&str, u32)> {
        let several = self
            .details
            .as_ref()
            .map_or(&[][..], |details| &details.forms);
        let only = (several.is_empty() && self.cf > 0).then_some((self.text(), self.cf));
        several
            .iter()
            .map(|(form, count)| (form.as_str(), *count))
            .chain(only)
    }

    /// The acronym that the text defines for it.
    pub fn acronym(&self) -> Option<&str> {
        self.details.as_ref()?.acronym.as_deref()
    }

    /// Its count in each document that holds it, by document.
    ///
    /// # Panics
    /// If it was extracted without [`Wanted::postings`]. An empty list would pass for a term that
    /// never occurs.
    pub fn postings(&self) -> &[Posting] {
        let postings = (self.details.as_ref()).map_or(&[][..], |details| &details.postings);
        assert!(
            postings.len() == self.df as usize,
            "{}",
            crate::Error::NotGathered("postings")
        );
        postings
    }

    /// A sentence that holds it: its definition, if the text has one. See [`Wanted::examples`].
    pub fn example(&self) -> Option<&Example> {
        self.details.as_ref()?.example.as_deref()
    }

    /// The numbers that [`Term::set_values`] gave it.
    pub fn values(&self) -> &[f64] {
        self.details.as_ref().map_or(&[], |details| &details.values)
    }

    /// Gives it further numbers, which stay with it when a list is sorted or spilled.
    pub fn set_values(&mut self, values: Vec<f64>) {
        if !values.is_empty() {
            self.details.get_or_insert_default().values = values;
        }
    }

    /// Frees its postings and its nesting, unless they are wanted.
    pub fn keep_only(&mut self, wanted: Wanted) {
        if let Some(details) = &mut self.details {
            details.nesting.take_if(|_| !wanted.nesting);
            if !wanted.postings {
                details.postings = Vec::new();
            }
        }
    }

    /// What the ranker saw, in the order of [`crate::training::feature_names`]. See [`Wanted::features`].
    pub fn features(&self) -> &[u8] {
        self.details
            .as_ref()
            .map_or(&[], |details| &details.features)
    }
}
