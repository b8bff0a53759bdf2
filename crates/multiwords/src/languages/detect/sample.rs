//! The part of a text by which its language is judged.

use std::borrow::Cow;
use std::cell::Cell;

use crate::languages::Language;

/// A long text is judged by this many stretches, spread evenly over it, so that a title page or an
/// abstract in another language does not decide.
const STRETCHES: usize = 16;
const STRETCH_BYTES: usize = 128;

pub(super) fn stretches(text: &str) -> Cow<'_, str> {
    if text.len() <= 2 * STRETCHES * STRETCH_BYTES {
        return text.into();
    }
    let mut sample = String::with_capacity(STRETCHES * STRETCH_BYTES);
    for start in (0..STRETCHES).map(|index| index * (text.len() / STRETCHES)) {
        let [start, end] = [start, start + STRETCH_BYTES].map(|at| text.floor_char_boundary(at));
        let is_inside_word = |c: char| !c.is_whitespace();
        sample += text[start..end].trim_matches(is_inside_word);
    }
    sample.into()
}

pub(super) struct Word<'a> {
    pub text: &'a str,
    pub is_capital: bool,
    /// A bit for each language that was asked about it, and for each that has it.
    answers: Cell<(u32, u32)>,
}

impl Word<'_> {
    /// Whether the language's lexicon has it. Each is asked only once.
    pub fn is_in(&self, language: &Language) -> bool {
        let ((asked, mut known), bit) = (self.answers.get(), 1 << language.index());
        if asked & bit == 0 {
            known |= bit * u32::from(language.has_word(&self.text.to_lowercase()));
            self.answers.set((asked | bit, known));
        }
        known & bit != 0
    }
}

/// Up to `most` words from all over the text, unless it is code or a table of figures.
pub(super) fn prose_words(text: &str, most: usize) -> Option<Vec<Word<'_>>> {
    let (mut words, mut others, mut figures) = (Vec::new(), 0, 0);
    for token in text.split_ascii_whitespace() {
        // A tag or a handle is neither a word nor a sign of code.
        if token.starts_with(['@', '#']) {
            continue;
        }
        let word = token.trim_matches(|c: char| !c.is_alphanumeric());
        figures += usize::from(word.starts_with(|c: char| c.is_ascii_digit()));
        let is_negation = word.ends_with("n't") || word.ends_with("n’t");
        let word = if is_negation { "not" } else { word };
        // An elided article tells nothing that its noun does not.
        let is_word = |word: &&str| word.chars().all(char::is_alphabetic) && !word.is_empty();
        let longest_part = || word.split(['\'', '’', '-']).max_by_key(|part| part.len());
        match Some(word)
            .filter(is_word)
            .or_else(|| longest_part().filter(is_word))
        {
            Some(word) => words.push(word),
            None => others += 1,
        }
    }
    let word = |&text| Word {
        text,
        is_capital: text.starts_with(char::is_uppercase),
        answers: Cell::default(),
    };
    let is_prose = words.len() > 2 * others && (figures < 2 || words.len() > 7 * figures);
    is_prose.then(|| {
        words
            .iter()
            .step_by(words.len().div_ceil(most))
            .map(word)
            .collect()
    })
}
