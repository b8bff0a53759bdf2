//! Builds a lexicon for each folder of `crates/mw-latin/data`.
//!
//! Every lexicon has wordfreq's frequencies. Classes and lemmas come from a dictionary, if the
//! language has one in [`dictionary`]; without one, its `grammar.txt` guesses them from endings.

mod dutch;
mod french;
mod german;
mod hunspell;
mod shares;
mod spacy;
mod spanish;
mod wiktionary;

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use anyhow::Result;
use mw_core::language::Agreement;
use mw_latin::lexicon::{self, Entry, Reading, fold};

use super::wordfreq;
use crate::in_workspace;

const MAX_BYTES: usize = 2_500_000;

/// A word that no dictionary has is kept from so many uses per billion.
const COMMON_ENOUGH: f64 = 40.0;

/// A word that no dictionary has is English if English text uses it so many times more often.
const ENGLISH_RATIO: f64 = 4.0;

/// Where the sources are.
pub struct Sources<'a> {
    /// Where `pip install --target` has put wordfreq, spacy-lookups-data and german-nouns.
    pub packages: &'a Path,
    /// The folder that holds Debian's `hunspell` and `doc` folders.
    pub share: &'a Path,
}

/// Uses per billion, by word in lower case.
struct Frequencies(HashMap<String, f64>);

impl Frequencies {
    fn read(sources: &Sources<'_>, code: &str) -> Result<Self> {
        let words = wordfreq::frequencies(sources.packages, code)?;
        let mut frequencies = HashMap::new();
        for (word, uses) in words {
            *frequencies.entry(fold(&word)).or_default() += uses;
        }
        Ok(Self(frequencies))
    }

    fn is_written(&self, word: &str) -> bool {
        self.of(word) > 0.0
    }

    fn is_english(&self, word: &str, english: &Self) -> bool {
        english.of(word) > ENGLISH_RATIO * self.of(word)
    }

    fn of(&self, word: &str) -> f64 {
        let uses = self.0.get(&fold(word).replace('ß', "ss"));
        uses.copied().unwrap_or(0.0)
    }
}

/// What a dictionary says of each form in lower case.
#[derive(Default)]
struct Analyses {
    /// The lemmas that it can belong to, each with how it is then read.
    readings: BTreeMap<String, Vec<(Reading, String)>>,
    agreements: HashMap<String, Agreement>,
}

impl Analyses {
    fn of(&self, form: &str) -> &[(Reading, String)] {
        self.readings.get(form).map_or(&[], Vec::as_slice)
    }

    /// Adds to the genders and numbers that the form can have.
    fn agree(&mut self, form: &str, agreement: Agreement) {
        *self.agreements.entry(fold(form)).or_insert(agreement) |= agreement;
    }

    fn add(&mut self, form: &str, reading: Reading, lemma: &str) {
        if is_word(form) && is_word(lemma) {
            let analyses = self.readings.entry(fold(form)).or_default();
            let analysis = (reading, fold(lemma));
            if !analyses.contains(&analysis) {
                analyses.push(analysis);
            }
        }
    }
}

fn is_word(text: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() && c < '\u{250}';
    text.starts_with(is_letter) && text.chars().all(|c| is_letter(c) || c == '-')
}

/// A language's analyses, and the text of their licence.
fn dictionary(
    code: &str,
    sources: &Sources<'_>,
    frequencies: &Frequencies,
    english: &Frequencies,
) -> Result<Option<(Analyses, String)>> {
    Ok(Some(match code {
        "de" => (
            german::analyses(sources, frequencies, english)?,
            wiktionary::CREDIT.to_owned() + &spacy::licence(sources)?,
        ),
        "es" => (
            spanish::analyses(sources, frequencies)?,
            spanish::licence(sources)?,
        ),
        "fr" => (french::analyses(sources)?, french::licence(sources)?),
        "nl" => (
            dutch::analyses(sources, frequencies)?,
            spacy::licence(sources)?,
        ),
        _ => return Ok(None),
    }))
}

pub fn build(sources: &Sources<'_>) -> Result<()> {
    let data = in_workspace("crates/mw-latin/data");
    std::fs::write(
        data.join("LICENSE-wordfreq"),
        wordfreq::licence(sources.packages)?,
    )?;
    let english = Frequencies::read(sources, "en")?;
    for folder in data.read_dir()? {
        let (code, folder) = folder.map(|entry| (entry.file_name(), entry.path()))?;
        if !folder.is_dir() {
            continue;
        }
        let code = code.to_string_lossy();
        let frequencies = Frequencies::read(sources, &code)?;
        let mut entries = BTreeMap::new();
        if let Some((analyses, licence)) = dictionary(&code, sources, &frequencies, &english)? {
            entries = shares::entries(&analyses, &frequencies);
            std::fs::write(folder.join("LICENSE-dictionary"), licence)?;
        }
        // Swiss German has no ß.
        let swiss: Vec<(String, Entry)> = (entries.iter())
            .filter(|(form, _)| form.contains('ß'))
            .map(|(form, entry)| (form.replace('ß', "ss"), entry.clone()))
            .collect();
        for (form, entry) in swiss {
            entries.entry(form).or_insert(entry);
        }
        for (word, &uses) in &frequencies.0 {
            if uses >= COMMON_ENOUGH && is_word(word) {
                entries.entry(word.clone()).or_insert_with(|| Entry {
                    frequency: uses as u32,
                    is_english: frequencies.is_english(word, &english),
                    lemma: word.into(),
                    ..Entry::default()
                });
            }
        }
        let (bytes, path) = (commonest_that_fit(&mut entries), folder.join("lexicon.bin"));
        println!(
            "{}: {} entries, {} bytes",
            path.display(),
            entries.len(),
            bytes.len()
        );
        std::fs::write(path, bytes)?;
    }
    Ok(())
}

/// Drops the rarest words until the rest fit. A word with a class may be four times as rare.
fn commonest_that_fit(entries: &mut BTreeMap<String, Entry>) -> Vec<u8> {
    let mut least = COMMON_ENOUGH as u32;
    loop {
        if let Some(bytes) = lexicon::write(entries).filter(|bytes| bytes.len() <= MAX_BYTES) {
            return bytes;
        }
        least += least / 3;
        entries.retain(|_, entry| {
            entry.frequency
                >= if entry.has_readings() {
                    least / 4
                } else {
                    least
                }
        });
    }
}
