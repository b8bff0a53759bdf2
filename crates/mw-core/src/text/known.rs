//! Finds the user's known terms in the text, where the usual rules would cut through them.

use std::ops::Range;

use aho_corasick::AhoCorasick;

use super::{is_unspaced, normalise};

/// Whether the term holds punctuation, so that it is found only as a known term.
pub fn holds_punctuation(term: &str) -> bool {
    let is_ordinary =
        |c: char| c.is_alphanumeric() || c.is_whitespace() || matches!(c, '-' | '.' | '\'' | '·');
    !normalise(term).chars().all(is_ordinary)
}

pub(crate) struct Known {
    punctuated: Option<AhoCorasick>,
    /// The stretches of the terms that are written without spaces.
    stretches: Option<AhoCorasick>,
    /// For each stretch, whether other parts of its term come before it, and after it.
    neighbours: Vec<(bool, bool)>,
}

fn searcher(patterns: &[String]) -> Option<AhoCorasick> {
    // Building fails only past 2^31 states, which no list that fits in memory reaches.
    let build = || {
        AhoCorasick::builder()
            .ascii_case_insensitive(true)
            .build(patterns)
            .ok()
    };
    (!patterns.is_empty()).then(build).flatten()
}

impl Known {
    pub fn new(terms: &[String]) -> Self {
        let (mut punctuated, mut stretches, mut neighbours) = (Vec::new(), Vec::new(), Vec::new());
        for term in terms {
            let term = normalise(term.trim());
            for stretch in term
                .split(|c| !is_unspaced(c))
                .filter(|stretch| !stretch.is_empty())
            {
                neighbours.push((!term.starts_with(stretch), !term.ends_with(stretch)));
                stretches.push(stretch.to_owned());
            }
            if holds_punctuation(&term) {
                punctuated.push(term.into_owned());
            }
        }
        Self {
            punctuated: searcher(&punctuated),
            stretches: searcher(&stretches),
            neighbours,
        }
    }

    /// The places where punctuation is part of a known term, last first.
    pub(super) fn protected(&self, text: &str) -> Vec<Range<usize>> {
        let found = self
            .punctuated
            .iter()
            .flat_map(|terms| terms.find_overlapping_iter(text));
        let mut ranges: Vec<_> = found.map(|found| found.range()).collect();
        ranges.sort_unstable_by_key(|range| std::cmp::Reverse(range.start));
        ranges
    }

    /// Sets `cuts` to the places in an unspaced run where a word must end, the run's end last.
    pub(super) fn cuts(&self, run: &str, cuts: &mut Vec<usize>) {
        cuts.clear();
        cuts.push(run.len());
        if let Some(stretches) = &self.stretches {
            for found in stretches.find_overlapping_iter(run) {
                let (follows, precedes) = self.neighbours[found.pattern()];
                if (!follows || found.start() == 0) && (!precedes || found.end() == run.len()) {
                    cuts.extend([found.start(), found.end()]);
                }
            }
            cuts.sort_unstable();
        }
    }
}
