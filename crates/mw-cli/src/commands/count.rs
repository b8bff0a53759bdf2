//! `mw count`.

use std::path::PathBuf;

use anyhow::Result;
use multiwords::count::{GroupCounts, MAX_LINES, Period};

use crate::Outcome;
use crate::given_terms::{GivenTerms, report_absent};
use crate::input::Input;
use crate::messages::{count, say};
use crate::output::{Output, Plot};
use crate::values::variant;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    terms: GivenTerms,
    /// Count in each group that this field or column names, or in each folder with "folder"
    #[arg(long, value_name = "FIELD")]
    by: Option<String>,
    /// Group the field's dates, which are written as in 2024-03-01
    #[arg(long, requires = "by", value_parser = variant::<Period>())]
    period: Option<Period>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
    /// Also draw the rates of the first seven terms, as lines over the groups
    #[arg(long, value_name = "FILE.svg", requires = "by")]
    plot: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let terms = args.terms.read()?;
    let settings = args.input.settings()?.looking_for(&terms);
    let inputs = args.input.files(&args.terms.files);
    let (destination, format) = args.output.open_for("counts", &inputs)?;
    let plot = Plot::open(args.plot.as_deref(), &destination, &inputs)?;
    let collection = args.input.read(&settings, args.by.as_deref())?;
    let counts = GroupCounts::new(&collection, &terms, args.period)?;
    let print = || Ok(destination.write(&counts, format, &collection.envelope("counts"))?);
    plot.write_beside(|| counts.plot(), print)?;

    report_absent(counts.absent());
    if counts.shared_documents > 0 {
        let documents = count(counts.shared_documents, "document");
        say(&format!(
            "note: counted {documents} in more than one group, so the groups can sum to more than cf"
        ));
    }
    if args.plot.is_some() && terms.len() > MAX_LINES {
        say(&format!(
            "note: the plot has only the first {MAX_LINES} terms"
        ));
    }
    Ok(Outcome::of([&collection]))
}
