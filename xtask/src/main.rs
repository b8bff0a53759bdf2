//! The project's chores: `cargo xtask --help`.

mod bench;
mod installs;
mod lexicon;
mod notices;
mod process;
mod ranking;
mod reproduce;
mod reuters;

use std::path::{Path, PathBuf};

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "The project's chores")]
enum Task {
    /// Time every command, format and language beside the peers
    Bench(bench::Args),
    /// Rebuild the embedded lexicons
    BuildLexicon(lexicon::Args),
    /// Fit the embedded rankers on labelled sets
    FitRanker(ranking::Args),
    /// Score each labelled set with a ranker fitted on its language's other sets
    Quality(ranking::Args),
    /// Write Reuters-21578 as JSON Lines, from a download or a local copy
    FetchReuters(reuters::Args),
    /// Install the working tree in every documented way, and run each result
    Installs,
    /// Write the third-party notices of the command and the wheel, and copy LICENSE into each crate
    Notices,
    /// Print the paper's tables and figures beside ours
    Reproduce(reproduce::Args),
}

/// A path below the workspace's root.
fn in_workspace(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(path)
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(args) => bench::run(&args),
        Task::BuildLexicon(args) => lexicon::build(&args),
        Task::FitRanker(args) => ranking::fit(&args),
        Task::Quality(args) => ranking::quality(&args),
        Task::FetchReuters(args) => reuters::fetch(&args),
        Task::Installs => installs::check(),
        Task::Notices => notices::write(),
        Task::Reproduce(args) => reproduce::run(&args),
    }
}
