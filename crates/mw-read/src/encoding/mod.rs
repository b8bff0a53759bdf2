//! Bytes to text. `chardetng` proposes, `encoding_rs` decodes, and we check that what comes out is
//! text. One guess is not enough: a single damaged byte makes the detector drop the right
//! encoding, and a wrong one often decodes without an error.

mod characters;
mod reading;

use std::cmp::Reverse;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_JP, GBK, SHIFT_JIS, UTF_8, WINDOWS_1252};
use memchr::memmem;

use self::characters::oddities;
use self::reading::{Reading, is_text_as_utf8};
use crate::{Cause, UnknownName};

/// A character encoding, parsed from any of its usual names, such as `gbk` or `latin1`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl Encoding {
    pub(crate) const UTF_8: Self = Self(UTF_8);
    pub(crate) const WINDOWS_1252: Self = Self(WINDOWS_1252);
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
    /// The offset of the first replaced or doubtful character, and what to say of it.
    pub notice: Option<(usize, Cause)>,
}

/// Decodes a file or a block of it, in the stated encoding or else the detected one.
pub(crate) fn decode(bytes: Vec<u8>, stated: Option<Encoding>) -> Result<Decoded, Cause> {
    if stated.is_none_or(|stated| stated == Encoding::UTF_8)
        && encoding_rs::Encoding::utf8_valid_up_to(&bytes) == bytes.len()
    {
        // SAFETY: all bytes were just found valid, by a check that is several times as fast
        // as the standard library's on Chinese.
        let text = unsafe { String::from_utf8_unchecked(bytes) };
        return Ok(Decoded { text, notice: None });
    }
    let Detection {
        encoding: Encoding(encoding),
        reading,
        rival,
    } = match stated {
        Some(stated) => Detection::sure((stated, Reading::of(&bytes, stated.0))),
        None => detect(&bytes)?,
    };
    let (count, name) = (reading.damaged, encoding.name());
    // In UTF-16, one lost byte garbles all that follows it.
    if (count > FEW && count * 10 > reading.text.chars().count())
        || (count > 0 && !encoding.is_ascii_compatible() && reading.is_jumbled(encoding))
    {
        return Err(Cause::WrongEncoding(name));
    }
    let text = reading.text;
    let notice = match rival {
        Some(rival) => (text.find(|character: char| !character.is_ascii()))
            .map(|offset| (offset, Cause::DoubtfulEncoding(name, rival.0.name()))),
        None if count > 0 => (text.find(char::REPLACEMENT_CHARACTER)).map(|offset| {
            (
                offset,
                Cause::DamagedBytes {
                    count,
                    encoding: name,
                },
            )
        }),
        None => None,
    };
    Ok(Decoded { text, notice })
}

/// Damaged characters that never disqualify a stated encoding.
const FEW: usize = 3;
/// The detector is slow, so it sees samples of this size, and more only if no two agree.
const GLANCE: usize = 48;
const SAMPLE: usize = 256;
/// The detector drops an encoding at the first damaged byte, so it sees this many stretches apart.
const STRETCHES: usize = 8;
const SHORTEST_STRETCH: usize = 48;

/// With fewer bytes than this outside ASCII, the detector is often wrong.
const EVIDENCE: usize = 40;
const LEGACY: [&encoding_rs::Encoding; 5] = [GBK, BIG5, SHIFT_JIS, EUC_JP, WINDOWS_1252];

pub(crate) struct Detection {
    pub encoding: Encoding,
    reading: Reading,
    /// Another encoding in which the bytes may well be text.
    pub rival: Option<Encoding>,
}

impl Detection {
    fn sure((encoding, reading): (Encoding, Reading)) -> Self {
        Self {
            encoding,
            reading,
            rival: None,
        }
    }
}

pub(crate) fn detect(bytes: &[u8]) -> Result<Detection, Cause> {
    if is_text_as_utf8(bytes) {
        return Ok(Detection::sure((
            Encoding::UTF_8,
            Reading::of(bytes, UTF_8),
        )));
    }
    let proposed = first_proposed(bytes)?;
    let mut evidence = bytes.iter().filter(|byte| !byte.is_ascii());
    Ok(match evidence.nth(EVIDENCE) {
        Some(_) => Detection::sure(proposed),
        None => against_rivals(bytes, proposed.0),
    })
}

