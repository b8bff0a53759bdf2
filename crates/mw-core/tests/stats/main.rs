//! The statistics, through their public interface.

mod paper;

use mw_core::stats::{Model, TermFit};

#[track_caller]
fn assert_close(actual: f64, expected: f64, tolerance: f64) {
    assert!(
        (actual - expected).abs() <= tolerance,
        "{actual} is not within {tolerance} of {expected}"
    );
}

fn fit(histogram: &str) -> TermFit {
    TermFit::of_histogram(histogram.parse().unwrap())
}

#[track_caller]
fn parameter(fit: &TermFit, model: Model, name: &str) -> f64 {
    fit.models[&model].parameters.get(name).unwrap()
}
