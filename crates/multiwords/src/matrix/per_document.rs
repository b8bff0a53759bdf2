//! Each document's heaviest terms.

use std::io;
use std::ops::Range;

use mw_write::{Cell, Column, Table, TakeRow};
use rayon::prelude::*;

use super::{Counts, Vocabulary, documents};
use crate::Collection;

/// The terms given of each document, unless the user says otherwise.
pub const DEFAULT_TOP: usize = 10;

struct Row<'a> {
    document: &'a str,
    rank: u32,
    term: u32,
    count: u32,
    weight: f64,
}

/// A table of each document's terms, heaviest first; in a tie, the better term comes first.
/// A document without terms has no row.
pub struct PerDocument<'a> {
    vocabulary: &'a Vocabulary,
    rows: Vec<Row<'a>>,
}

impl<'a> PerDocument<'a> {
    /// Up to `top` terms of each document. The collection must keep its ids.
    pub fn new(
        collection: &'a Collection,
        vocabulary: &'a Vocabulary,
        counts: &Counts,
        top: Option<usize>,
    ) -> Self {
        let weights = vocabulary.weigh(counts);
        let heaviest = |(index, (_, document))| {
            let mut terms: Vec<_> = weights.row(index).zip(counts.matrix.row(index)).collect();
            terms.sort_by(|((_, a), _), ((_, b), _)| b.total_cmp(a));
            terms.truncate(top.unwrap_or(usize::MAX));
            (1..)
                .zip(terms)
                .map(move |(rank, ((term, weight), (_, count)))| Row {
                    document,
                    rank,
                    term,
                    count,
                    weight,
                })
        };
        let documents = documents(collection).into_par_iter().enumerate();
        Self {
            vocabulary,
            rows: documents.flat_map_iter(heaviest).collect(),
        }
    }
}

impl Table for PerDocument<'_> {
    fn columns(&self) -> Vec<Column> {
        vec![
            Column::text("document"),
            Column::integer("rank"),
            Column::text("term"),
            Column::integer("count"),
            Column::number("weight", 3),
        ]
    }

    fn len(&self) -> usize {
        self.rows.len()
    }

    fn visit(&self, rows: Range<usize>, take: &mut TakeRow<'_>) -> io::Result<()> {
        for row in &self.rows[rows] {
            let entry = &self.vocabulary.terms[row.term as usize];
            take(&[
                row.document.into(),
                Cell::Integer(row.rank.into()),
                entry.term.as_str().into(),
                Cell::Integer(row.count.into()),
                row.weight.into(),
            ]);
        }
        Ok(())
    }
}
