//! Splits a compound that is written as one word, as "Windkraftanlage" is.
//!
//! Of the ways to cut a word into words of the lexicon, the one with the commonest parts wins.

use crate::Data;
use crate::lexicon::{Entry, Reading};

const SHORTEST_PART: usize = 3;

/// A first part has at most so many parts of its own.
const MOST_MODIFIERS: u8 = 4;

/// The uses per billion that are credited to one of the grammar's first parts, such as "elektro".
const FIRST_PART_USES: f32 = 5_000.0;

/// The parts of a listed word may be so many times rarer than it is.
const RARER_PARTS: u32 = 5;

/// Each further cut must make the parts so many times commoner.
const CUT_COST: f32 = 4.0;

/// A word that is cut before its last part.
pub(crate) struct Compound {
    /// Where the last part starts.
    pub cut: usize,
    pub head: Entry,
    pub modifier: Modifier,
}

impl Compound {
    /// Whether its parts are not far rarer than the whole. "Handschuh" is a compound, but
    /// "Transport" is not.
    pub fn explains(&self, whole: &Entry) -> bool {
        self.modifier.uses.min(self.head.frequency as f32) > (whole.frequency / RARER_PARTS) as f32
    }
}

/// All that stands before a compound's last part.
pub(crate) struct Modifier {
    /// The lemma of its first part.
    pub first: String,
    pub parts: u8,
    /// The uses per billion of its rarest part.
    pub uses: f32,
}

/// A short string is a word by chance more often than a long one, so it must be commoner.
fn is_credible(part: &str, entry: &Entry) -> bool {
    entry.frequency
        >= match part.chars().count() {
            ..SHORTEST_PART => u32::MAX,
            3 => 4_000,
            4 => 700,
            5 | 6 => 100,
            _ => 10,
        }
}

impl Data {
    /// The best cut of a folded word whose last part passes the test.
    pub(crate) fn compound(
        &self,
        word: &str,
        is_head: impl Fn(&Entry) -> bool,
    ) -> Option<Compound> {
        self.best_cut(word, MOST_MODIFIERS, &is_head)
    }

    /// The cut of a listed word. It is made in the lemma, so that all its forms are cut alike.
    pub(crate) fn compound_lemma(&self, entry: &Entry) -> Option<Compound> {
        if entry.is_english {
            return None;
        }
        let is_head = |head: &Entry| {
            let is_open = Reading::ALL[..3]
                .iter()
                .any(|&reading| head.share(reading) > 1);
            is_open
                && entry.lemma.ends_with(&head.lemma)
                && head.frequency > entry.frequency / RARER_PARTS
        };
        (self.compound(&entry.lemma, is_head)).filter(|compound| compound.explains(entry))
    }

    fn best_cut(&self, word: &str, most: u8, is_head: &dyn Fn(&Entry) -> bool) -> Option<Compound> {
        if !self.grammar.has_compounds || most == 0 || !word.chars().all(char::is_alphabetic) {
            return None;
        }
        let cuts = word.char_indices().skip(SHORTEST_PART);
        let cuts = cuts.take_while(|(cut, _)| word.len() - cut >= SHORTEST_PART);
        let compounds = cuts.filter_map(|(cut, _)| {
            let (start, end) = word.split_at(cut);
            let head = self.lexicon.entry(end)?;
            let is_word = is_credible(end, &head)
                && is_head(&head)
                && !self.grammar.suffixes.contains(end)
                && !self.grammar.function_words.contains_key(end);
            let modifier = is_word.then(|| self.modifier(start, most))??;
            Some(Compound {
                cut,
                head,
                modifier,
            })
        });
        let merit = |compound: &Compound| {
            let cost = CUT_COST.powi(2 * i32::from(compound.modifier.parts));
            // A longer head is likelier, so that "Windenergie" is no "Winden" and "ergie".
            let length = (word.len() - compound.cut) as f32;
            compound.modifier.uses * compound.head.frequency as f32 * length.powi(3) / cost
        };
        compounds.max_by(|a, b| merit(a).total_cmp(&merit(b)))
    }

    /// Reads the start of a compound, with its link, as one word or as several.
    fn modifier(&self, start: &str, most: u8) -> Option<Modifier> {
        let grammar = &self.grammar;
        if grammar.prefixes.contains(start) || grammar.function_words.contains_key(start) {
            return None;
        }
        let one = |first, uses| Modifier {
            first,
            parts: 1,
            uses,
        };
        if grammar.first_parts.contains(start) {
            return Some(one(start.to_owned(), FIRST_PART_USES));
        }
        let unlinked = grammar
            .links
            .iter()
            .filter_map(|link| start.strip_suffix(link));
        let stems = || [start].into_iter().chain(unlinked.clone());
        let restored = grammar
            .dropped
            .iter()
            .map(|ending| format!("{start}{ending}"));
        let word = |text: &str| {
            let entry = self.lexicon.entry(text)?;
            let is_word = entry.has_readings() && !grammar.function_words.contains_key(text);
            (is_word && is_credible(&text[..text.len().min(start.len())], &entry)).then_some(entry)
        };
        let is_part = |entry: &Entry| entry.has_readings();
        let Some(entry) = stems()
            .find_map(word)
            .or_else(|| restored.into_iter().find_map(|text| word(&text)))
        else {
            let inner = stems().find_map(|stem| self.best_cut(stem, most - 1, &is_part))?;
            return Some(Modifier {
                parts: inner.modifier.parts + 1,
                uses: inner.modifier.uses.min(inner.head.frequency as f32),
                ..inner.modifier
            });
        };
        Some(one(entry.lemma, entry.frequency as f32))
    }
}
