//! Where the input comes from, and how a run ends.

use std::io::{BufRead, BufReader};

use crate::harness::{Run, Scratch, counts, many_terms, terms};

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

#[test]
fn without_input_the_sample_is_read_and_said_to_be() {
    let scratch = Scratch::new();
    for (options, name, term) in [
        (&[][..], "English", "wind turbine"),
        (&["--lang", "en"], "English", "crude oil"),
        (&["--lang", "zh"], "Chinese", "纳米材料"),
    ] {
        let run = scratch.mw(options).exits(0);
        let run = run.says(&format!("bundled {name} sample"));
        assert!(run.stdout.contains(term), "{}", run.stdout);
    }
}

#[test]
fn the_output_is_the_same_for_any_thread_count() {
    let mut texts = many_terms(1500);
    for number in (0..texts.len()).step_by(50) {
        texts[number] = "纳米材料很好。我们研究了纳米材料和生态环境。".into();
    }
    let scratch = Scratch::with_texts(&texts);
    for command in [
        &["extract", "--format", "tsv", "--columns", "example,dp"][..],
        &["extract", "--format", "tsv", "--method", "repeats"],
        &["kwic", "--term", "oil price", "--sort", "right"],
        &["report", "--top", "20"],
    ] {
        let output = |threads| {
            let arguments = [command, &["texts.jsonl", "--threads", threads]].concat();
            scratch.mw(&arguments).exits(0).stdout
        };
        let alone = output("1");
        assert!(alone.lines().count() > 10);
        assert!(alone == output("5"), "{command:?}");
    }
}

#[test]
fn an_empty_input_is_named() {
    let scratch = Scratch::new();
    scratch.write("void.txt", "");
    scratch.write("void.jsonl", "\n");
    std::fs::create_dir(scratch.path("void")).unwrap();
    for name in ["void.txt", "void.jsonl", "void"] {
        scratch.mw(&[name]).exits(1).says(&format!("{name}: empty"));
    }
    scratch.pipe("", &[]).exits(1).says("standard input: empty");
}

#[test]
fn a_broken_json_line_is_named_and_the_rest_is_read() {
    let scratch = Scratch::with_texts(&WIND);
    scratch.write(
        "cut.jsonl",
        scratch.read("texts.jsonl") + "{\"text\": \"A wind",
    );
    let run = scratch.mw(&["cut.jsonl", "--format", "json"]).exits(3);
    let run = run.says("cut.jsonl, line 3: not valid JSON");
    let result = run.says("skipped 1 document").json();
    assert_eq!(result, scratch.json(&["texts.jsonl"]));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let scratch = Scratch::with_texts(&many_terms(300));
    let arguments = ["texts.jsonl", "--format", "jsonl", "--min-count", "1"];
    assert!(
        scratch.mw(&arguments).stdout.len() > 1 << 17,
        "it must overfill the pipe"
    );
    let mut child = scratch.command(&arguments).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert!(first.unwrap().unwrap().contains("\"term\""));
    let run = Run::from(child.wait_with_output().unwrap()).exits(0);
    assert!(!run.stderr.contains("pipe"), "{}", run.stderr);
}

#[test]
fn wrong_usage_is_named_with_status_2() {
    let scratch = Scratch::with_texts(&WIND);
    for (option, value) in [
        ("--lang", "xx"),
        ("--match", "fuzzy"),
        ("--threads", "0"),
        ("--min-count", "0"),
        ("--format", "doc"),
        ("--encoding", "ebcdic-9"),
        ("--sort", "colour"),
    ] {
        let run = scratch.mw(&["texts.jsonl", option, value]);
        run.exits(2).says(option).says(value);
    }
}

#[test]
fn a_text_without_terms_is_no_failure() {
    let result = Scratch::with_texts(&["It is what it is."]).json(&["texts.jsonl"]);
    assert_eq!(terms(&result), [""; 0]);
}
