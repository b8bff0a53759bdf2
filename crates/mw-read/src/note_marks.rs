//! Tells the mark of a note or citation ("blood pressure¹²") from a superscript that belongs to
//! its word ("m²", "¹⁴C", "Ca²⁺").

use std::ops::Range;

const NOTE_SIGNS: [char; 6] = ['*', '∗', '†', '‡', '§', '¶'];
/// What is squared or cubed, beside symbols of one or two letters.
const BASES: [&str; 12] = [
    "cos", "foot", "inch", "meter", "metre", "mile", "min", "sec", "sin", "tan", "yard", "chi",
];

fn is_raised_digit(c: char) -> bool {
    matches!(c, '⁰' | '¹' | '²' | '³' | '⁴'..='⁹')
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit() || is_raised_digit(c)
}

/// A letter of a script that puts spaces between words.
pub(crate) fn is_spaced_letter(c: char) -> bool {
    c.is_alphabetic() && c < '\u{2e80}'
}

/// Whether the superscript `mark` refers to a note, given the text on either side of it.
fn is_note_mark(before: &str, mark: &str, after: &str) -> bool {
    let trimmed = mark.trim();
    // No base is longer, and a bound keeps the time linear.
    let before = &before[before.floor_char_boundary(before.len().saturating_sub(24))..];
    let base = &before[before.trim_end_matches(is_spaced_letter).len()..];
    let letters = base.chars().count();
    if trimmed == "TM" {
        return true;
    }
    // A sign makes it an exponent or a charge.
    if trimmed.starts_with(['-', '–', '⁻']) || trimmed.ends_with(['-', '–', '⁻']) {
        return false;
    }
    let labels = trimmed.split(|c: char| c.is_whitespace() || ",˒，;-–⁻[]()⁽⁾［］".contains(c));
    let follows_word = letters > 2 && base.ends_with(char::is_lowercase);
    let is_label = |label: &str| {
        label
            .chars()
            .all(|c| is_digit(c) || NOTE_SIGNS.contains(&c))
            || (follows_word && matches!(label.as_bytes(), [b'a'..=b'h']))
    };
    if trimmed.is_empty() || !{ labels }.all(is_label) {
        return false;
    }
    if !trimmed.chars().all(is_digit) {
        return true;
    }
    let is_square_or_cube = ["2", "3", "²", "³"].contains(&trimmed);
    let number = &before[before.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
    let is_exponent = match letters {
        0 if !number.is_empty() => number.len() == 1 || number == "10",
        0 => is_square_or_cube && before.ends_with('米'),
        1 => is_square_or_cube || base.ends_with(char::is_lowercase),
        2 => is_square_or_cube && base.ends_with(char::is_lowercase),
        _ => is_square_or_cube && BASES.contains(&base),
    };
    let next_letters = after.chars().take(3).take_while(char::is_ascii_alphabetic);
    let is_mass_number = letters == 0
        && !mark.ends_with(' ')
        && after.starts_with(|c: char| c.is_ascii_uppercase())
        && next_letters.count() < 3;
    !is_exponent && !is_mass_number
}

/// Removes the note marks among `superscripts`, which are in order, and moves `offsets` along.
pub(crate) fn remove(text: &mut String, superscripts: &[Range<usize>], offsets: &mut [usize]) {
    let (mut kept, mut copied) = (String::new(), 0);
    let mut offsets = offsets.iter_mut().peekable();
    for &Range { start, end } in superscripts {
        let (before, mark, after) = (&text[..start], &text[start..end], &text[end..]);
        if !is_note_mark(before, mark, after) {
            continue;
        }
        while let Some(offset) = offsets.next_if(|offset| **offset < end) {
            *offset = kept.len() + (*offset).min(start) - copied;
        }
        kept += &text[copied..start];
        if kept.ends_with(|c: char| c < '\u{2e80}' && !c.is_whitespace())
            && after.starts_with(is_spaced_letter)
        {
            kept.push(' ');
        }
        copied = end;
    }
    if copied > 0 {
        offsets.for_each(|offset| *offset = kept.len() + *offset - copied);
        *text = kept + &text[copied..];
    }
}

/// Removes the note marks that are written with Unicode's superscript characters.
pub(crate) fn remove_from_plain(text: &mut String, offsets: &mut [usize]) {
    let is_raised = |c: char| is_raised_digit(c) || matches!(c, '⁺' | '⁻' | '⁽' | '⁾');
    let mut superscripts: Vec<Range<usize>> = Vec::new();
    // In UTF-8, each of them starts with one of these bytes.
    for at in memchr::memchr2_iter(0xc2, 0xe2, text.as_bytes()) {
        let Some(raised) = text[at..].chars().next().filter(|&c| is_raised(c)) else {
            continue;
        };
        let end = at + raised.len_utf8();
        match superscripts.last_mut() {
            Some(last) if matches!(&text[last.end..at], "" | "," | "–" | "˒") => last.end = end,
            _ => superscripts.push(at..end),
        }
    }
    if !superscripts.is_empty() {
        remove(text, &superscripts, offsets);
    }
}
