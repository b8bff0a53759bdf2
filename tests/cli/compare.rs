//! `mw compare`.

use serde_json::{Value, json};

use crate::harness::Scratch;

/// Eight documents. Those at 0, 3, 5 and 6 are the half that held-out terms are chosen on.
/// "wind turbine" comes in bursts in both halves; "solar panel" is in the other half only.
fn scratch() -> Scratch {
    let wind = "The wind turbine is new. We like the wind turbine. It is a wind turbine.";
    let (solar, calm) = ("The solar panel is old.", "It is calm.");
    let texts = [wind, wind, solar, calm, solar, calm, calm, calm];
    let topics = |text| match text {
        _ if text == wind => json!(["power", "air"]),
        _ if text == solar => json!(["power"]),
        _ => json!([]),
    };
    let line = |text| json!({"text": text, "topics": topics(text)}).to_string() + "\n";
    let scratch = Scratch::new();
    scratch.write("texts.jsonl", texts.map(line).concat());
    scratch
}

fn comparisons(scratch: &Scratch, flags: &[&str]) -> Vec<Value> {
    let result = scratch.json(&[&["compare", "texts.jsonl"], flags].concat());
    result["comparisons"].as_array().unwrap().clone()
}

/// The value of `field`, N and the number of terms of each comparison.
fn outline(comparisons: &[Value], field: &str) -> Value {
    let terms = |one: &Value| one["in_sample"]["overall"]["terms"].clone();
    (comparisons
        .iter()
        .map(|one| json!([one[field], one["documents"], terms(one)])))
    .collect()
}

#[test]
fn the_figures_sum_up_those_of_fit() {
    let scratch = scratch();
    let overall = &comparisons(&scratch, &[])[0]["in_sample"]["overall"];
    let fits = scratch.json(&[
        "fit",
        "texts.jsonl",
        "--term=wind turbine",
        "--term=solar panel",
    ]);
    assert_eq!(overall["models"].as_object().unwrap().len(), 7);
    for (model, record) in overall["models"].as_object().unwrap() {
        let aic = |term: usize| {
            fits["terms"][term]["models"][model]["aic"]
                .as_f64()
                .unwrap()
        };
        assert!((record["mean_aic"].as_f64().unwrap() - aic(0).midpoint(aic(1))).abs() < 1e-9);
    }
    let duel = &overall["g_vs_poisson_aic"];
    assert_eq!([&duel["g_wins"], &duel["poisson_wins"]], [1, 1]);
}

#[test]
fn held_out_terms_are_chosen_without_the_documents_that_score_them() {
    let held_out = &comparisons(&scratch(), &[])[0]["held_out"]["overall"];
    assert_eq!(held_out["terms"], 1);
    // In each half, one document of four holds the term three times. Four parts are G's, and one
    // is the fallback's.
    let [zero, three] = [(0.75, 0.5), (0.25 * 0.25, 0.05)].map(|(g, f)| (4.0 * g + f) / 5.0_f64);
    let found = held_out["models"]["g"]["mean_log_likelihood"]
        .as_f64()
        .unwrap();
    assert!((found - (3.0 * zero.ln() + three.ln())).abs() < 1e-12);
}

#[test]
fn the_table_gives_models_bands_and_zipf() {
    let text = scratch().mw(&["compare", "texts.jsonl"]).exits(0).stdout;
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for expected in [
        "English: N 8, terms 2, held-out terms 1",
        "AIC 50.0 50.0",
        "1 to 4 1 ",
        "5 to 9 1 ",
        "share of terms 1 6 0.7500 2 1 0.5000",
    ] {
        assert!(words.contains(expected), "{expected:?}: {text}");
    }
}

#[test]
fn flat_formats_have_a_row_for_each_band_and_model_or_each_point() {
    let scratch = scratch();
    let tsv = scratch
        .mw(&["compare", "texts.jsonl", "-f", "tsv"])
        .exits(0);
    assert_eq!(tsv.stdout.lines().count(), 1 + 3 * 7);
    assert!(tsv.stdout.contains("\nen\t\t\t8\tall\t2\t1\tg\t"));
    let points = &scratch.json(&["compare", "texts.jsonl", "--zipf"])["zipf"];
    assert_eq!(
        [0, 1].map(|at| &points[at]["rank_x_frequency"]),
        [0.75, 0.5]
    );
    let refused = scratch.mw(&["compare", "texts.jsonl", "-f", "tbx"]);
    refused.exits(1).says("not a comparison");
}

