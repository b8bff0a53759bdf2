//! `mw matrix`, and `mw extract --per-document`.

use std::collections::BTreeMap;

use serde_json::json;

use crate::harness::{Scratch, counts, terms};

/// Of 10, 0, 8 and 6 words.
const TEXTS: [&str; 4] = [
    "The wind turbine is new. We like the wind turbine.",
    "",
    "The solar panel is on a wind turbine.",
    "It is by the solar panel.",
];
const VERSION_1: &str = include_str!("../fixtures/vocabulary-1.json");

/// One column of a TSV file.
fn column(scratch: &Scratch, file: &str, index: usize) -> Vec<String> {
    let cell = |line: &str| line.split('\t').nth(index).unwrap().to_owned();
    scratch.read(file).lines().skip(1).map(cell).collect()
}

/// Runs `mw matrix`, and gives its entries by term and document id.
#[track_caller]
fn matrix(scratch: &Scratch, folder: &str, arguments: &[&str]) -> BTreeMap<[String; 2], f64> {
    scratch
        .mw(&[&["matrix", "--output", folder], arguments].concat())
        .exits(0);
    let [terms, ids] =
        ["terms", "documents"].map(|name| column(scratch, &format!("{folder}/{name}.tsv"), 0));
    let text = scratch.read(&format!("{folder}/matrix.mtx"));
    let numbers = |line: &str| line.split(' ').map(|x| x.parse().unwrap()).collect();
    let lines: Vec<Vec<f64>> = text.lines().skip(1).map(numbers).collect();
    assert_eq!(
        lines[0],
        [ids.len(), terms.len(), lines.len() - 1].map(|n| n as f64)
    );
    let named = |line: &Vec<f64>| {
        let names = [&terms[line[1] as usize - 1], &ids[line[0] as usize - 1]];
        (names.map(String::clone), line[2])
    };
    lines[1..].iter().map(named).collect()
}

#[track_caller]
fn assert_entry(matrix: &BTreeMap<[String; 2], f64>, at: [&str; 2], expected: f64) {
    let found = matrix[&at.map(String::from)];
    assert!(
        (found - expected).abs() < 1e-9,
        "{at:?}: {found}, not {expected}"
    );
}

#[test]
fn the_columns_are_the_terms_of_extract_and_sum_to_their_cf() {
    let scratch = Scratch::new();
    for language in ["--lang=en", "--lang=zh"] {
        let (entries, list) = (
            matrix(&scratch, "out", &[language]),
            scratch.json(&[language]),
        );
        assert_eq!(column(&scratch, "out/terms.tsv", 0), terms(&list));
        assert!(terms(&list).len() > 20);
        for term in terms(&list) {
            let own = || entries.iter().filter(|(at, _)| at[0] == term);
            let cf = own().map(|(_, &count)| count as u64).sum();
            assert_eq!([cf, own().count() as u64], counts(&list, term));
        }
    }
}

#[test]
fn each_weight_follows_its_formula() {
    let scratch = Scratch::with_texts(&TEXTS);
    for (flags, expected) in [
        (&[][..], 2.0),
        (&["--weight=tfidf"], 2.0 * (4.0_f64 / 2.0).log2()),
        (
            &["--weight=bm25"],
            2_f64.ln() * 4.4 / (2.0 + 1.2 * (0.25 + 0.75 * 10.0 / 6.0)),
        ),
        // Smoothed, the term is in 3 of 5 documents, 6 times.
        (
            &["--weight=information", "--model=k_mixture"],
            -(0.6_f64 * 0.5).log2(),
        ),
    ] {
        let entries = matrix(&scratch, "out", &[&["texts.jsonl"], flags].concat());
        assert_entry(&entries, ["wind turbine", "d1"], expected);
        assert_eq!(
            column(&scratch, "out/documents.tsv", 1),
            ["10", "0", "8", "6"]
        );
    }
}

#[test]
fn a_vocabulary_weighs_a_document_as_its_collection_did() {
    let scratch =
        Scratch::with_texts(&[&TEXTS[..], &["风力发电很好。我们喜欢风力发电。"]].concat());
    scratch.write_texts("new.jsonl", &[TEXTS[0], "A gas boiler is a gas boiler."]);
    for weight in ["count", "tfidf", "bm25", "information"] {
        let mut old = matrix(&scratch, "old", &["texts.jsonl", "--weight", weight]);
        assert!(old.contains_key(&["风力发电", "d5"].map(String::from)));
        assert_eq!(
            matrix(&scratch, "new", &["texts.jsonl", "--vocabulary=old"]),
            old
        );
        old.retain(|at, _| at[1] == "d1");
        assert_eq!(
            matrix(&scratch, "new", &["new.jsonl", "--vocabulary=old"]),
            old
        );
        assert_eq!(
            column(&scratch, "new/terms.tsv", 0),
            column(&scratch, "old/terms.tsv", 0)
        );
    }
}

