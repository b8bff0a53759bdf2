//! `mw mark`.

use std::io::Write;

use anyhow::{Result, bail, ensure};
use multiwords::collection::Batch;
use multiwords::mark::{Marked, Marker};
use multiwords::write::{Envelope, Format, Stream};

use crate::Outcome;
use crate::given_terms::GivenTerms;
use crate::input::Input;
use crate::messages::{count, report_problems, say};
use crate::output::Output;

#[derive(clap::Args)]
#[command(mut_arg("format", |format| format.help(
    "The format: jsonl, json, tsv, csv, or list for the texts alone [default: that of --output, or else jsonl]"
).hide_possible_values(true)))]
pub struct Args {
    #[command(flatten)]
    terms: GivenTerms,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let (terms, settings) = (args.terms.read()?, args.input.settings()?);
    let inputs = args.input.files(&args.terms.files);
    let (destination, format) = args.output.open_or(Format::Jsonl, &inputs)?;
    ensure!(
        Stream::FORMATS.contains(&format),
        "marked text is written as it is read, which the format {format} does not allow; give --format one of {}",
        Stream::FORMATS.map(Format::name).join(", ")
    );
    let sample = args.input.sample(&settings)?;
    let mut marker = Marker::new(&terms, settings);

    // The destination must fail too, so that no file appears, but it cannot carry every error.
    let mut written = Ok([0; 2]);
    let committed = destination.write_with(|out| {
        written = match sample {
            Some(sample) => stream(args, &mut marker, std::iter::once(sample), format, out),
            None => (args.input.open(&args.input.paths, None))
                .and_then(|reader| stream(args, &mut marker, reader, format, out)),
        };
        match written {
            Ok(_) => Ok(()),
            Err(_) => Err(std::io::Error::other("marking failed").into()),
        }
    });
    report_problems(&marker.report);
    let [documents, occurrences] = written?;
    committed?;
    say(&format!(
        "Marked {} in {}.",
        count(occurrences, "occurrence"),
        count(documents, "document")
    ));
    Ok(if marker.report.left_something_out() {
        Outcome::LeftSomethingOut
    } else {
        Outcome::Complete
    })
}

/// Gives the numbers of documents and of occurrences that it wrote.
fn stream(
    args: &Args,
    marker: &mut Marker<'_>,
    mut batches: impl Iterator<Item: Batch>,
    format: Format,
    out: &mut dyn Write,
) -> Result<[usize; 2]> {
    let mut stream = Stream::start(&Marked::default(), format, &Envelope::new("documents"), out)?;
    let (mut documents, mut occurrences) = (0, 0);
    while let Some(marked) = marker.mark_next(&mut batches)? {
        documents += marked.documents.len();
        occurrences +=
            (marked.documents.iter().map(|document| document.spans.len())).sum::<usize>();
        match format {
            Format::List => stream.push(&marked.into_texts())?,
            _ => stream.push(&marked)?,
        }
    }
    if documents == 0 {
        bail!(
            "{}: no document could be read; check the input",
            args.input.name()
        );
    }
    stream.finish()?;
    Ok([documents, occurrences])
}
