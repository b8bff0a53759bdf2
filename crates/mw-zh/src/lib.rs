//! Chinese for [`mw_core`], Simplified and Traditional, with words and tags from jieba's dictionary.
//!
//! ```
//! use mw_core::{Analysis, Corpus, Options};
//!
//! let texts = ["纳米材料很轻。", "我们需要纳米材料。"];
//! let corpus = Corpus::analyse(&mw_zh::Chinese, &texts, Analysis::default())?;
//! let found = corpus.extract(&Options::default())?;
//! assert_eq!((found.terms[0].text(), found.terms[0].cf), ("纳米材料", 2));
//! # Ok::<(), mw_core::Error>(())
//! ```
//!
//! A phrase has 4 to 14 characters, and a shorter run counts as a single word.

mod classes;
pub mod compounds;
mod dictionary;
mod segment;
mod simplify;

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use mw_core::language::{Description, Head, Pattern, Units};
use mw_core::text::{Sink, is_unspaced};
use mw_core::{Language, Matching};

use self::dictionary::DICTIONARY;

/// A few dozen short model-written documents, as JSON Lines.
pub const SAMPLE: &str = include_str!("../data/sample.jsonl");

static PATTERN: LazyLock<Pattern> = LazyLock::new(|| {
    Pattern::new(Head::Last, include_str!("../data/pattern.txt")).expect("the pattern is valid")
});

/// The characters that a word in Latin or Greek letters counts for. With 2, γ射线 is a phrase.
const LATIN_SIZES: RangeInclusive<usize> = 2..=3;

/// The Chinese language.
#[derive(Clone, Copy, Debug, Default)]
pub struct Chinese;

impl Language for Chinese {
    fn tokenize(&self, text: &str, sink: &mut Sink<'_>) {
        mw_core::text::tokenize(self, text, sink);
    }

    fn describe(&self, word: &str, tag: u8, matching: Matching, units: &mut Units) -> Description {
        let length = word.chars().count();
        if !word.starts_with(is_unspaced) {
            if matching == Matching::Exact {
                units.push(word)
            } else {
                units.push(&word.to_lowercase())
            }
            return Description {
                size: if word.starts_with(char::is_alphabetic) {
                    length.clamp(*LATIN_SIZES.start(), *LATIN_SIZES.end())
                } else {
                    length.min(*LATIN_SIZES.end())
                } as u8,
                ..classes::of_spaced(word)
            };
        }
        let is_folded = matches!(matching, Matching::Lemma | Matching::Stem);
        let folded: String = word.chars().map(simplify::fold).collect();
        for c in if is_folded { &folded } else { word }.chars() {
            units.push(c.encode_utf8(&mut [0; 4]));
        }
        // On its own, a word of Traditional text may look Simplified: 有著.
        let simplified = simplify::simplify(word);
        let is_entry = simplified == folded || (DICTIONARY.has(&simplified) && word != "著");
        Description {
            size: length as u8,
            ..classes::of_han(
                if is_entry { &simplified } else { &folded },
                tag == segment::IN_NOUN,
            )
        }
    }

    fn sizes(&self) -> RangeInclusive<u32> {
        4..=14
    }

    fn pattern(&self) -> &Pattern {
        &PATTERN
    }

    fn ranker(&self) -> Option<&str> {
        Some(include_str!("../data/ranker.txt"))
    }
}
