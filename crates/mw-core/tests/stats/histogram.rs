//! Building and writing histograms, and the JSON of a fit.

use mw_core::stats::{Histogram, HistogramError, Lengths, Model, TermFit};
use serde_json::json;

use crate::postings;

#[test]
fn text_and_postings_give_the_same_histogram() {
    let histogram = Histogram::from_postings(&postings(&[3, 0, 1, 3]), 5);
    for text in ["2,1,0,2", " 2, 1, 0, 2, 0 ", "[2,1,0,2]", "2，1，0，2"] {
        assert_eq!(text.parse(), Ok(histogram.clone()));
    }
    assert_eq!(
        (histogram.documents(), histogram.cf(), histogram.df()),
        (5, 7, 3)
    );
}

#[test]
fn a_bad_entry_is_named() {
    for entry in ["", "-1", "2.5", "x", "4294967296"] {
        let error = HistogramError::BadEntry {
            position: 2,
            entry: entry.into(),
        };
        assert_eq!(format!("5,{entry},1").parse::<Histogram>(), Err(error));
    }
}

#[test]
fn limits_are_refused() {
    let error = |text: &str| text.parse::<Histogram>().unwrap_err();
    assert_eq!(error(" "), HistogramError::NoDocuments);
    assert_eq!(error("0,0"), HistogramError::NoDocuments);
    assert_eq!(error("4294967295,1"), HistogramError::TooManyDocuments);
    let long = vec![0; Histogram::MAX_ENTRIES + 1];
    assert_eq!(
        Histogram::from_dense(&long),
        Err(HistogramError::TooManyEntries)
    );
}

#[test]
fn a_fit_has_the_documented_json() {
    let fit = TermFit::of_postings(&postings(&[0, 1, 0, 3]), &Lengths::new(vec![9; 4]));
    let json = serde_json::to_value(&fit).unwrap();
    assert_eq!((&json["cf"], &json["df"]), (&json!(4), &json!(2)));
    assert_eq!(json["histogram"], json!([2, 1, 0, 1]));
    assert_eq!(json["best"], "poisson");
    assert_eq!(
        json["models"]["poisson"]["parameters"],
        json!({"lambda": 1.0})
    );
    assert_eq!(
        json["models"]["g"]["parameters"],
        json!({"alpha": 0.5, "gamma": 0.5, "burstiness": 3.0})
    );
    for model in Model::ALL {
        let written = &json["models"][model.key()];
        assert_eq!(written["status"], fit.models[&model].status.key());
        assert_eq!(written["chi_square"], json!({"status": "too_few_cells"}));
        for field in [
            "gross_error",
            "local_error",
            "gross_error_observed",
            "local_error_observed",
            "log_likelihood",
            "aic",
        ] {
            assert!(written[field].is_f64(), "{model} lacks {field}");
        }
    }
}
