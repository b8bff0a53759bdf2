//! Each occurrence of a term in its context.

mod context;
mod order;
mod query;
mod table;

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use mw_core::storage::{Pageable, Paged, Sorter};
use serde::{Deserialize, Serialize};

pub use self::context::Context;
pub use self::order::Order;
pub use self::query::looking_for;
use crate::collection::Part;
use crate::collection::ids::shared_folder;
use crate::{Collection, Result};

/// The columns of context on each side, unless the user says otherwise.
pub const DEFAULT_WIDTH: usize = 40;

/// The lines of one document go to the sorter so many at a time.
const HELD_LINES: usize = 1024;

/// One line of a concordance.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Line {
    /// The term as it was asked for.
    pub term: String,
    /// The document's id.
    pub document: String,
    /// Where the document's text has the occurrence, in characters.
    pub characters: Range<usize>,
    /// The same in bytes of UTF-8.
    pub bytes: Range<usize>,
    /// The document's text there, with its line breaks.
    pub written: String,
    /// The same on one line, with the text around it.
    pub context: Context,
}

impl Pageable for Line {
    fn bytes(&self) -> usize {
        let Context {
            left,
            matched,
            right,
        } = &self.context;
        let texts = [
            &self.term,
            &self.document,
            &self.written,
            left,
            matched,
            right,
        ];
        size_of::<Self>() + texts.map(String::len).iter().sum::<usize>()
    }
}

/// Where a line goes: by its query's index, its key in the order asked for, its document's place in
/// the collection, and its first byte.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Place(usize, String, u32, usize);

impl Pageable for Place {
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.1.len()
    }
}

/// Every occurrence of some terms.
#[derive(Debug)]
pub struct Concordance<'a> {
    /// By term, then in the order asked for. They stay within the workspace's budget.
    pub lines: Paged<Line>,
    /// The terms that have no line.
    pub absent: Vec<&'a str>,
    /// The deepest folder that holds the documents of all lines.
    folder: Option<PathBuf>,
    is_flat: bool,
}

impl<'a> Concordance<'a> {
    /// It is an error unless the collection has kept its ids and text, and was read
    /// [`looking_for`] the terms. A term may have stars: see [`mw_core::Wildcard`].
    pub fn new(
        collection: &Collection,
        terms: &'a [String],
        width: usize,
        order: Order,
    ) -> Result<Self> {
        let ids: Vec<_> = (collection.parts.iter().map(Part::ids)).collect::<Result<_>>()?;
        let by_place = |a: &(Place, Line), b: &(Place, Line)| a.0.cmp(&b.0);
        let sorter = Sorter::new(by_place, usize::MAX, &collection.settings.workspace);
        let flags = |count| Vec::from_iter((0..count).map(|_| AtomicBool::new(false)));
        let (is_found, is_quoted) = (flags(terms.len()), flags(collection.documents()));
        let queries = query::Queries::new(collection, terms)?;
        for (part, ids) in collection.parts.iter().zip(&ids) {
            queries.each_document(part, |document, hits| {
                let (text, place) = (
                    &*part.corpus.text(document)?,
                    part.places[document as usize],
                );
                is_quoted[place as usize].store(true, Relaxed);
                let (mut bytes_seen, mut characters_seen) = (0, 0);
                let mut line = |(query, span): &(usize, Range<usize>)| {
                    is_found[*query].store(true, Relaxed);
                    characters_seen += text[bytes_seen..span.start].chars().count();
                    bytes_seen = span.start;
                    let written = text[span.clone()].to_owned();
                    let line = Line {
                        term: terms[*query].clone(),
                        document: ids[document as usize].clone(),
                        characters: characters_seen..characters_seen + written.chars().count(),
                        bytes: span.clone(),
                        written,
                        context: Context::new(text, span.clone(), width),
                    };
                    (
                        Place(*query, order.key(text, span), place, span.start),
                        line,
                    )
                };
                (hits.chunks(HELD_LINES))
                    .try_for_each(|hits| sorter.append(&mut hits.iter().map(&mut line).collect()))
            })?;
        }
        let all_ids = collection.parts.iter().zip(ids);
        let quoted = (all_ids.flat_map(|(part, ids)| part.places.iter().zip(ids)))
            .filter(|&(&place, _)| is_quoted[place as usize].load(Relaxed));
        let absent = (terms.iter().zip(is_found)).filter(|(_, is_found)| !is_found.load(Relaxed));
        Ok(Self {
            lines: sorter.finish(|(_, line)| line)?,
            absent: absent.map(|(term, _)| term.as_str()).collect(),
            folder: shared_folder(quoted.map(|(_, id)| Path::new(id))).map(Path::to_owned),
            is_flat: false,
        })
    }
}
