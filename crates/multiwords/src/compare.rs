//! The models compared over all terms, and the Zipf curve.

use mw_core::stats::{Comparison, InSample, Lengths, Zipf, compare};
use mw_core::{Term, Wanted};
use serde::Serialize;

use crate::extract::Extraction;
use crate::{Collection, Result};

/// The comparison for one language.
#[derive(Debug, Serialize)]
pub struct Compared {
    /// The language's code.
    pub language: &'static str,
    /// Its N.
    pub documents: usize,
    /// The models, judged on the documents that they were fitted to.
    pub in_sample: Comparison<InSample>,
    /// The terms' frequencies against their ranks.
    pub zipf: Zipf,
}

/// Compares the models over each language's terms.
pub fn run(collection: &Collection, extraction: &Extraction<'_>) -> Result<Vec<Compared>> {
    let list = Extraction {
        wanted: Wanted {
            postings: true,
            ..Wanted::default()
        },
        ..extraction.clone()
    }
    .run(collection)?;
    let compared = collection
        .parts
        .iter()
        .zip(&list.sections)
        .map(|(part, section)| Compared {
            language: part.language.code,
            documents: section.documents,
            in_sample: compare(
                &section.terms.iter().map(Term::postings).collect::<Vec<_>>(),
                &Lengths::new(part.corpus.lengths()),
            ),
            zipf: Zipf::new(section.terms.iter().map(|term| term.cf.into())),
        });
    Ok(compared.collect())
}
