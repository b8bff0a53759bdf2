//! A sentence that shows a term.

use std::cmp::Reverse;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::context::Flags;
use super::record::Record;
use crate::Result;
use crate::corpus::Corpus;
use crate::text::{Gap, one_line};

/// So many of a term's best occurrences are kept, to find a clean sentence among them.
const TRIED: usize = 12;

/// An example reaches at most this many words to either side of its term.
const REACH: usize = 70;

/// Enough for the quotation marks and brackets around a sentence.
const MARGIN_BYTES: usize = 16;

/// A sentence that holds a term, and where it comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Example {
    /// The sentence, on one line.
    pub sentence: String,
    /// The number of its document.
    pub document: u32,
    /// The byte of the document's text at which the term starts.
    pub offset: usize,
}

/// An occurrence, ordered so that the least makes the best example: the first definition, or else
/// the first use in prose that is no part of a longer term.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    merits: Reverse<[bool; 3]>,
    document: u32,
    position: u32,
    len: usize,
}

/// The occurrences of one term that could serve as its example, best first.
#[derive(Clone, Debug, Default)]
pub(crate) struct ExamplePlaces(Vec<Place>);

impl ExamplePlaces {
    pub(super) fn add(&mut self, record: Record<'_>) {
        let header = record.header();
        let merits = [Flags::DEFINED, Flags::IN_PROSE, Flags::FREE];
        let place = Place {
            merits: Reverse(merits.map(|flag| header.flags().contains(flag))),
            document: header.document,
            position: header.position,
            len: record.tokens_and_acronym().0.len(),
        };
        let rank = self.0.partition_point(|better| *better < place);
        if rank < TRIED {
            self.0.truncate(TRIED - 1);
            self.0.insert(rank, place);
        }
    }

    /// The best of the sentences with the fewest flaws.
    pub fn best(&self, corpus: &Corpus<'_>) -> Result<Option<Example>> {
        let mut best: Option<(usize, Example)> = None;
        for &place in &self.0 {
            let example = sentence_at(corpus, place)?;
            let flaws = flaws(&example.sentence);
            if best.as_ref().is_none_or(|(fewest, _)| flaws < *fewest) {
                best = Some((flaws, example));
            }
            if flaws == 0 {
                break;
            }
        }
        Ok(best.map(|(_, example)| example))
    }
}

fn sentence_at(corpus: &Corpus<'_>, place: Place) -> Result<Example> {
    let shard = corpus.shard_of(place.document);
    let whole = shard.place_of(place.document);
    let start = whole.start + place.position as usize;
    let end = start + place.len;
    let near = start.saturating_sub(REACH).max(whole.start)..whole.end.min(end + REACH);
    let tokens = shard.tokens(near.clone())?;
    let starts_sentence = |&at: &usize| tokens[at - near.start].follows(Gap::SENTENCE);
    let first = (near.start..=start).rev().find(starts_sentence);
    let next = (end..near.end).find(starts_sentence);
    let sentence = first.unwrap_or(near.start)..next.unwrap_or(near.end);
    let spans = shard.spans(sentence.clone())?;
    let words = spans.covered_by(0..sentence.len());
    let (text, words) = corpus.excerpt(place.document, words, MARGIN_BYTES)?;
    Ok(Example {
        sentence: one_line(with_its_marks(&text, words)),
        document: place.document,
        offset: (spans.covered_by(start - sentence.start..end - sentence.start)).start,
    })
}

/// A sentence's words with the marks that open and close it.
fn with_its_marks(text: &str, words: Range<usize>) -> &str {
    let before = text[..words.start]
        .trim_end_matches(['"', '“', '‘', '(', '（', '[', '《', '「', '【', '¿', '¡']);
    let closes = |c: &char| ".!?\"'”’)]%。．！？）》」】".contains(*c);
    let closing = text[words.end..].chars().take(4).take_while(closes);
    &text[before.len()..words.end + closing.map(char::len_utf8).sum::<usize>()]
}

/// How many signs the text has of being a heading, a line of contents, code or half a sentence.
fn flaws(sentence: &str) -> usize {
    const CLOSING: [char; 10] = ['"', '\'', '”', '’', ')', ']', '）', '》', '」', '】'];
    let (mut letters, mut visible, mut code_marks, mut unclosed) = (0, 0, 0, 0);
    for c in sentence.chars() {
        visible += usize::from(!c.is_whitespace());
        match c {
            _ if c.is_alphabetic() => letters += 1,
            '(' | '[' | '（' | '「' | '“' => unclosed += 1,
            ')' | ']' | '）' | '」' | '”' => unclosed -= 1,
            '!'..='~' if "{}<>=|\\$#`~^*_/".contains(c) => code_marks += 1,
            _ => {}
        }
    }
    let ending = sentence.trim_end_matches(CLOSING);
    let signs = [
        !ending.ends_with(['.', '!', '?', '。', '．', '！', '？']) || ending.ends_with(".."),
        sentence.starts_with(|c: char| c.is_lowercase() || c.is_numeric()),
        code_marks > 1,
        unclosed != 0,
        4 * letters < 3 * visible,
        !(30..=400).contains(&sentence.len()),
    ];
    signs.into_iter().filter(|&holds| holds).count()
}
