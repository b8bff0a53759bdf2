//! Where the input comes from, and how a run ends.

use crate::harness::{Scratch, counts};

const WIND: [&str; 2] = [
    "The wind turbine is new. They repaired the wind turbine.",
    "A wind turbine is quiet.",
];

#[test]
fn a_bare_path_means_extract() {
    let scratch = Scratch::with_texts(&WIND);
    let result = scratch.json(&["texts.jsonl"]);
    assert_eq!(counts(&result, "wind turbine"), [3, 2]);
    assert_eq!(result, scratch.json(&["extract", "texts.jsonl"]));
}

#[test]
fn a_pipe_reads_like_a_file() {
    let scratch = Scratch::with_texts(&WIND);
    let piped = scratch.pipe(&scratch.read("texts.jsonl"), &["--format", "json"]);
    assert_eq!(piped.exits(0).json(), scratch.json(&["texts.jsonl"]));
}

#[test]
fn a_missing_path_is_named() {
    let run = Scratch::with_texts(&WIND).mw(&["texts.jsonl", "absent.txt"]);
    assert_eq!(run.exits(1).says("absent.txt: no such file").stdout, "");
}
