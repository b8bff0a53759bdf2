//! The two questions that a corpus answers: which terms it has, and how often it has given ones.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::discover::{Lookup, Selection};
use crate::evidence::Evidence;
use crate::rank::{Ranking, Rows};
use crate::sighting::Sightings;
use crate::token::Token;
use crate::{Corpus, Error, PagedTerms, Ranker, Result, Term, Wanted};

/// How terms are found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// Noun phrases anywhere in the collection, ranked by how much they behave like terms.
    #[default]
    Phrases,
    /// The paper's: noun-ended runs that two sentences of one document share, ranked by count.
    Repeats,
}

impl FromStr for Method {
    type Err = String;

    fn from_str(name: &str) -> std::result::Result<Self, String> {
        crate::language::from_name(name)
    }
}

/// What to extract.
#[derive(Clone, Copy, Debug)]
pub struct Options<'a> {
    /// How terms are found.
    pub method: Method,
    /// The fewest occurrences of a listed term. A known term needs one.
    pub min_count: u32,
    /// Terms that hold one of these are left out, unless they are known.
    pub stop_words: &'a [String],
    /// These terms are left out.
    pub rejected: &'a [String],
    /// The further facts to gather.
    pub wanted: Wanted,
    /// A ranking in place of the language's own.
    pub ranker: Option<&'a Ranker>,
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self {
            method: Method::Phrases,
            min_count: 2,
            stop_words: &[],
            rejected: &[],
            wanted: Wanted::default(),
            ranker: None,
        }
    }
}

/// A ranked list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terms<T = Vec<Term>> {
    /// Best first.
    pub terms: T,
    /// How many more there are below [`Options::min_count`].
    pub hidden: u64,
}

impl Terms<PagedTerms> {
    pub(crate) fn in_memory(self) -> Result<Terms> {
        Ok(Terms {
            terms: self.terms.into_vec()?,
            hidden: self.hidden,
        })
    }
}

/// What a term takes in memory, with its share of written forms.
const TERM_BYTES: usize = 128;

impl Corpus<'_> {
    /// Finds, counts and ranks the terms.
    pub fn extract(&self, options: &Options<'_>) -> Result<Terms> {
        self.rank(options, usize::MAX, usize::MAX)?.0.in_memory()
    }

    /// The `top` best terms of [`Corpus::extract`], and the number of all. A list that is too long
    /// for the budget of the corpus's workspace goes to its overflow.
    pub fn extract_paged(
        &self,
        options: &Options<'_>,
        top: usize,
    ) -> Result<(Terms<PagedTerms>, usize)> {
        let held = self.workspace.budget() / TERM_BYTES / rayon::current_num_threads();
        self.rank(options, top, held)
    }

    /// Each thread holds about `held` terms at most.
    fn rank(
        &self,
        options: &Options<'_>,
        top: usize,
        held: usize,
    ) -> Result<(Terms<PagedTerms>, usize)> {
        let (scope, usages) = self.survey(options.method, self.tokens())?;
        let ranking = Ranking::new(
            self.language,
            &self.analysis,
            options,
            &self.vocabulary,
            &usages,
        )?;
        drop(usages);
        let selection = Selection::of_corpus(self, scope, options.min_count)?;
        let sightings = self.sight(&selection)?;
        let hidden = selection.hidden;
        drop(selection);
        let parts = self.fold_evidence(
            sightings,
            options.wanted,
            |token| ranking.prefetch(token),
            |rows: &mut Rows, _, evidence, example| {
                ranking.add(rows, evidence, example);
                rows.put_away_past(held, top, &self.workspace)
            },
        )?;
        ranking.finish(parts, hidden, top, &self.workspace)
    }

    /// Counts the given terms, whether or not extraction would find them, and gives them in the
    /// same order. One that never occurs is shown as it was given.
    ///
    /// A term that holds punctuation occurs only if the corpus was analysed with it as known.
    pub fn count(&self, terms: &[impl AsRef<str> + Sync], wanted: Wanted) -> Result<Vec<Term>> {
        let (selection, numbers) = self.select(terms)?;
        let options = Options {
            wanted,
            ..Options::default()
        };
        let ranking = Ranking::new(
            self.language,
            &self.analysis,
            &options,
            &self.vocabulary,
            &[],
        )?;
        let parts = self.fold_evidence(
            self.sight(&selection)?,
            wanted,
            |token| ranking.prefetch(token),
            |found: &mut Vec<_>, term, evidence, example| {
                found.push((term, ranking.describe(evidence, example)));
                Ok(())
            },
        )?;
        let found: rustc_hash::FxHashMap<u32, Term> = parts.into_iter().flatten().collect();
        let absent = |text: &str| Term {
            text: text.trim().into(),
            ..Term::default()
        };
        let counted = |(text, number): (&_, u32)| {
            found
                .get(&number)
                .cloned()
                .unwrap_or_else(|| absent(AsRef::as_ref(text)))
        };
        Ok(terms.iter().zip(numbers).map(counted).collect())
    }

    /// Whether each text holds a word of the corpus's language, as a term to count must.
    pub fn can_count(&self, terms: &[impl AsRef<str> + Sync]) -> Result<Vec<bool>> {
        Ok(Lookup::new(self.language, &self.analysis, terms)?
            .keys
            .iter()
            .map(Option::is_some)
            .collect())
    }

    /// A selection of just these terms, and the number of each in it.
    pub(crate) fn select(&self, terms: &[impl AsRef<str> + Sync]) -> Result<(Selection, Vec<u32>)> {
        let lookup = Lookup::new(self.language, &self.analysis, terms)?;
        let selection = Selection::of_lookup(&lookup)?;
        let numbers = lookup.keys.iter().zip(terms).map(|(key, term)| {
            key.and_then(|key| selection.numbering.place(key))
                .ok_or_else(|| Error::EmptyTerm(term.as_ref().to_owned()))
        });
        let numbers = numbers.collect::<Result<_>>()?;
        Ok((selection, numbers))
    }

    /// Hands `take` the number, the evidence and the example of each term that was sighted.
    pub(crate) fn fold_evidence<S: Default + Send>(
        &self,
        sightings: Sightings,
        wanted: Wanted,
        foresee: impl Fn(Token) + Sync,
        take: impl Fn(&mut S, u32, &mut Evidence, Option<String>) -> Result<()> + Sync,
    ) -> Result<Vec<S>> {
        self.workspace
            .fold(sightings.buckets, S::default, |state, bucket| {
                let mut evidence = Evidence::default();
                sightings.each_term(bucket, &foresee, |term, records| {
                    evidence.gather(records, wanted.postings);
                    let example = if wanted.examples {
                        self.example(records)?
                    } else {
                        None
                    };
                    take(state, term, &mut evidence, example)
                })
            })
    }
}
