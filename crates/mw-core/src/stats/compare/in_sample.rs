//! The models judged on the documents that they were fitted on.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Banded, ByModel, Comparison, Costs, Duel, by_model, fit_and_score};
use crate::stats::{
    Errors, Lengths, Model, Posting,
    fit::{LIKELIHOOD_TIE, Scored},
};

/// Errors this close are a tie.
const ERROR_TIE: f64 = 1e-12;

/// How the models fit a set of terms.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct InSample {
    /// How many terms there are. With none, every figure is 0.
    pub terms: usize,
    /// Each model's record.
    pub models: BTreeMap<Model, InSampleModel>,
    /// G against Poisson by gross error.
    pub g_vs_poisson_gross_error: Duel,
    /// G against Poisson by local error.
    pub g_vs_poisson_local_error: Duel,
    /// G against Poisson by AIC.
    pub g_vs_poisson_aic: Duel,
}

/// One model's record. Each term has one winner by each criterion, the simpler model in a tie.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct InSampleModel {
    /// Terms on which it has the lowest gross error.
    pub wins_gross_error: usize,
    /// Terms on which it has the lowest local error.
    pub wins_local_error: usize,
    /// Terms on which it has the lowest AIC.
    pub wins_aic: usize,
    /// Its errors, averaged over the terms.
    pub mean_errors: Errors,
    /// Its AIC, averaged over the terms.
    pub mean_aic: f64,
}

struct Score {
    errors: Errors,
    aic: f64,
}

#[derive(Default)]
struct Sums {
    gross: Costs,
    local: Costs,
    aic: Costs,
    /// Of the gross and the local error over the observed counts.
    observed: ByModel<[f64; 2]>,
}

/// Compares all models over `terms`, each given by its postings.
pub fn compare<P: AsRef<[Posting]> + Sync>(terms: &[P], lengths: &Lengths) -> Comparison<InSample> {
    let mut sums = InSampleSums::default();
    sums.add(terms, lengths);
    sums.finish()
}

/// [`compare`] for terms that come some at a time.
#[derive(Default)]
pub struct InSampleSums(Banded<Sums>);

impl InSampleSums {
    /// Adds the next terms.
    pub fn add<P: AsRef<[Posting]> + Sync>(&mut self, terms: &[P], lengths: &Lengths) {
        let scored = fit_and_score(
            terms,
            (lengths, lengths.documents()),
            |model, sample| Scored::new(model, sample, lengths.nonempty()),
            |_, model, fit| Score {
                errors: fit.errors,
                aic: model.aic(fit.log_likelihood),
            },
        );
        self.0.add(scored, Sums::add);
    }

    /// The comparison of all terms so far.
    pub fn finish(&self) -> Comparison<InSample> {
        self.0.finish(Sums::summary)
    }
}

impl Sums {
    fn add(&mut self, scores: &ByModel<Score>) {
        let costs = |cost: fn(&Score) -> f64| scores.each_ref().map(cost);
        self.gross.add(costs(|score| score.errors.gross), ERROR_TIE);
        self.local.add(costs(|score| score.errors.local), ERROR_TIE);
        self.aic.add(costs(|score| score.aic), LIKELIHOOD_TIE);
        for ([gross, local], score) in self.observed.iter_mut().zip(scores) {
            *gross += score.errors.gross_observed;
            *local += score.errors.local_observed;
        }
    }

    fn summary(&self) -> InSample {
        let Self {
            gross,
            local,
            aic,
            observed,
        } = self;
        let record = |model: Model| {
            let [gross_observed, local_observed] =
                observed[model as usize].map(|sum| gross.per_term(sum));
            InSampleModel {
                wins_gross_error: gross.wins(model),
                wins_local_error: local.wins(model),
                wins_aic: aic.wins(model),
                mean_errors: Errors {
                    gross: gross.mean(model),
                    local: local.mean(model),
                    gross_observed,
                    local_observed,
                },
                mean_aic: aic.mean(model),
            }
        };
        InSample {
            terms: gross.terms,
            models: by_model(record),
            g_vs_poisson_gross_error: gross.duel(ERROR_TIE),
            g_vs_poisson_local_error: local.duel(ERROR_TIE),
            g_vs_poisson_aic: aic.duel(LIKELIHOOD_TIE),
        }
    }
}
