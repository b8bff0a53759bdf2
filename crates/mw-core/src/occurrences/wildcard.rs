//! Queries in which `*` stands for any letters of one word.

use std::borrow::Cow;
use std::ops::Range;

use rayon::prelude::*;

use super::Match;
use crate::candidates::TermSet;
use crate::corpus::{Corpus, Token};
use crate::text::{Gap, normalise};
use crate::{Matching, Result};

const STAR: char = '*';

/// A query such as `nuclear *` or `tax*`. Its words without a star are matched as any term is.
#[derive(Clone, Debug)]
pub struct Wildcard {
    pieces: Vec<Piece>,
    literals: Vec<String>,
}

#[derive(Clone, Debug)]
enum Piece {
    /// A run of words without a star, by its index in `literals`.
    Literal(usize),
    /// One word with a star.
    Glob(String),
}

/// A piece, made ready for one corpus.
enum Step {
    /// The [`Match::term`] that the finder gives this literal.
    Term(usize),
    /// For each word of the vocabulary, whether it fits the glob.
    Word(Vec<bool>),
}

fn fits(glob: &str, word: &str) -> bool {
    let mut parts = glob.split(STAR);
    let (first, last) = (parts.next().unwrap_or(""), parts.next_back().unwrap_or(""));
    let inner = (word.strip_prefix(first)).and_then(|rest| rest.strip_suffix(last));
    let rest =
        inner.and_then(|inner| parts.try_fold(inner, |rest, part| Some(rest.split_once(part)?.1)));
    rest.is_some()
}

impl Wildcard {
    /// `None` if the query has no star.
    pub fn new(query: &str) -> Option<Self> {
        let query = normalise(query);
        let words: Vec<&str> = query.split_whitespace().collect();
        let (mut pieces, mut literals) = (Vec::new(), Vec::new());
        for run in words.chunk_by(|a, b| !a.contains(STAR) && !b.contains(STAR)) {
            if run[0].contains(STAR) {
                pieces.push(Piece::Glob(run[0].to_owned()));
            } else {
                pieces.push(Piece::Literal(literals.len()));
                literals.push(run.join(" "));
            }
        }
        query.contains(STAR).then_some(Self { pieces, literals })
    }

    /// Its runs of words without a star.
    pub fn literals(&self) -> &[String] {
        &self.literals
    }

    /// The search in one corpus. `literals` is the set of [`Wildcard::literals`].
    pub(crate) fn search<'a>(&self, corpus: &'a Corpus<'a>, literals: &TermSet) -> Search<'a> {
        let firsts = literals.firsts();
        let fold = |text: &str| match corpus.tokenizer.matching {
            Matching::Exact => Cow::into_owned(normalise(text)),
            _ => normalise(text).to_lowercase(),
        };
        let step = |piece: &Piece| match piece {
            Piece::Literal(index) => Step::Term(firsts[*index]),
            Piece::Glob(glob) => {
                let (glob, words) = (fold(glob), 0..corpus.vocabulary.words.len());
                let is_fit = |word| fits(&glob, &fold(corpus.vocabulary.text(word)));
                Step::Word(words.into_par_iter().map(is_fit).collect())
            }
        };
        let steps = self.pieces.iter().map(step).collect();
        Search { corpus, steps }
    }
}

pub(crate) struct Search<'a> {
    corpus: &'a Corpus<'a>,
    steps: Vec<Step>,
}

impl Search<'_> {
    /// The bytes that each occurrence in a document covers, given the matches of the literals there.
    pub fn in_document(&self, document: u32, literals: &[Match]) -> Result<Vec<Range<usize>>> {
        let shard = self.corpus.shard_of(document);
        let place = shard.place_of(document);
        let (tokens, spans) = (shard.tokens(place.clone())?, shard.spans(place)?);
        let occurrence = |start| Some(spans.covered_by(start..self.end(start, &tokens, literals)?));
        Ok((0..tokens.len()).filter_map(occurrence).collect())
    }

    /// Where the occurrence that starts at this word ends, if there is one.
    fn end(&self, start: usize, tokens: &[Token], literals: &[Match]) -> Option<usize> {
        self.steps.iter().try_fold(start, |at, step| {
            let token =
                (tokens.get(at)).filter(|token| at == start || !token.follows(Gap::BREAK))?;
            match step {
                Step::Word(fits) => fits[token.word()].then_some(at + 1),
                Step::Term(term) => {
                    let later =
                        &literals[literals.partition_point(|found| found.words.start < at)..];
                    let mut here = later.iter().take_while(|found| found.words.start == at);
                    Some(here.find(|found| found.term == *term)?.words.end)
                }
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::fits;

    #[test]
    fn a_star_stands_for_any_letters() {
        for (glob, word) in [
            ("*", "a"),
            ("tax*", "tax"),
            ("*ion", "union"),
            ("a*b*c", "aXbbc"),
        ] {
            assert!(fits(glob, word), "{glob} {word}");
        }
        for (glob, word) in [
            ("tax*", "syntax"),
            ("a*a", "a"),
            ("*b*c*", "cb"),
            ("*x", "xy"),
        ] {
            assert!(!fits(glob, word), "{glob} {word}");
        }
    }
}
