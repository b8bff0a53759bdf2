//! A concordance as rows and columns.

use std::io;
use std::ops::Range;

use mw_write::{Align, Cell, Column, Table, TakeRow};

use super::{Concordance, Line};
use crate::collection::ids::short_id;

impl Concordance<'_> {
    /// The lines for a person to read, with the terms in one column.
    pub fn aligned(&self) -> impl Table {
        Aligned(self)
    }

    /// Puts each match on one line, for a format that has one line for each row.
    pub fn flatten(&mut self) {
        self.is_flat = true;
    }

    fn each_line(&self, rows: Range<usize>, mut take: impl FnMut(&Line)) -> io::Result<()> {
        let visited = self
            .lines
            .visit(rows, |lines| lines.iter().for_each(&mut take));
        visited.map_err(io::Error::other)
    }
}

impl Table for Concordance<'_> {
    fn columns(&self) -> Vec<Column> {
        let mut columns =
            Vec::from(["term", "document", "left", "match", "right"].map(Column::text));
        columns.extend(["start", "end", "byte_start", "byte_end"].map(Column::integer));
        columns
    }

    fn len(&self) -> usize {
        self.lines.len()
    }

    fn visit(&self, rows: Range<usize>, take: &mut TakeRow<'_>) -> io::Result<()> {
        self.each_line(rows, |line| {
            let Line {
                characters,
                bytes,
                context,
                ..
            } = line;
            let matched = if self.is_flat {
                &context.matched
            } else {
                &line.written
            };
            let offset = |offset: usize| Cell::Integer(offset as u64);
            take(&[
                line.term.as_str().into(),
                line.document.as_str().into(),
                context.left.as_str().into(),
                matched.as_str().into(),
                context.right.as_str().into(),
                offset(characters.start),
                offset(characters.end),
                offset(bytes.start),
                offset(bytes.end),
            ]);
        })
    }
}

/// The documents' shared folder is left off their names, to keep the lines short.
struct Aligned<'a>(&'a Concordance<'a>);

impl Table for Aligned<'_> {
    fn columns(&self) -> Vec<Column> {
        vec![
            Column::text("document"),
            Column {
                align: Align::Right,
                ..Column::text("left")
            },
            Column::text("match"),
            Column::text("right"),
        ]
    }

    fn len(&self) -> usize {
        self.0.len()
    }

    fn visit(&self, rows: Range<usize>, take: &mut TakeRow<'_>) -> io::Result<()> {
        self.0.each_line(
            rows,
            |Line {
                 document, context, ..
             }| {
                let texts = [
                    short_id(document, self.0.folder.as_deref()),
                    context.left.trim_end(),
                    &context.matched,
                    context.right.trim_start(),
                ];
                take(&texts.map(Cell::from));
            },
        )
    }
}
