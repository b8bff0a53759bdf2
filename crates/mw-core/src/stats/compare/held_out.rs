//! The models judged on documents that they were not fitted on.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;

use super::{Banded, Comparison, Costs, Duel, by_model, fit_and_score};
use crate::stats::{
    Histogram, Lengths, Model, Posting,
    fit::LIKELIHOOD_TIE,
    models::{Sample, ln_add},
};

/// Some documents of a collection, numbered from 0, and each term's postings in them.
#[derive(Debug)]
pub struct Part<'a, P> {
    /// Each term's postings.
    pub terms: &'a [P],
    /// The documents' lengths.
    pub lengths: &'a Lengths,
}

/// How well the models predict a set of terms in unseen documents.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct HeldOut {
    /// How many terms there are. With none, every figure is 0.
    pub terms: usize,
    /// Each model's record.
    pub models: BTreeMap<Model, HeldOutModel>,
    /// G against Poisson by log-likelihood.
    pub g_vs_poisson: Duel,
}

/// One model's record on the test documents.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct HeldOutModel {
    /// Terms on which it has the highest log-likelihood; the simpler model wins a tie.
    pub wins: usize,
    /// A term's log-likelihood over all test documents, averaged over the terms.
    pub mean_log_likelihood: f64,
}

/// Fits all models on `training` and scores them on `test`, leaving empty documents out of both.
///
/// So that no count is impossible, every model is smoothed alike. With n training documents, it
/// predicts (n·P(k) + F(k))/(n + 1), where F(k) = 1/((k + 1)(k + 2)).
///
/// # Panics
/// If the parts do not have the same number of terms.
pub fn compare_held_out<P: AsRef<[Posting]> + Sync>(
    training: Part<'_, P>,
    test: Part<'_, P>,
) -> Comparison<HeldOut> {
    let mut sums = HeldOutSums::default();
    sums.add(training, test);
    sums.finish()
}

/// [`compare_held_out`] for terms that come some at a time.
#[derive(Default)]
pub struct HeldOutSums(Banded<Costs>);

impl HeldOutSums {
    /// Adds the next terms.
    pub fn add<P: AsRef<[Posting]> + Sync>(&mut self, training: Part<'_, P>, test: Part<'_, P>) {
        assert_eq!(
            training.terms.len(),
            test.terms.len(),
            "the parts differ in their terms"
        );
        let histograms: Vec<Histogram> = test
            .terms
            .par_iter()
            .map(|term| Histogram::from_postings(term.as_ref(), test.lengths.nonempty()))
            .collect();
        let documents = training.lengths.nonempty();
        let ln_fallback_share = -f64::from(documents).ln_1p();
        let ln_model_share = f64::from(documents).ln() + ln_fallback_share;
        let smoothed = |count: u32, ln_probability: f64| {
            let k = f64::from(count);
            let ln_fallback = ln_fallback_share - ((k + 1.0) * (k + 2.0)).ln();
            ln_add(ln_model_share + ln_probability, ln_fallback)
        };
        let scored = fit_and_score(
            training.terms,
            (training.lengths, documents),
            Model::estimate,
            |index, _, estimate| {
                let sample = Sample {
                    histogram: &histograms[index],
                    placed: Some((test.terms[index].as_ref(), test.lengths)),
                };
                estimate.distribution.total(sample, &smoothed)
            },
        );
        self.0.add(scored, |loss, scores| {
            loss.add(scores.map(|log_likelihood| -log_likelihood), LIKELIHOOD_TIE)
        });
    }

    /// The comparison of all terms so far.
    pub fn finish(&self) -> Comparison<HeldOut> {
        self.0.finish(|loss| HeldOut {
            terms: loss.terms,
            models: by_model(|model| HeldOutModel {
                wins: loss.wins(model),
                mean_log_likelihood: 0.0 - loss.mean(model),
            }),
            g_vs_poisson: loss.duel(LIKELIHOOD_TIE),
        })
    }
}