#[test]
fn each_file_of_terms_is_a_group() {
    let scratch = scratch();
    scratch.write("air.txt", "wind turbine\nWind Turbines\nkite string\n");
    scratch.write("a/list.txt", "solar panel\n");
    scratch.write(
        "b/list.csv",
        "term,note\nsolar panel,flat\nis calm,no noun\n",
    );
    let found = comparisons(
        &scratch,
        &[
            "--terms=air.txt",
            "--terms=a/list.txt",
            "--terms=b/list.csv",
        ],
    );
    let expected = json!([["air", 8, 1], ["a/list.txt", 8, 1], ["b/list.csv", 8, 2]]);
    assert_eq!(outline(&found, "group"), expected);
    assert_eq!(found[0]["absent"], json!(["kite string"]));
}

#[test]
fn a_term_of_another_language_is_named_as_absent() {
    let scratch = scratch();
    scratch.write("both.txt", "生态环境\nwind turbine\n");
    scratch.write("foreign.txt", "纳米材料\n");
    let found = comparisons(&scratch, &["--terms=both.txt", "--terms=foreign.txt"]);
    assert_eq!(
        outline(&found, "group"),
        json!([["both", 8, 1], ["foreign", 8, 0]])
    );
    assert_eq!(found[0]["absent"], json!(["生态环境"]));

    scratch.write("zh.txt", "我们保护生态环境。");
    let found = comparisons(&scratch, &["zh.txt", "--terms=both.txt"]);
    assert_eq!(
        outline(&found, "language"),
        json!([["en", 8, 1], ["zh", 1, 1]])
    );
}

#[test]
fn a_table_of_terms_names_its_groups() {
    let scratch = scratch();
    let table = "Group,Term\r\nnoun,wind turbine\r\nother,is calm\r\nnoun,solar panel\r\n";
    scratch.write("terms.csv", format!("\u{feff}{table}"));
    scratch.write("terms.txt", table.replace(',', "\t"));
    for file in ["terms.csv", "terms.txt"] {
        let found = comparisons(&scratch, &["--terms", file]);
        assert_eq!(
            outline(&found, "group"),
            json!([["noun", 8, 2], ["other", 8, 1]])
        );
    }
}

#[test]
fn an_empty_or_missing_file_of_terms_is_named() {
    let scratch = scratch();
    scratch.write("empty.txt", "\n");
    for (file, cause) in [("empty.txt", "no terms"), ("absent.txt", "no such file")] {
        let run = scratch.mw(&["compare", "texts.jsonl", "--terms", file]);
        run.exits(1).says(&format!("{file}: {cause}"));
    }
}

#[test]
fn a_document_is_in_each_part_that_it_names() {
    let scratch = scratch();
    let found = comparisons(&scratch, &["--by", "topics"]);
    let expected = json!([[null, 8, 2], ["power", 4, 2], ["air", 2, 1]]);
    assert_eq!(outline(&found, "part"), expected);

    let run = scratch.mw(&["compare", "texts.jsonl", "--by=topics", "--plot=zipf.svg"]);
    assert!(run.exits(0).stdout.contains("\nEnglish, power "));
    assert!(scratch.read("zipf.svg").contains("English, air"));
}

#[test]
fn a_field_that_no_document_has_is_named() {
    let scratch = scratch();
    scratch.write("plain.txt", "The wind turbine is new.");
    for input in ["texts.jsonl", "plain.txt"] {
        let run = scratch.mw(&["compare", input, "--by", "year"]);
        assert_eq!(run.exits(1).says("\"year\"").stdout, "");
    }
}

#[test]
fn too_little_text_is_said_in_words() {
    for (text, expected) in [
        ("It is calm.", "There is no term"),
        (
            "The wind turbine is a wind turbine.",
            "too few for held-out figures",
        ),
    ] {
        let run = Scratch::with_texts(&[text]).mw(&["compare", "texts.jsonl", "--plot=z.svg"]);
        let stdout = run.exits(0).stdout;
        assert!(
            stdout.contains(expected) && !stdout.contains("NaN"),
            "{stdout}"
        );
    }
}

#[test]
fn the_thread_count_changes_no_byte() {
    let run = |threads| Scratch::new().mw(&["compare", "-f=json", "--threads", threads]);
    assert_eq!(run("1").exits(0).stdout, run("3").exits(0).stdout);
}
