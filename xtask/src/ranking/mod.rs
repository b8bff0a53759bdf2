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

use self::fitting::{BEST_CUT, CrossValidation, Labelled, Use};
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
        let labelled = |set: GoldSet| {
            let (samples, is_lent) = (set.samples()?, false);
            Ok(Labelled {
                set,
                samples,
                is_lent,
            })
        };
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
        for mut set in self.sets("en", &mw_en::English, |_| true)? {
            (set.samples.iter_mut()).for_each(|sample| sample.weight *= ENGLISH_WEIGHT);
            sets.push(Labelled {
                is_lent: true,
                ..set
            });
        }
        Ok(Some(sets))
    }

    fn shared_ranker(&self) -> Result<Ranker> {
        let mut sets = Vec::new();
        for &(code, language, _) in LABELLED {
            sets.extend(self.sets(code, language, GoldSet::has_single_words)?);
        }
        Ok(CrossValidation::new(&sets, Use::Shared)?.whole())
    }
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
        let mut ranker = CrossValidation::new(&sets, Use::Own)?.whole();
        if !sets[0].set.has_single_words() {
            ranker.words = shared()?.words.clone();
        }
        write(path, &ranker)?;
    }
    if let Some(sets) = args.latin_sets()? {
        write(
            LATIN_RANKER,
            &CrossValidation::new(&sets, Use::Latin)?.whole(),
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
    let groups = groups.map(|sets| (sets, Use::Own));
    let latin = args.latin_sets().transpose().map(|sets| (sets, Use::Latin));
    for (sets, purpose) in groups.chain(latin) {
        for (set, ranker) in CrossValidation::new(&sets?, purpose)?.held_out() {
            let (phrases, all) = set.hits(&ranker)?;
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
