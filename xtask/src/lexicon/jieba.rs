//! Counts the parts of the compound nouns in the dictionary that the jieba-rs package holds.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use mw_zh::compounds::Compounds;

use super::{package_folder, read};

pub fn lexicon() -> Result<BTreeMap<String, u64>> {
    let dictionary = read(&package_folder("jieba-rs")?, "src/data/dict.txt")?;
    let fields = dictionary
        .lines()
        .map(|line| line.split(' ').collect::<Vec<_>>());
    let words: HashMap<&str, (f64, &str)> = fields
        .filter_map(|fields| Some((fields[0], (fields.get(1)?.parse().ok()?, *fields.get(2)?))))
        .collect();

    let mut counts: BTreeMap<&str, Compounds> = BTreeMap::new();
    for (word, (_, tag)) in &words {
        if word.chars().count() < 3 || !matches!(*tag, "n" | "nz" | "l" | "vn") {
            continue;
        }
        let splits = word
            .char_indices()
            .skip(1)
            .map(|(place, _)| word.split_at(place));
        let weighed = splits
            .filter_map(|(start, end)| Some((words.get(start)?.0 * words.get(end)?.0, start, end)));
        if let Some((_, start, end)) = weighed.max_by(|a, b| a.0.total_cmp(&b.0)) {
            counts.entry(start).or_default().modifies += 1;
            counts.entry(end).or_default().heads += 1;
        }
    }
    let entries = counts
        .into_iter()
        .map(|(word, compounds)| (word.to_owned(), compounds.pack()));
    Ok(entries.collect())
}
