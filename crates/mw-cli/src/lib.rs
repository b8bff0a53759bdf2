//! The `mw` command: flags, progress, printing and exit codes. To use mw from Rust, depend on
//! `multiwords`.

mod advice;
mod commands;
mod given_terms;
mod input;
mod messages;
mod output;
mod signals;
mod term_choice;
mod values;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use multiwords::Collection;
use multiwords::collection::ReadReport;

use crate::commands::{compare, count, extract, fit, kwic, manual, mark, matrix, pairs, report};

// With the system's allocator, page faults take a fifth of a short run.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Finds the terms of a document collection, and shows how each is distributed
///
/// `mw [PATH]...` is `mw extract`. With no path, mw reads a piped standard input; with neither, a
/// small bundled sample.
#[derive(Parser)]
#[command(name = "mw", bin_name = "mw", version)]
#[command(args_conflicts_with_subcommands = true)]
#[command(
    after_long_help = "Exit status: 0 done; 1 failed; 2 wrong usage; 3 done, but some input was left out."
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    extract: extract::Args,
}

#[derive(Subcommand)]
enum Command {
    /// List the terms, best first
    Extract(extract::Args),
    /// Fit the models to a term's counts, or to a histogram
    Fit(fit::Args),
    /// Compare the models over all terms, and give the Zipf curve
    Compare(compare::Args),
    /// Write the document-term matrix, as counts or weights
    Matrix(matrix::Args),
    /// Show each occurrence of a term in its context
    Kwic(kwic::Args),
    /// Count terms by year, folder or any other field
    Count(count::Args),
    /// Join terms in the text, as in heat_pump, and give their spans
    Mark(mark::Args),
    /// List terms with their translations, from a translation memory or a translated document
    Pairs(pairs::Args),
    /// Write one HTML page in which to review the terms
    Report(report::Args),
    /// Print the completions for a shell
    Completions(manual::CompletionArgs),
    /// Print the manual page
    Man,
}

/// How a command that did not fail ended.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Complete,
    LeftSomethingOut,
}

impl Outcome {
    /// How a command ends that has read these collections.
    fn of<'a>(collections: impl IntoIterator<Item = &'a Collection>) -> Self {
        let mut reports = collections.into_iter().map(|collection| &collection.report);
        if reports.any(ReadReport::left_something_out) {
            Self::LeftSomethingOut
        } else {
            Self::Complete
        }
    }
}

/// Runs the command on the process's arguments.
pub fn run() -> ExitCode {
    // Windows shells leave `*.txt` for the program to expand.
    let cli = Cli::parse_from(wild::args_os());
    signals::watch();
    let outcome = match cli.command.unwrap_or(Command::Extract(cli.extract)) {
        Command::Extract(args) => extract::run(&args),
        Command::Fit(args) => fit::run(&args),
        Command::Compare(args) => compare::run(&args),
        Command::Matrix(args) => matrix::run(&args),
        Command::Kwic(args) => kwic::run(&args),
        Command::Count(args) => count::run(&args),
        Command::Mark(args) => mark::run(&args),
        Command::Pairs(args) => pairs::run(&args),
        Command::Report(args) => report::run(&args),
        Command::Completions(args) => manual::completions(&args),
        Command::Man => manual::page(),
    };
    signals::end_if_caught();
    match outcome {
        Ok(Outcome::Complete) => ExitCode::SUCCESS,
        Ok(Outcome::LeftSomethingOut) => ExitCode::from(3),
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            messages::report_failure(error);
            ExitCode::FAILURE
        }
    }
}
