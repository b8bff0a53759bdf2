//! Settles what a tokenizer cannot, because it takes the classes of neighbouring words: which of
//! its two classes a word has, and which line breaks separate the items of a list.

use itertools::Itertools;

use super::{Token, Vocabulary};
use crate::language::{BREAK, Cues, Description};
use crate::text::Gap;

/// A list has at least this many items in a row.
const FEWEST_ITEMS: usize = 3;

/// A longer line is running text.
const ITEM_TOKENS: usize = 5;

/// A word's part in deciding classes.
#[derive(Clone, Copy, Default)]
pub(crate) struct ClassRule {
    cues: Cues,
    /// The cues that select its other class, and those that rule it out; see [`both_sides`].
    selected_by: u32,
    ruled_out_by: u32,
    /// The id of the same word in its other class.
    pub other_word: u32,
}

/// The cues of the words before and after, in one number.
fn both_sides(before: Cues, after: Cues) -> u32 {
    u32::from(before) << Cues::BITS | u32::from(after)
}

impl ClassRule {
    pub fn new(word: &Description) -> Self {
        let other = word.other_use.unwrap_or_default();
        Self {
            cues: word.cues,
            selected_by: both_sides(other.if_after, other.if_before),
            ruled_out_by: both_sides(other.unless_after, other.unless_before),
            other_word: 0,
        }
    }
}

/// Rewrites the tokens of a shard. A document starts with a break, so nothing crosses into it.
pub(super) fn settle(vocabulary: &Vocabulary, rules: &[ClassRule], tokens: &mut [Token]) {
    break_lists(vocabulary, tokens);
    choose_classes(rules, tokens);
}

fn choose_classes(rules: &[ClassRule], tokens: &mut [Token]) {
    // Walking backwards, a word's rule is known when the word before it is reached.
    let (mut after, mut later) = (BREAK, None::<(&mut Token, &ClassRule)>);
    let settle = |(token, rule): (&mut Token, &ClassRule), before: Cues, after: Cues| {
        let is_apart = token.follows(Gap::BREAK);
        let around = both_sides(if is_apart { BREAK } else { before }, after);
        if (around & rule.selected_by != 0) & (around & rule.ruled_out_by == 0) {
            *token = Token::new(rule.other_word, token.gap());
        }
        if is_apart { BREAK } else { rule.cues }
    };
    for token in tokens.iter_mut().rev() {
        let rule = &rules[token.word()];
        if let Some(later) = later.replace((token, rule)) {
            after = settle(later, rule.cues, after);
        }
    }
    if let Some(first) = later {
        settle(first, BREAK, after);
    }
}

/// Ends a sentence at each line of a list that has no punctuation.
///
/// Narrow columns of running text have short lines too, but seldom three in a row that neither
/// start nor end with a function word.
fn break_lists(vocabulary: &Vocabulary, tokens: &mut [Token]) {
    let is_item = |line: &[Token]| {
        let is_content = |token: Token| !vocabulary.word(token).class.is_function_word();
        line.len() <= ITEM_TOKENS
            && is_content(line[0])
            && is_content(line[line.len() - 1])
            && !line[1..].iter().any(|token| token.follows(Gap::SENTENCE))
    };
    let starts_line: Vec<u8> =
        (tokens.iter().map(|token| token.follows(Gap::LINE).into())).collect();
    let starts = memchr::memchr_iter(1, &starts_line).chain([tokens.len()]);
    // Where the items in the current run of lines end.
    let mut ends = Vec::new();
    for (start, end) in starts.tuple_windows() {
        let is_item = is_item(&tokens[start..end]);
        if is_item {
            ends.push(end);
        }
        if !is_item
            || tokens
                .get(end)
                .is_none_or(|next| next.follows(Gap::SENTENCE))
        {
            if ends.len() >= FEWEST_ITEMS {
                for &end in &ends {
                    if let Some(token) = tokens.get_mut(end) {
                        token.0 |= u32::from(Gap::SENTENCE.bits());
                    }
                }
            }
            ends.clear();
        }
    }
}
