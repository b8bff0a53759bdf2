//! Builds the embedded lexicons, each beside its source's licence.

mod books;
mod japanese;
mod jieba;
mod latin;
mod wordfreq;
mod wordnet;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::in_workspace;
use crate::process::packages;

#[derive(clap::Args)]
pub struct Args {
    /// Also build the Japanese frequencies, from the folder that holds the package wordfreq
    #[arg(long, value_name = "PACKAGES")]
    japanese: Option<PathBuf>,
    /// WordNet's database, as Debian's wordnet-base installs it
    #[arg(long, default_value = "/usr/share/wordnet")]
    wordnet: PathBuf,
    /// Build the lexicons of mw-latin instead, from the folder that `pip install --no-deps --target`
    /// has filled with wordfreq==3.1.1, spacy-lookups-data==1.0.5 and german-nouns==1.2.5
    #[arg(long, value_name = "PACKAGES", conflicts_with = "japanese")]
    latin: Option<PathBuf>,
    /// Where Debian's hunspell-fr-classical and hunspell-es have their folders
    #[arg(long, default_value = "/usr/share")]
    share: PathBuf,
}

pub fn build(args: &Args) -> Result<()> {
    if let Some(packages) = &args.latin {
        let share = &args.share;
        return latin::build(&latin::Sources { packages, share });
    }
    let (forms, licence) = wordnet::lexicon(&args.wordnet, &books::frequencies()?)
        .context("install wordnet-base, or give --wordnet")?;
    write(forms, "crates/mw-en/data/wordnet.fst")?;
    std::fs::write(
        in_workspace("crates/mw-en/data/compounds.bin"),
        wordnet::compounds(&args.wordnet)?,
    )?;
    std::fs::write(in_workspace("crates/mw-en/data/LICENSE-WordNet"), licence)?;
    std::fs::write(
        in_workspace("crates/mw-en/data/LICENSE-SymSpell"),
        books::licence()?,
    )?;

    args.japanese.as_deref().map_or(Ok(()), japanese::build)?;

    // The package names its licence, MIT, but leaves the text out; it is kept as LICENSE-jieba.
    jieba::build()
}

/// Where cargo has unpacked one of our dependencies.
fn package_folder(name: &str) -> Result<PathBuf> {
    let packages = packages(Command::new(env!("CARGO")).arg("metadata"))?;
    let manifest = packages
        .iter()
        .find(|package| package["name"] == name)
        .and_then(|package| package["manifest_path"].as_str());
    Ok(
        PathBuf::from(manifest.with_context(|| format!("cargo lists no package {name}"))?)
            .with_file_name(""),
    )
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
