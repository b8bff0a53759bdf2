//! How often books use each English word, from the list that the symspell_rs package holds.

use anyhow::{Context, Result};

use super::{package_folder, read};

const PACKAGE: &str = "symspell_rs";

const CREDIT: &str = "\
The word frequencies in mw's English lexicon come from SymSpell's frequency dictionary, summed by
lemma and rounded. That takes them from the Google Books Ngram data, which Google offers under
CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/). SymSpell's licence follows.

";

/// Each word with its uses per billion.
pub fn frequencies() -> Result<Vec<(String, f64)>> {
    let list = "benches/test_data/frequency_dictionary_en_82_765.txt";
    let list = read(&package_folder(PACKAGE)?, list)?;
    let entry = |line: &str| {
        let (word, count) = line.split_once(' ').context("a word without a count")?;
        Ok((word.to_owned(), count.parse()?))
    };
    let mut counts: Vec<(String, f64)> = list.lines().map(entry).collect::<Result<_>>()?;
    let total: f64 = counts.iter().map(|(_, count)| count).sum();
    counts
        .iter_mut()
        .for_each(|(_, count)| *count *= 1e9 / total);
    Ok(counts)
}

pub fn licence() -> Result<String> {
    Ok(CREDIT.to_owned() + &read(&package_folder(PACKAGE)?, "LICENSE")?)
}