#[test]
fn a_version_1_vocabulary_keeps_its_settings_and_weights() {
    let scratch = Scratch::with_texts(&["A Wind Turbine, two wind turbines, and Smith, Jones."]);
    scratch.write("old/vocabulary.json", VERSION_1);
    let entries = matrix(&scratch, "new", &["texts.jsonl", "--vocabulary=old"]);
    let length: f64 = column(&scratch, "new/documents.tsv", 1)[0].parse().unwrap();
    for (term, absence) in [
        ("wind turbine", (1.0 + length * 0.01 / 0.5).powf(-0.5)),
        ("Smith, Jones", (-length * 0.02).exp()),
    ] {
        assert_entry(&entries, [term, "d1"], -(1.0 - absence).log2());
    }
    // With --match caseless, the plural is another term.
    assert_eq!(column(&scratch, "new/terms.tsv", 1), ["1", "1", "0"]);
}

#[test]
fn a_version_1_vocabulary_reads_as_english_what_its_release_did() {
    let scratch = Scratch::with_texts(&["Er hat das wind turbine Modell."]);
    let detecting = VERSION_1.replacen("\"language\": \"en\"", "\"language\": null", 1);
    scratch.write("old/vocabulary.json", detecting);
    let entries = matrix(&scratch, "new", &["texts.jsonl", "--vocabulary=old"]);
    assert_eq!(Vec::from_iter(entries.keys()), [&["wind turbine", "d1"]]);
}

#[test]
fn a_document_that_is_left_out_keeps_an_empty_row() {
    let foreign = "Цены на сырую нефть выросли.";
    let scratch = Scratch::with_texts(&[foreign, TEXTS[0], foreign, TEXTS[2]]);
    scratch.write(
        "texts.jsonl",
        scratch.read("texts.jsonl") + "{\"text\": \"cut\n",
    );
    let run = scratch.mw(&["matrix", "texts.jsonl", "--output=out"]);
    run.exits(3).says("Wrote 5 documents");
    let [ids, languages] = [0, 2].map(|index| column(&scratch, "out/documents.tsv", index));
    assert_eq!(ids, ["d1", "d2", "d3", "d4", "texts.jsonl:5"]);
    assert_eq!(languages, ["", "en", "", "en", ""]);
    assert!(
        scratch
            .read("out/matrix.mtx")
            .ends_with("\n5 1 2\n2 1 2\n4 1 1\n")
    );
}

#[test]
fn a_vocabulary_that_cannot_serve_is_refused_and_nothing_is_written() {
    let scratch = Scratch::with_texts(&TEXTS);
    let newer = VERSION_1.replace("\"format_version\": 1", "\"format_version\": 99");
    for (stored, flag, cause) in [
        (&newer[..], "--lang=en", "a newer mw"),
        (&VERSION_1[..200], "--lang=en", "vocabulary.json: damaged"),
        (
            &VERSION_1.replace("0.5", "-0.5"),
            "--lang=en",
            "impossible weight",
        ),
        (
            VERSION_1,
            "--match=stem",
            "the matching caseless; leave out --match",
        ),
        (VERSION_1, "--weight=bm25", "holds the weight information"),
        (VERSION_1, "--lang=zh", "no Chinese terms"),
    ] {
        scratch.write("old/vocabulary.json", stored);
        let run = scratch.mw(&["matrix", "texts.jsonl", "--vocabulary=old", "-o=new", flag]);
        run.exits(1).says(cause);
        assert!(!scratch.path("new").exists());
    }
    scratch
        .mw(&["matrix", "texts.jsonl", "--vocabulary=old", "-o=old"])
        .exits(1);
    assert_eq!(scratch.read("old/vocabulary.json"), VERSION_1);
}

#[test]
fn each_document_gets_its_heaviest_terms_with_the_weights_of_the_matrix() {
    let scratch = Scratch::with_texts(&TEXTS);
    let entries = matrix(&scratch, "out", &["texts.jsonl", "--weight=information"]);
    let all = scratch.json(&["texts.jsonl", "--per-document", "--weight=information"]);
    assert_eq!(terms(&all).len(), entries.len());
    for row in all["terms"].as_array().unwrap() {
        let at = ["term", "document"].map(|field| row[field].as_str().unwrap());
        assert_entry(&entries, at, row["weight"].as_f64().unwrap());
    }
    // In the third document, the term that is rarer in the collection tells more.
    let top = scratch.json(&[
        "texts.jsonl",
        "--per-document",
        "--weight=information",
        "--top=1",
    ]);
    assert_eq!(terms(&top), ["wind turbine", "solar panel", "solar panel"]);
    let by_count = scratch.json(&["texts.jsonl", "--per-document", "--weight=count"]);
    let first =
        json!({"document": "d1", "rank": 1, "term": "wind turbine", "count": 2, "weight": 2.0});
    assert_eq!(by_count["terms"][0], first);
}

#[test]
fn a_flag_that_chooses_terms_is_refused_beside_given_ones() {
    let scratch = Scratch::with_texts(&TEXTS);
    for command in [
        &["matrix", "--output=new", "--vocabulary=old"][..],
        &["matrix", "--output=new", "--terms=list.txt"],
        &["compare", "--terms=list.txt"],
    ] {
        for flag in ["--words=1-6", "--min-score=0.3", "--status=new", "--top=3"] {
            let arguments = [command, &["texts.jsonl", "--glossary=glossary.tsv", flag]].concat();
            scratch.mw(&arguments).exits(2).says("cannot be used with");
        }
    }
}
