//! Bytes to text. `chardetng` proposes and `encoding_rs` decodes; this module only checks that
//! what comes out is text.

use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_JP, GBK, SHIFT_JIS, UTF_8, WINDOWS_1252};

use crate::{Cause, UnknownName};

/// A character encoding, parsed from any of its usual names, such as `gbk` or `latin1`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl Encoding {
    pub(crate) const UTF_8: Self = Self(UTF_8);
}

impl FromStr for Encoding {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let label = name.to_ascii_lowercase().replace(['-', '_'], "");
        // Spellings from Python and Windows that the Encoding Standard does not list.
        let label = match label.as_str() {
            "cp936" => "gbk",
            "cp950" => "big5",
            "cp932" | "shiftjis" => "sjis",
            "eucjp" => "euc-jp",
            "utf8sig" => "utf8",
            "utf16" | "utf16le" => "utf-16le",
            "utf16be" => "utf-16be",
            other => other,
        };
        [name, label]
            .iter()
            .find_map(|label| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()))
            .map(Self)
            .ok_or_else(|| UnknownName {
                name: name.into(),
                choices: "utf-8, utf-16le, utf-16be, gbk, big5, shift_jis, euc-jp, windows-1252 or another standard name",
            })
    }
}

pub(crate) struct Decoded {
    pub text: String,
    /// The offset of the first replaced character, and the notice to give.
    pub damage: Option<(usize, Cause)>,
}

/// Decodes a file or a block of it, in the stated encoding or else the detected one.
pub(crate) fn decode(bytes: Vec<u8>, stated: Option<Encoding>) -> Result<Decoded, Cause> {
    let bytes = match stated {
        Some(Encoding(encoding)) if encoding != UTF_8 => bytes,
        _ => match String::from_utf8(bytes) {
            Ok(text) => return Ok(Decoded { text, damage: None }),
            Err(error) => error.into_bytes(),
        },
    };
    let (encoding, reading) = match stated {
        Some(encoding) => (encoding, Reading::of(&bytes, encoding.0)),
        None => detect(&bytes)?,
    };
    let (count, encoding) = (reading.damaged, encoding.0.name());
    if count > FEW && count * 10 > reading.text.chars().count() {
        return Err(Cause::WrongEncoding(encoding));
    }
    let first = (count > 0)
        .then(|| reading.text.find(char::REPLACEMENT_CHARACTER))
        .flatten();
    let damage = first.map(|offset| (offset, Cause::DamagedBytes { count, encoding }));
    Ok(Decoded {
        text: reading.text,
        damage,
    })
}

/// Damaged characters that never disqualify a stated encoding.
const FEW: usize = 3;
/// The detector is slow, so it first sees two samples of this size, and more only in doubt.
const GLANCE: usize = 96;
const SAMPLE: usize = 4096;
/// The detector drops an encoding at the first damaged byte, so it gets this many fresh starts.
const STARTS: usize = 8;

/// The first proposed encoding in which the bytes are text.
pub(crate) fn detect(bytes: &[u8]) -> Result<(Encoding, Reading), Cause> {
    let read = |encoding| (Encoding(encoding), Reading::of(bytes, encoding));
    if is_text_as_utf8(bytes) {
        return Ok(read(UTF_8));
    }
    let glance = |from| proposals(&sample(bytes, from, GLANCE)).next();
    if let Some(encoding) = glance(0).filter(|&first| glance(bytes.len() / 2) == Some(first))
        && !encoding.is_single_byte()
        && let found = read(encoding)
        && found.1.damaged == 0
    {
        return Ok(found);
    }
    let mut tried = Vec::new();
    for start in 0..STARTS {
        let size = if start == 0 { SAMPLE } else { SAMPLE / STARTS };
        for encoding in proposals(&sample(bytes, bytes.len() / STARTS * start, size)) {
            if !tried.contains(&encoding) {
                tried.push(encoding);
                let found = read(encoding);
                if found.1.is_text(encoding) {
                    return Ok(found);
                }
            }
        }
    }
    Err(Cause::UnknownEncoding)
}

/// Up to `size` bytes of the words from `from` on that are not plain ASCII. No byte below `0` is
/// part of a longer character in any of our encodings, so words start between characters.
fn sample(bytes: &[u8], from: usize, size: usize) -> Vec<u8> {
    bytes[from..]
        .split_inclusive(|&byte| byte < b'0' && byte != b'\'')
        .skip(usize::from(from > 0))
        .filter(|word| !word.is_ascii())
        .flat_map(|word| {
            let first = word.iter().position(|byte| !byte.is_ascii()).unwrap_or(0);
            &word[first.saturating_sub(16)..]
        })
        .take(size)
        .copied()
        .collect()
}

/// The detector's free guess, then its guess for each region whose languages we read.
fn proposals(sample: &[u8]) -> impl Iterator<Item = &'static encoding_rs::Encoding> + use<> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    [None, Some("uk"), Some("cn"), Some("tw"), Some("jp")]
        .into_iter()
        .take(if sample.is_empty() { 0 } else { usize::MAX })
        .map(move |region| detector.guess(region.map(str::as_bytes), Utf8Detection::Deny))
        .filter(|guess| [GBK, BIG5, SHIFT_JIS, EUC_JP, WINDOWS_1252].contains(guess))
}

/// Whether the bytes are UTF-8 but for some damage. Other encodings form valid UTF-8 only by
/// chance, and seldom a character that our languages use.
fn is_text_as_utf8(bytes: &[u8]) -> bool {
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
    damaged * 20 <= valid
        || damaged <= western + eastern
        || (damaged <= western * 10 && damaged * 20 <= bytes.len())
}

/// Bytes as read in one encoding.
pub(crate) struct Reading {
    text: String,
    damaged: usize,
}

impl Reading {
    fn of(bytes: &[u8], encoding: &'static encoding_rs::Encoding) -> Self {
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

    fn is_text(&self, encoding: &'static encoding_rs::Encoding) -> bool {
        let special = self
            .text
            .chars()
            .filter(|character| !character.is_ascii())
            .count();
        if !encoding.is_single_byte() {
            return self.damaged <= (special / 100).max((special / 10).min(FEW));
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
