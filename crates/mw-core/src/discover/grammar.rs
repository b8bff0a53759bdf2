//! The shape of a noun phrase, in terms of the roles that a language gives its words.

use std::ops::RangeInclusive;

use crate::Roles;
use crate::token::{Gap, Token};
use crate::vocabulary::Vocabulary;

/// The most words in a term, as in the paper.
pub(crate) const MAX_WORDS: usize = 6;

/// The phrases that start `tokens`: bit n is set if the first n tokens are one.
#[inline]
pub(crate) fn phrase_lengths(
    vocabulary: &Vocabulary,
    tokens: &[Token],
    sizes: &RangeInclusive<u32>,
) -> u32 {
    let first = vocabulary.word(tokens[0]);
    if !first.roles.contains(Roles::FIRST) {
        return 0;
    }
    let (mut lengths, mut size, mut previous) = (0, u32::from(first.size), first);
    let (mut linked, mut needs_capital) = (false, false);
    let mut shared_roles = first.roles;
    for (index, &token) in tokens.iter().enumerate().take(MAX_WORDS).skip(1) {
        let word = vocabulary.word(token);
        size += u32::from(word.size);
        if token.follows(Gap::BREAK) || size > *sizes.end() {
            break;
        }
        if word.roles.intersects(Roles::LINK | Roles::NAME_LINK) {
            if !previous.roles.contains(Roles::LAST) {
                break;
            } else if word.roles.contains(Roles::LINK) && !linked {
                linked = true;
            } else if first.case.is_capital() && previous.case.is_capital() {
                needs_capital = true;
            } else {
                break;
            }
        } else if word.roles.contains(Roles::ARTICLE) {
            if !previous.roles.intersects(Roles::LINK | Roles::NAME_LINK) {
                break;
            }
        } else {
            if std::mem::take(&mut needs_capital) && !word.case.is_capital() {
                break;
            }
            let ends = word.roles.contains(Roles::LAST)
                || (word.roles.contains(Roles::LABEL) && previous.case.is_capital());
            shared_roles &= word.roles;
            lengths |=
                u32::from(ends && size >= *sizes.start() && !shared_roles.contains(Roles::FOREIGN))
                    << (index + 1);
            if !word.roles.contains(Roles::INNER) {
                break;
            }
        }
        previous = word;
    }
    lengths
}
