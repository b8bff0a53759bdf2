//! Fits the rankers on labelled sets, and measures them on sets that they were not fitted on.

mod boost;
mod gold;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use mw_core::Language;

use self::boost::Sample;
use self::gold::{GoldSet, Scores};
use crate::in_workspace;

const LANGUAGES: [(&str, &dyn Language); 2] = [("en", &mw_en::English), ("zh", &mw_zh::Chinese)];

#[derive(clap::Args)]
pub struct Args {
    /// A folder of sets named like en-wind, each with texts/*.txt and terms.txt
    gold: PathBuf,
    /// Only this language
    #[arg(long)]
    lang: Option<String>,
}

/// Calls `work` with each language's code, sets, and the samples from each set.
fn each_language(
    args: &Args,
    work: impl Fn(&str, &[GoldSet], &[Vec<Sample>]) -> Result<()>,
) -> Result<()> {
    for (code, language) in LANGUAGES
        .into_iter()
        .filter(|(code, _)| args.lang.as_deref().is_none_or(|only| only == *code))
    {
        let sets = GoldSet::all_in(&args.gold, code, language)?;
        ensure!(
            sets.len() > 1,
            "{} holds fewer than two sets named {code}-…",
            args.gold.display()
        );
        let samples = sets
            .iter()
            .map(GoldSet::samples)
            .collect::<Result<Vec<_>>>()?;
        work(code, &sets, &samples)?;
    }
    Ok(())
}

pub fn fit(args: &Args) -> Result<()> {
    each_language(args, |code, _, samples| {
        let path = format!("crates/mw-{code}/data/ranker.txt");
        let ranker = boost::fit(&samples.iter().flatten().collect::<Vec<_>>());
        println!("{path}: {} trees", ranker.trees.len());
        Ok(std::fs::write(in_workspace(&path), ranker.to_string())?)
    })
}

pub fn quality(args: &Args) -> Result<()> {
    println!(
        "| set | precision at 100 | R-precision | average precision | recall |\n|---|---|---|---|---|"
    );
    let print = |name: &str, scores: Scores| {
        println!(
            "| {name} | {} |",
            scores.map(|score| format!("{score:.3}")).join(" | ")
        )
    };
    each_language(args, |code, sets, samples| {
        let mut mean = Scores::default();
        for (held_out, set) in sets.iter().enumerate() {
            let others = samples
                .iter()
                .enumerate()
                .filter(|(index, _)| *index != held_out);
            let scores = set.score(&boost::fit(
                &others.flat_map(|(_, samples)| samples).collect::<Vec<_>>(),
            ))?;
            print(&set.name, scores);
            mean = std::array::from_fn(|index| mean[index] + scores[index] / sets.len() as f64);
        }
        print(&format!("**{code}, mean**"), mean);
        Ok(())
    })
}
