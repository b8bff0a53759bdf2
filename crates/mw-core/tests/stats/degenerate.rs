//! Fits on the edge of their parameters, and counts of extreme size.

use mw_core::stats::{Histogram, Lengths, Measures, Model, Status, Status::*, TermFit};

use crate::{assert_close, assert_finite, fit, parameter, postings};

fn statuses(fit: &TermFit) -> Vec<Status> {
    assert_finite(fit);
    fit.models.values().map(|fit| fit.status).collect()
}

fn placed(counts: &[u32], lengths: &[u32]) -> TermFit {
    TermFit::of_postings(&postings(counts), &Lengths::new(lengths.to_vec()))
}

#[test]
fn a_term_that_never_occurs() {
    for lengths in [&[][..], &[0, 0], &[7], &[5, 0, 9]] {
        let fit = placed(&[], lengths);
        assert_eq!(statuses(&fit), [NoOccurrences; 7]);
        assert_eq!(fit.best, None);
        assert_eq!(Measures::of(&[], &Lengths::new(lengths.to_vec())), None);
        for fit in fit.models.values() {
            assert_close(fit.probability(0), 1.0, 1e-12);
            assert_eq!(fit.ln_tail(1), None);
        }
    }
}

#[test]
fn a_single_document() {
    let fit = placed(&[4], &[20]);
    let few = TooFewDocuments;
    assert_eq!(statuses(&fit), [Ok, few, few, few, few, Ok, few]);
    assert_eq!(parameter(&fit, Model::LengthPoisson, "rate"), 0.2);
    let measures = Measures::of(&postings(&[4]), &Lengths::new(vec![20])).unwrap();
    assert_eq!((measures.dp_norm, measures.juilland_d), (None, None));
}

#[test]
fn a_term_that_never_repeats() {
    let fit = fit("90,10");
    assert_eq!(
        statuses(&fit),
        [Ok, NoRepeats, NoRepeats, PoissonLimit, SingleComponent]
    );
    for (model, absent) in [
        (Model::G, "burstiness"),
        (Model::KMixture, "alpha"),
        (Model::NegativeBinomial, "theta"),
    ] {
        assert_eq!(fit.models[&model].parameters.get(absent), None);
    }
    assert_eq!(fit.models[&Model::G].ln_tail(2), None);
    assert_eq!(fit.best, Some(Model::Poisson));
}

#[test]
fn single_hits_in_short_documents_can_give_a_finite_theta() {
    let fit = placed(&[1, 1, 0, 0, 0, 0], &[1, 1, 1, 500, 500, 500]);
    assert_eq!(fit.models[&Model::LengthNegativeBinomial].status, Ok);
    assert!(fit.models[&Model::LengthNegativeBinomial].aic < fit.models[&Model::LengthPoisson].aic);
}

#[test]
fn burstiness_two_puts_the_whole_tail_on_two() {
    let g = &fit("6,2,2").models[&Model::G];
    assert_close(g.probability(2), 0.2, 1e-15);
    assert_eq!(g.probability(3), 0.0);
}

#[test]
fn two_poisson_finds_the_zero_inflated_edge() {
    let fit = fit("990,3,4,2,1");
    assert_eq!(fit.models[&Model::TwoPoisson].status, ZeroInflated);
    assert_close(
        parameter(&fit, Model::TwoPoisson, "lambda2"),
        1.726336,
        1e-6,
    );
}

#[test]
fn two_poisson_can_gain_without_overdispersion() {
    let fit = fit("10,30,0,0,0,0,1");
    assert_eq!(fit.models[&Model::NegativeBinomial].status, PoissonLimit);
    assert_close(fit.models[&Model::TwoPoisson].log_likelihood, -45.096, 1e-3);
    assert_close(fit.models[&Model::Poisson].log_likelihood, -47.261, 1e-3);
}

#[test]
fn empty_documents_count_in_n_but_move_no_aic() {
    let plain = placed(&[0, 1, 4, 0], &[10, 20, 30, 15]);
    let padded = placed(&[0, 1, 4, 0], &[10, 20, 30, 15, 0, 0, 0, 0, 0, 0]);
    assert_eq!(parameter(&padded, Model::Poisson, "lambda"), 0.5);
    for model in Model::ALL {
        assert_eq!(plain.models[&model].aic, padded.models[&model].aic);
    }
}

#[test]
fn huge_counts_and_collections_stay_finite() {
    let mut lengths: Vec<u32> = (100..200).collect();
    lengths[0] = u32::MAX;
    for top in [5_000_000, u32::MAX] {
        let fit = placed(&[top, 1, 0, 2], &lengths);
        assert_finite(&fit);
        assert_close(
            parameter(&fit, Model::TwoPoisson, "lambda2") / f64::from(top),
            1.0,
            1e-9,
        );
        assert!(fit.models.values().all(|fit| fit.ln_tail(top).is_some()));
    }
    for histogram in ["4294967290,1,1", "0,4294967294,1", "1,0,0,4294967294"] {
        assert_finite(&fit(histogram));
    }
}

#[test]
fn a_far_tail_does_not_underflow() {
    // For λ = 1 the tail from k is e⁻¹/k! · (1 + 1/(k + 1) + 1/((k + 1)(k + 2)) + …).
    let ln_factorial: f64 = (1..=1000).map(|k| f64::from(k).ln()).sum();
    let expected = -1.0 - ln_factorial + (1.0_f64 / 1001.0 * (1.0 + 1.0 / 1002.0)).ln_1p();
    assert_close(
        fit("0,5").models[&Model::Poisson].ln_tail(1000).unwrap(),
        expected,
        1e-8,
    );
}

#[test]
fn two_poisson_picks_the_highest_of_close_peaks() {
    let mut documents = vec![1292, 65, 19, 6, 5, 1, 0, 1, 3, 2, 0, 0, 2];
    documents.resize(275, 0);
    for count in [16, 18, 30, 274] {
        documents[count] = 1;
    }
    let fit = TermFit::of_histogram(Histogram::from_dense(&documents).unwrap());
    // The value is that of SciPy's differential evolution.
    assert_close(
        fit.models[&Model::TwoPoisson].log_likelihood,
        -1037.2850,
        1e-4,
    );
}
