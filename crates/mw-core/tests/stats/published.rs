//! Published examples. Digits beyond those that a source prints come from SciPy.

use std::{f64::consts::LN_2, iter::repeat_n};

use mw_core::stats::{
    ChiSquare, Frequency, Histogram, Lengths, Measures, Model, Posting, TermFit, Weighting,
    c_value, g_squared, simple_maths,
};

use crate::{assert_close, fit, parameter, postings};

/// Student's yeast cells, as in the R package MASS.
const YEAST: &str = "213,128,37,18,3,1";
/// "May" in the Federalist papers (Mosteller and Wallace), as in the R package vcd.
const MAY: &str = "156,63,29,8,4,1,1";

fn in_equal_documents(histogram: &str) -> (Vec<Posting>, Lengths) {
    let histogram: Histogram = histogram.parse().unwrap();
    let bins = histogram.bins().iter();
    let counts: Vec<u32> = bins
        .flat_map(|bin| repeat_n(bin.count, bin.documents as usize))
        .collect();
    (postings(&counts), Lengths::new(vec![200; counts.len()]))
}

#[test]
fn yeast_cells_with_and_without_lengths() {
    let (postings, lengths) = in_equal_documents(YEAST);
    let fit = TermFit::of_postings(&postings, &lengths);
    for model in [Model::NegativeBinomial, Model::LengthNegativeBinomial] {
        assert_close(parameter(&fit, model, "theta"), 3.586087428, 1e-7);
        assert_close(fit.models[&model].log_likelihood, -446.531576, 1e-6);
        assert_close(fit.models[&model].aic, 897.063152, 1e-6);
    }
    assert_close(
        parameter(&fit, Model::NegativeBinomial, "mean"),
        0.6825,
        1e-12,
    );
    assert_close(
        parameter(&fit, Model::LengthNegativeBinomial, "rate"),
        0.0034125,
        1e-12,
    );
}

#[test]
fn federalist_may_under_the_negative_binomial() {
    let fit = fit(MAY);
    assert_close(
        parameter(&fit, Model::NegativeBinomial, "theta"),
        1.18633373,
        1e-7,
    );
    let fit = &fit.models[&Model::NegativeBinomial];
    assert_close(fit.log_likelihood, -291.260960, 1e-6);
    assert_close(-fit.ln_tail(3).unwrap() / LN_2, 4.089764, 1e-6);
    let ChiSquare::Ok {
        statistic,
        degrees_of_freedom: 2,
        p_value,
    } = fit.chi_square
    else {
        panic!("{:?}", fit.chi_square);
    };
    assert_close(statistic, 0.874948, 1e-6);
    assert_close(p_value, 0.645665, 1e-6);
}

#[test]
fn federalist_may_under_the_k_mixture() {
    let fit = fit(MAY);
    assert_close(parameter(&fit, Model::KMixture, "alpha"), 1.054360, 1e-6);
    assert_close(parameter(&fit, Model::KMixture, "beta"), 0.622642, 1e-6);
    let fit = &fit.models[&Model::KMixture];
    assert_close(fit.log_likelihood, -291.331472, 1e-6);
    for (count, expected) in (0..).zip([156.0, 65.3256, 25.0668, 9.6187, 3.6909, 1.4163, 0.5435]) {
        assert_close(262.0 * fit.probability(count), expected, 1e-4);
    }
}

#[test]
fn federalist_may_measures() {
    let (postings, lengths) = in_equal_documents(MAY);
    let measures = Measures::of(&postings, &lengths).unwrap();
    assert_close(measures.idf, 1.305503, 1e-6);
    assert_close(measures.residual_idf, 0.250603, 1e-6);
    assert_close(measures.burstiness, 1.622642, 1e-6);
    assert_close(measures.adaptation, 0.405660, 1e-6);
}

#[test]
fn hasselblad_death_notices() {
    let fit = fit("162,267,271,185,111,61,27,8,3,1");
    for (name, value) in [
        ("weight", 0.359885397),
        ("lambda1", 1.256095101),
        ("lambda2", 2.663404357),
    ] {
        assert_close(parameter(&fit, Model::TwoPoisson, name), value, 1e-6);
    }
    assert_close(
        fit.models[&Model::TwoPoisson].log_likelihood,
        -1989.945860,
        1e-6,
    );
}

#[test]
fn frantzi_basal_cell_carcinoma() {
    assert_close(c_value(3, 984, 26, 5), 1551.361296, 1e-6);
    assert_close(c_value(5, 5, 0, 0), 11.609640, 1e-6);
    assert_eq!(c_value(4, 11, 5, 1), 12.0);
    assert_eq!(c_value(4, 7, 0, 0), 14.0);
}

#[test]
fn dunning_bigrams() {
    for (table, expected) in [
        ([(110, 2442), (111, 29114)], 270.721877),
        ([(29, 13), (123, 31612)], 263.896626),
        ([(9, 12), (429, 31327)], 48.944916),
    ] {
        let [a, b] = table.map(|(count, rest)| Frequency {
            count,
            total: count + rest,
        });
        assert_close(g_squared(a, b), expected, 1e-6);
        assert_close(g_squared(b, a), -expected, 1e-6);
    }
}

#[test]
fn sketch_engine_shard() {
    let [focus, reference] =
        [(35, 112_289_776), (263, 1_559_716_979)].map(|(count, total)| Frequency { count, total });
    assert_close(simple_maths(focus, reference, 1.0), 1.122429, 1e-6);
}

#[test]
fn gries_dispersion() {
    let lengths = Lengths::new(vec![9, 10, 10, 10, 11]);
    let measures = Measures::of(&postings(&[1, 2, 3, 4, 5]), &lengths).unwrap();
    assert_close(measures.dp, 0.18, 1e-12);
    assert_close(measures.dp_norm.unwrap(), 0.21951220, 1e-8);
    assert_close(measures.juilland_d.unwrap(), 0.78515045, 1e-8);
}

#[test]
fn elasticsearch_bm25() {
    let weights = Weighting::Bm25.fit(&[postings(&[1])], &Lengths::new(vec![3, 6, 6, 6, 6]));
    assert_close(weights[0].weigh(1, 3), 1.69435977, 1e-8);
}
