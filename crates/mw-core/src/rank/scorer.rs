//! Puts a score together from the rules and the fitted trees.

use std::borrow::Cow;

use super::features::{Candidate, Features};
use super::profile::{self, Profile};
use super::trees::Batch;
use super::{Ranker, WordStatistics, penalties};
use crate::Result;
use crate::corpus::{Case, Vocabulary};
use crate::language::{Class, Head, Language};
use crate::occurrences::{Reading, TermStatistics};
use crate::terms::Term;

pub(crate) struct Scorer<'a> {
    language: &'a dyn Language,
    vocabulary: &'a Vocabulary,
    head: Head,
    ranker: Option<Cow<'a, Ranker>>,
    /// For each word.
    profiles: Vec<Profile>,
    /// The words in the collection.
    tokens: f32,
}

impl<'a> Scorer<'a> {
    /// Without a `ranker`, it takes the language's own.
    pub fn new(
        language: &'a dyn Language,
        vocabulary: &'a Vocabulary,
        words: &WordStatistics,
        ranker: Option<&'a Ranker>,
    ) -> Result<Self> {
        let own = || language.ranker().map(|text| text.parse().map(Cow::Owned));
        Ok(Self {
            language,
            vocabulary,
            head: language.pattern().head(),
            ranker: (ranker.map(Cow::Borrowed).map(Ok).or_else(own)).transpose()?,
            profiles: profile::of_words(vocabulary, words),
            tokens: words.tokens,
        })
    }

    pub(super) fn features(
        &self,
        term: &Term,
        statistics: &TermStatistics,
        reading: &Reading,
    ) -> Features {
        let candidate = Candidate {
            vocabulary: self.vocabulary,
            profiles: &self.profiles,
            statistics,
            reading,
            head: self.head,
            attestation: self.language.attestation(term.text()),
        };
        candidate.features()
    }

    /// The part of the score that is not fitted. The user's known terms get no penalty.
    pub(super) fn log_odds_by_rules(
        &self,
        term: &Term,
        statistics: &TermStatistics,
        reading: &Reading,
        is_known: bool,
    ) -> f32 {
        let base = match self.ranker {
            Some(_) => 0.0,
            None => penalties::unfitted_score(statistics),
        };
        // The trees for single words have seen large counts, and frequent words are often general.
        let is_phrase = !reading.is_single_word();
        let mut log_odds = base + f32::from(is_phrase) * penalties::prominence(statistics);
        if !is_known {
            log_odds += penalties::junk(
                self.vocabulary,
                statistics,
                reading,
                term.is_name,
                self.head,
            );
            if term.is_name {
                log_odds += penalties::obscure_name(statistics, self.tokens);
            } else if let [word] = reading.tokens[..]
                && let word = self.vocabulary.word(word)
                && word.case != Case::None
            {
                log_odds += penalties::obscure_word(statistics, self.tokens);
                // Acronyms crowd a large collection as names do.
                if word.class == Class::Unknown && word.case == Case::Upper {
                    log_odds += penalties::obscure_name(statistics, self.tokens);
                }
            }
        }
        log_odds
    }

    /// Empties the batch. It holds the features of the last of `terms`, whose scores so far are
    /// [`Scorer::log_odds_by_rules`].
    pub(super) fn finish_scores(&self, batch: &mut Batch, terms: &mut Vec<Term>, min_score: f32) {
        let fitted = self.ranker.as_ref().map(|ranker| ranker.log_odds(batch));
        let first = terms.len() - batch.clear();
        for (index, term) in terms[first..].iter_mut().enumerate() {
            let log_odds = term.score + fitted.map_or(0.0, |fitted| fitted[index]);
            term.score = 1.0 / (1.0 + (-log_odds).exp());
        }
        (terms.extract_if(first.., |term| term.score < min_score)).for_each(drop);
    }
}
