//! Splits a compound that is written as one word, as "Windkraftanlage" is.
//!
//! Of the ways to cut a word into words of the lexicon, the one with the commonest parts wins.

use compact_str::CompactString;
use mw_core::language::Agreement;

use crate::Data;
use crate::lexicon::{Entry, Reading};

const SHORTEST_PART: usize = 3;

/// A first part has at most so many parts of its own.
const MOST_MODIFIERS: u8 = 4;

/// The uses per billion that are credited to one of the grammar's first parts, such as "elektro".
const FIRST_PART_USES: f32 = 5_000.0;

/// At most so many are credited to a word without a class, such as a loan or a name. It then
/// explains only a rare compound: "Wrapperfunktion", but not "Semikolon".
const LOAN_USES: u32 = 50;

/// So few are credited to a prefix that any true compound goes before a word with one.
const PREFIX_USES: f32 = 1.0;

/// A prefix and a rarer word make up many a name by chance.
const LEAST_USES_AFTER_PREFIX: u32 = 3_000;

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
        let rarest = self.modifier.uses.min(self.head.frequency as f32);
        self.modifier.parts > 0 && rarest > (whole.frequency / RARER_PARTS) as f32
    }
}

/// All that stands before a compound's last part.
pub(crate) struct Modifier {
    /// The lemma of its first part.
    pub first: CompactString,
    /// 0 for a prefix, which makes no compound.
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
            head.nominal_share() > 1
                && entry.lemma.ends_with(&*head.lemma)
                && head.frequency > entry.frequency / RARER_PARTS
        };
        (self.compound(&entry.lemma, is_head)).filter(|compound| compound.explains(entry))
    }

    fn best_cut(&self, word: &str, most: u8, is_head: &dyn Fn(&Entry) -> bool) -> Option<Compound> {
        if !self.grammar.has_compounds || most == 0 || !word.chars().all(char::is_alphabetic) {
            return None;
        }
        let cuts = word.char_indices().filter(|&(cut, _)| cut >= SHORTEST_PART);
        let cuts = cuts.take_while(|(cut, _)| word.len() - cut >= SHORTEST_PART);
        let compounds = cuts.filter_map(|(cut, _)| {
            let (start, end) = word.split_at(cut);
            let head = self.last_part(end)?;
            let is_word = is_credible(end, &head)
                && is_head(&head)
                && !self.grammar.suffixes.contains(end)
                && !self.grammar.function_words.contains_key(end);
            let modifier = is_word.then(|| self.modifier(start, most))??;
            (modifier.parts > 0 || head.frequency >= LEAST_USES_AFTER_PREFIX).then_some(Compound {
                cut,
                head,
                modifier,
            })
        });
        let merit = |compound: &Compound| {
            let cost = CUT_COST.powi(2 * i32::from(compound.modifier.parts.max(1)));
            // A longer head is likelier, so that "Windenergie" is no "Winden" and "ergie".
            let length = (word.len() - compound.cut) as f32;
            compound.modifier.uses * compound.head.frequency as f32 * length.powi(3) / cost
        };
        compounds.max_by(|a, b| merit(a).total_cmp(&merit(b)))
    }

    /// German "leisten" is a verb far more often than a plural, but not in "Symbolleisten".
    fn last_part(&self, end: &str) -> Option<Entry> {
        let entry = self.lexicon.entry(end)?;
        let is_verb = entry.share(Reading::Infinitive) > 0 && entry.nominal_share() == 0;
        if !(is_verb && self.grammar.capitalises_nouns) {
            return Some(entry);
        }
        let singulars = ["n", "en"]
            .into_iter()
            .filter_map(|ending| end.strip_suffix(ending));
        let mut singulars = singulars.filter_map(|singular| self.lexicon.entry(singular));
        let plural = |noun| Entry {
            agreement: Agreement::PLURAL | Agreement::OBLIQUE,
            ..noun
        };
        Some(
            singulars
                .find(|noun| noun.share(Reading::Noun) > 1)
                .map_or(entry, plural),
        )
    }

    /// A word that can start a compound, of which so many bytes are written there. It comes with
    /// the uses that it is credited, and with whether the lexicon lacks its class.
    fn first_word(&self, text: &str, written: usize) -> Option<(Entry, bool)> {
        let (entry, written) = (self.lexicon.entry(text)?, &text[..text.len().min(written)]);
        let is_function_word = self.grammar.function_words.contains_key(text);
        let (most_uses, is_loan) = match () {
            () if entry.has_readings() && !is_function_word => (u32::MAX, false),
            () if written.len() <= SHORTEST_PART => return None,
            () if is_function_word => (FIRST_PART_USES as u32, false),
            () => (LOAN_USES, true),
        };
        let frequency = entry.frequency.min(most_uses);
        is_credible(written, &entry).then_some((Entry { frequency, ..entry }, is_loan))
    }

    /// Reads the start of a compound, with its link, as one word or as several.
    fn modifier(&self, start: &str, most: u8) -> Option<Modifier> {
        let grammar = &self.grammar;
        let of = |first: &str, parts, uses| Modifier {
            first: first.into(),
            parts,
            uses,
        };
        if grammar.prefixes.contains(start) {
            return Some(of("", 0, PREFIX_USES));
        }
        if grammar.first_parts.contains(start) {
            return Some(of(start, 1, FIRST_PART_USES));
        }
        let unlinked = (grammar.links.iter()).filter_map(|link| start.strip_suffix(link));
        let stems = || [start].into_iter().chain(unlinked.clone());
        let restored = grammar
            .dropped
            .iter()
            .map(|end| CompactString::new(start) + end);
        let mut loan = None;
        for text in stems().map(CompactString::new).chain(restored) {
            match self.first_word(&text, start.len()) {
                Some((word, false)) => return Some(of(&word.lemma, 1, word.frequency as f32)),
                // "Wirkungs" is listed without a class, and must not hide "Wirkung".
                Some((word, true)) => loan = loan.or(Some(word)),
                None => {}
            }
        }
        let loan = loan.map(|word| of(&word.lemma, 1, word.frequency as f32));
        let of_several = |stem| {
            let inner = self.best_cut(stem, most - 1, &Entry::has_readings)?;
            let uses = inner.modifier.uses.min(inner.head.frequency as f32);
            let first = match inner.modifier.parts {
                0 => &inner.head.lemma,
                _ => &inner.modifier.first,
            };
            Some(of(first, inner.modifier.parts + 1, uses))
        };
        // The lexicon lacks many words with a prefix, such as the "Beiwert" of "Leistungsbeiwert".
        let before_prefix = |(cut, _)| {
            let is_prefix = most == MOST_MODIFIERS && grammar.prefixes.contains(&start[cut..]);
            let rest = is_prefix.then(|| self.modifier(&start[..cut], most - 1))??;
            let uses = rest.uses.min(FIRST_PART_USES);
            Some(Modifier { uses, ..rest })
        };
        (stems().find_map(of_several).or(loan)).or_else(|| {
            start
                .char_indices()
                .skip(SHORTEST_PART)
                .find_map(before_prefix)
        })
    }
}
