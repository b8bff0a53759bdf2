//! Gathers what the HTML report shows.

mod contexts;
pub(crate) mod review;

use std::cmp::Reverse;
use std::path::Path;

use mw_core::stats::{Lengths, TermFit};
use mw_core::terms::{PagedTerms, containers};
use mw_core::{Term, Wanted};
use mw_report::{Report, Section, TextCount};
use rayon::prelude::*;

use crate::collection::Part;
use crate::collection::ids::{shared_folder, short_id};
use crate::compare::in_sample;
use crate::extract::Extraction;
use crate::glossary::{Glossary, Matches};
use crate::{Collection, Result};

/// The terms of each language that a report holds, unless the extraction says otherwise.
pub const DEFAULT_TERMS: usize = 4_000;
/// The page's size limit holds about this many of the smallest entries, so more are never gathered.
const MAX_TERMS: usize = 20_000;

/// The report on a collection. It is an error unless that has kept its ids and text.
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
    .run_paged(collection)?;
    let held = extraction.limit(DEFAULT_TERMS).min(MAX_TERMS);
    let ids: Vec<_> = (collection.parts.iter().map(Part::ids)).collect::<Result<_>>()?;
    let paths = ids.into_iter().flatten().map(Path::new);
    // Reports are passed on to others, so leave out the folders above the documents: they may be private.
    let folder = shared_folder(paths.filter(|path| path.is_absolute()));
    let glossary = collection.settings.all_decisions(&extraction.rejected);
    let sections = (collection.parts.iter().zip(&list.sections))
        .map(|(part, found)| section(part, &found.terms, held, folder, &glossary));
    Ok(Report {
        id: review::fingerprint(collection)?,
        title: title.to_owned(),
        sections: sections.collect::<Result<_>>()?,
        glossary: review::for_page(glossary),
    })
}

fn section(
    part: &Part,
    all: &PagedTerms,
    held: usize,
    folder: Option<&Path>,
    glossary: &Glossary,
) -> Result<Section> {
    let lengths = Lengths::new(part.corpus.lengths());
    let mut terms = Vec::new();
    all.visit(0..held.min(all.len()), |page| terms.extend_from_slice(page))?;
    let mut longer = vec![Vec::new(); terms.len()];
    let (comparison, zipf) = in_sample(all, &lengths, |chunk| {
        for (longer, containers) in longer.iter_mut().zip(containers(&terms, chunk)?) {
            keep_commonest(
                longer,
                containers.iter().map(|&index| &chunk[index as usize]),
            );
        }
        Ok(())
    })?;
    let texts: Vec<&str> = terms.iter().map(Term::text).collect();
    let occurrences = contexts::spread_out(part, &terms)?;
    // Choosing an example takes time, so only the terms that the page holds get one.
    let examples = Wanted {
        examples: true,
        ..Wanted::default()
    };
    let quoted = part.corpus.count(&texts, examples)?;
    let (matches, sources) = (
        Matches::new(glossary, (part.language, &part.corpus), &texts)?,
        part.sources()?,
    );
    let cited = |example: &mw_core::Example| {
        let source = sources.cite(example.document, example.offset);
        (
            example.sentence.clone(),
            short_id(&source, folder).to_owned(),
        )
    };
    let shown = (terms, occurrences, longer)
        .into_par_iter()
        .enumerate()
        .map(|(index, (term, occurrences, longer))| {
            Ok(mw_report::Term {
                text: term.text().to_owned(),
                cf: term.cf.into(),
                df: term.df,
                score: term.score.into(),
                is_name: term.is_name,
                acronym: term.acronym().map(str::to_owned),
                forms: term.forms().map(counted).collect(),
                postings: term.postings().to_vec(),
                fit: TermFit::of_postings(term.postings(), &lengths),
                contexts: contexts::contexts(part, &occurrences)?,
                example: quoted[index].example().map(cited),
                entries: matches.entries(index).to_vec(),
                longer,
            })
        });
    Ok(Section {
        language: part.language.code.to_owned(),
        documents: (part.ids()?.iter().map(|id| short_id(id, folder).to_owned())).collect(),
        words: part.corpus.tokens(),
        total_terms: all.len(),
        zipf,
        comparison,
        terms: shown.collect::<Result<_>>()?,
        lengths,
    })
}

fn counted((text, count): (&str, u32)) -> TextCount {
    TextCount {
        text: text.to_owned(),
        count: count.into(),
    }
}

/// Adds terms to the commonest so far, which win a tie.
fn keep_commonest<'a>(commonest: &mut Vec<TextCount>, terms: impl Iterator<Item = &'a Term>) {
    commonest.extend(terms.map(|term| counted((term.text(), term.cf))));
    commonest.sort_by_key(|term| Reverse(term.count));
    commonest.truncate(mw_report::Term::MAX_LISTED);
}
