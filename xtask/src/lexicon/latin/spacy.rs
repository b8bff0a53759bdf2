//! Reads the tables of the Python package spacy-lookups-data.

use std::fs::File;
use std::io::BufReader;

use anyhow::{Context, Result};
use flate2::read::GzDecoder;
use serde::de::DeserializeOwned;

use super::Sources;
use crate::lexicon::read;

const CREDIT: &str = "\
Classes and lemmas in this lexicon come from the tables of spacy-lookups-data 1.0.5. The package
names no other source or terms for them. Its licence follows.

";

pub(super) fn licence(sources: &Sources<'_>) -> Result<String> {
    let licence = read(
        sources.packages,
        "spacy_lookups_data-1.0.5.dist-info/LICENSE",
    )?;
    Ok(CREDIT.to_owned() + &licence)
}

pub(super) fn table<T: DeserializeOwned>(sources: &Sources<'_>, name: &str) -> Result<T> {
    let path = (sources.packages).join(format!("spacy_lookups_data/data/{name}.json.gz"));
    let file = File::open(&path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(serde_json::from_reader(BufReader::new(GzDecoder::new(
        file,
    )))?)
}
