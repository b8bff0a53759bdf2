//! The document-term matrix, as counts or weights.
//!
//! ```
//! use multiwords::extract::Extraction;
//! use multiwords::matrix::{Fitted, Vocabulary, weighting};
//! use multiwords::{Collection, Settings};
//!
//! let texts = ["Each wind turbine is tested.", "Wind turbines are tall."];
//! let collection = Collection::of_texts(texts.map(String::from), Settings::default())?;
//! let fitted = Fitted::new(&collection, &Extraction::default(), weighting("count", None)?)?;
//! let stored = fitted.vocabulary.to_json();
//!
//! let vocabulary = Vocabulary::from_json(&stored, "the stored vocabulary")?;
//! let text = "One wind turbine faces the other wind turbine.".to_owned();
//! let new = Collection::of_texts([text], vocabulary.settings(Settings::default()))?;
//! assert_eq!(vocabulary.weigh(&vocabulary.count(&new)?).values, [2.0]);
//! # Ok::<(), multiwords::Error>(())
//! ```

mod files;
mod keyphrases;
mod market;
mod per_document;
mod stored;
mod vectorizer;
mod vocabulary;

use mw_core::Term;
use mw_core::stats::{Lengths, Posting, Weighting};
use mw_core::terms::Matrix;

pub use self::files::{FILES, Written, write_folder, write_list};
pub use self::per_document::PerDocument;
pub use self::stored::{FORMAT_VERSION, VOCABULARY_FILE};
pub use self::vectorizer::Vectorizer;
pub(crate) use self::vocabulary::weights;
pub use self::vocabulary::{Entry, Vocabulary};
use crate::collection::Part;
use crate::extract::{Extraction, TermList};
use crate::{Collection, Error, Result, names};

/// The weight with this name. `model` names the one behind `information`, if that is not to be the
/// default.
pub fn weighting(name: &str, model: Option<&str>) -> Result<Weighting> {
    match (names::parse("weight", name)?, model) {
        (weight, None) => Ok(weight),
        (Weighting::Information(_), Some(model)) => {
            names::parse("model", model).map(Weighting::Information)
        }
        (_, Some(_)) => Err(Error::Invalid(format!(
            "the weight {name} has no model; choose the weight information, or name no model"
        ))),
    }
}

/// How often each document holds each term.
#[derive(Clone, Debug, PartialEq)]
pub struct Counts {
    /// Documents as rows, in the order of the input.
    pub matrix: Matrix<u32>,
    /// The words in each document.
    pub lengths: Vec<u32>,
}

impl Counts {
    /// Takes each language's terms with its part of the collection.
    fn of_parts<'a>(
        collection: &Collection,
        sections: impl Iterator<Item = (&'a Part, &'a [Term])>,
    ) -> Self {
        let (mut placed, mut ends) = (Vec::new(), vec![0]);
        for (part, terms) in sections {
            for term in terms {
                placed.extend(term.postings().iter().map(|posting| Posting {
                    document: part.places[posting.document as usize],
                    ..*posting
                }));
                ends.push(placed.len());
            }
        }
        let columns: Vec<_> = ends.windows(2).map(|at| &placed[at[0]..at[1]]).collect();
        let lengths = collection.lengths();
        let matrix = Matrix::new(lengths.len(), &columns, |_, posting| posting.count);
        Self { matrix, lengths }
    }
}

/// A collection's terms, their weights and their counts.
#[derive(Debug)]
pub struct Fitted {
    /// The terms as extraction lists them.
    pub list: TermList,
    /// The same terms as columns, with their weights.
    pub vocabulary: Vocabulary,
    /// Their counts in the collection.
    pub counts: Counts,
}

impl Fitted {
    /// Extracts the terms of a collection, and fits their weights.
    pub fn new(
        collection: &Collection,
        extraction: &Extraction<'_>,
        weighting: Weighting,
    ) -> Result<Self> {
        let list = extraction.with_postings().run(collection)?;
        let terms = list.sections.iter().map(|section| &section.terms[..]);
        let sections = collection.parts.iter().zip(terms);
        let entries = sections.clone().flat_map(|(part, terms)| {
            Entry::fit(
                part.language,
                terms,
                &Lengths::new(part.corpus.lengths()),
                weighting,
            )
        });
        Ok(Self {
            vocabulary: Vocabulary::new(entries.collect(), &collection.settings, weighting),
            counts: Counts::of_parts(collection, sections),
            list,
        })
    }
}
