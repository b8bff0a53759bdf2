//! A scratch folder to run `mw` in, and what a run gave.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_mw-under-test");

/// An empty folder, which is the working directory of each run.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A folder whose `texts.jsonl` holds these documents, with the ids `d1`, `d2` and so on.
    pub fn with_texts(texts: &[impl AsRef<str>]) -> Self {
        let scratch = Self::new();
        scratch.write_texts("texts.jsonl", texts);
        scratch
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and the folders above it.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn write_texts(&self, name: &str, texts: &[impl AsRef<str>]) {
        let line = |(text, number): (&_, u32)| {
            let text: &str = AsRef::as_ref(text);
            json!({"id": format!("d{number}"), "text": text}).to_string() + "\n"
        };
        self.write(name, texts.iter().zip(1..).map(line).collect::<String>());
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `mw` with these arguments and no standard input, not yet started.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(arguments).current_dir(self.0.path());
        command.stdin(Stdio::null());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn mw(&self, arguments: &[&str]) -> Run {
        self.command(arguments).output().unwrap().into()
    }

    /// Runs `mw` with `input` piped to it.
    pub fn pipe(&self, input: &str, arguments: &[&str]) -> Run {
        let mut command = self.command(arguments);
        let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input.as_bytes()));
            child.wait_with_output().unwrap().into()
        })
    }

    /// The result of a run that must succeed, with `--format json` added.
    #[track_caller]
    pub fn json(&self, arguments: &[&str]) -> Value {
        let arguments = [arguments, &["--format", "json"]].concat();
        self.mw(&arguments).exits(0).json()
    }
}

/// A run that has ended.
#[derive(Debug)]
pub struct Run {
    /// None if a signal ended it.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        Self {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Run {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}", self.stderr);
        self
    }

    /// Asserts that standard error holds `words`.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.stderr.contains(words), "{words:?}: {}", self.stderr);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

/// The `term` of each row of a JSON result.
pub fn terms(result: &Value) -> Vec<&str> {
    let rows = result["terms"].as_array().unwrap();
    (rows.iter().map(|row| row["term"].as_str().unwrap())).collect()
}

/// The row of `term` in a JSON result.
#[track_caller]
pub fn row<'a>(result: &'a Value, term: &str) -> &'a Value {
    let terms = terms(result);
    match terms.iter().position(|&listed| listed == term) {
        Some(index) => &result["terms"][index],
        None => panic!("{term:?} is not among {terms:?}"),
    }
}

/// The cf and df of `term` in a JSON result.
#[track_caller]
pub fn counts(result: &Value, term: &str) -> [u64; 2] {
    let row = row(result, term);
    ["cf", "df"].map(|field| row[field].as_u64().unwrap())
}

/// Texts with thousands of terms, which fill many batches and more than a pipe holds.
pub fn many_terms(documents: usize) -> Vec<String> {
    let nouns: Vec<&str> = "oil gas steel copper grain sugar coffee cotton rubber price market \
        industry producer shipment tariff quota cargo engine valve pump harbour bridge tunnel"
        .split(' ')
        .collect();
    let sentence = |number: usize| {
        let noun = |divisor| nouns[number * 7 / divisor % nouns.len()];
        format!("It is the {} {} {}. ", noun(1), noun(23), noun(529))
    };
    let document = |first| (first..first + 20).map(sentence).collect();
    (0..documents).map(|number| document(number * 9)).collect()
}
