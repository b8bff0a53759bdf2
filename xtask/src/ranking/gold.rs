//! Texts with their known terms, and the samples that they give to fit on.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use mw_core::training::Ranker;
use mw_core::{Analysis, Corpus, Language, Options, Term, Wanted, Words};

use super::boost::Sample;
use super::scores::{Hits, form_key, phrase_key};

/// Most candidates are rare and no terms. About this many stand for each band of counts.
const RARE_NEGATIVES: usize = 6_000;

/// A candidate weighs this power of its count, since frequent ones fill the top of the list.
const FREQUENT_WEIGHT: f32 = 0.35;

/// No set counts for more than one with so many terms would, or the ranker would learn its field.
const MOST_TERMS: f32 = 2_000.0;

pub struct GoldSet {
    pub name: String,
    language: &'static dyn Language,
    texts: Vec<String>,
    forms: HashSet<String>,
    phrases: HashSet<String>,
}

fn sorted_entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = folder.read_dir();
    let entries = entries.with_context(|| format!("cannot list {}", folder.display()))?;
    let mut paths: Vec<_> = entries
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<_>>()?;
    paths.sort();
    Ok(paths)
}

impl GoldSet {
    pub fn all_in(folder: &Path, code: &str, language: &'static dyn Language) -> Result<Vec<Self>> {
        let mut sets = Vec::new();
        for path in sorted_entries(folder)? {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if name.starts_with(&format!("{code}-")) {
                let texts = sorted_entries(&path.join("texts"))?.into_iter();
                let terms = std::fs::read_to_string(path.join("terms.txt"))?;
                sets.push(Self {
                    name: name.into_owned(),
                    language,
                    texts: texts
                        .map(std::fs::read_to_string)
                        .collect::<Result<_, _>>()?,
                    forms: terms.lines().map(form_key).collect(),
                    phrases: terms.lines().filter_map(phrase_key).collect(),
                });
            }
        }
        Ok(sets)
    }

    /// Whether its known terms include single words, as authors' keywords in Chinese do not.
    pub fn has_single_words(&self) -> bool {
        let single = self.forms.iter().filter(|form| phrase_key(form).is_none());
        single.count() > self.forms.len() / 10
    }

    fn extract(&self, texts: &[String], ranker: &Ranker, wanted: Wanted) -> Result<Vec<Term>> {
        let options = Options {
            words: if self.has_single_words() {
                Words::ALL
            } else {
                Words::default()
            },
            min_count: 1,
            wanted,
            ranker: Some(ranker),
            ..Options::default()
        };
        let corpus = Corpus::analyse(self.language, texts, Analysis::default())?;
        Ok(corpus.extract(&options)?.terms)
    }

    /// The ranker's list, judged by its terms of several words and by all its written forms.
    pub fn hits(&self, ranker: &Ranker) -> Result<(Hits, Hits)> {
        let ranked = self.extract(&self.texts, ranker, Wanted::default())?;
        let phrases = || Hits::of_phrases(&ranked, &self.phrases);
        let all = self
            .has_single_words()
            .then(|| Hits::of_forms(&ranked, &self.forms));
        Ok((phrases(), all.unwrap_or_else(phrases)))
    }

    /// Samples from the set as it is, and as a collection of short texts.
    pub fn samples(&self) -> Result<Vec<Sample>> {
        let mut samples = self.samples_of(&self.texts, 1.0)?;
        // With a few long texts, every stretch of an abstract's length. With many, only the start
        // of each, which is a poor copy of the set and counts for little.
        let (pieces_each, weight) = if self.texts.len() < 100 {
            (usize::MAX, 0.5)
        } else {
            (1, 0.2)
        };
        samples.extend(self.samples_of(&self.as_short_texts(pieces_each), weight)?);
        Ok(samples)
    }

    fn as_short_texts(&self, pieces_each: usize) -> Vec<String> {
        const SHORT_BYTES: usize = 1_500;
        let pieces = |text: &str| {
            let mut pieces: Vec<String> = Vec::new();
            for line in text.split_inclusive('\n') {
                match pieces.last_mut().filter(|last| last.len() <= SHORT_BYTES) {
                    Some(last) => last.push_str(line),
                    None => pieces.push(line.to_owned()),
                }
            }
            pieces.into_iter().take(pieces_each)
        };
        self.texts.iter().flat_map(|text| pieces(text)).collect()
    }

    fn samples_of(&self, texts: &[String], weight: f32) -> Result<Vec<Sample>> {
        let wanted = Wanted {
            features: true,
            ..Wanted::default()
        };
        let candidates = self.extract(texts, &Ranker::default(), wanted)?;
        let is_known = |(form, _)| match phrase_key(form) {
            Some(phrase) => self.phrases.contains(&phrase),
            None => self.forms.contains(&form_key(form)),
        };
        let (terms, others): (Vec<_>, Vec<_>) = candidates
            .iter()
            .partition(|term| term.forms().any(is_known));
        let set_weight = weight * (MOST_TERMS / self.forms.len() as f32).min(1.0);
        let sample = |term: &Term, is_term, stands_for: usize| Sample {
            features: term.features().to_vec(),
            is_term,
            weight: set_weight * stands_for as f32 * (term.cf.min(30) as f32).powf(FREQUENT_WEIGHT),
        };
        let mut samples: Vec<_> = terms.iter().map(|term| sample(term, true, 1)).collect();
        for (counts, most) in [(1..=1, 1), (2..=3, 1), (4..=u32::MAX, 3)] {
            let alike = || others.iter().filter(|term| counts.contains(&term.cf));
            let step = alike().count().div_ceil(most * RARE_NEGATIVES).max(1);
            samples.extend(alike().step_by(step).map(|term| sample(term, false, step)));
        }
        Ok(samples)
    }
}
