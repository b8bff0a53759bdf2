//! The parts of the score that are rules rather than fitted, all in log-odds.
//!
//! The labelled sets are small and tidy. They show too few footers and fragments to learn from,
//! and no counts as large as a big collection's.

use crate::Roles;
use crate::evidence::Evidence;
use crate::sighting::Marks;
use crate::token::Token;
use crate::vocabulary::Vocabulary;

/// Counts above this are rare in the labelled sets, so the trees are flat there.
const FITTED_COUNTS: f32 = 30.0;
const COUNT_WEIGHT: f32 = 0.5;

const FRAGMENT: f32 = -2.5;
const VAGUE: f32 = -1.0;

/// A term may stand in this many copies of each sentence or line before it counts as boilerplate.
const ALLOWED_COPIES: f32 = 2.0;
const BOILERPLATE_WEIGHT: f32 = -2.0;

/// The ranking for a language without a fitted one: frequent terms that stand free come first.
pub(super) fn unfitted_score(evidence: &Evidence) -> f32 {
    let free = (evidence.marked(Marks::FREE) as f32 + 0.5) / (evidence.cf as f32 + 1.0);
    (evidence.varied_cf() * free).ln() - 3.0
}

pub(super) fn adjustment(
    vocabulary: &Vocabulary,
    evidence: &Evidence,
    tokens: &[Token],
    is_known: bool,
) -> f32 {
    let ln_above_one = |ratio: f32| if ratio > 1.0 { ratio.ln() } else { 0.0 };
    let (cf, varied) = (evidence.cf as f32, evidence.varied_cf());
    let frequent = COUNT_WEIGHT * ln_above_one(varied / FITTED_COUNTS);
    if is_known {
        return frequent;
    }
    let is_always = |count: u32| count as f32 >= 0.9 * cf;
    let is_bound = |side: usize, mark: Marks| {
        is_always(evidence.marked(mark)) && is_always(evidence.sides[side].commonest())
    };
    let is_fragment =
        evidence.cf > 1 && (is_bound(0, Marks::EXTENDS_LEFT) || is_bound(1, Marks::EXTENDS_RIGHT));
    let is_vague = [tokens[0], tokens[tokens.len() - 1]]
        .iter()
        .any(|&token| vocabulary.word(token).roles.contains(Roles::VAGUE));
    frequent
        + FRAGMENT * f32::from(is_fragment)
        + VAGUE * f32::from(is_vague)
        + BOILERPLATE_WEIGHT * ln_above_one(cf / varied / ALLOWED_COPIES)
}
