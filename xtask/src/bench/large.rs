//! Each command and the cluster on 2 GB of made-up text with a growing vocabulary.

use std::fs;
use std::process::Command;

use anyhow::Result;

use super::heaps;
use super::inputs::Inputs;
use super::timing::markdown;
use crate::{in_workspace, process::run};

const LARGE_MEGABYTES: u64 = 2000;

/// Each with its output's name.
const COMMANDS: [(&str, &str); 6] = [
    ("extract --sort frequency", "terms.tsv"),
    ("extract --columns dp,c-value", "terms.tsv"),
    ("matrix --weight bm25", "matrix"),
    ("compare", "models.tsv"),
    ("report", "report.html"),
    ("kwic --term of --sort right", "lines.tsv"),
];

pub fn commands(inputs: &Inputs) -> Result<String> {
    let (file, list) = (inputs.path("large.jsonl"), inputs.path("terms.tsv"));
    let written = heaps::write(&file, LARGE_MEGABYTES * 1_000_000)?;
    let piped = inputs.extract("", "-".as_ref()).reading(file.clone());
    let cost = piped.cost()?;
    let (checked, terms) = written.check(&list)?;
    let mut rows = format!(
        "command\ts\tMB\n`extract`, from a pipe\t{:.0}\t{:.0}",
        cost.seconds, cost.megabytes
    );
    let reference = ["--reference".into(), inputs.heaps(200)?];
    let keyness = (
        "extract --reference",
        inputs.extract("", &file).with(reference),
    );
    let others = COMMANDS.map(|(command, output)| (command, inputs.mw("", command, &file, output)));
    for (name, job) in [keyness].into_iter().chain(others) {
        let cost = job.cost()?;
        rows += &format!("\n`{name}`\t{:.0}\t{:.0}", cost.seconds, cost.megabytes);
    }
    fs::remove_dir_all(inputs.path("matrix"))?;
    for large in [file, list, inputs.path("lines.tsv")] {
        fs::remove_file(large)?;
    }
    Ok(format!(
        "{}\nIt has {} nouns, {} distinct ones and {terms} terms. {checked} known counts are right.\n",
        markdown(&rows),
        written.words,
        written.distinct_words
    ))
}

pub fn cluster(inputs: &Inputs) -> Result<String> {
    let python = inputs.python(&[in_workspace("crates/mw-py")])?;
    let (mut header, mut rows) = (String::new(), String::new());
    for (megabytes, flags) in [
        (130, "--top 0"),
        (LARGE_MEGABYTES, "--stay"),
        (LARGE_MEGABYTES, "--kill partial_counts"),
    ] {
        let mut script = Command::new(&python);
        (script.arg(in_workspace("benchmarks/cluster.py"))).arg(inputs.heaps(megabytes)?);
        let printed = run(script.args(flags.split(' ')))?;
        let (names, row) = printed.trim_end().split_once('\n').unwrap_or_default();
        header = format!("MB\tflags\t{names}");
        rows += &format!("\n{megabytes}\t`{flags}`\t{row}");
    }
    Ok(markdown(&(header + &rows)))
}
