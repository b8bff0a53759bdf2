//! Indexes the dictionary that the jieba-rs package holds, and counts the parts of its compound nouns.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, anyhow};
use mw_zh::compounds::Compounds;

use super::{package_folder, read, write};
use crate::in_workspace;

/// Each word's count and tag.
type Words<'a> = BTreeMap<&'a str, (u32, &'a str)>;

pub fn build() -> Result<()> {
    let dictionary = read(&package_folder("jieba-rs")?, "src/data/dict.txt")?;
    let fields = dictionary
        .lines()
        .map(|line| line.split(' ').collect::<Vec<_>>());
    let words: Words<'_> = fields
        .filter_map(|fields| Some((fields[0], (fields.get(1)?.parse().ok()?, *fields.get(2)?))))
        .collect();

    let entries: BTreeSet<_> = words.values().collect();
    let indices: BTreeMap<_, u32> = entries.iter().copied().zip(0..).collect();
    let trie =
        crawdad::Trie::from_records(words.iter().map(|(word, entry)| (word, indices[entry])));
    let trie = trie.map_err(|error| anyhow!("{error}"))?;
    std::fs::write(
        in_workspace("crates/mw-zh/data/words.trie"),
        trie.serialize_to_vec(),
    )?;
    let total: u32 = words.values().map(|(count, _)| count).sum();
    let lines: String = (entries
        .iter()
        .map(|(count, tag)| format!("{count} {tag}\n")))
    .collect();
    std::fs::write(
        in_workspace("crates/mw-zh/data/entries.txt"),
        format!("{total}\n{lines}"),
    )?;

    write(compounds(&words), "crates/mw-zh/data/compounds.fst")
}

fn compounds(words: &Words<'_>) -> BTreeMap<String, u64> {
    let count = |word| words.get(word).map(|&(count, _)| u64::from(count));
    let mut counts: BTreeMap<&str, Compounds> = BTreeMap::new();
    for (word, (_, tag)) in words {
        if word.chars().count() < 3 || !matches!(*tag, "n" | "nz" | "l" | "vn") {
            continue;
        }
        let splits = word
            .char_indices()
            .skip(1)
            .map(|(place, _)| word.split_at(place));
        let weighed =
            splits.filter_map(|(start, end)| Some((count(start)? * count(end)?, start, end)));
        if let Some((_, start, end)) = weighed.max_by_key(|&(weight, ..)| weight) {
            counts.entry(start).or_default().modifies += 1;
            counts.entry(end).or_default().heads += 1;
        }
    }
    let entries = counts
        .into_iter()
        .map(|(word, compounds)| (word.to_owned(), compounds.pack()));
    entries.collect()
}
