//! From a term's evidence to its row in the list.

mod features;
mod forms;
mod profile;
mod ranker;
mod rows;
mod rules;

use prefetch_index::prefetch_index;
use rustc_hash::FxHashSet;

pub use features::feature_names;
pub use ranker::{DEPTH, Ranker, Tree, UNIT};
pub(crate) use rows::Rows;

use self::features::Features;
use self::profile::Profile;
use self::ranker::BATCH;
use crate::discover::{Lookup, Usage};
use crate::evidence::Evidence;
use crate::term::{Details, Nesting};
use crate::token::Token;
use crate::vocabulary::Vocabulary;
use crate::{
    Analysis, Key, Language, Options, PagedTerms, Result, Term, Terms, Workspace, nesting,
};

/// What all rows of one list are made with.
pub(crate) struct Ranking<'a> {
    language: &'a dyn Language,
    vocabulary: &'a Vocabulary,
    /// The words in the collection.
    tokens: f32,
    options: &'a Options<'a>,
    ranker: Option<&'a Ranker>,
    /// For each word; empty when terms are ranked by count.
    profiles: Vec<Profile>,
    known: FxHashSet<Key>,
    stop_words: FxHashSet<Key>,
    rejected: FxHashSet<Key>,
}

impl<'a> Ranking<'a> {
    pub fn new(
        language: &'a dyn Language,
        analysis: &Analysis,
        options: &'a Options<'a>,
        vocabulary: &'a Vocabulary,
        usages: &[Usage],
    ) -> Result<Self> {
        let keys = |terms: &[String]| {
            Lookup::new(language, analysis, terms).map(|lookup| lookup.key_set())
        };
        let tokens = usages.iter().map(|usage| usage.frequency).sum::<u64>() as f32;
        Ok(Self {
            language,
            tokens,
            vocabulary,
            options,
            ranker: if usages.is_empty() {
                None
            } else {
                options.ranker.or_else(|| language.ranker())
            },
            profiles: profile::of_words(vocabulary, usages, tokens),
            known: keys(&analysis.known)?,
            stop_words: keys(options.stop_words)?,
            rejected: keys(options.rejected)?,
        })
    }

    /// Asks for the memory that a row with this word will read.
    #[inline]
    pub fn prefetch(&self, token: Token) {
        prefetch_index(&self.profiles, token.word());
        self.vocabulary.prefetch_word(token);
    }

    /// Adds the term's row, unless the options leave it out.
    pub fn add(&self, rows: &mut Rows, evidence: &mut Evidence, example: Option<String>) {
        let is_among = |keys: &FxHashSet<Key>| {
            !keys.is_empty() && keys.contains(&self.vocabulary.key(&evidence.readings[0].tokens))
        };
        let (is_known, is_rejected) = (is_among(&self.known), is_among(&self.rejected));
        if evidence.cf < self.options.min_count && !is_known {
            rows.below_minimum += 1;
            return;
        }
        let mut term = self.describe(evidence, example);
        let tokens = forms::plainest_reading(self.vocabulary, evidence);
        let holds_stop_word =
            || nesting::runs(self.vocabulary, tokens).any(|run| self.stop_words.contains(&run));
        if is_rejected || (!self.stop_words.is_empty() && !is_known && holds_stop_word()) {
            return;
        }
        if self.profiles.is_empty() {
            return rows.terms.push(term);
        }

        let attestation = self.language.attestation(&term.text);
        let features = Features::new(
            self.vocabulary,
            &self.profiles,
            evidence,
            tokens,
            attestation,
        );
        let base = if self.ranker.is_some() {
            0.0
        } else {
            rules::unfitted_score(evidence)
        };
        term.score = base + rules::prominence(evidence);
        if !is_known {
            term.score += rules::junk(self.vocabulary, evidence, tokens, term.is_name);
            if term.is_name {
                term.score += rules::obscure_name(evidence, self.tokens);
            }
        }
        if self.options.wanted.features {
            term.details.get_or_insert_default().features = features.bytes().to_vec();
        }
        rows.columns
            .iter_mut()
            .zip(features.bytes())
            .for_each(|(column, &value)| column[rows.waiting] = value);
        rows.terms.push(term);
        rows.waiting += 1;
        if rows.waiting == BATCH {
            self.score_waiting(rows);
        }
    }

    /// The term with cf as its score. Takes the evidence's postings.
    pub fn describe(&self, evidence: &mut Evidence, example: Option<String>) -> Term {
        let (text, forms) = forms::written(self.vocabulary, &evidence.readings);
        let tokens = forms::plainest_reading(self.vocabulary, evidence);
        let is_name = forms::is_name(self.vocabulary, evidence, tokens);
        let nesting = self
            .options
            .wanted
            .nesting
            .then(|| Box::new(Nesting::new(self.vocabulary, tokens)));
        let acronym = (!evidence.acronyms.is_empty())
            .then(|| forms::written(self.vocabulary, &evidence.acronyms).0);
        let mut postings = std::mem::take(&mut evidence.postings);
        postings.sort_unstable_by_key(|posting| posting.document);
        let details = Details {
            forms,
            acronym,
            postings,
            example,
            nesting,
            features: Vec::new(),
        };
        let details = (details != Details::default()).then(|| Box::new(details));
        Term {
            text,
            cf: evidence.cf,
            df: evidence.df,
            score: evidence.cf as f32,
            is_name,
            details,
        }
    }

    fn score_waiting(&self, rows: &mut Rows) {
        let fitted = self
            .ranker
            .map_or([0.0; BATCH], |ranker| ranker.log_odds(&rows.columns));
        let first = rows.terms.len() - std::mem::take(&mut rows.waiting);
        for (term, log_odds) in rows.terms[first..].iter_mut().zip(fitted) {
            term.score = 1.0 / (1.0 + (-(term.score + log_odds)).exp());
        }
    }

    /// The `top` best rows of all threads, and the number of all.
    pub fn finish(
        &self,
        mut parts: Vec<Rows>,
        mut hidden: u64,
        top: usize,
        workspace: &Workspace,
    ) -> Result<(Terms<PagedTerms>, usize)> {
        for rows in &mut parts {
            if rows.waiting > 0 {
                self.score_waiting(rows);
            }
            hidden += rows.below_minimum;
        }
        let (terms, total) = rows::in_order(parts, top, workspace)?;
        Ok((Terms { terms, hidden }, total))
    }
}
