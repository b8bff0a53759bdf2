//! How a term is written: its forms, and the one that heads its row.

use std::cmp::Reverse;

use compact_str::CompactString;

use crate::Words;
use crate::corpus::{Case, Token, Vocabulary};
use crate::language::{Agreement, Class};
use crate::occurrences::{Reading, TermStatistics};

/// A term lives in the plural if its dictionary form has less than one in so many of its uses.
const RAREST_HEADWORD: u64 = 10;

struct Form {
    text: CompactString,
    count: u32,
    /// See [`Reading::in_running_text`].
    in_running_text: u32,
    /// How many of its words have a capital; one in capitals throughout counts twice.
    capitals: usize,
    words: usize,
    inflection: u32,
    /// Whether its words agree as those of a dictionary's entry do.
    is_citable: bool,
}

impl Form {
    fn new(vocabulary: &Vocabulary, reading: &Reading) -> Self {
        let text = vocabulary.write(&reading.tokens);
        let inflection = |token: &Token| u32::from(vocabulary.facts[token.word()].inflection);
        let capitals = |&token: &Token| match vocabulary.word(token).case {
            Case::None | Case::Lower => 0,
            Case::Title => 1,
            Case::Upper => 2,
        };
        // An adjective is declined only to suit a noun, however often it is.
        let is_declined = matches!(reading.tokens[..], [word] if inflection(&word) > 0
            && matches!(vocabulary.word(word).class, Class::Adjective | Class::Participle));
        let agreement = vocabulary.agreement(&reading.tokens);
        Self {
            count: reading.count,
            in_running_text: reading.in_running_text,
            capitals: reading.tokens.iter().map(capitals).sum(),
            words: reading.tokens.len(),
            inflection: reading.tokens.iter().map(inflection).sum(),
            is_citable: !is_declined && !(agreement - Agreement::OBLIQUE).is_empty(),
            text,
        }
    }
}

/// The headword and, if there are several forms, all of them with their counts, commonest first.
pub(super) fn written(
    vocabulary: &Vocabulary,
    readings: &[Reading],
) -> (CompactString, Vec<(CompactString, u32)>) {
    if let [only] = readings {
        return (vocabulary.write(&only.tokens), Vec::new());
    }
    let form = |reading| Form::new(vocabulary, reading);
    let mut forms: Vec<Form> = readings.iter().map(form).collect();
    // Readings that differ only in how they are cut or tagged are one form.
    forms.sort_unstable_by(|a, b| {
        let order = |form: &Form| (!form.is_citable, form.inflection, form.words);
        (&a.text, order(a)).cmp(&(&b.text, order(b)))
    });
    forms.dedup_by(|later, earlier| {
        let is_same = later.text == earlier.text;
        earlier.count += later.count * u32::from(is_same);
        earlier.in_running_text += later.in_running_text * u32::from(is_same);
        is_same
    });
    forms.sort_by_key(|form| (Reverse(form.count), form.capitals, form.text.len()));
    let headword = headword(&forms).text.clone();
    if forms.len() == 1 {
        forms.clear();
    }
    let counted = forms.into_iter().map(|form| (form.text, form.count));
    (headword, counted.collect())
}

/// The dictionary form among forms that are sorted by count. It has the capitals that running text
/// gives it, and is the least inflected of the citable ones that are not rare.
fn headword(forms: &[Form]) -> &Form {
    let fewest = forms.iter().map(|form| form.capitals).min().unwrap_or(0);
    let is_plain = |form: &&Form| form.capitals == fewest;
    let running = |plain: bool| -> u64 {
        let of_kind = forms.iter().filter(|form| is_plain(form) == plain);
        of_kind.map(|form| u64::from(form.in_running_text)).sum()
    };
    let prefers_plain = running(true) >= running(false);
    let cased = || forms.iter().filter(|form| is_plain(form) == prefers_plain);
    let has_citable = cased().any(|form| form.is_citable);
    let citable = || cased().filter(|form| form.is_citable == has_citable);
    let uses: u64 = citable().map(|form| u64::from(form.count)).sum();
    let common = citable().filter(|form| u64::from(form.count) * RAREST_HEADWORD >= uses);
    // "interest-rate" is singular only because it modifies another noun.
    let is_hyphenated = |form: &Form| form.words < forms[0].words && form.text.contains('-');
    let best = common.min_by_key(|form| {
        (
            is_hyphenated(form),
            form.inflection,
            Reverse(form.in_running_text),
        )
    });
    best.or(citable().next()).unwrap_or(&forms[0])
}

/// The reading to judge a term by: the most frequent of those with the shape of a term and the
/// right number of words. Ties go by spelling and never by word id, which depends on the threads.
pub(crate) fn main_reading<'a>(
    vocabulary: &Vocabulary,
    statistics: &'a TermStatistics,
    words: Words,
) -> &'a Reading {
    let spelling = |reading: &'a Reading| {
        reading.tokens.iter().map(|&token| {
            let id = token.word();
            (vocabulary.text(id), vocabulary.tags[id], token.gap().bits())
        })
    };
    let merit = |reading: &Reading| (words.contains(reading.words), reading.count);
    let order = |a: &&'a Reading, b: &&'a Reading| {
        (merit(a).cmp(&merit(b))).then_with(|| spelling(a).cmp(spelling(b)))
    };
    (statistics.readings.iter().max_by(order)).expect("a term that occurs has a reading")
}
