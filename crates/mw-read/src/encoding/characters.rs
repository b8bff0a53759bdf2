//! Which characters text in each encoding is usually made of.

use std::{collections::HashSet, ops::RangeInclusive, sync::LazyLock};

use encoding_rs::{BIG5, EUC_JP, Encoding, GBK};

// The characters in everyday use: the first level of each national standard.
static SIMPLIFIED: LazyLock<HashSet<char>> = LazyLock::new(|| rows(GBK, 0xb0..=0xd7));
static TRADITIONAL: LazyLock<HashSet<char>> = LazyLock::new(|| rows(BIG5, 0xa4..=0xc5));
static JAPANESE: LazyLock<HashSet<char>> = LazyLock::new(|| rows(EUC_JP, 0xb0..=0xcf));

fn rows(encoding: &'static Encoding, leads: RangeInclusive<u8>) -> HashSet<char> {
    let first_trail = if encoding == BIG5 { 0x40 } else { 0xa1 };
    let pairs = leads.flat_map(|lead| (first_trail..=0xfe).flat_map(move |trail| [lead, trail]));
    let pairs: Vec<u8> = pairs.collect();
    encoding
        .decode_without_bom_handling(&pairs)
        .0
        .chars()
        .collect()
}

/// Whether none of our languages has much use for the character.
pub(super) fn is_rare(character: char, encoding: &'static Encoding) -> bool {
    match character {
        'ぁ'..='ヶ' => encoding == GBK || encoding == BIG5,
        // Shift_JIS makes these of the first bytes of EUC-JP's kana and punctuation.
        '｡' | '､' | '･' => true,
        '\u{3400}'..='\u{9fff}' => ![&SIMPLIFIED, &TRADITIONAL, &JAPANESE]
            .iter()
            .any(|common| common.contains(&character)),
        '\u{e000}'..='\u{f8ff}' | '\u{20000}'.. => true,
        _ => false,
    }
}

/// How many characters would surprise a reader of the encoding's own language.
pub(super) fn oddities(text: &str, encoding: &'static Encoding) -> usize {
    let is_usual = |character: char| match character {
        '–' | '—' | '‘' | '’' | '“' | '”' | '…' | '·' | '°' | '×' | '±' => true,
        _ if encoding.is_single_byte() => {
            matches!(character, 'À'..='ÿ') || "\u{a0}\u{ad}•€£¥§©®™µ²³¼½¾«»œšž".contains(character)
        }
        '\u{3000}'..='】' | '！'..='～' => true,
        _ if encoding == GBK => SIMPLIFIED.contains(&character) || TRADITIONAL.contains(&character),
        _ if encoding == BIG5 => TRADITIONAL.contains(&character),
        _ => matches!(character, 'ぁ'..='ー') || JAPANESE.contains(&character),
    };
    let runs = || {
        text.split(|c: char| c.is_ascii())
            .filter(|run| !run.is_empty())
    };
    // Accented letters stand alone among plain ones, and characters of two bytes do not.
    let misplaced = if encoding.is_single_byte() {
        let is_heap = |run: &&str| run.chars().filter(|&c| matches!(c, '¡'..='ÿ')).count() > 1;
        runs().filter(is_heap).count()
    } else {
        usize::from(runs().all(|run| run.chars().count() == 1))
    };
    misplaced
        + runs()
            .flat_map(str::chars)
            .filter(|&c| !is_usual(c))
            .count()
}