/// The proposal, unless another encoding reads more like text; and the runner-up, unless the
/// winner alone is flawless.
fn against_rivals(bytes: &[u8], proposal: Encoding) -> Detection {
    let mut readings: Vec<_> = LEGACY
        .into_iter()
        .map(|encoding| (Encoding(encoding), Reading::of(bytes, encoding)))
        .filter(|(encoding, reading)| *encoding == proposal || reading.damaged <= 1)
        .map(|(encoding, reading)| (oddities(&reading.text, encoding.0), encoding, reading))
        .collect();
    readings.sort_by_key(|&(odd, encoding, _)| (odd, encoding != proposal));
    let (least, encoding, reading) = readings.remove(0);
    let rival = readings
        .iter()
        .find(|(odd, _, other)| *odd <= least * 2 && other.text != reading.text)
        .map(|&(_, rival, _)| rival);
    Detection {
        encoding,
        reading,
        rival,
    }
}

/// The first proposed encoding in which the bytes are text.
fn first_proposed(bytes: &[u8]) -> Result<(Encoding, Reading), Cause> {
    let read = |encoding| (Encoding(encoding), Reading::of(bytes, encoding));
    let glance = |fifth| {
        let seen = sample(&bytes[bytes.len() / 5 * fifth..], true, GLANCE);
        proposals(&seen).next().filter(|_| seen.len() == GLANCE)
    };
    let mut previous = None;
    if bytes.len() > 8 * GLANCE
        && let Some(encoding) = [2, 3, 1, 4]
            .into_iter()
            .filter_map(glance)
            .find(|&guess| previous.replace(guess) == Some(guess))
        && !encoding.is_single_byte()
        && let found = read(encoding)
        && found.1.damaged == 0
        && !found.1.seems_jumbled(encoding)
    {
        return Ok(found);
    }
    // Damage can leave a neighbouring encoding as the only valid one, so the stretches vote,
    // each with the bytes that it shows. The sort is stable: the guesses for the whole break a tie.
    let stretch = bytes.len().div_ceil(STRETCHES).max(SHORTEST_STRETCH);
    let starts = (0..bytes.len()).step_by(stretch);
    let vote = |from: usize| {
        let seen = sample(
            &bytes[from..bytes.len().min(from + stretch)],
            from > 0,
            SAMPLE,
        );
        Some((proposals(&seen).next()?, seen.len()))
    };
    let mut votes: Vec<_> = starts.filter_map(vote).collect();
    let seen = sample(bytes, false, STRETCHES * SAMPLE);
    let whole: Vec<_> = proposals(&seen).collect();
    votes.extend(whole.first().map(|&first| (first, seen.len() / STRETCHES)));
    let mut proposed = Vec::new();
    for encoding in whole.iter().chain(votes.iter().map(|(vote, _)| vote)) {
        if !proposed.contains(encoding) {
            proposed.push(*encoding);
        }
    }
    proposed.sort_by_key(|&encoding| {
        let own = votes.iter().filter(|&&(vote, _)| vote == encoding);
        Reverse(own.map(|&(_, weight)| weight).sum::<usize>())
    });
    let mut readings = proposed.into_iter().map(read);
    readings
        .find(|(encoding, reading)| reading.is_text(encoding.0))
        .ok_or(Cause::UnknownEncoding)
}

/// Up to `size` bytes of the words that are not plain ASCII. No byte below `0` is
/// part of a longer character in any of our encodings, so words start between characters.
/// What repeats is left out: the rules of a table are valid in most encodings.
fn sample(bytes: &[u8], starts_inside: bool, size: usize) -> Vec<u8> {
    let mut sample = Vec::new();
    let words = bytes.split_inclusive(|&byte| byte < b'0' && byte != b'\'');
    for word in words.skip(usize::from(starts_inside)) {
        let Some(first) = word.iter().position(|byte| !byte.is_ascii()) else {
            continue;
        };
        let word = &word[first.saturating_sub(16)..];
        let word = &word[..word.len().min(size - sample.len())];
        let is_rule = word
            .windows(6)
            .any(|run| !run.is_ascii() && run[..4] == run[2..]);
        // A file may hold nothing but rules.
        let is_first = sample.is_empty() && !starts_inside;
        if is_first || !(is_rule || memmem::find(&sample, word).is_some()) {
            sample.extend(word);
        }
        if sample.len() == size {
            break;
        }
    }
    sample
}

/// The detector's free guess, then its guess for each region whose languages we read.
fn proposals(sample: &[u8]) -> impl Iterator<Item = &'static encoding_rs::Encoding> + use<> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    [None, Some("uk"), Some("cn"), Some("tw"), Some("jp")]
        .into_iter()
        .take(if sample.is_empty() { 0 } else { usize::MAX })
        .map(move |region| detector.guess(region.map(str::as_bytes), Utf8Detection::Deny))
        .filter(|guess| LEGACY.contains(guess))
}
