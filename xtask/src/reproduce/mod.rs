//! The paper's tables and figures beside ours, as Markdown.

mod corpora;
mod printed;
mod tables;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use multiwords::write::{Envelope, Format, Rows};

use self::corpora::Study;
use crate::{in_workspace, reuters};

const PAGE: &str = "docs/paper.md";
const MARKER: &str = "<!-- `cargo xtask reproduce --docs` writes all that follows. -->\n";

#[derive(clap::Args)]
pub struct Args {
    /// The folder that fetch-reuters wrote [default: data/reuters21578]
    #[arg(long, value_name = "DIR")]
    reuters: Option<PathBuf>,
    /// Chinese articles, such as Fudan University's, to stand in for the paper's own
    #[arg(long, value_name = "PATH")]
    fudan: Option<PathBuf>,
    /// Put the result into docs/paper.md
    #[arg(long, requires = "fudan")]
    docs: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let folder = (args.reuters.clone()).unwrap_or_else(|| in_workspace(reuters::FOLDER));
    let [all, subset] = reuters::FILES.map(|name| folder.join(name));
    let mut studies = Vec::new();
    if subset.exists() {
        studies.push(Study::by_the_paper("Reuters, four topics", &subset, "en")?);
        studies.push(Study::by_default("Reuters, all", &all, "en")?);
    } else {
        let missing = format!(
            "{} is missing; run cargo xtask fetch-reuters",
            subset.display()
        );
        ensure!(!args.docs && args.reuters.is_none(), missing);
        eprintln!("Reuters is left out: {missing}.");
    }
    if let Some(path) = &args.fudan {
        studies.push(Study::by_the_paper("Fudan", path, "zh")?);
        studies.push(Study::by_default("Fudan", path, "zh")?);
    } else {
        eprintln!("Chinese text is left out: name some with --fudan.");
    }

    let text = tables::describe()? + &corpora::describe(&studies)?;
    print!("{text}");
    if args.docs {
        let path = in_workspace(PAGE);
        let page = std::fs::read_to_string(&path)?;
        let (prose, _) = (page.split_once(MARKER))
            .with_context(|| format!("{PAGE} has lost its line {MARKER}"))?;
        std::fs::write(path, format!("{prose}{MARKER}{text}"))?;
    }
    Ok(())
}

/// A table under a line of text, as a block of Markdown that also reads well in a terminal.
fn block(caption: &str, table: &Rows) -> Result<String> {
    let mut bytes = Vec::new();
    multiwords::write::write(table, Format::Table, &Envelope::new("rows"), &mut bytes)?;
    Ok(format!(
        "\n{caption}\n\n```\n{}```\n",
        String::from_utf8(bytes)?
    ))
}
