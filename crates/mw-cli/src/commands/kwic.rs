//! `mw kwic`.

use anyhow::Result;
use multiwords::kwic::{Concordance, DEFAULT_WIDTH, Order, looking_for};
use multiwords::write::Format;

use crate::Outcome;
use crate::given_terms::{GivenTerms, report_absent};
use crate::input::Input;
use crate::messages::{count, say};
use crate::output::Output;
use crate::values::variant;

#[derive(clap::Args)]
#[command(mut_arg("term", |term| term.help(
    "A term, in which * stands for any letters of one word; give it again for more"
)))]
pub struct Args {
    #[command(flatten)]
    terms: GivenTerms,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
    /// Order as in the collection, or by the neighbours on one side
    #[arg(long, value_name = "ORDER", default_value_t, value_parser = variant::<Order>())]
    sort: Order,
    /// The columns of context on each side
    #[arg(long, value_name = "N", default_value_t = DEFAULT_WIDTH)]
    width: usize,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let terms = args.terms.read()?;
    let settings = looking_for(args.input.settings()?, &terms);
    let inputs = args.input.files(&args.terms.files);
    let (destination, format) = args.output.open_for("occurrences", &inputs)?;
    let collection = args.input.read(&settings, None)?;
    let mut concordance = Concordance::new(&collection, &terms, args.width, args.sort)?;
    if !matches!(format, Format::Json | Format::Jsonl) {
        concordance.flatten();
    }
    let envelope = collection.envelope("occurrences");
    match format {
        Format::Table => destination.write(&concordance.aligned(), format, &envelope)?,
        _ => destination.write(&concordance, format, &envelope)?,
    }
    report_absent(concordance.absent.iter().copied());
    say(&format!(
        "Found {}.",
        count(concordance.lines.len(), "occurrence")
    ));
    Ok(Outcome::of([&collection]))
}
