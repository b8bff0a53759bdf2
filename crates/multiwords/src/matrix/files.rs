//! A matrix as a folder: the entries, the columns, the rows and the vocabulary.

use std::io::{self, Write};
use std::ops::Range;

use mw_core::stats::{Lengths, Posting, Weighting};
use mw_core::storage::{Pageable, Paged, Sorter};
use mw_core::terms::PagedTerms;
use mw_write::{Cell, Column, Folder, Format, Table, TakeRow};
use rayon::prelude::*;
use serde::{Serialize, Serializer};

use super::market::{self, Coordinate};
use super::{Counts, Entry, VOCABULARY_FILE, Vocabulary};
use crate::collection::LeftOut;
use crate::extract::TermList;
use crate::{Collection, Result};

const MATRIX: &str = "matrix.mtx";
const TERMS: &str = "terms.tsv";
const DOCUMENTS: &str = "documents.tsv";

/// The files of a matrix's folder.
pub const FILES: [&str; 4] = [MATRIX, TERMS, DOCUMENTS, VOCABULARY_FILE];

/// The size of a matrix that was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    /// Its terms.
    pub columns: usize,
    /// Its entries: one for each term in each document that holds it.
    pub values: usize,
}

/// Fills a folder that was made for [`FILES`]. It is an error unless the collection has kept its ids.
pub fn write_folder(
    folder: Folder,
    collection: &Collection,
    vocabulary: &Vocabulary,
    Counts { matrix, lengths }: &Counts,
) -> Result<Written> {
    let documents = Documents::new(collection)?;
    let entry = |entry: &Entry| (entry.clone(), (0, 0));
    let mut columns: Vec<_> = vocabulary.terms.iter().map(entry).collect();
    for (&term, &count) in matrix.terms.iter().zip(&matrix.values) {
        let (_, (cf, df)) = &mut columns[term as usize];
        (*cf, *df) = (*cf + count, *df + 1);
    }
    let coordinates = documents
        .row_of
        .iter()
        .enumerate()
        .flat_map(|(place, &row)| {
            matrix.row(place).map(move |(term, count)| {
                let weight = vocabulary.terms[term as usize].weight;
                Ok(((row, term), weight.weigh(count, lengths[place])))
            })
        });
    let mut entries = Paged::default();
    entries.extend(coordinates, &collection.settings.workspace)?;
    let vocabulary = vocabulary.with_terms(Terms(columns.into()));
    write(folder, collection, &documents, &vocabulary, &entries)
}

/// The same for a list that was extracted from the collection [with its
/// postings](crate::extract::Extraction::with_postings). It stays within the workspace's budget.
pub fn write_list(
    folder: Folder,
    collection: &Collection,
    list: &TermList<PagedTerms>,
    weighting: Weighting,
) -> Result<Written> {
    let (documents, workspace) = (Documents::new(collection)?, &collection.settings.workspace);
    let by_row = |a: &Coordinate, b: &Coordinate| a.0.cmp(&b.0);
    let (sorter, mut columns) = (Sorter::new(by_row, usize::MAX, workspace), Paged::default());
    for (part, section) in collection.parts.iter().zip(&list.sections) {
        let lengths = Lengths::new(part.corpus.lengths());
        for terms in section.terms.chunks() {
            let (terms, first) = (terms?, columns.len());
            let entries = Entry::fit(part.language, &terms, &lengths, weighting);
            let column = |(index, (term, entry)): (usize, (&mw_core::Term, &Entry))| {
                let coordinate = |&Posting { document, count }: &Posting| {
                    let row = documents.row_of[part.places[document as usize] as usize];
                    let length = lengths.as_slice()[document as usize];
                    (
                        (row, (first + index) as u32),
                        entry.weight.weigh(count, length),
                    )
                };
                Vec::from_iter(term.postings().iter().map(coordinate))
            };
            let each = terms.par_iter().zip(&entries).enumerate();
            sorter.append(&mut each.flat_map_iter(column).collect())?;
            let frequencies = terms.iter().map(|term| (term.cf, term.df));
            columns.extend(entries.into_iter().zip(frequencies).map(Ok), workspace)?;
        }
    }
    let vocabulary = Vocabulary::new(Terms(columns), &collection.settings, weighting);
    let entries = sorter.finish(|entry| entry)?;
    write(folder, collection, &documents, &vocabulary, &entries)
}

