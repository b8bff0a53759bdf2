//! Fits a ranker on labelled sets, and calibrates it on those that each fit has left out.

use anyhow::Result;
use mw_core::training::{Ranker, Tree, UNIT, feature_names};

use super::boost::{self, Sample, Schedule};
use super::gold::GoldSet;
use super::scores::Hits;

/// A calibrated ranker has its best F1 where the list is cut at this score.
pub const BEST_CUT: f32 = 0.3;

/// Features whose names hold one of these mean something else in each language.
const NOT_SHARED: [&str; 6] = [
    "own_",
    "attestation",
    "size",
    "characters",
    "compound",
    "parts",
];

pub struct Labelled {
    pub set: GoldSet,
    pub samples: Vec<Sample>,
    /// Whether it is only fitted on, being in a language that the ranker does not serve.
    pub is_lent: bool,
}

/// What a ranker is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    /// The language of its sets.
    Own,
    /// The languages of `mw-latin`. More and smaller steps vary less with the seed, and so carry
    /// over better to those that have no sets.
    Latin,
    /// Languages that describe their words in another way than those of its sets do.
    Shared,
}

/// A ranker that is not yet calibrated.
fn fit(sets: &[&Labelled], purpose: Use) -> Ranker {
    let (trees, learning_rate) = match purpose {
        Use::Latin => (1000, 0.06),
        Use::Own | Use::Shared => (400, 0.1),
    };
    let schedule = Schedule {
        trees,
        learning_rate,
    };
    let names = feature_names();
    let is_shared = |name: &str| !NOT_SHARED.iter().any(|part| name.contains(part));
    let single = names.iter().position(|name| name == "single");
    let single = single.expect("a feature tells single words from phrases");
    let trees = |is_single: bool| -> Vec<Tree> {
        let all = sets.iter().flat_map(|labelled| &labelled.samples);
        let samples: Vec<_> = all
            .filter(|sample| (sample.features[single] == 1) == is_single)
            .collect();
        // A single word is its own first and last word, so it would offer each feature four times.
        let is_copy = |name: &str| {
            ["first.", "least.", "most."]
                .iter()
                .any(|group| name.starts_with(group))
        };
        let usable = (0..names.len()).filter(|&feature| {
            (purpose != Use::Shared || is_shared(&names[feature]))
                && !(is_single && is_copy(&names[feature]))
        });
        match samples.iter().any(|sample| sample.is_term) {
            true => boost::fit(&samples, usable.collect(), schedule),
            false => Vec::new(),
        }
    };
    Ranker {
        phrases: trees(false),
        words: trees(true),
    }
}

/// Each set that is not lent, with the ranker that the others give.
pub struct CrossValidation<'a> {
    sets: Vec<&'a Labelled>,
    purpose: Use,
    folds: Vec<Fold<'a>>,
}

struct Fold<'a> {
    held_out: &'a GoldSet,
    ranker: Ranker,
    hits: Hits,
}

/// The sets of one field are translations of each other in part, so they are left out together.
fn has_same_field(a: &GoldSet, b: &GoldSet) -> bool {
    a.name.split('-').nth(1) == b.name.split('-').nth(1)
}

impl<'a> CrossValidation<'a> {
    pub fn new(sets: &'a [Labelled], purpose: Use) -> Result<Self> {
        let mut folds: Vec<Fold<'_>> = Vec::new();
        for Labelled { set: held_out, .. } in sets.iter().filter(|set| !set.is_lent) {
            let earlier = folds
                .iter()
                .find(|fold| has_same_field(fold.held_out, held_out));
            let others = sets
                .iter()
                .filter(|other| !has_same_field(&other.set, held_out));
            let ranker = match earlier {
                Some(fold) => fold.ranker.clone(),
                None => fit(&others.collect::<Vec<_>>(), purpose),
            };
            let hits = held_out.hits(&ranker)?.1;
            folds.push(Fold {
                held_out,
                ranker,
                hits,
            });
        }
        let sets = sets.iter().collect();
        Ok(Self {
            sets,
            purpose,
            folds,
        })
    }

    /// Each set with a ranker that has not seen it, nor its labels in calibrating.
    pub fn held_out(&self) -> impl Iterator<Item = (&GoldSet, Ranker)> {
        self.folds.iter().map(|fold| {
            let others =
                (self.folds.iter()).filter(|other| other.held_out.name != fold.held_out.name);
            let lists = others.map(|other| &other.hits).collect();
            (fold.held_out, calibrated(fold.ranker.clone(), lists))
        })
    }

    /// The ranker of all the sets.
    pub fn whole(&self) -> Ranker {
        let lists = self.folds.iter().map(|fold| &fold.hits).collect();
        calibrated(fit(&self.sets, self.purpose), lists)
    }
}

/// Shifts the log-odds, so that the cut with the best mean F1 for these lists lies at [`BEST_CUT`].
fn calibrated(mut ranker: Ranker, lists: Vec<&Hits>) -> Ranker {
    let cuts = (-60..=40).map(|step| step as f32 / 20.0);
    let f1 = |log_odds: f32| -> f64 {
        // F1 is ragged near its peak, so it is summed over the neighbouring cuts too.
        let near = (-6..=6).map(|step| 1.0 / (1.0 + (-log_odds - step as f32 / 20.0).exp()));
        near.flat_map(|score| lists.iter().map(move |hits| hits.f1(score)))
            .sum()
    };
    let best = cuts
        .map(|cut| (f1(cut), cut))
        .max_by(|a, b| a.0.total_cmp(&b.0));
    let shift = (BEST_CUT / (1.0 - BEST_CUT)).ln() - best.map_or(0.0, |(_, cut)| cut);
    for prior in [&mut ranker.phrases, &mut ranker.words]
        .into_iter()
        .filter_map(|trees| trees.first_mut())
    {
        prior.leaves = prior.leaves.map(|leaf| leaf + (shift * UNIT) as i16);
    }
    ranker
}
