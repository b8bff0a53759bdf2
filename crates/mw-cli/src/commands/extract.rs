//! `mw extract`.

use std::path::PathBuf;

use anyhow::Result;
use multiwords::Settings;
use multiwords::core::stats::Weighting;
use multiwords::extract::{Extraction, Field, keyness_sizes};
use multiwords::matrix::{PerDocument, Vocabulary, weighting};
use multiwords::names::{self, VariantNames};
use multiwords::write::{Destination, Format};

use crate::Outcome;
use crate::input::{Input, report_absent};
use crate::messages::report_reading;
use crate::output::{Output, TABLE_ROWS};
use crate::term_choice::TermChoice;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    terms: TermChoice,
    /// Rank by keyness against this other collection
    #[arg(long, value_name = "PATH")]
    reference: Vec<PathBuf>,
    #[command(flatten)]
    output: Output,
    /// Order by this column, highest first: score, frequency, df, or another column of numbers
    #[arg(long, value_name = "COLUMN", value_parser = column)]
    sort: Option<Field>,
    /// Further columns: example, source, variants, c-value, idf, residual-idf, burstiness, adaptation, dp, juilland-d, simple-maths
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = column)]
    columns: Vec<Field>,
    /// Give each document's keyphrases, best first; --top is then per document [default: 10]
    #[arg(long, conflicts_with_all = ["reference", "sort", "columns"])]
    per_document: bool,
    /// Rank each document's terms by this weight alone
    #[arg(long, requires = "per_document", value_parser = Weighting::VARIANTS.to_vec(), ignore_case = true)]
    weight: Option<String>,
    /// Take the weights of --per-document from this folder of mw matrix
    #[arg(long, value_name = "DIR", requires = "per_document", conflicts_with_all = ["method", "known"])]
    vocabulary: Option<PathBuf>,
}

fn column(name: &str) -> multiwords::Result<Field> {
    names::parse("column", name)
}

pub fn run(args: &Args) -> Result<Outcome> {
    let settings = args.input.settings()?;
    let inputs = args.input.files(
        args.terms
            .files()
            .chain(&args.reference)
            .chain(&args.vocabulary),
    );
    if args.per_document {
        let (destination, format) = args.output.open_for("documents", &inputs)?;
        return per_document(args, settings, destination, format);
    }
    let (destination, format) = args.output.open(&inputs)?;
    let mut extraction = Extraction {
        sort: args.sort,
        columns: args.columns.clone(),
        ..args.terms.extraction()?
    };
    extraction.check(!args.reference.is_empty())?;
    if format == Format::Table && extraction.top.is_none() {
        extraction.top = Some(TABLE_ROWS);
    }

    let reference = (!args.reference.is_empty())
        .then(|| args.input.read_paths(&args.reference, &settings, None))
        .transpose()?;
    if let Some(reference) = &reference {
        report_reading(reference, "reference document");
        reference.require_words("the reference")?;
    }
    let collection = args.input.read(
        &Settings {
            keep_text: extraction.needs_text(),
            keep_ids: extraction.needs_text(),
            ..settings
        },
        None,
    )?;
    args.terms.lists.check(&collection)?;
    extraction.reference = reference.as_ref();
    let list = extraction.run_paged(&collection)?;
    let table = extraction.table(&collection, &list, format == Format::Table)?;
    let sizes = (reference.iter()).flat_map(|reference| keyness_sizes(&collection, reference));
    let envelope = sizes.fold(collection.envelope("terms"), |envelope, (name, size)| {
        envelope.field(name, size)
    });
    destination.write(&table, format, &envelope)?;
    args.terms.summarise(&list);
    report_absent(table.absent());
    let outcome = Outcome::of(reference.iter().chain([&collection]));
    // Dropping millions of rows one by one is slow, and the process is about to end anyway.
    drop(table);
    std::mem::forget((list, collection));
    Ok(outcome)
}

fn per_document(
    args: &Args,
    mut settings: Settings,
    destination: Destination,
    format: Format,
) -> Result<Outcome> {
    settings.keep_ids = true;
    let weighting = args.weight.as_deref().map(|name| weighting(name, None));
    let weighting = weighting.transpose()?;
    let usual = PerDocument::usual(args.terms.method, weighting);
    let extraction = args.terms.extraction_from(usual)?;
    let stored = args
        .vocabulary
        .as_deref()
        .map(Vocabulary::open)
        .transpose()?;
    if let Some(stored) = &stored {
        stored.check(args.input.lang, args.input.matching, None)?;
        stored.check_weight_name(weighting)?;
        settings = stored.settings(settings);
    }
    let collection = args.input.read(&settings, None)?;
    args.terms.lists.check(&collection)?;
    let table = match &stored {
        Some(stored) => PerDocument::against(stored, &collection, &extraction, weighting)?,
        None => PerDocument::new(&collection, &extraction, weighting)?,
    };
    destination.write(&table, format, &collection.envelope("terms"))?;
    args.terms.count_terms(&table.list);
    Ok(Outcome::of([&collection]))
}
