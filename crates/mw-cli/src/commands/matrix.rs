//! `mw matrix`.

use std::path::PathBuf;

use anyhow::Result;
use multiwords::Settings;
use multiwords::core::stats::{InformationModel, Weighting};
use multiwords::matrix::{FILES, Vocabulary, weighting, write_folder, write_list};
use multiwords::names::VariantNames;
use multiwords::write::Folder;

use crate::Outcome;
use crate::given_terms::read_terms;
use crate::input::Input;
use crate::messages::{count, say};
use crate::term_choice::TermChoice;

#[derive(clap::Args)]
pub struct Args {
    /// The folder for matrix.mtx, terms.tsv, documents.tsv and vocabulary.json
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// What the entries are [default: count]
    #[arg(long, value_parser = Weighting::VARIANTS.to_vec(), ignore_case = true)]
    weight: Option<String>,
    /// The model behind --weight information [default: negative_binomial]
    #[arg(long, requires = "weight", value_parser = InformationModel::VARIANTS.to_vec())]
    model: Option<String>,
    /// Apply the columns and weights of an earlier --output
    #[arg(long, value_name = "DIR")]
    #[arg(conflicts_with_all = TermChoice::FLAGS, conflicts_with = "known")]
    vocabulary: Option<PathBuf>,
    /// Take the terms of this file as the columns, in its order
    #[arg(long = "terms", value_name = "FILE")]
    #[arg(conflicts_with_all = TermChoice::FLAGS, conflicts_with = "vocabulary")]
    columns: Vec<PathBuf>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    terms: TermChoice,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let settings = Settings {
        keep_ids: true,
        ..args.input.settings()?
    };
    let inputs = args.input.files(
        args.terms
            .files()
            .chain(&args.vocabulary)
            .chain(&args.columns),
    );
    let folder = Folder::new(&args.output, &FILES, &inputs)?;
    let weighting = weighting(
        args.weight.as_deref().unwrap_or("count"),
        args.model.as_deref(),
    )?;

    let (collection, written, weighting) = if let Some(path) = &args.vocabulary {
        let vocabulary = Vocabulary::open(path)?;
        // `--weight information` alone agrees with any stored model.
        let agrees = args.model.is_none() && weighting.key() == vocabulary.weighting.key();
        let asked = (args.weight.is_some() && !agrees).then_some(weighting);
        vocabulary.check(args.input.lang, args.input.matching, asked)?;
        let collection = args.input.read(&vocabulary.settings(settings), None)?;
        let counts = vocabulary.count(&collection)?;
        let written = write_folder(folder, &collection, &vocabulary, &counts)?;
        (collection, written, vocabulary.weighting)
    } else if !args.columns.is_empty() {
        let terms = read_terms(&args.columns)?;
        let collection = args.input.read(&settings.looking_for(&terms), None)?;
        let (vocabulary, counts) = Vocabulary::of_terms(&collection, &terms, weighting)?;
        let written = write_folder(folder, &collection, &vocabulary, &counts)?;
        (collection, written, weighting)
    } else {
        let extraction = args.terms.extraction()?;
        let collection = args.input.read(&settings, None)?;
        args.terms.lists.check(&collection)?;
        let list = extraction.with_postings().run_paged(&collection)?;
        args.terms.summarise(&list);
        let written = write_list(folder, &collection, &list, weighting)?;
        (collection, written, weighting)
    };
    say(&format!(
        "Wrote {} by {} to {}, with {} of the weight {weighting}.",
        count(collection.rows(), "document"),
        count(written.columns, "term"),
        args.output.display(),
        count(written.values, "value"),
    ));
    Ok(Outcome::of([&collection]))
}
