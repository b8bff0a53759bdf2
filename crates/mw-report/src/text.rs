//! Users' text cut to a width, and numbers as labels.

use std::borrow::Cow;

/// A combining mark has no width, but counts as one column here. Otherwise a text of any size in
/// bytes could fit in a few columns.
fn columns(character: char) -> usize {
    mw_core::text::columns(character).max(1)
}

/// The first character that does not fit in `width` columns, with its offset.
fn overflow(
    mut characters: impl Iterator<Item = (usize, char)>,
    width: usize,
) -> Option<(usize, char)> {
    let mut used = 0;
    characters.find(|&(_, character)| {
        used += columns(character);
        used > width
    })
}

/// A text is cut at a space, if there is one within so many bytes of its limit.
fn longest_word(width: usize) -> usize {
    (width / 2).min(14)
}

/// At most the first `width` columns of `text`, with an ellipsis if more follows.
pub fn head(text: &str, width: usize) -> Cow<'_, str> {
    match overflow(text.char_indices(), width) {
        Some((at, character)) => {
            let space = text[..at + character.len_utf8()].rfind(' ');
            let end = space
                .filter(|space| at - space < longest_word(width))
                .unwrap_or(at);
            format!("{}…", &text[..end]).into()
        }
        None => text.into(),
    }
}

/// At most the last `width` columns of `text`, with an ellipsis if more comes before.
pub fn tail(text: &str, width: usize) -> Cow<'_, str> {
    match overflow(text.char_indices().rev(), width) {
        Some((at, character)) => {
            let space = text[at..]
                .find(' ')
                .filter(|&space| space < longest_word(width));
            let start = at + space.map_or(character.len_utf8(), |space| space + 1);
            format!("…{}", &text[start..]).into()
        }
        None => text.into(),
    }
}

/// `text` on one line of `width` columns, without the characters that XML forbids even escaped.
pub fn label(text: &str, width: usize) -> String {
    let forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    head(text, width).replace(forbidden, " ")
}

/// A round number in few characters: 20, 5k, 10M.
pub fn compact(number: u64) -> String {
    [(1_000_000_000, "G"), (1_000_000, "M"), (1_000, "k")]
        .into_iter()
        .find(|&(unit, _)| number >= unit && number.is_multiple_of(unit))
        .map_or_else(
            || number.to_string(),
            |(unit, suffix)| format!("{}{suffix}", number / unit),
        )
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_narrow_label_keeps_what_tells_it_apart() {
        assert_eq!(super::label("FY 2023-report", 12), "FY 2023-repo…");
    }
}
