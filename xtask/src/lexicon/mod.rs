//! Builds the embedded lexicons, each beside its source's licence.

mod jieba;
mod wordnet;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::in_workspace;

#[derive(clap::Args)]
pub struct Args {
    /// WordNet's database, as Debian's wordnet-base installs it
    #[arg(long, default_value = "/usr/share/wordnet")]
    wordnet: PathBuf,
}

pub fn build(args: &Args) -> Result<()> {
    let (forms, licence) =
        wordnet::lexicon(&args.wordnet).context("install wordnet-base, or give --wordnet")?;
    write(forms, "crates/mw-en/data/wordnet.fst")?;
    std::fs::write(
        in_workspace("crates/mw-en/data/compounds.bin"),
        wordnet::compounds(&args.wordnet)?,
    )?;
    std::fs::write(in_workspace("crates/mw-en/data/LICENSE-WordNet"), licence)?;

    // The package names its licence, MIT, but leaves the text out; it is kept as LICENSE-jieba.
    write(jieba::lexicon()?, "crates/mw-zh/data/compounds.fst")
}

fn read(folder: &Path, name: &str) -> Result<String> {
    let path = folder.join(name);
    std::fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
}

fn write(entries: BTreeMap<String, u64>, path: &str) -> Result<()> {
    let map = fst::Map::from_iter(entries)?;
    println!(
        "{path}: {} entries, {} bytes",
        map.len(),
        map.as_fst().size()
    );
    Ok(std::fs::write(in_workspace(path), map.as_fst().as_bytes())?)
}
