//! What counts as one term, and where a term ends.

use serde_json::Value;

use crate::harness::{Scratch, counts, terms};

/// Model-written and model-labelled. `counts` has the cf and df of some terms, and `listed` and
/// `absent` what the full list must and must not hold, case aside.
const CASES: &str = include_str!("text-cases.jsonl");

fn strings(list: &Value) -> Vec<&str> {
    let items = list.as_array().unwrap().iter();
    items.map(|item| item.as_str().unwrap()).collect()
}

#[test]
fn texts_that_other_tools_get_wrong() {
    for line in CASES.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (id, language) = (&case["id"], case["lang"].as_str().unwrap());
        let scratch = Scratch::with_texts(&strings(&case["documents"]));

        let list = scratch.json(&["texts.jsonl", "--lang", language, "--min-count", "1"]);
        let list: Vec<String> = terms(&list).into_iter().map(str::to_lowercase).collect();
        for (field, is_listed) in [("listed", true), ("absent", false)] {
            for term in strings(&case[field]) {
                let found = list.contains(&term.to_lowercase());
                assert_eq!(found, is_listed, "{id}: {term:?} in {list:?}");
            }
        }

        let right = case["counts"].as_object().unwrap();
        let mut arguments = vec!["fit", "texts.jsonl", "--lang", language];
        arguments.extend(right.keys().flat_map(|term| ["--term", term]));
        let fits = scratch.json(&arguments);
        for (index, (term, right)) in right.iter().enumerate() {
            let fit = &fits["terms"][index];
            assert_eq!(
                [&fit["cf"], &fit["df"]],
                [&right[0], &right[1]],
                "{id}: {term}"
            );
        }
    }
}

#[test]
fn each_match_level_joins_more_spellings() {
    let scratch = Scratch::with_texts(&[
        "We saw the power generator. It is a power generator. We like the power generator.",
        "It is the POWER GENERATOR.",
        "They sold the power generators. It is a power-generator.",
        "We studied the power generation.",
    ]);
    for (level, right) in [
        ("exact", [3, 1]),
        ("caseless", [4, 2]),
        ("lemma", [6, 3]),
        ("stem", [7, 4]),
    ] {
        let common = ["texts.jsonl", "--match", level];
        let term = ["--term", "power generator"];
        let run =
            |command: &[&str]| scratch.json(&[&command[..1], &common, &command[1..]].concat());
        assert_eq!(counts(&run(&["extract"]), term[1]), right, "{level}");
        assert_eq!(
            counts(&run(&["fit", term[0], term[1]]), term[1]),
            right,
            "{level}"
        );
        let lines = run(&["kwic", term[0], term[1]]);
        assert_eq!(
            lines["occurrences"].as_array().unwrap().len() as u64,
            right[0]
        );
    }
    assert_eq!(
        scratch.json(&["texts.jsonl"]),
        scratch.json(&["texts.jsonl", "--match", "lemma"])
    );
}

#[test]
fn a_book_on_one_line_without_punctuation_is_ordinary_input() {
    for (stretch, term) in [
        (
            "they sell crude oil and we buy it when it is cheap ",
            "crude oil",
        ),
        ("我们研究了纳米材料和", "纳米材料"),
    ] {
        let scratch = Scratch::new();
        scratch.write("book.txt", stretch.repeat(10_000));
        assert_eq!(counts(&scratch.json(&["book.txt"]), term), [10_000, 1]);
    }
}

#[test]
fn a_word_past_the_limit_is_passed_over_with_a_note() {
    let text = format!(
        "We buy crude oil. It is {} oil. We sell crude oil.",
        "x".repeat(100_000)
    );
    let run = Scratch::with_texts(&[text]).mw(&["texts.jsonl", "--lang", "en", "--format", "json"]);
    let result = run.exits(0).says("1 word longer than the limit").json();
    assert_eq!(terms(&result), ["crude oil"]);
}
