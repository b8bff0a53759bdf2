//! The statistics, through their public interface.

mod comparison;
mod degenerate;
mod histogram;
mod paper;
mod properties;
mod published;
mod weights;

use mw_core::stats::{Model, Posting, TermFit};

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

/// The postings of a term with these counts in documents 0, 1, 2, …
fn postings(counts: &[u32]) -> Vec<Posting> {
    (0..)
        .zip(counts)
        .filter(|&(_, &count)| count > 0)
        .map(|(document, &count)| Posting { document, count })
        .collect()
}

/// JSON has no NaN or infinity, and serde_json writes `null` in their place.
#[track_caller]
fn assert_finite(fit: &TermFit) {
    let json = serde_json::to_string(&fit.models).unwrap();
    assert!(!json.contains("null"), "{json}");
}
