//! Chooses among overlapping occurrences, and joins the words of each.

use mw_core::Match;
use mw_core::text::one_line;
use mw_write::Span;

/// Of the matches, which are in the order of their starts: the first, the longest there, and so on
/// from its end.
fn leftmost_longest(matches: &[Match]) -> impl Iterator<Item = &Match> {
    let starts = matches.chunk_by(|a, b| a.words.start == b.words.start);
    let longest = starts.filter_map(|same| same.iter().max_by_key(|found| found.words.end));
    let mut end = 0;
    longest.filter(move |found| {
        let is_free = found.bytes.start >= end;
        if is_free {
            end = found.bytes.end;
        }
        is_free
    })
}

/// A text with its terms joined, and their spans in the text as it was.
pub(super) type Joined<'a> = (String, Vec<Span<'a>>);

pub(super) fn join<'a>(text: &str, matches: &[Match], terms: &[&'a str]) -> Joined<'a> {
    let (mut joined, mut spans) = (String::with_capacity(text.len()), Vec::new());
    let (mut copied, mut end) = (0, 0);
    for Match { term, bytes, .. } in leftmost_longest(matches) {
        let (before, written) = (&text[copied..bytes.start], &text[bytes.clone()]);
        let start = end + before.chars().count();
        (copied, end) = (bytes.end, start + written.chars().count());
        spans.push(Span {
            term: terms[*term],
            start,
            end,
        });
        joined.push_str(before);
        // A line wrap inside Chinese or Japanese parts no words, so it leaves no mark.
        let line = one_line(written);
        let words = line
            .split([' ', '-', '‐', '‑'])
            .filter(|word| !word.is_empty());
        for (index, word) in words.enumerate() {
            joined.extend((index > 0).then_some('_'));
            joined.push_str(word);
        }
    }
    (joined + &text[copied..], spans)
}
