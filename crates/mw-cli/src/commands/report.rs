//! `mw report`.

use std::path::PathBuf;

use anyhow::Result;
use multiwords::Settings;
use multiwords::write::Destination;

use crate::Outcome;
use crate::input::{Input, outcome};
use crate::output::write_text;
use crate::terms::TermChoice;

#[derive(clap::Args)]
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
    let extraction = args.terms.extraction()?;
    let collection = args.input.read(&settings, None)?;
    write_text(
        destination,
        &multiwords::report::report(&collection, &extraction, &args.input.name())?.html(),
    )?;
    Ok(outcome([&collection]))
}
