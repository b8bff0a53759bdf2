//! Makes characters that only look different the same, and keeps the way back to the original.

use std::borrow::Cow;
use std::ops::Range;

use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfkc_quick};

use super::skip::{ESCAPE, past_plain};

struct Edit {
    cleaned: Range<usize>,
    original: Range<usize>,
}

pub(super) struct Cleaned<'a> {
    pub text: Cow<'a, str>,
    edits: Vec<Edit>,
}

/// The text with compatibility forms, apostrophes, hyphens, spaces and invisible marks made plain.
pub fn normalise(text: &str) -> Cow<'_, str> {
    clean(text, false).text
}

pub(super) fn clean(text: &str, track: bool) -> Cleaned<'_> {
    let mut edits = Vec::new();
    let (mut cleaned, mut at, mut copied) = (String::new(), 0, 0);
    loop {
        at = past_plain(text, at);
        let Some(c) = text[at..].chars().next() else {
            break;
        };
        let mut original = at..at + c.len_utf8();
        at = original.end;
        if matches!(c, '\u{3000}'..='\u{3002}' | '\u{3041}'..='\u{3096}' | '\u{30a1}'..='\u{30fe}')
        {
            continue;
        }
        let mut substitute = substitute(c, &text[at..]);
        if let Some(length) = (c == ESCAPE.into())
            .then(|| colour_code(&text[at..]))
            .flatten()
        {
            at += length;
            (original.end, substitute) = (at, Some(None));
        }
        if substitute.is_none() {
            if combines(c) {
                original.start -= text[copied..original.start]
                    .chars()
                    .next_back()
                    .map_or(0, char::len_utf8);
            } else if is_nfkc_quick(std::iter::once(c)) == IsNormalized::Yes {
                continue;
            }
            at += text[at..]
                .chars()
                .take_while(|&mark| combines(mark))
                .map(char::len_utf8)
                .sum::<usize>();
            original.end = at;
        }
        if copied == 0 {
            cleaned.reserve(text.len());
        }
        cleaned.push_str(&text[copied..original.start]);
        let start = cleaned.len();
        match substitute {
            Some(plain) => cleaned.extend(plain),
            None => cleaned.extend(text[original.clone()].nfkc()),
        }
        copied = at;
        if track {
            edits.push(Edit {
                cleaned: start..cleaned.len(),
                original,
            });
        }
    }
    let text = match copied {
        0 => Cow::Borrowed(text),
        _ => Cow::Owned(cleaned + &text[copied..]),
    };
    Cleaned { text, edits }
}

/// The length of what follows the escape in a terminal's code for a colour or for clearing a line.
fn colour_code(rest: &str) -> Option<usize> {
    let after = rest
        .strip_prefix('[')?
        .trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
    Some(rest.len() - after.strip_prefix(['m', 'K'])?.len())
}

/// Half-width voicing marks are letters to Unicode, yet they compose with the kana before them.
fn combines(c: char) -> bool {
    (is_combining_mark(c) && !is_invisible(c)) || matches!(c, '\u{ff9e}' | '\u{ff9f}')
}

fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e01ef}')
}

/// What stands for the character, if it is one that NFKC gets wrong for terms, or is slow on.
fn substitute(c: char, rest: &str) -> Option<Option<char>> {
    Some(match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        '‘' | '’' | '‛' | 'ʼ' | '´' | '′' => Some('\''),
        '‐' | '‑' | '‒' | '–' | '−' | '﹣' => Some('-'),
        '\u{ad}' if rest.starts_with(['\r', '\n']) => Some('-'),
        '\u{85}' | '\u{2028}' => Some('\n'),
        '\u{2029}' => Some('\u{c}'),
        // NFKC would spell these as letters or digits, and glue them to their neighbours.
        '™' | '℠' | '®' => None,
        '\u{2460}'..='\u{24ff}' | '\u{3200}'..='\u{32ff}' => Some('•'),
        _ if is_invisible(c) => None,
        _ => return None,
    })
}

impl Cleaned<'_> {
    /// Turns pairs of offsets into the cleaned text into offsets into the original.
    pub fn restore(&self, spans: &mut [u32]) {
        if self.edits.is_empty() {
            return;
        }
        let last_edit = |is_before: &dyn Fn(&Edit) -> bool| {
            self.edits[..self.edits.partition_point(is_before)].last()
        };
        let past = |edit: &Edit, offset: usize| {
            edit.original.end + offset.saturating_sub(edit.cleaned.end)
        };
        for span in spans.as_chunks_mut::<2>().0 {
            let (start, end) = (span[0] as usize, span[1] as usize);
            span[0] = match last_edit(&|edit| edit.cleaned.start <= start) {
                Some(edit) if start < edit.cleaned.end => edit.original.start,
                Some(edit) => past(edit, start),
                None => start,
            } as u32;
            span[1] = last_edit(&|edit| edit.cleaned.start < end)
                .map_or(end, |edit| past(edit, end)) as u32;
        }
    }
}
