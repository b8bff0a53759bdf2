//! The document-term matrix.

use mw_core::stats::Posting;
use mw_core::{Matrix, Wanted};

use crate::extract::{Extraction, TermList};
use crate::{Collection, Result};

/// The counts of the extracted terms, with the collection's documents as rows.
pub fn counts(
    collection: &Collection,
    extraction: &Extraction<'_>,
) -> Result<(TermList, Matrix<u32>)> {
    let list = Extraction {
        wanted: Wanted {
            postings: true,
            ..Wanted::default()
        },
        ..extraction.clone()
    }
    .run(collection)?;
    let mut columns: Vec<Vec<Posting>> = Vec::new();
    for (part, section) in collection.parts.iter().zip(&list.sections) {
        let in_collection = |posting: &Posting| Posting {
            document: part.places[posting.document as usize],
            ..*posting
        };
        columns.extend(
            section
                .terms
                .iter()
                .map(|term| term.postings().iter().map(in_collection).collect()),
        );
    }
    let columns: Vec<&[Posting]> = columns.iter().map(Vec::as_slice).collect();
    Ok((
        list,
        Matrix::new(collection.documents(), &columns, |_, posting| posting.count),
    ))
}
