//! Which spellings of a word are one.
//!
//! A term's units are its characters, and none depends on a tag. So it is counted however lindera
//! cuts and tags it, in a sentence or alone in a query.

use mw_core::text::is_kana;
use mw_core::{Matching, Units};

use crate::katakana::plain_spelling;
use crate::lexicon::Lexicon;
use crate::segment::is_hiragana;
use crate::tag::Tag;

/// A word in Latin letters counts for this many characters, so that X線 is long enough.
const LATIN_SIZE: u8 = 2;

/// Spells the word into `units`, and gives its size.
pub(crate) fn spell(
    lexicon: &Lexicon,
    word: &str,
    tag: Tag,
    matching: Matching,
    units: &mut Units,
) -> u8 {
    if tag == Tag::Spaced {
        match matching {
            Matching::Exact => units.push(word),
            _ => units.push(&word.to_lowercase()),
        }
        return if word.contains(char::is_alphabetic) {
            LATIN_SIZE
        } else {
            1
        };
    }
    let is_inflected = !word.starts_with(is_kana) && word.ends_with(is_hiragana);
    let key = match matching {
        Matching::Exact | Matching::Caseless => word,
        Matching::Stem if is_inflected => lexicon.base_form(word).unwrap_or(word),
        Matching::Lemma | Matching::Stem => &plain_spelling(word),
    };
    key.chars()
        .for_each(|c| units.push(c.encode_utf8(&mut [0; 4])));
    key.chars().count() as u8
}
