//! Which languages a partition's texts could be in.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::Settings;
use crate::languages::{LANGUAGES, claimants};
use crate::problems::NAMED_ROWS;

/// A bit for each of [`LANGUAGES`] that a text could be in.
pub(super) type Claims = usize;

/// None for a blank text.
pub(super) fn claims_on(text: &str, settings: &Settings) -> Option<Claims> {
    if let Some(named) = settings.language {
        return Some(1 << named.index());
    }
    claimants(text).map(|claims| claims as Claims)
}

/// How much a partition holds of each language.
#[derive(Debug, Serialize, Deserialize)]
pub struct Outline {
    pub(super) texts: usize,
    /// By their [`Claims`].
    pub(super) documents: Vec<usize>,
    pub(super) bytes: Vec<u64>,
    /// The number of the first such text.
    pub(super) first: Vec<Option<usize>>,
    pub(super) blank: usize,
    /// The numbers of the first texts in a language that mw lacks.
    pub(super) skipped: Vec<usize>,
}

impl Outline {
    /// Tells each text's language, without analysing it.
    pub fn of(texts: &[String], settings: &Settings) -> Self {
        let mut outline = Self {
            texts: texts.len(),
            documents: vec![0; 1 << LANGUAGES.len()],
            bytes: vec![0; 1 << LANGUAGES.len()],
            first: vec![None; 1 << LANGUAGES.len()],
            blank: 0,
            skipped: Vec::new(),
        };
        for (number, text) in texts.iter().enumerate() {
            match claims_on(text, settings) {
                None => outline.blank += 1,
                Some(0) => outline.skipped.push(number),
                Some(claims) => {
                    outline.documents[claims] += 1;
                    outline.bytes[claims] += text.len() as u64;
                    outline.first[claims].get_or_insert(number);
                }
            }
        }
        outline.skipped.truncate(NAMED_ROWS);
        outline
    }
}

/// For each of [`LANGUAGES`], the claims that it wins: a text that could be in several goes with
/// the most of the others. All partitions vote, so that it does not matter where they are cut.
pub(super) fn settle(outlines: &[Outline]) -> Vec<Vec<Claims>> {
    let votes = |index: usize| -> usize {
        let each = outlines.iter().map(|outline| outline.documents[1 << index]);
        each.sum()
    };
    let mut won = vec![Vec::new(); LANGUAGES.len()];
    for claims in 1..1 << LANGUAGES.len() {
        let claimants = (0..LANGUAGES.len()).filter(|index| claims >> index & 1 != 0);
        if let Some(winner) = claimants.min_by_key(|&index| Reverse(votes(index))) {
            won[winner].push(claims);
        }
    }
    won
}
