//! Cuts the compounds that IPADIC holds as one word, such as 地方銀行, so that they can be terms.

use mw_core::text::Segment;

use crate::lexicon::Lexicon;
use crate::segment::is_hiragana;
use crate::tag::Tag;

/// Two characters. A shorter part is found in nearly every word.
const PART_BYTES: usize = 6;

/// A word with hiragana is native, and its parts are verbs more than nouns.
#[inline]
pub(crate) fn may_have_parts(word: &str, tag: Tag) -> bool {
    word.len() >= 2 * PART_BYTES
        && matches!(tag, Tag::Noun | Tag::VerbalNoun | Tag::Name)
        && !word.contains(is_hiragana)
}

/// The first two nouns that make up the word, or else the word.
pub(crate) fn parts(lexicon: &Lexicon, word: &str) -> Vec<Segment> {
    let noun = |part: &str| {
        let nouns = lexicon
            .tags(part)
            .filter(|&tag| tag.is_noun() || tag == Tag::AdjectivalNoun);
        nouns.min_by_key(|&tag| tag as u8)
    };
    let segment = |end, tag: Tag, fused| Segment {
        end,
        tag: tag as u8,
        fused,
    };
    let cut = |at: usize| {
        let (first, second) = word.split_at_checked(at)?;
        Some(vec![
            segment(at, noun(first)?, false),
            segment(word.len(), noun(second)?, true),
        ])
    };
    let whole = || {
        vec![segment(
            word.len(),
            noun(word).unwrap_or(Tag::Unknown),
            false,
        )]
    };
    (PART_BYTES..=word.len() - PART_BYTES)
        .find_map(cut)
        .unwrap_or_else(whole)
}
