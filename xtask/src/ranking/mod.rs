//! Fits the rankers on labelled sets, and measures them on sets that they were not fitted on.

mod boost;
mod fitting;
mod gold;
mod scores;

use std::cell::OnceCell;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use mw_core::Language;
use mw_core::training::Ranker;

use self::fitting::{BEST_CUT, CrossValidation, Features, Labelled};
use self::gold::GoldSet;
use crate::in_workspace;

/// The languages that have labelled sets, each with the file of its ranker.
const LABELLED: &[(&str, &dyn Language, &str)] = &[
    ("en", &mw_en::English, "crates/mw-en/data/ranker.txt"),
    ("zh", &mw_zh::Chinese, "crates/mw-zh/data/ranker.txt"),
];

/// The other languages, which get a ranker that is fitted on all sets with single words.
const UNLABELLED: &[(&str, &str)] = &[("ja", "crates/mw-ja/data/ranker.txt")];

/// The labelled languages of `mw-latin`. They describe their words alike, so one ranker is fitted
/// on them together, and serves all of that crate's languages.
const LATIN: [(&str, &dyn Language); 2] = [("fr", &mw_latin::FRENCH), ("nl", &mw_latin::DUTCH)];
const LATIN_RANKER: &str = "crates/mw-latin/data/ranker.txt";

/// That ranker also learns from the English sets, which count for this much. Dutch alone has too
/// few phrases with the head last.
const ENGLISH_WEIGHT: f32 = 0.5;

#[derive(clap::Args)]
pub struct Args {
    /// A folder of sets named like en-wind, each with texts/*.txt and terms.txt
    gold: PathBuf,
    /// Only these languages
    #[arg(long, value_delimiter = ',', value_parser = ["en", "zh", "ja", "fr", "nl"])]
    lang: Vec<String>,
}

impl Args {
    fn wants(&self, code: &str) -> bool {
        self.lang.is_empty() || self.lang.iter().any(|wanted| wanted == code)
    }

    /// The sets of one language that `keep` accepts, with their samples.
    fn sets(
        &self,
        code: &str,
        language: &'static dyn Language,
        keep: fn(&GoldSet) -> bool,
    ) -> Result<Vec<Labelled>> {
        let sets = GoldSet::all_in(&self.gold, code, language)?;
        let folder = self.gold.display();
        ensure!(
            sets.len() > 2,
            "{folder} holds fewer than three sets named {code}-…"
        );
        let labelled = |set: GoldSet| set.samples().map(|samples| Labelled { set, samples });
        sets.into_iter().filter(keep).map(labelled).collect()
    }

    /// The sets of all of [`LATIN`] and then the English ones, if one of the former is wanted.
    fn latin_sets(&self) -> Result<Option<Vec<Labelled>>> {
        if !LATIN.iter().any(|(code, _)| self.wants(code)) {
            return Ok(None);
        }
        let mut sets = Vec::new();
        for (code, language) in LATIN {
            sets.extend(self.sets(code, language, |_| true)?);
        }
        let mut english = self.sets("en", &mw_en::English, |_| true)?;
        let samples = english.iter_mut().flat_map(|set| &mut set.samples);
        samples.for_each(|sample| sample.weight *= ENGLISH_WEIGHT);
        sets.extend(english);
        Ok(Some(sets))
    }

    fn shared_ranker(&self) -> Result<Ranker> {
        let mut sets = Vec::new();
        for &(code, language, _) in LABELLED {
            sets.extend(self.sets(code, language, GoldSet::has_single_words)?);
        }
        let sets: Vec<_> = sets.iter().collect();
        Ok(CrossValidation::new(&sets, Features::Shared, has_same_field)?.whole())
    }
}

/// The sets of one field are translations of each other in part, so they are left out together.
fn has_same_field(a: &GoldSet, b: &GoldSet) -> bool {
    a.name.split('-').nth(1) == b.name.split('-').nth(1)
}

pub fn fit(args: &Args) -> Result<()> {
    let cell = OnceCell::new();
    let shared = || match cell.get() {
        Some(ranker) => Ok(ranker),
        None => args
            .shared_ranker()
            .map(|ranker| cell.get_or_init(|| ranker)),
    };
    let write = |path: &str, ranker: &Ranker| {
        println!("{path}");
        std::fs::write(in_workspace(path), ranker.to_string())
    };
    for &(code, language, path) in LABELLED.iter().filter(|(code, ..)| args.wants(code)) {
        let sets = args.sets(code, language, |_| true)?;
        let sets: Vec<_> = sets.iter().collect();
        let mut ranker = CrossValidation::new(&sets, Features::All, has_same_field)?.whole();
        if !sets[0].set.has_single_words() {
            ranker.words = shared()?.words.clone();
        }
        write(path, &ranker)?;
    }
    if let Some(sets) = args.latin_sets()? {
        let sets: Vec<_> = sets.iter().collect();
        write(
            LATIN_RANKER,
            &CrossValidation::new(&sets, Features::All, has_same_field)?.whole(),
        )?;
    }
    for (_, path) in UNLABELLED.iter().filter(|(code, _)| args.wants(code)) {
        write(path, shared()?)?;
    }
    Ok(())
}

pub fn quality(args: &Args) -> Result<()> {
    println!("Terms of several words, and then the written forms of all terms.\n");
    println!(
        "| set | precision at 100 | R-precision | average precision | recall | R-precision | F1 at {BEST_CUT} |"
    );
    println!("|---|---|---|---|---|---|---|");
    let wanted = LABELLED.iter().filter(|(code, ..)| args.wants(code));
    let groups = wanted.map(|&(code, language, _)| args.sets(code, language, |_| true));
    let groups = groups.map(|sets| (sets, None));
    let latin = args
        .latin_sets()
        .transpose()
        .map(|sets| (sets, Some("en-")));
    for (sets, only_lent) in groups.chain(latin) {
        let sets = sets?;
        let sets: Vec<_> = sets.iter().collect();
        let validation = CrossValidation::new(&sets, Features::All, has_same_field)?;
        for (index, Labelled { set, .. }) in sets.iter().enumerate() {
            if only_lent.is_some_and(|prefix| set.name.starts_with(prefix)) {
                continue;
            }
            let (phrases, all) = set.hits(&validation.without(index))?;
            let scores = [
                phrases.precision_at(100),
                phrases.r_precision(),
                phrases.average_precision(),
                phrases.recall(),
                all.r_precision(),
                all.f1(BEST_CUT),
            ];
            let scores = scores.map(|score| format!("{score:.3}")).join(" | ");
            println!("| {} | {scores} |", set.name);
        }
    }
    Ok(())
}
