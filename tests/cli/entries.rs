//! Single words, the cut by score, and the columns that make a row a glossary's entry.

use serde_json::{Value, json};

use crate::harness::{Scratch, row, terms};

fn of_sample(options: &[&str]) -> Value {
    Scratch::new().json(options)
}

fn of_texts(texts: &[&str], options: &[&str]) -> Value {
    Scratch::with_texts(texts).json(&[&["texts.jsonl", "--lang", "en"], options].concat())
}

#[test]
fn words_chooses_the_sizes_and_changes_no_row() {
    let all = of_sample(&["--words", "1-6"]);
    let mut listed = 0;
    for (words, sizes) in [("1", 1..=1), ("2", 2..=2), ("3-6", 3..=6)] {
        let some = of_sample(&["--words", words]);
        assert!(terms(&some).len() > 3);
        for term in terms(&some).into_iter().filter(|term| !term.contains('-')) {
            assert!(sizes.contains(&term.split(' ').count()), "{term}");
            assert_eq!(row(&some, term), row(&all, term));
        }
        listed += terms(&some).len();
    }
    assert!(listed >= terms(&all).len());
    let default = Scratch::new().mw(&[]).exits(0);
    default.says("--words 1-6 adds single words");
}

#[test]
fn impossible_sizes_and_scores_are_refused() {
    let run = |arguments: &[&str]| Scratch::new().mw(arguments);
    for words in ["0", "7", "3-2", "one", "1-"] {
        run(&["--words", words]).exits(2).says("from 1 to 6");
    }
    let repeats = run(&["--words", "1", "--method", "repeats"]);
    repeats.exits(1).says("2 to 6 words");
    run(&["--min-score", "30"]).exits(1).says("from 0 to 1");
}

#[test]
fn min_score_cuts_the_list() {
    let all = of_sample(&["--words", "1-6"]);
    let rows = all["terms"].as_array().unwrap();
    let kept = rows.partition_point(|row| row["score"].as_f64().unwrap() >= 0.3);
    assert!(0 < kept && kept < rows.len());
    let cut = of_sample(&["--words", "1-6", "--min-score", "0.3"]);
    assert_eq!(cut["terms"], json!(rows[..kept]));
}

#[test]
fn an_example_is_a_definition_or_else_a_clean_sentence() {
    let texts = [
        "3.1 The heat pump and the fuel valve in the house . . . . 12",
        "We set the fuel valve to {open} with the set_state($a) call. The heat pump is on the roof now.",
        "Turn the fuel valve to the left before you start. A heat pump is a machine that moves heat.",
    ];
    let list = of_texts(&texts, &["--columns", "example"]);
    for (term, example) in [
        ("heat pump", "A heat pump is a machine that moves heat."),
        (
            "fuel valve",
            "Turn the fuel valve to the left before you start.",
        ),
    ] {
        assert_eq!(row(&list, term)["example"], example);
        assert_eq!(row(&list, term)["source"], "d3");
    }
}

#[test]
fn variants_link_rows_and_leave_their_counts_apart() {
    let pairs = [
        ("colour space", "color space"),
        ("nonlinear system", "non-linear system"),
        ("filesystem", "file system"),
        ("rate of flow", "flow rate"),
        ("pressure guage", "pressure gauge"),
    ];
    let mut texts = vec!["It is the pressure gauge.".to_owned(); 5];
    let others = ["input file", "input line", "flow of rates"];
    let named = pairs.iter().flat_map(|&(one, other)| [one, other]);
    texts.extend(named.chain(others).map(|term| format!("It is the {term}.")));
    let texts: Vec<&str> = texts.iter().map(String::as_str).collect();
    let options = [
        "--columns",
        "variants",
        "--words",
        "1-6",
        "--min-count",
        "1",
    ];
    let list = of_texts(&texts, &options);
    for (one, other) in pairs.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]) {
        let link = json!([{"form": other, "count": row(&list, other)["cf"]}]);
        assert_eq!(row(&list, one)["variants"], link, "{one}");
    }
    assert_eq!(row(&list, "color space")["cf"], 1);
    for term in others {
        assert_eq!(row(&list, term)["variants"], json!([]), "{term}");
    }
}

#[test]
fn a_preposition_that_is_fused_with_its_article_still_links_variants() {
    let texts = ["Voici la vitesse du vent.", "Voici une vitesse de vent."];
    let options = ["--lang", "fr", "--columns", "variants", "--min-count", "1"];
    let list = Scratch::with_texts(&texts).json(&[&["texts.jsonl"], &options[..]].concat());
    let link = json!([{"form": "vitesse de vent", "count": 1}]);
    assert_eq!(row(&list, "vitesse du vent")["variants"], link);
}
