//! Tells text from what a wrong encoding makes of it.

use std::{collections::HashSet, sync::LazyLock};

use encoding_rs::{BIG5, EUC_JP, GBK};

use super::FEW;

/// The characters in everyday use: the first level of each national standard.
static COMMON: LazyLock<HashSet<char>> = LazyLock::new(|| {
    let mut common = HashSet::new();
    for (encoding, leads) in [
        (GBK, 0xb0..=0xd7),
        (BIG5, 0xa4..=0xc5),
        (EUC_JP, 0xb0..=0xcf),
    ] {
        let first_trail = if encoding == BIG5 { 0x40 } else { 0xa1 };
        let pairs =
            leads.flat_map(|lead| (first_trail..=0xfe).flat_map(move |trail| [lead, trail]));
        common.extend(
            encoding
                .decode_without_bom_handling(&pairs.collect::<Vec<u8>>())
                .0
                .chars(),
        );
    }
    common
});

fn is_rare(character: char, encoding: &'static encoding_rs::Encoding) -> bool {
    match character {
        'ぁ'..='ヶ' => encoding == GBK || encoding == BIG5,
        // Shift_JIS makes these of the first bytes of EUC-JP's kana and punctuation.
        '｡' | '､' | '･' => true,
        '\u{3400}'..='\u{9fff}' => !COMMON.contains(&character),
        '\u{e000}'..='\u{f8ff}' | '\u{20000}'.. => true,
        _ => false,
    }
}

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

/// Bytes as read in one encoding.
pub(crate) struct Reading {
    pub text: String,
    pub damaged: usize,
}

impl Reading {
    pub fn of(bytes: &[u8], encoding: &'static encoding_rs::Encoding) -> Self {
        let (text, damaged) = encoding.decode_without_bom_handling(bytes);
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

    pub fn is_text(&self, encoding: &'static encoding_rs::Encoding) -> bool {
        let special = self
            .text
            .chars()
            .filter(|character| !character.is_ascii())
            .count();
        if !encoding.is_single_byte() {
            let rare = self
                .text
                .chars()
                .filter(|&character| is_rare(character, encoding))
                .count();
            return self.damaged <= (special / 100).max((special / 10).min(FEW))
                && rare * 6 <= special + 2;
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
