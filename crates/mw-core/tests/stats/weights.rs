//! Term weights, and storing them.

use mw_core::stats::{InformationModel, Lengths, TermWeight, Weighting};

use crate::{assert_close, postings};

/// The weight of a term that is in one of seven documents of length 10, once.
fn fitted(weighting: Weighting) -> TermWeight {
    weighting.fit(&[postings(&[1])], &Lengths::new(vec![10; 7]))[0]
}

#[test]
fn weights_follow_their_formulas() {
    assert_eq!(fitted(Weighting::Count).weigh(3, 10), 3.0);
    assert_close(
        fitted(Weighting::Tfidf).weigh(3, 10),
        3.0 * 7f64.log2(),
        1e-12,
    );
    // Smoothed, the term is in 2 of 8 documents, 4 times: P(X ≥ k) = 1/4 · (1/2)^(k − 1).
    let information = |model| fitted(Weighting::Information(model));
    assert_close(
        information(InformationModel::KMixture).weigh(5, 10),
        6.0,
        1e-12,
    );
    assert_close(
        information(InformationModel::LogLogistic).weigh(2, 10),
        9f64.log2(),
        1e-12,
    );
}

#[test]
fn a_count_tells_more_in_a_shorter_document() {
    let weight = fitted(Weighting::Information(
        InformationModel::LengthNegativeBinomial,
    ));
    assert!(weight.weigh(2, 5) > weight.weigh(2, 50));
}

#[test]
fn every_weight_survives_storage_even_without_occurrences() {
    let information = InformationModel::ALL.map(Weighting::Information);
    for weighting in [Weighting::Count, Weighting::Tfidf, Weighting::Bm25]
        .into_iter()
        .chain(information)
    {
        let unseen = weighting.fit(&[postings(&[])], &Lengths::new(vec![]))[0];
        for weight in [fitted(weighting), unseen] {
            let stored = serde_json::to_string(&weight).unwrap();
            assert_eq!(serde_json::from_str::<TermWeight>(&stored).unwrap(), weight);
            assert_eq!(weight.weigh(0, 10), 0.0);
            assert!(weight.weigh(1_000_000, 0).is_finite(), "{stored}");
        }
    }
}

/// Users keep these forms in their vocabularies, so each must go on giving the same weight.
#[test]
fn every_stored_form_of_version_1_keeps_its_meaning() {
    for (stored, expected) in [
        (r#""count""#, 2.0),
        (r#"{"tfidf":{"idf":3.0}}"#, 6.0),
        (r#"{"bm25":{"idf":3.0,"mean_length":10.0}}"#, 4.125),
        (r#"{"g":{"alpha":0.25,"gamma":0.5,"ratio":0.1}}"#, 3.0),
        (r#"{"negative_binomial":{"mean":1.0,"theta":1.0}}"#, 2.0),
        (
            r#"{"length_negative_binomial":{"rate":0.1,"theta":1.0}}"#,
            2.0,
        ),
        (
            r#"{"log_logistic":{"lambda":0.5,"mean_length":10.0}}"#,
            5f64.log2(),
        ),
    ] {
        let weight: TermWeight = serde_json::from_str(stored).unwrap();
        assert_close(weight.weigh(2, 10), expected, 1e-12);
    }
}
