//! Chooses the terms that say what each document is about.
//!
//! The formula has a few round numbers, and is not fitted. `docs/weights.md` gives its results.

use std::ops::Range;

use mw_core::{Match, Term};

use crate::Result;
use crate::collection::Part;

/// A candidate with this score is a phrase in its own right, and has the first claim on its words.
const PHRASE_SCORE: f32 = 0.2;
/// What an occurrence counts for inside such a phrase. Inside a weaker one, it loses less.
const NESTED: f32 = 0.1;
/// A term gets twice its value as the first word, and half of that bonus after so many words.
const OPENING_WORDS: f64 = 20.0;
/// A single word seldom names a topic as exactly as a phrase does.
const SINGLE_WORD: f64 = 0.2;
/// English joins a set concept into a compound, so a phrase with "of" is more often a description.
const HAS_OF: f64 = 0.5;
/// Authors give acronyms to what they will come back to.
const HAS_ACRONYM: f64 = 2.0;

/// A term of one document.
pub(super) struct Ranked {
    /// Its index in its language's list.
    pub term: u32,
    pub count: u32,
    pub weight: f64,
}

struct Occurrence {
    term: usize,
    words: Range<usize>,
    /// What it counts for, from [`NESTED`] to 1.
    share: f32,
}

/// The `top` keyphrases of each of the part's documents, best first. `rarities` has each term's
/// weight for one occurrence.
pub(super) fn keyphrases(
    part: &Part,
    terms: &[Term],
    rarities: &[f64],
    top: usize,
) -> Result<Vec<Vec<Ranked>>> {
    let (set, lengths) = (part.corpus.term_set(terms)?, part.corpus.lengths());
    Ok(part.corpus.map_matches(&set, |document, matches| {
        let length = lengths[document as usize];
        let occurrences = by_term(matches, terms);
        let rank = |own: &[Occurrence]| {
            let (term, count) = (own[0].term, own.len() as u32);
            Ranked {
                term: term as u32,
                count,
                weight: prominence(&terms[term], own) * rarities[term],
            }
        };
        let each = occurrences.chunk_by(|a, b| a.term == b.term);
        let mut ranked: Vec<_> = each.map(|own| (rank(own), own)).collect();
        ranked.sort_by(|(a, _), (b, _)| b.weight.total_cmp(&a.weight));
        Ok(without_parts(ranked, terms, length).take(top).collect())
    })?)
}

/// A document's occurrences, by term and then by position.
fn by_term(matches: &[Match], terms: &[Term]) -> Vec<Occurrence> {
    let mut longest_first: Vec<&Match> = matches.iter().collect();
    longest_first.sort_by_key(|found| (found.words.start, usize::MAX - found.words.end));
    // The end and the score of each earlier match that reaches the present one.
    let mut open: Vec<(usize, f32)> = Vec::new();
    let occurrence = |Match { term, words, .. }: &Match| {
        open.retain(|&(end, _)| end > words.start);
        let around = open.iter().filter(|&&(end, _)| end >= words.end);
        let best_around = around.map(|&(_, score)| score).fold(0.0, f32::max);
        open.push((words.end, terms[*term].score));
        Occurrence {
            term: *term,
            words: words.clone(),
            share: NESTED.max(1.0 - best_around / PHRASE_SCORE),
        }
    };
    let mut occurrences: Vec<_> = longest_first.into_iter().map(occurrence).collect();
    occurrences.sort_unstable_by_key(|found| (found.term, found.words.start));
    occurrences
}

/// What a term's rarity is multiplied by.
fn prominence(term: &Term, own: &[Occurrence]) -> f64 {
    let uses: f64 = own.iter().map(|found| f64::from(found.share)).sum();
    let opening = OPENING_WORDS / (OPENING_WORDS + own[0].words.start as f64);
    let mut prominence = (f64::from(term.score) * uses).sqrt() * (1.0 + opening);
    if own.iter().all(|found| found.words.len() == 1) {
        prominence *= SINGLE_WORD;
    }
    if term.text().contains(" of ") {
        prominence *= HAS_OF;
    }
    if term.acronym().is_some() {
        prominence *= HAS_ACRONYM;
    }
    prominence
}

/// Leaves out each term that the document has only inside better ones. A term with a low score
/// must also stand clear of them somewhere, or it is just a better one with a stray word.
fn without_parts(
    ranked: Vec<(Ranked, &[Occurrence])>,
    terms: &[Term],
    length: u32,
) -> impl Iterator<Item = Ranked> {
    let mut is_taken = vec![false; length as usize];
    ranked.into_iter().filter_map(move |(ranked, own)| {
        let is_phrase = terms[ranked.term as usize].score >= PHRASE_SCORE;
        let is_new = |found: &Occurrence| {
            let words = &is_taken[found.words.clone()];
            words.contains(&false) && (is_phrase || !words.contains(&true))
        };
        own.iter().any(is_new).then(|| {
            for found in own {
                is_taken[found.words.clone()].fill(true);
            }
            ranked
        })
    })
}
