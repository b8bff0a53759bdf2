//! `mw pairs`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use multiwords::Settings;
use multiwords::glossary::Decision;
use multiwords::pairs::{Direction, PairList, Pairing, Parallel};
use multiwords::write::Format;

use crate::Outcome;
use crate::advice::advised;
use crate::input::{Input, report_absent, report_glossary};
use crate::messages::{count, say};
use crate::output::{Output, TABLE_ROWS, write_text};
use crate::term_choice::TermChoice;

#[derive(clap::Args)]
#[command(mut_arg("lang", |flag| flag.hide(true)), mut_arg("method", |flag| flag.hide(true)))]
#[command(mut_arg("words", |flag| flag.default_value("1-6").help("The words in a term, such as 2-3")))]
#[command(mut_arg("output", |flag| flag.help("Write to this file, in the format of its extension; .html gives a page to review the pairs in")))]
#[command(mut_arg("min_score", |flag| flag.help("The lowest score of a pair")))]
#[command(mut_arg("top", |flag| flag.help("The most pairs; 0 for all [default: 50 in the table without --terms, else all]")))]
pub struct Args {
    /// The translation of PATH, if that is a document or a folder of them and no memory
    #[arg(long, value_name = "PATH", num_args = 1..)]
    translation: Vec<PathBuf>,
    /// The language of the terms, such as en, or their column [default: the source]
    #[arg(long, value_name = "LANG")]
    from: Option<String>,
    /// The language of the translations, such as zh-TW, or their column [default: the other]
    #[arg(long, value_name = "LANG")]
    to: Option<String>,
    /// Translate these terms, one a line, in place of those that mw finds
    #[arg(long, value_name = "FILE", conflicts_with_all = ["words", "min_count", "stop_words", "reject"])]
    terms: Vec<PathBuf>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    choice: TermChoice,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let settings = args.input.settings()?;
    ensure!(
        settings.language.is_none(),
        "pairs have two languages; give --from and --to in place of --lang"
    );
    let inputs = args.input.files(
        args.choice
            .files()
            .chain(&args.translation)
            .chain(&args.terms),
    );
    // A page has no format of a table.
    let (destination, format) = match args.output.page(&inputs)? {
        Some(page) => (page, None),
        None => {
            (args.output.open(&inputs)).map(|(destination, format)| (destination, Some(format)))?
        }
    };
    let mut pairing = Pairing {
        terms: (!args.terms.is_empty())
            .then(|| args.choice.lists.read(&args.terms, Decision::Accepted))
            .transpose()?,
        extraction: args.choice.extraction()?,
    };
    if format == Some(Format::Table) && pairing.terms.is_none() {
        pairing.extraction.top.get_or_insert(TABLE_ROWS);
    }
    let list = pairing.run(read(args, &settings)?)?;
    for (line, remedy) in list.report.lines() {
        say(&advised(line, remedy));
    }
    let PairList {
        source,
        target,
        segments,
        ..
    } = &list;
    say(&format!(
        "Aligned {} in {} ({}) and {} ({}).",
        count(*segments, "segment"),
        source.language.name,
        source.tag,
        target.language.name,
        target.tag
    ));
    list.summary().inspect(|summary| report_glossary(summary));
    match format {
        None => write_text(destination, &list.page(&args.input.title()).html())?,
        Some(Format::Table) => {
            destination.write(&list.brief_table(), Format::Table, &list.envelope())?
        }
        Some(format) => destination.write(&list.table(), format, &list.envelope())?,
    }
    say(&summary(&list, pairing.terms.is_some()));
    report_absent(list.absent());
    Ok(if list.report.left_something_out() {
        Outcome::LeftSomethingOut
    } else {
        Outcome::Complete
    })
}

fn read(args: &Args, settings: &Settings) -> Result<Parallel> {
    let (input, direction) = (
        &args.input,
        Direction {
            from: args.from.clone(),
            to: args.to.clone(),
        },
    );
    Ok(if let [first, ..] = &args.translation[..] {
        ensure!(
            !input.is_sample(),
            "{} is the translation of what? Name the source before --translation",
            first.display()
        );
        let readers = [
            input.open(&input.paths, None)?,
            input.open(&args.translation, None)?,
        ];
        Parallel::of_documents(
            [&input.name(), &first.to_string_lossy()],
            readers,
            &direction,
            settings,
        )?
    } else if input.is_sample() {
        say(
            "No input was given, so this is the bundled sample. Name a translation memory to read your own.",
        );
        Parallel::sample(&direction, settings)?
    } else {
        let options = multiwords::read::Options {
            parallel_columns: true,
            ..input.reading()
        };
        Parallel::of_memory(
            &input.name(),
            Input::open_with(&input.paths, options)?,
            &direction,
            settings,
        )?
    })
}

fn summary(list: &PairList, are_given: bool) -> String {
    let pairs = &list.pairs;
    let mut line = format!("Found {}", count(list.total, "pair"));
    if are_given {
        let translated = pairs
            .iter()
            .filter(|pair| !pair.translations.is_empty())
            .count();
        line = format!("Translated {translated} of {}", count(pairs.len(), "term"));
        if pairs.iter().all(|pair| pair.source_segments == 0) {
            line += &format!(
                ": none occurs in the {}; if they are in the other language, give --from",
                list.source.language.name
            );
        }
    }
    if pairs.len() < list.total {
        line += &format!(", and gave the first {} (--top 0 gives all)", pairs.len());
    }
    line + "."
}
