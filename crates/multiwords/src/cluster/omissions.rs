//! The texts that a job leaves out, named as one machine names them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::outline::{Claims, Outline};
use crate::languages::LANGUAGES;
use crate::problems::NAMED_ROWS;
use crate::{Error, Problem};

/// By the number of the first text that each concerns.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Omissions(BTreeMap<usize, Omission>);

#[derive(Debug, Serialize, Deserialize)]
enum Omission {
    Foreign,
    Unavailable {
        language: usize,
        documents: usize,
        cause: String,
    },
}

/// Each outline with the number of its first text in the whole collection.
fn numbered(outlines: &[Outline]) -> impl Iterator<Item = (usize, &Outline)> {
    outlines.iter().scan(0, |next, outline| {
        Some((std::mem::replace(next, *next + outline.texts), outline))
    })
}

impl Omissions {
    /// The first texts in a language that mw lacks.
    pub fn of_foreign(outlines: &[Outline]) -> Self {
        let foreign = numbered(outlines).flat_map(|(start, outline)| {
            (outline.skipped.iter()).map(move |number| (start + number, Omission::Foreign))
        });
        Self(foreign.take(NAMED_ROWS).collect())
    }

    /// Adds the texts of a language that cannot be loaded.
    pub fn add_language(
        &mut self,
        language: usize,
        claims: &[Claims],
        outlines: &[Outline],
        cause: &Error,
    ) {
        let (mut documents, mut firsts) = (0, Vec::new());
        for (start, outline) in numbered(outlines) {
            for &claim in claims {
                documents += outline.documents[claim];
                firsts.extend(outline.first[claim].map(|number| start + number));
            }
        }
        let omission = Omission::Unavailable {
            language,
            documents,
            cause: cause.to_string(),
        };
        self.0.extend(firsts.into_iter().min().zip(Some(omission)));
    }

    pub fn problems(&self) -> impl Iterator<Item = Problem> {
        self.0.iter().map(|(number, omission)| match omission {
            Omission::Foreign => Problem::OtherLanguage(number.to_string()),
            Omission::Unavailable {
                language,
                documents,
                cause,
            } => Problem::Unavailable {
                language: &LANGUAGES[*language],
                documents: *documents,
                first: number.to_string(),
                cause: cause.clone(),
            },
        })
    }
}
