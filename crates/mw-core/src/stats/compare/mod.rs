//! The models compared over many terms.
//!
//! Terms are fitted in parallel and summed in order, so no figure depends on the thread count,
//! nor on how many terms are given at a time.

mod held_out;
mod in_sample;

use std::collections::{BTreeMap, HashMap};

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::Serialize;

pub use held_out::{HeldOut, HeldOutModel, HeldOutSums, Part, compare_held_out};
pub use in_sample::{InSample, InSampleModel, InSampleSums, compare};

use super::{Histogram, Lengths, Model, Posting, models::Sample};

/// The lowest cf of each frequency band.
const BAND_STARTS: [u64; 7] = [1, 5, 10, 30, 100, 300, 1000];

/// One summary for all terms, and one for each frequency band that has a term.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Comparison<S> {
    /// Over all terms that were fitted.
    pub overall: S,
    /// By frequency, rarest first.
    pub bands: Vec<Band<S>>,
    /// Terms left out because they do not occur in the documents fitted on.
    pub skipped: usize,
}

/// A summary of the terms whose cf, in the documents fitted on, lies in a range.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Band<S> {
    /// The lowest cf of the range.
    pub min_cf: u64,
    /// The highest; `None` for the last band.
    pub max_cf: Option<u64>,
    /// The figures.
    #[serde(flatten)]
    pub summary: S,
}

/// G against Poisson, as the paper compares them, by one criterion. Ties count for neither model.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Duel {
    /// Terms on which G does better.
    pub g_wins: usize,
    /// Terms on which Poisson does better.
    pub poisson_wins: usize,
    /// The mean of G's lead over Poisson, in the criterion's unit; negative if G is behind.
    pub mean_lead: f64,
    /// The median of that lead.
    pub median_lead: f64,
}

/// One value for each of [`Model::ALL`].
type ByModel<T> = [T; Model::ALL.len()];

/// Sums over terms of each model's cost, by one criterion.
#[derive(Default)]
struct Costs {
    terms: usize,
    sums: ByModel<f64>,
    wins: ByModel<usize>,
    /// How many terms have each lead of G over Poisson, by its bits. A lead depends only on the
    /// term's histograms, which most rare terms share.
    leads: FxHashMap<u64, usize>,
}

impl Costs {
    fn add(&mut self, costs: ByModel<f64>, tie: f64) {
        self.terms += 1;
        (self.sums.iter_mut().zip(costs)).for_each(|(sum, cost)| *sum += cost);
        if let Some(winner) = Model::cheapest(Model::ALL.into_iter().zip(costs), tie) {
            self.wins[winner as usize] += 1;
        }
        let lead = costs[Model::Poisson as usize] - costs[Model::G as usize];
        *self.leads.entry(lead.to_bits()).or_default() += 1;
    }

    fn wins(&self, model: Model) -> usize {
        self.wins[model as usize]
    }

    /// A sum over the terms as their mean, which is 0 if there are none.
    fn per_term(&self, sum: f64) -> f64 {
        sum / self.terms.max(1) as f64
    }

    fn mean(&self, model: Model) -> f64 {
        self.per_term(self.sums[model as usize])
    }

    fn duel(&self, tie: f64) -> Duel {
        let counted = |(&bits, &terms)| (f64::from_bits(bits), terms);
        let mut leads: Vec<(f64, usize)> = self.leads.iter().map(counted).collect();
        leads.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let each = || (leads.iter()).flat_map(|&(lead, terms)| std::iter::repeat_n(lead, terms));
        let middle = [self.terms.saturating_sub(1) / 2, self.terms / 2];
        let [lower, upper] = middle.map(|index| each().nth(index).unwrap_or(0.0));
        Duel {
            g_wins: each().filter(|&lead| lead > tie).count(),
            poisson_wins: each().filter(|&lead| lead < -tie).count(),
            mean_lead: self.per_term(each().fold(0.0, |sum, lead| sum + lead)),
            median_lead: (lower + upper) / 2.0,
        }
    }
}

/// Sums for all terms so far, and for each frequency band that has one.
#[derive(Default)]
struct Banded<S> {
    overall: S,
    bands: [Option<S>; BAND_STARTS.len()],
    skipped: usize,
}

impl<S: Default> Banded<S> {
    /// Takes each term's cf and scores; none for a term that does not occur.
    fn add<T>(&mut self, terms: Vec<Option<(u64, T)>>, add: impl Fn(&mut S, &T)) {
        for term in &terms {
            let Some((cf, scores)) = term else {
                self.skipped += 1;
                continue;
            };
            let band = BAND_STARTS.partition_point(|start| start <= cf) - 1;
            add(&mut self.overall, scores);
            add(self.bands[band].get_or_insert_default(), scores);
        }
    }

    fn finish<T>(&self, summarise: impl Fn(&S) -> T) -> Comparison<T> {
        let band = |(index, sums): (usize, &Option<S>)| {
            Some(Band {
                min_cf: BAND_STARTS[index],
                max_cf: BAND_STARTS.get(index + 1).map(|next| next - 1),
                summary: summarise(sums.as_ref()?),
            })
        };
        Comparison {
            overall: summarise(&self.overall),
            bands: self.bands.iter().enumerate().filter_map(band).collect(),
            skipped: self.skipped,
        }
    }
}

fn by_model<T>(summary: impl Fn(Model) -> T) -> BTreeMap<Model, T> {
    Model::ALL.map(|model| (model, summary(model))).into()
}

/// Fits every model to every term that occurs, and gives the term's cf with each fit's score.
///
/// Histograms count `documents` documents. A model that needs no lengths is fitted once for each
/// distinct histogram. `score` also gets the term's index.
fn fit_and_score<P: AsRef<[Posting]> + Sync, F: Send + Sync, T: Send>(
    terms: &[P],
    (lengths, documents): (&Lengths, u32),
    fit: impl Fn(Model, Sample<'_>) -> Option<F> + Sync,
    score: impl Fn(usize, Model, &F) -> T + Sync,
) -> Vec<Option<(u64, ByModel<T>)>> {
    let histograms: Vec<Histogram> = terms
        .par_iter()
        .map(|term| Histogram::from_postings(term.as_ref(), documents))
        .collect();
    let mut shared: HashMap<&Histogram, Vec<Option<F>>> = histograms
        .iter()
        .map(|histogram| (histogram, Vec::new()))
        .collect();
    shared.par_iter_mut().for_each(|(&histogram, fits)| {
        fits.extend(Model::ALL.map(|model| fit(model, histogram.into())));
    });

    let score_term = |(index, histogram): (usize, &Histogram)| {
        let sample = Sample {
            histogram,
            placed: Some((terms[index].as_ref(), lengths)),
        };
        let fits = &shared[histogram];
        let scores = Model::ALL.map(|model| match &fits[model as usize] {
            Some(fit) => score(index, model, fit),
            None => score(
                index,
                model,
                &fit(model, sample).expect("lengths are given"),
            ),
        });
        (histogram.cf(), scores)
    };
    let each = histograms.par_iter().enumerate();
    each.map(|(index, histogram)| (histogram.cf() > 0).then(|| score_term((index, histogram))))
        .collect()
}
