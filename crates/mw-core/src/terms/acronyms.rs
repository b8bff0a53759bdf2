//! Which acronym a term has, among those that stand in brackets beside it.

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use super::term::Details;
use super::{Term, forms};
use crate::corpus::{Token, Vocabulary};
use crate::occurrences::{Flags, TermStatistics};
use crate::text::is_unspaced;

/// A term that is used more often than this has a bracket beside it now and then by chance.
const USES_PER_CHANCE: u32 = 20;

pub(super) fn of_term(
    vocabulary: &Vocabulary,
    statistics: &TermStatistics,
    tokens: &[Token],
) -> Option<CompactString> {
    if statistics.acronyms.is_empty() {
        return None;
    }
    let (acronym, _) = forms::written(vocabulary, &statistics.acronyms);
    let is_spelled_out = !vocabulary.write(tokens).contains(is_unspaced);
    (is_spelled_out || is_likely_translation(&acronym, statistics, tokens.len())).then_some(acronym)
}

/// Beside a Chinese or Japanese term, capitals in brackets are as often an example: 文件系统（FAT）.
/// An acronym is the only one there, and has about one letter for each word.
fn is_likely_translation(acronym: &str, statistics: &TermStatistics, words: usize) -> bool {
    let times = statistics.with(Flags::DEFINES);
    let is_no_chance = times > 1 || statistics.cf <= USES_PER_CHANCE;
    let fits = match acronym.len().abs_diff(words) {
        0 => is_no_chance || words > 2,
        1 => times > 1 || (is_no_chance && words > 2),
        _ => false,
    };
    fits && statistics.acronyms.len() == 1
}

/// The terms whose acronym others may claim too, without their other details.
pub fn acronym_claims(terms: &[Term]) -> Vec<Term> {
    let claim = |term: &Term| {
        let acronym = term
            .acronym()
            .filter(|_| term.text.ends_with(is_unspaced))?;
        let details = Details {
            acronym: Some(acronym.into()),
            ..Details::default()
        };
        Some(Term {
            text: term.text.clone(),
            details: Some(Box::new(details)),
            ..*term
        })
    };
    terms.iter().filter_map(claim).collect()
}

/// Takes the acronym from those terms that lose it, given the claims of the whole list.
///
/// In a script without spaces, every phrase that ends before a bracket claims the acronym in it.
/// Among those that end alike the best scored keeps it, but one that is too short to have a word
/// for each letter must score far better.
pub fn settle_acronyms(terms: &mut [Term], mut claims: Vec<Term>) {
    const CHARS_PER_WORD: f32 = 2.0;
    const MISSING_WORD: f32 = -2.5;
    const MOST_MISSING: f32 = 2.0;
    fn contest(term: &Term) -> Option<(&str, char)> {
        let ending = term.text.chars().next_back().filter(|&c| is_unspaced(c));
        term.acronym().zip(ending)
    }
    claims.sort_unstable_by(Term::rank_order);
    let mut winners = FxHashMap::default();
    for (claim, contest @ (acronym, _)) in
        (claims.iter()).filter_map(|claim| Some((claim, contest(claim)?)))
    {
        let missing = acronym.len() as f32 - claim.text.chars().count() as f32 / CHARS_PER_WORD;
        if missing <= MOST_MISSING {
            let merit = claim.score.ln() + MISSING_WORD * missing.max(0.0);
            let winner = winners.entry(contest).or_insert((merit, claim));
            if merit > winner.0 {
                *winner = (merit, claim);
            }
        }
    }
    for term in terms.iter_mut().filter(|term| term.acronym().is_some()) {
        let wins = |contest| {
            (winners.get(&contest)).is_some_and(|(_, winner)| winner.rank_order(term).is_eq())
        };
        if !contest(term).is_none_or(wins) {
            term.details.get_or_insert_default().acronym = None;
        }
    }
}
