//! Which scripts a text is written in.

use super::{is_kana, is_unspaced};

/// A long text is judged by this many stretches, spread evenly over it.
const STRETCHES: usize = 24;
const STRETCH_BYTES: usize = 96;

/// How many letters of each script a sample of a text holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Letters {
    /// Latin letters, with or without accents.
    pub latin: u32,
    /// Chinese characters.
    pub han: u32,
    /// Hiragana and katakana.
    pub kana: u32,
    /// Letters of any other script.
    pub other: u32,
}

impl Letters {
    /// Samples the text. All counts are zero only if it has no letter at all.
    pub fn of(text: &str) -> Self {
        let mut letters = Self::default();
        if text.is_ascii() {
            letters.latin = u32::from(text.bytes().any(|byte| byte.is_ascii_alphabetic()));
            return letters;
        }
        let step = (text.len() / STRETCHES).max(STRETCH_BYTES);
        for start in (0..text.len()).step_by(step) {
            letters.add(
                &text[text.floor_char_boundary(start)
                    ..text.floor_char_boundary(start + STRETCH_BYTES)],
            );
        }
        if letters == Self::default() {
            letters.add(text);
        }
        letters
    }

    fn add(&mut self, text: &str) {
        for c in text.chars() {
            match c {
                'a'..='z' | 'A'..='Z' => self.latin += 1,
                '\0'..='\u{bf}' => {}
                _ if is_kana(c) || matches!(c, '\u{ff66}'..='\u{ff9d}') => self.kana += 1,
                _ if is_unspaced(c) => self.han += 1,
                _ if !c.is_alphabetic() => {}
                '\u{c0}'..='\u{2ff}'
                | '\u{1e00}'..='\u{1eff}'
                | '\u{fb00}'..='\u{fb06}'
                | '\u{ff21}'..='\u{ff5a}' => self.latin += 1,
                _ => self.other += 1,
            }
        }
    }
}
