//! Tells text from what a wrong encoding makes of it.

use super::{FEW, characters::is_rare};

/// Whether the bytes are UTF-8 but for some damage. Other encodings form valid UTF-8 only by
/// chance, and seldom a character that our languages use.
pub(super) fn is_text_as_utf8(bytes: &[u8]) -> bool {
    let (mut damaged, mut valid, mut western, mut eastern) = (0, 0, 0, 0);
    for chunk in bytes.utf8_chunks() {
        for character in chunk
            .valid()
            .chars()
            .filter(|character| !character.is_ascii())
        {
            valid += 1;
            western += usize::from(matches!(character, '\u{a0}'..='ÿ' | '\u{2010}'..='€'));
            eastern += usize::from(matches!(character, '\u{3000}'..='\u{9fff}' | '！'..='～'));
        }
        damaged += usize::from(!chunk.invalid().is_empty());
        if damaged > 100 + valid {
            return false;
        }
    }
    damaged * 4 <= valid
        || damaged <= western + eastern
        || (damaged <= western * 10 && damaged * 20 <= bytes.len())
}

fn beyond_ascii(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|character| !character.is_ascii())
}

/// A character that was just seen is not counted again, or the rules of a table would outweigh
/// the words around it.
fn are_jumbled(
    characters: impl Iterator<Item = char>,
    encoding: &'static encoding_rs::Encoding,
) -> bool {
    let (mut recent, mut rare, mut all) = (['\0'; 12], 0, 0);
    for character in characters {
        if !recent.contains(&character) {
            recent[all % recent.len()] = character;
            rare += usize::from(is_rare(character, encoding));
            all += 1;
        }
    }
    rare * 6 > all + 2
}

/// Bytes as read in one encoding.
pub(crate) struct Reading {
    pub text: String,
    pub damaged: usize,
}

impl Reading {
    pub fn of(bytes: &[u8], encoding: &'static encoding_rs::Encoding) -> Self {
        let (text, damaged) = if encoding.is_ascii_compatible() {
            encoding.decode_without_bom_handling(bytes)
        } else {
            // `Input` has made UTF-8 of it, and replaced what was damaged.
            (
                encoding_rs::UTF_8.decode_without_bom_handling(bytes).0,
                true,
            )
        };
        let damaged = if damaged {
            text.matches(char::REPLACEMENT_CHARACTER).count()
        } else {
            0
        };
        Self {
            text: text.into_owned(),
            damaged,
        }
    }

    /// Whether it has more rare characters than text does.
    pub fn is_jumbled(&self, encoding: &'static encoding_rs::Encoding) -> bool {
        are_jumbled(beyond_ascii(&self.text), encoding)
    }

    /// The same, but quickly, by a few characters from each part of the text.
    pub fn seems_jumbled(&self, encoding: &'static encoding_rs::Encoding) -> bool {
        const PARTS: usize = 16;
        const CHARACTERS: usize = 12;
        let edge = |part| {
            self.text
                .floor_char_boundary(self.text.len() * part / PARTS)
        };
        let glance = |part| beyond_ascii(&self.text[edge(part)..edge(part + 1)]).take(CHARACTERS);
        are_jumbled((0..PARTS).flat_map(glance), encoding)
    }

    pub fn is_text(&self, encoding: &'static encoding_rs::Encoding) -> bool {
        let special = beyond_ascii(&self.text).count();
        if !encoding.is_single_byte() {
            return self.damaged <= (special / 100).max((special / 10).min(FEW))
                && !self.is_jumbled(encoding);
        }
        // Western text has its accents here and there; other scripts come out as heaps of them.
        let heaped: usize = self
            .text
            .split(|character: char| character.is_ascii() || character == '\u{a0}')
            .filter(|run| run.chars().any(char::is_alphabetic))
            .map(|run| run.chars().count())
            .filter(|&length| length > 3)
            .sum();
        heaped * 4 <= special && (special <= FEW || special * 3 <= self.text.chars().count())
    }
}
