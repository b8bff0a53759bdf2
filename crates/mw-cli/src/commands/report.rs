//! `mw report`.

use std::path::PathBuf;

use anyhow::Result;
use multiwords::Settings;
use multiwords::write::{Destination, Format};

use crate::Outcome;
use crate::input::Input;
use crate::output::write_text;
use crate::term_choice::TermChoice;

#[derive(clap::Args)]
#[command(mut_arg("top", |top| top.help(format!(
    "The most terms of each language; 0 for all that fit in 10 MB [default: {}]",
    multiwords::report::DEFAULT_TERMS
))))]
pub struct Args {
    /// The page to write [default: standard output]
    #[arg(short, long, value_name = "FILE.html")]
    output: Option<PathBuf>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    terms: TermChoice,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let settings = Settings {
        keep_ids: true,
        keep_text: true,
        ..args.input.settings()?
    };
    let destination = Destination::new(
        args.output.as_deref(),
        &args.input.files(args.terms.files()),
    )?;
    if let Some(path) = &args.output {
        anyhow::ensure!(
            Format::from_path(path).is_err(),
            "{}: the report is a web page; end the name in .html, or use mw extract for a table",
            path.display()
        );
    }
    let extraction = args.terms.extraction()?;
    let collection = args.input.read(&settings, None)?;
    args.terms.lists.check(&collection)?;
    let report = multiwords::report::report(&collection, &extraction, &args.input.title())?;
    write_text(destination, &report.html())?;
    Ok(Outcome::of([&collection]))
}
