//! Documents with their terms joined, as in `heat_pump`, and with the terms' spans.
//!
//! ```
//! use multiwords::Settings;
//! use multiwords::mark::Marker;
//! use multiwords::read::Document;
//!
//! let terms = ["heat pump".to_owned()];
//! let text = "Heat pumps are quiet.".to_owned();
//! let batch = vec![Document { text, ..Document::default() }];
//! let mut marker = Marker::new(&terms, Settings::default());
//! let marked = marker.mark_next(&mut [batch].into_iter())?.expect("there is a batch");
//! assert_eq!(marked.documents[0].text, "Heat_pumps are quiet.");
//! assert_eq!((marked.documents[0].spans[0].start, marked.documents[0].spans[0].end), (0, 10));
//! # Ok::<(), multiwords::Error>(())
//! ```

mod join;
mod table;

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use mw_core::TermSet;
use mw_read::Document;
use mw_write::Span;
use rayon::prelude::*;

use self::join::{Joined, join};
use crate::collection::{Batch, Part, ReadReport};
use crate::languages::Language;
use crate::{Collection, Result, Settings};

/// The input is marked in stretches of about this size, which bounds the memory.
const STRETCH_BYTES: u64 = 8 << 20;

/// A document with its terms joined.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MarkedDocument<'a> {
    /// Its id.
    pub id: String,
    /// Its text, with `_` between the words of each marked term.
    pub text: String,
    /// Where the original text has those terms, in characters and in order.
    pub spans: Vec<Span<'a>>,
}

/// A stretch of the input.
#[derive(Debug, Default)]
pub struct Marked<'a> {
    /// In the order of the input. One that could not be analysed is here unchanged.
    pub documents: Vec<MarkedDocument<'a>>,
}

/// Marks a stream of documents. Where terms overlap, it marks the one that starts first, and of
/// those the longest.
pub struct Marker<'a> {
    terms: &'a [String],
    settings: Settings,
    /// By the code of each language so far: the terms that it can read.
    sets: HashMap<&'static str, (Vec<&'a str>, TermSet)>,
    /// What was left out or mended so far.
    pub report: ReadReport,
    /// The documents that were analysed so far, by language.
    pub languages: Vec<(&'static Language, usize)>,
}

/// A batch whose documents have been read.
struct Read(Vec<Result<Document, mw_read::Error>>);

impl Batch for Read {
    fn bytes(&self) -> u64 {
        0
    }

    fn documents(self) -> Vec<Result<Document, mw_read::Error>> {
        self.0
    }
}

impl<'a> Marker<'a> {
    /// A marker that has seen no document yet.
    pub fn new(terms: &'a [String], settings: Settings) -> Self {
        Self {
            terms,
            settings: Settings {
                keep_ids: true,
                keep_text: true,
                ..settings.looking_for(terms)
            },
            sets: HashMap::new(),
            report: ReadReport::default(),
            languages: Vec::new(),
        }
    }

    /// Takes a few megabytes from the batches and marks them; `None` at their end.
    pub fn mark_next(
        &mut self,
        batches: &mut impl Iterator<Item: Batch>,
    ) -> Result<Option<Marked<'a>>> {
        let stretch = next_stretch(batches);
        if stretch.is_empty() {
            return Ok(None);
        }
        let read: Vec<Read> = (stretch.into_par_iter().map(Batch::documents).map(Read)).collect();
        let is_tagged = self.settings.language.is_some_and(Language::is_tagged);
        let unchanged = |document: &Document| MarkedDocument {
            id: document.id.clone(),
            text: (document.tagged.as_ref().filter(|_| is_tagged))
                .unwrap_or(&document.text)
                .clone(),
            spans: Vec::new(),
        };
        let originals = read
            .par_iter()
            .flat_map_iter(|batch| batch.0.iter().flatten());
        let mut documents: Vec<_> = originals.map(unchanged).collect();

        let collection = Collection::read(read.into_iter(), &self.settings, &|_| {})?;
        let rows = rows_of(&collection, &documents)?;
        for part in &collection.parts {
            for (&place, joined) in part.places.iter().zip(self.in_part(part)?) {
                if let Some(joined) = joined {
                    let document = &mut documents[rows[place as usize]];
                    (document.text, document.spans) = joined;
                }
            }
            match self
                .languages
                .iter_mut()
                .find(|(language, _)| *language == part.language)
            {
                Some((_, documents)) => *documents += part.corpus.documents(),
                None => self
                    .languages
                    .push((part.language, part.corpus.documents())),
            }
        }
        self.report.append(collection.report);
        Ok(Some(Marked { documents }))
    }

    /// `None` for a document without a term.
    fn in_part(&mut self, part: &Part) -> Result<Vec<Option<Joined<'a>>>> {
        let (texts, terms) = match self.sets.entry(part.language.code) {
            Entry::Occupied(read) => read.into_mut(),
            Entry::Vacant(place) => {
                let all = self.terms.iter().zip(part.corpus.can_count(self.terms)?);
                let texts: Vec<&str> = all
                    .filter(|&(term, can_count)| can_count && part.language.reads_all_of(term))
                    .map(|(term, _)| term.as_str())
                    .collect();
                let terms = part.corpus.term_set(&texts)?;
                place.insert((texts, terms))
            }
        };
        Ok(part.corpus.map_matches(terms, |document, matches| {
            let joined = || Ok(join(&part.corpus.text(document)?, matches, texts));
            (!matches.is_empty()).then(joined).transpose()
        })?)
    }
}

fn next_stretch<B: Batch>(batches: &mut impl Iterator<Item = B>) -> Vec<B> {
    let (mut stretch, mut bytes) = (Vec::new(), 0);
    while bytes < STRETCH_BYTES
        && let Some(batch) = batches.next()
    {
        bytes += batch.bytes();
        stretch.push(batch);
    }
    stretch
}

/// For each of the collection's documents, its index among those that were read, of which some may
/// have been left out.
fn rows_of(collection: &Collection, read: &[MarkedDocument<'_>]) -> Result<Vec<usize>> {
    if collection.documents() == read.len() {
        return Ok((0..read.len()).collect());
    }
    let (mut rows, mut rest) = (Vec::new(), read.iter().enumerate());
    for (place, (part, id)) in (0..).zip(collection.in_order()?) {
        let text = part
            .corpus
            .text(part.places.partition_point(|&own| own < place) as u32)?;
        // Ids need not be unique.
        let found = rest
            .find(|(_, document)| document.id == id && (text.is_empty() || document.text == text));
        rows.push(found.expect("the collection holds only what was read").0);
    }
    Ok(rows)
}
