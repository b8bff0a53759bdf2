//! Back from tokens to the text: where terms occur, and sentences that show them.

use std::borrow::Cow;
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

/// Enough for the quotation marks and brackets around a sentence.
const EXAMPLE_MARGIN_BYTES: usize = 16;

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

/// The bytes that some tokens cover, from the start and end of each.
fn covered(spans: &[u32], tokens: Range<usize>) -> Range<usize> {
    spans[2 * tokens.start] as usize..spans[2 * tokens.end - 1] as usize
}

impl Corpus<'_> {
    /// A document's text; empty unless the corpus was analysed with [`crate::Analysis::keep_text`].
    pub fn text(&self, document: u32) -> Result<Cow<'_, str>> {
        Ok(self.excerpt(document, 0..0, usize::MAX)?.0)
    }

    /// A span of [`Corpus::text`] with up to `margin` bytes on each side, and its place in that.
    pub fn excerpt(
        &self,
        document: u32,
        span: Range<usize>,
        margin: usize,
    ) -> Result<(Cow<'_, str>, Range<usize>)> {
        let (shard, index) = self.locate(document);
        let Some(source) = &shard.source else {
            return Ok(Default::default());
        };
        let first = index.checked_sub(1).map_or(0, |before| source.ends[before]);
        let end = (first + span.end)
            .saturating_add(margin)
            .min(source.ends[index]);
        let (text, start) = source
            .text
            .load_part(first + span.start.saturating_sub(margin)..end)?;
        Ok((text, first + span.start - start..first + span.end - start))
    }

    /// For each term, its cf occurrences in the order of the text; none if the text was not kept.
    pub fn occurrences(&self, terms: &[impl AsRef<str> + Sync]) -> Result<Vec<Vec<Occurrence>>> {
        let (selection, numbers) = self.select(terms)?;
        let finder = Finder::new(&selection, self);
        let in_shard = |shard: &Shard| {
            self.workspace.check()?;
            let (mut found, mut buffers) = (Vec::new(), Buffers::default());
            let Some(source) = &shard.source else {
                return Ok(found);
            };
            let spans = source.spans.load()?;
            shard.each_passage(&self.vocabulary, |passage| {
                let document = passage.document;
                let first = shard
                    .tokens_of((document - shard.first_document) as usize)
                    .start;
                let spans = &spans[2 * (first + passage.offset)..];
                for one in finder.occurrences(passage, &mut buffers) {
                    let span = covered(spans, one.range());
                    found.push((one.term, Occurrence { document, span }));
                }
                Ok(())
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
        let Some(source) = &shard.source else {
            return Ok(None);
        };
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
        let spans = source
            .spans
            .load_part(2 * (all.start + first)..2 * (all.start + end))?;
        let (text, span) = self.excerpt(
            document,
            covered(&spans, 0..end - first),
            EXAMPLE_MARGIN_BYTES,
        )?;
        Ok(Some(one_line(with_its_marks(&text, span))))
    }
}

/// A sentence with the marks that open and close it.
fn with_its_marks(text: &str, words: Range<usize>) -> &str {
    let before =
        text[..words.start].trim_end_matches(['"', '“', '‘', '(', '（', '[', '《', '「', '【']);
    let closes = |c: &char| ".!?\"'”’)]%。！？）》」】".contains(*c);
    let closing = text[words.end..].chars().take(4).take_while(closes);
    &text[before.len()..words.end + closing.map(char::len_utf8).sum::<usize>()]
}
