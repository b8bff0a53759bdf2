//! The occurrences that the page quotes.

use std::collections::HashMap;

use mw_core::stats::Posting;
use mw_core::{Match, Occurrence, Term};

use crate::Result;
use crate::collection::Part;
use crate::kwic::Context;

/// More than the page shows, so that it can cut between words and mark the cut.
const CONTEXT_WIDTH: usize = 100;

pub(super) fn contexts(part: &Part, occurrences: &[Occurrence]) -> Result<Vec<mw_report::Context>> {
    let context = |found: &Occurrence| {
        let around = Context::of(part, found, CONTEXT_WIDTH)?;
        Ok(mw_report::Context {
            document: found.document,
            left: around.left,
            matched: around.matched,
            right: around.right,
        })
    };
    occurrences.iter().map(context).collect()
}

/// The indices of up to `wanted` of so many things, at even steps.
fn at_even_steps(all: usize, wanted: usize) -> impl Iterator<Item = usize> {
    let wanted = wanted.min(all);
    (0..wanted).map(move |step| step * all / wanted)
}

/// The occurrences to quote, each as a document and its number among the term's there. They come
/// from all over the collection, and a document gives a second only when each has given one.
fn chosen(postings: &[Posting]) -> impl Iterator<Item = (u32, usize)> {
    let wanted = mw_report::Term::MAX_CONTEXTS;
    let documents = at_even_steps(postings.len(), wanted).map(|index| postings[index]);
    let documents: Vec<Posting> = documents.collect();
    let turns = (0..wanted as u32).flat_map(|round| {
        let documents = documents.iter().enumerate();
        documents.filter_map(move |(index, own)| (own.count > round).then_some(index))
    });
    let mut shares = vec![0; documents.len()];
    turns.take(wanted).for_each(|index| shares[index] += 1);
    (documents.into_iter().zip(shares)).flat_map(|(own, share)| {
        at_even_steps(own.count as usize, share).map(move |number| (own.document, number))
    })
}

/// For each term, which must have its postings, the few occurrences that the page quotes.
pub(super) fn spread_out(part: &Part, terms: &[Term]) -> Result<Vec<Vec<Occurrence>>> {
    let mut wanted: HashMap<u32, Vec<(usize, usize)>> = HashMap::new();
    for (index, term) in terms.iter().enumerate() {
        for (document, number) in chosen(term.postings()) {
            wanted.entry(document).or_default().push((index, number));
        }
    }
    let found = part
        .corpus
        .map_matches(&part.corpus.term_set(terms)?, |document, matches| {
            let Some(wanted) = wanted.get(&document) else {
                return Ok(Vec::new());
            };
            let mut by_term: Vec<&Match> = matches.iter().collect();
            by_term.sort_by_key(|found| found.term);
            let quoted = |&(term, number): &(usize, usize)| {
                let first = by_term.partition_point(|found| found.term < term);
                let found = by_term
                    .get(first + number)
                    .filter(|found| found.term == term)?;
                let span = found.bytes.clone();
                Some((term, Occurrence { document, span }))
            };
            Ok(wanted.iter().filter_map(quoted).collect())
        })?;
    let mut by_term = vec![Vec::new(); terms.len()];
    for (term, occurrence) in found.into_iter().flatten() {
        by_term[term].push(occurrence);
    }
    Ok(by_term)
}