fn write(
    folder: Folder,
    collection: &Collection,
    documents: &Documents<'_>,
    vocabulary: &Vocabulary<Terms>,
    entries: &Paged<Coordinate>,
) -> Result<Written> {
    let (envelope, columns) = (collection.envelope("rows"), vocabulary.terms.len());
    let tsv = |table: &dyn Table, out: &mut dyn Write| {
        mw_write::write(table, Format::Tsv, &envelope, out)
    };
    let is_integer = vocabulary.weighting == Weighting::Count;
    folder.write_with(|name, out| match name {
        MATRIX => Ok(market::write(
            entries,
            [documents.len(), columns],
            is_integer,
            out,
        )?),
        TERMS => tsv(&vocabulary.terms, out),
        DOCUMENTS => tsv(documents, out),
        _ => Ok(vocabulary.write_json(out)?),
    })?;
    let values = entries.len();
    Ok(Written { columns, values })
}

impl Pageable for Entry {
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.term.len()
    }
}

/// Each column, with its cf and df in the matrix's documents.
struct Terms(Paged<(Entry, (u32, u32))>);

/// As a vocabulary's list of entries.
impl Serialize for Terms {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        use serde::ser::{Error, SerializeSeq};
        let mut list = out.serialize_seq(Some(self.0.len()))?;
        for chunk in self.0.chunks() {
            let chunk = chunk.map_err(S::Error::custom)?;
            (chunk.iter()).try_for_each(|(entry, _)| list.serialize_element(entry))?;
        }
        list.end()
    }
}

impl Table for Terms {
    fn columns(&self) -> Vec<Column> {
        let [cf, df] = ["cf", "df"].map(Column::integer);
        vec![Column::text("term"), cf, df, Column::text("language")]
    }

    fn len(&self) -> usize {
        self.0.len()
    }

    fn visit(&self, rows: Range<usize>, take: &mut TakeRow<'_>) -> io::Result<()> {
        let visited = self.0.visit(rows, |columns| {
            for (entry, (cf, df)) in columns {
                let [cf, df] = [*cf, *df].map(|count| Cell::Integer(count.into()));
                take(&[
                    entry.term.as_str().into(),
                    cf,
                    df,
                    entry.language.code.into(),
                ]);
            }
        });
        visited.map_err(io::Error::other)
    }
}

/// A document that was left out keeps an empty row, since labels are matched by position.
struct Documents<'a> {
    rows: Vec<Row<'a>>,
    /// The row of each of the collection's documents.
    row_of: Vec<u32>,
}

#[derive(Default)]
struct Row<'a> {
    id: &'a str,
    words: u32,
    language: &'static str,
}

impl<'a> Documents<'a> {
    fn new(collection: &'a Collection) -> Result<Self> {
        let (lengths, mut row_of) = (collection.lengths(), Vec::new());
        let empty = |left_out: &'a LeftOut| Row {
            id: &left_out.id,
            ..Row::default()
        };
        let (mut rows, mut left_out) = (Vec::new(), collection.left_out.iter().peekable());
        for (place, (part, id)) in collection.in_order()?.into_iter().enumerate() {
            while let Some(next) = left_out.next_if(|next| next.after as usize == place) {
                rows.push(empty(next));
            }
            row_of.push(rows.len() as u32);
            rows.push(Row {
                id,
                words: lengths[place],
                language: part.language.code,
            });
        }
        rows.extend(left_out.map(empty));
        Ok(Self { rows, row_of })
    }
}

impl Table for Documents<'_> {
    fn columns(&self) -> Vec<Column> {
        vec![
            Column::text("id"),
            Column::integer("words"),
            Column::text("language"),
        ]
    }

    fn len(&self) -> usize {
        self.rows.len()
    }

    fn visit(&self, rows: Range<usize>, take: &mut TakeRow<'_>) -> io::Result<()> {
        for row in &self.rows[rows] {
            take(&[
                row.id.into(),
                Cell::Integer(row.words.into()),
                row.language.into(),
            ]);
        }
        Ok(())
    }
}
