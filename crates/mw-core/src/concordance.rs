//! Back from tokens to the text: where terms occur, and sentences that show them.

use std::cmp::Reverse;
use std::ops::Range;

use rayon::prelude::*;

use crate::corpus::Shard;
use crate::discover::{Buffers, Finder};
use crate::sighting::{Marks, Record};
use crate::text::is_unspaced;
use crate::token::{Gap, Token};
use crate::{Corpus, Result};

/// An example reaches at most this many words to either side of its term.
const EXAMPLE_REACH: usize = 40;

/// One place where a term stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occurrence {
    /// The document's number.
    pub document: u32,
    /// The bytes of [`Corpus::text`] that it covers.
    pub span: Range<usize>,
}

/// The text on one line: each stretch of white space as one space, and none for a line wrap
/// between characters that are written without spaces.
pub fn one_line(text: &str) -> String {
    let is_blank = |c: char| c.is_whitespace() || c.is_control();
    let is_wide =
        |c: char| is_unspaced(c) || matches!(c, '\u{3001}'..='\u{301f}' | '\u{ff01}'..='\u{ff60}');
    let (mut line, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(start) = rest.find(is_blank) {
        line.push_str(&rest[..start]);
        let after = rest[start..].trim_start_matches(is_blank);
        let is_wrap = matches!(&rest[start..rest.len() - after.len()], "\n" | "\r\n" | "\r");
        if !(is_wrap && (line.ends_with(is_wide) || after.starts_with(is_wide))) {
            line.push(' ');
        }
        rest = after;
    }
    line + rest
}

impl Shard {
    /// The bytes that some of a document's tokens cover, if the text was kept.
    fn span(&self, index: usize, tokens: Range<usize>) -> Option<Range<usize>> {
        let spans = &self.source.as_ref()?.spans[2 * self.tokens_of(index).start..];
        Some(spans[2 * tokens.start] as usize..spans[2 * tokens.end - 1] as usize)
    }
}

impl Corpus<'_> {
    /// A document's text, if the corpus was analysed with [`crate::Analysis::keep_text`].
    pub fn text(&self, document: u32) -> Option<&str> {
        let (shard, index) = self.locate(document);
        Some(&shard.source.as_ref()?.texts[index])
    }

    /// For each term, its cf occurrences in the order of the text; none if the text was not kept.
    pub fn occurrences(&self, terms: &[impl AsRef<str> + Sync]) -> Result<Vec<Vec<Occurrence>>> {
        let (selection, numbers) = self.select(terms)?;
        let finder = Finder::new(&selection, self);
        let in_shard = |shard: &Shard| {
            self.workspace.check()?;
            let (mut found, mut buffers) = (Vec::new(), Buffers::default());
            shard.each_passage(&self.vocabulary, |passage| {
                let (document, offset) = (passage.document, passage.offset);
                for one in finder.occurrences(passage, &mut buffers) {
                    let (term, run) = (one.term, one.range());
                    let index = (document - shard.first_document) as usize;
                    let span = shard.span(index, offset + run.start..offset + run.end);
                    found.extend(span.map(|span| (term, Occurrence { document, span })));
                }
            })?;
            Ok(found)
        };
        let mut by_term = vec![Vec::new(); selection.numbering.places()];
        for (term, occurrence) in self
            .shards
            .par_iter()
            .map(in_shard)
            .collect::<Result<Vec<_>>>()?
            .into_iter()
            .flatten()
        {
            by_term[term as usize].push(occurrence);
        }
        Ok(numbers
            .into_iter()
            .map(|term| by_term[term as usize].clone())
            .collect())
    }

    /// The first sentence of ordinary length in which the term stands free, or the next best.
    pub(crate) fn example(&self, records: &[Record<'_>]) -> Result<Option<String>> {
        let Some(record) = records.iter().max_by_key(|record| {
            let (sighting, marks) = (record.sighting(), record.sighting().marks());
            (
                marks.contains(Marks::IN_PROSE),
                marks.contains(Marks::FREE),
                Reverse((sighting.document, sighting.position)),
            )
        }) else {
            return Ok(None);
        };
        let (document, position) = (
            record.sighting().document,
            record.sighting().position as usize,
        );
        let (shard, index) = self.locate(document);
        let all = shard.tokens_of(index);
        let term_end = position + record.tokens_and_acronym().0.len();
        let near = position.saturating_sub(EXAMPLE_REACH)..all.len().min(term_end + EXAMPLE_REACH);
        let data = shard
            .tokens
            .load_part(all.start + near.start..all.start + near.end)?;
        let starts_sentence = |&at: &usize| Token(data[at - near.start]).follows(Gap::SENTENCE);
        let first = (near.start..=position)
            .rev()
            .find(starts_sentence)
            .unwrap_or(near.start);
        let end = (term_end..near.end)
            .find(starts_sentence)
            .unwrap_or(near.end);
        Ok(self
            .text(document)
            .zip(shard.span(index, first..end))
            .map(|(text, span)| {
                let opening = text[..span.start]
                    .trim_end_matches(['"', '“', '‘', '(', '（', '[', '《', '「', '【'])
                    .len();
                let closes = |c: &char| ".!?\"'”’)]%。！？）》」】".contains(*c);
                let closing: usize = text[span.end..]
                    .chars()
                    .take(4)
                    .take_while(closes)
                    .map(char::len_utf8)
                    .sum();
                one_line(&text[opening..span.end + closing])
            }))
    }
}
