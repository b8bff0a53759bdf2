//! `mw compare`.

use std::path::PathBuf;

use anyhow::Result;
use multiwords::compare::{Comparing, TermGroup};
use multiwords::write::{Envelope, Format};

use crate::Outcome;
use crate::input::Input;
use crate::output::{Output, Plot, write_json, write_text};
use crate::term_choice::TermChoice;

#[derive(clap::Args)]
pub struct Args {
    /// Compare these terms, not extracted ones. Each file is a group, or has the columns term and group
    #[arg(long = "terms", value_name = "FILE")]
    #[arg(conflicts_with_all = TermChoice::FLAGS)]
    groups: Vec<PathBuf>,
    /// Also compare the parts that this field or column names, or each folder with "folder"
    #[arg(long, value_name = "FIELD")]
    by: Option<String>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    terms: TermChoice,
    #[command(flatten)]
    output: Output,
    /// Give every point of the Zipf curve, and not the models
    #[arg(long)]
    zipf: bool,
    /// Also draw the Zipf curves of the first seven comparisons
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let mut settings = args.input.settings()?;
    let inputs = args.input.files(args.terms.files().chain(&args.groups));
    let (destination, format) = args.output.open_for("a comparison", &inputs)?;
    let plot = Plot::open(args.plot.as_deref(), &destination, &inputs)?;
    let comparing = Comparing {
        extraction: args.terms.extraction()?,
        groups: TermGroup::read(&args.groups)?,
    };
    for group in &comparing.groups {
        settings = settings.looking_for(&group.terms);
    }

    let collection = args.input.read(&settings, args.by.as_deref())?;
    args.terms.lists.check(&collection)?;
    let result = comparing.run(&collection)?;
    let print = || match format {
        _ if args.zipf => {
            Ok(destination.write(&result.zipf_table(), format, &Envelope::new("zipf"))?)
        }
        Format::Json => write_json(destination, &result),
        Format::Table => write_text(destination, &result.to_string()),
        _ => Ok(destination.write(&result.table(), format, &Envelope::new("comparisons"))?),
    };
    plot.write_beside(|| result.zipf_plot(), print)?;
    Ok(Outcome::of([&collection]))
}
