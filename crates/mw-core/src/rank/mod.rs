//! From a term's statistics to its score and its place in the list.
//!
//! A score is the logistic function of a sum: what the fitted trees make of the term's features,
//! and a few fixed rules.

mod features;
mod penalties;
mod profile;
mod rows;
mod scale;
mod scorer;
mod trees;
mod word_statistics;

use rustc_hash::FxHashSet;

pub use self::features::feature_names;
pub(crate) use self::rows::Rows;
pub(crate) use self::scorer::Scorer;
pub use self::trees::{DEPTH, Ranker, Tree, UNIT};
pub(crate) use self::word_statistics::WordStatistics;
use crate::candidates::Words;
use crate::corpus::{Token, Vocabulary};
use crate::language::{Class, Language};
use crate::occurrences::{Example, Flags, Reading, TermStatistics};
use crate::storage::Key;
use crate::terms::{Term, Wanted, main_reading, runs};

/// What all rows of one list are made with.
pub(crate) struct Ranking<'a> {
    pub language: &'a dyn Language,
    pub vocabulary: &'a Vocabulary,
    /// Without one, terms are ranked by count.
    pub scorer: Option<Scorer<'a>>,
    pub wanted: Wanted,
    pub words: Words,
    pub min_count: u32,
    pub min_score: f32,
    pub known: FxHashSet<Key>,
    pub stop_words: FxHashSet<Key>,
    pub rejected: FxHashSet<Key>,
}

impl Ranking<'_> {
    /// Adds the term's row, unless the options leave it out.
    pub fn add(&self, rows: &mut Rows, statistics: &TermStatistics, example: Option<Example>) {
        let reading = main_reading(self.vocabulary, statistics, self.words);
        let tokens = &reading.tokens[..];
        let is_known = self.is_among(&self.known, tokens);
        let is_left_out = self.holds_stop_word(tokens) || is_no_term(statistics, reading);
        if self.is_among(&self.rejected, tokens) || (is_left_out && !is_known) {
            return;
        }
        if statistics.cf < self.min_count && !is_known {
            rows.below_minimum += 1;
            return;
        }
        let term = Term::new(
            self.language,
            self.vocabulary,
            statistics,
            tokens,
            self.wanted,
        );
        let mut term = term.with_example(example);
        let Some(scorer) = &self.scorer else {
            return (rows.terms).extend((term.score >= self.min_score).then_some(term));
        };
        let features = scorer.features(&term, statistics, reading);
        term.score = scorer.log_odds_by_rules(&term, statistics, reading, is_known);
        if self.wanted.features {
            term.details.get_or_insert_default().features = features.to_vec();
        }
        rows.terms.push(term);
        rows.unscored.push(&features);
        if rows.unscored.is_full() {
            scorer.finish_scores(&mut rows.unscored, &mut rows.terms, self.min_score);
        }
    }

    fn is_among(&self, terms: &FxHashSet<Key>, tokens: &[Token]) -> bool {
        !terms.is_empty() && terms.contains(&self.vocabulary.key(tokens))
    }

    fn holds_stop_word(&self, tokens: &[Token]) -> bool {
        !self.stop_words.is_empty()
            && runs(self.vocabulary, tokens).any(|run| self.stop_words.contains(&run))
    }

    /// The rows that the threads still hold, in no order, and how many were below the minimum count.
    pub fn finish(&self, threads: Vec<Rows>) -> (Vec<Term>, u64) {
        let (mut terms, mut below_minimum) = (Vec::new(), 0);
        for mut rows in threads {
            if let Some(scorer) = &self.scorer {
                scorer.finish_scores(&mut rows.unscored, &mut rows.terms, self.min_score);
            }
            terms.extend(rows.terms.into_iter().chain(rows.with_acronyms));
            below_minimum += rows.below_minimum;
        }
        (terms, below_minimum)
    }
}

/// Whether a candidate is left out for what all its occurrences together show.
fn is_no_term(statistics: &TermStatistics, reading: &Reading) -> bool {
    // "mouth disease" names nothing if it is only ever half of "foot and mouth disease (FMD)".
    let is_half = statistics.with(Flags::ENDS_LONG_FORM) > 0
        && reading.words > 1
        && statistics.sides[0].classes[Class::Conjunction as usize] == statistics.cf;
    // A stray word can share its key with a function word or a phrase: "ANDs", "Crude-oil".
    let as_one_word = statistics.readings.iter().filter(|other| other.words == 1);
    let as_one_word: u32 = as_one_word.map(|other| other.count).sum();
    let is_stray =
        reading.words == 1 && as_one_word < (statistics.cf / 4).max(statistics.with(Flags::PHRASE));
    is_half || is_stray
}
