//! `mw matrix`.

use std::path::PathBuf;

use anyhow::Result;
use multiwords::write::{self, Folder, Format};

use crate::Outcome;
use crate::input::{Input, outcome};
use crate::terms::TermChoice;

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    terms: TermChoice,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let settings = args.input.settings()?;
    let folder = Folder::new(
        &args.output,
        &["matrix.mtx", "terms.tsv"],
        &args.input.files(args.terms.files()),
    )?;
    let extraction = args.terms.extraction()?;
    let collection = args.input.read(&settings, None)?;
    let (list, matrix) = multiwords::matrix::counts(&collection, &extraction)?;
    folder.write_with(|name, out| {
        if name == "terms.tsv" {
            return write::write(
                &list.table(),
                Format::Tsv,
                &collection.envelope("terms"),
                out,
            );
        }
        writeln!(
            out,
            "%%MatrixMarket matrix coordinate integer general\n{} {} {}",
            matrix.rows(),
            matrix.columns,
            matrix.values.len()
        )?;
        for document in 0..matrix.rows() {
            matrix.row(document).try_for_each(|(term, count)| {
                writeln!(out, "{} {} {count}", document + 1, term + 1)
            })?;
        }
        Ok(())
    })?;
    args.terms.summarise(&list);
    Ok(outcome([&collection]))
}
