//! `mw fit`.

use std::path::PathBuf;

use anyhow::Result;
use multiwords::core::stats::Histogram;
use multiwords::fit::{Fits, models};
use multiwords::write::{Destination, Envelope, Format};

use crate::Outcome;
use crate::given_terms::{GROUP, GivenTerms};
use crate::input::Input;
use crate::output::{Output, Plot, write_json, write_text};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    terms: GivenTerms,
    /// The documents that hold a term 0, 1, 2, … times, such as 165,9,0,2
    #[arg(
        long,
        value_name = "COUNTS",
        group = GROUP,
        conflicts_with_all = ["paths", "term", "files"],
        allow_hyphen_values = true
    )]
    histogram: Option<Histogram>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
    /// Also draw the observed and the fitted counts
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    /// The models to draw, such as poisson,g [default: all]
    #[arg(long, value_name = "A,B", value_delimiter = ',', requires = "plot")]
    models: Vec<String>,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let models = models(&args.models, args.histogram.is_none())?;
    let terms = args.terms.read()?;
    let settings = args.input.settings()?.looking_for(&terms);
    let inputs = args.input.files(&args.terms.files);
    let (destination, format) = args.output.open_for("fitted models", &inputs)?;
    let plot = Plot::open(args.plot.as_deref(), &destination, &inputs)?;
    let (fits, outcome) = match &args.histogram {
        Some(histogram) => (Fits::of_histogram(histogram.clone()), Outcome::Complete),
        None => {
            let collection = args.input.read(&settings, None)?;
            (
                Fits::of_terms(&collection, &terms)?,
                Outcome::of([&collection]),
            )
        }
    };
    plot.write_beside(|| fits.plot(&models), || print(&fits, destination, format))?;
    Ok(outcome)
}

fn print(fits: &Fits, destination: Destination, format: Format) -> Result<()> {
    match format {
        Format::Json => write_json(destination, fits),
        Format::Table => write_text(destination, &fits.to_string()),
        _ => Ok(destination.write(&fits.table(), format, &Envelope::new("fits"))?),
    }
}
