//! `mw compare`.

use anyhow::Result;

use crate::Outcome;
use crate::input::{Input, outcome};
use crate::output::{Output, write_json};
use crate::terms::TermChoice;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    terms: TermChoice,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let settings = args.input.settings()?;
    let (destination, _) = args.output.open(&args.input.files(args.terms.files()))?;
    let extraction = args.terms.extraction()?;
    let collection = args.input.read(&settings, None)?;
    write_json(
        destination,
        &multiwords::compare::Comparing {
            extraction,
            groups: Vec::new(),
        }
        .run(&collection)?,
    )?;
    Ok(outcome([&collection]))
}
