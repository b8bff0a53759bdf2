//! The models judged on the documents that they were fitted on.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{ByModel, Comparison, Costs, Duel, by_model, mean, run};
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

/// Compares all models over `terms`, each given by its postings.
pub fn compare<P: AsRef<[Posting]> + Sync>(terms: &[P], lengths: &Lengths) -> Comparison<InSample> {
    run(
        terms,
        (lengths, lengths.documents()),
        |model, sample| Scored::new(model, sample, lengths.nonempty()),
        |_, model, fit| Score {
            errors: fit.errors,
            aic: model.aic(fit.log_likelihood),
        },
        summarise,
    )
}

fn summarise(terms: &[&ByModel<Score>]) -> InSample {
    let gross = Costs::new(terms, ERROR_TIE, |score| score.errors.gross);
    let local = Costs::new(terms, ERROR_TIE, |score| score.errors.local);
    let aic = Costs::new(terms, LIKELIHOOD_TIE, |score| score.aic);
    let record = |model: Model| {
        let errors = terms.iter().map(|term| term[model as usize].errors);
        InSampleModel {
            wins_gross_error: gross.wins(model),
            wins_local_error: local.wins(model),
            wins_aic: aic.wins(model),
            mean_errors: Errors {
                gross: gross.mean(model),
                local: local.mean(model),
                gross_observed: mean(errors.clone().map(|errors| errors.gross_observed)),
                local_observed: mean(errors.map(|errors| errors.local_observed)),
            },
            mean_aic: aic.mean(model),
        }
    };
    InSample {
        terms: terms.len(),
        models: by_model(record),
        g_vs_poisson_gross_error: gross.duel(),
        g_vs_poisson_local_error: local.duel(),
        g_vs_poisson_aic: aic.duel(),
    }
}
