//! Poisson and the negative binomial, with one mean for all documents.

use super::{
    CountLaw, Distribution, Histogram, Parameters, Status, count_law::rising_slope, improves,
};
use crate::stats::solve::positive_root;

/// Above this θ, rounding hides the difference from Poisson.
pub(super) const MAX_THETA: f64 = 1e8;

#[derive(Debug, Clone, Copy)]
pub(super) struct Poisson(CountLaw);

impl Poisson {
    pub fn fit(histogram: &Histogram) -> Self {
        Self(CountLaw::new(histogram.mean(), None))
    }
}

impl Distribution for Poisson {
    fn parameters(&self) -> Parameters {
        Parameters::defined([("lambda", Some(self.0.mean))])
    }

    fn ln_probability(&self, count: u32) -> f64 {
        self.0.ln_probability(count)
    }

    fn ln_tail(&self, count: u32) -> f64 {
        self.0.ln_tail(count)
    }
}

#[derive(Debug, Clone, Copy)]
pub(in crate::stats) struct NegativeBinomial(pub CountLaw);

impl NegativeBinomial {
    pub fn fit(histogram: &Histogram) -> (Self, Status) {
        let mean = histogram.mean();
        let limit = Self(CountLaw::new(mean, None));
        let log_likelihood = |fit: &Self| fit.log_likelihood(histogram.into());
        best_theta(histogram)
            .map(|theta| Self(CountLaw::new(mean, Some(theta))))
            .filter(|fit| improves(log_likelihood(fit), log_likelihood(&limit)))
            .map_or((limit, Status::PoissonLimit), |fit| (fit, Status::Ok))
    }
}

impl Distribution for NegativeBinomial {
    fn parameters(&self) -> Parameters {
        Parameters::defined([("mean", Some(self.0.mean)), ("theta", self.0.theta)])
    }

    fn ln_probability(&self, count: u32) -> f64 {
        self.0.ln_probability(count)
    }

    fn ln_tail(&self, count: u32) -> f64 {
        self.0.ln_tail(count)
    }
}

/// The root of the likelihood equation, which exists exactly when the variance exceeds the mean.
fn best_theta(histogram: &Histogram) -> Option<f64> {
    let pairs: u128 = histogram
        .bins()
        .iter()
        .map(|bin| u128::from(bin.occurrences()) * u128::from(bin.count.saturating_sub(1)))
        .sum();
    let cf_squared = u128::from(histogram.cf()).pow(2);
    let excess = (u128::from(histogram.documents()) * pairs).saturating_sub(cf_squared);
    if excess == 0 {
        return None;
    }
    let slope = |theta: f64| {
        histogram.sum(|count| rising_slope(theta, count))
            - f64::from(histogram.documents()) * (histogram.mean() / theta).ln_1p()
    };
    let by_moments = (cf_squared as f64 / excess as f64).min(MAX_THETA);
    let (mut low, mut high) = (by_moments / 2.0, by_moments * 2.0);
    while slope(low) < 0.0 {
        (low, high) = (low / 4.0, low);
    }
    while slope(high) > 0.0 {
        if high > MAX_THETA {
            return Some(high);
        }
        (low, high) = (high, high * 4.0);
    }
    positive_root(low, high, slope)
}
