//! Gathers what the HTML report shows.

use mw_core::stats::{Lengths, TermFit, Zipf, compare};
use mw_core::{Term, Wanted};
use mw_report::{Report, Section, Tally};
use rayon::prelude::*;

use crate::extract::Extraction;
use crate::kwic::{Context, DEFAULT_WIDTH};
use crate::{Collection, Part, Result};

/// The terms of each language that a report holds, unless the extraction says otherwise.
pub const DEFAULT_TERMS: usize = 2_000;

/// The report on a collection that keeps its ids and text.
pub fn report(collection: &Collection, extraction: &Extraction<'_>, title: &str) -> Result<Report> {
    let wanted = Wanted {
        postings: true,
        nesting: true,
        ..Wanted::default()
    };
    let list = Extraction {
        wanted,
        top: None,
        ..extraction.clone()
    }
    .run(collection)?;
    let held = extraction.top.unwrap_or(DEFAULT_TERMS);
    let sections = collection
        .parts
        .iter()
        .zip(&list.sections)
        .map(|(part, found)| section(part, &found.terms, held));
    Ok(Report {
        title: title.to_owned(),
        sections: sections.collect::<Result<_>>()?,
    })
}

fn section(part: &Part, terms: &[Term], held: usize) -> Result<Section> {
    let lengths = Lengths::new(part.corpus.lengths());
    let containers = mw_core::containers(terms);
    let texts: Vec<&str> = terms.iter().take(held).map(Term::text).collect();
    let occurrences = part.corpus.occurrences(&texts)?;
    let tally = |(text, count): (&str, u32)| Tally {
        text: text.to_owned(),
        count: count.into(),
    };
    let shown = terms.par_iter().zip(occurrences).zip(&containers).map(
        |((term, occurrences), containers)| {
            let mut longer: Vec<Tally> = containers
                .iter()
                .map(|&index| &terms[index as usize])
                .map(|term| tally((term.text(), term.cf)))
                .collect();
            longer.sort_by_key(|longer| std::cmp::Reverse(longer.count));
            let step = occurrences
                .len()
                .div_ceil(mw_report::Term::MAX_CONTEXTS)
                .max(1);
            let contexts = occurrences.into_iter().step_by(step).map(|found| {
                let Context {
                    left,
                    matched,
                    right,
                } = Context::new(
                    part.corpus.text(found.document).unwrap_or_default(),
                    found.span,
                    2 * DEFAULT_WIDTH,
                );
                mw_report::Context {
                    document: found.document,
                    left,
                    matched,
                    right,
                }
            });
            mw_report::Term {
                text: term.text().to_owned(),
                cf: term.cf.into(),
                df: term.df,
                score: term.score.into(),
                is_name: term.is_name,
                acronym: term.acronym().map(str::to_owned),
                forms: term.forms().map(tally).collect(),
                postings: term.postings().to_vec(),
                fit: TermFit::of_postings(term.postings(), &lengths),
                contexts: contexts.collect(),
                longer,
            }
        },
    );
    Ok(Section {
        language: part.language.code.to_owned(),
        documents: part.ids.clone(),
        words: part.corpus.tokens(),
        total_terms: terms.len(),
        zipf: Zipf::new(terms.iter().map(|term| term.cf.into())),
        comparison: compare(
            &terms.iter().map(Term::postings).collect::<Vec<_>>(),
            &lengths,
        ),
        terms: shown.collect(),
        lengths,
    })
}
