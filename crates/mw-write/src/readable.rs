//! Aligned columns for a terminal.

use std::{
    borrow::Cow,
    io::{self, Write},
    iter::{repeat_n, zip},
};

use rayon::prelude::*;
use unicode_width::UnicodeWidthStr;

use crate::{
    Align, Cell, Column, Table,
    blocks::{BLOCK_ROWS, visit_block, write_rows},
    printable,
    text::flat,
};

const GAP: usize = 2;
/// A wider cell overflows its column, so that it does not pad every other row.
const WIDEST_COLUMN: usize = 120;

pub(crate) fn write(table: &dyn Table, out: &mut dyn Write) -> io::Result<()> {
    let columns = table.columns();
    let names = columns.iter().map(|column| column.name.as_ref().into());
    let names: Vec<Cell<'_>> = names.collect();
    let widths = measure(table, &columns, &names)?;

    let mut header = Vec::new();
    push_row(&columns, &widths, &names, &mut header);
    out.write_all(&header)?;
    write_rows(table, out, |_, cells, bytes| {
        push_row(&columns, &widths, cells, bytes);
    })
}

fn measure(table: &dyn Table, columns: &[Column], names: &[Cell<'_>]) -> io::Result<Vec<usize>> {
    let widen = |widths: &mut [usize], cells: &[Cell<'_>]| {
        for (widest, (column, cell)) in zip(widths, zip(columns, cells)) {
            let width = shown(column, cell).width();
            if width <= WIDEST_COLUMN {
                *widest = width.max(*widest);
            }
        }
    };
    let mut of_names = vec![0; columns.len()];
    widen(&mut of_names, names);
    (0..table.len())
        .into_par_iter()
        .step_by(BLOCK_ROWS)
        .map(|start| {
            let mut widths = of_names.clone();
            visit_block(table, start, |_, cells| widen(&mut widths, cells))?;
            Ok(widths)
        })
        .try_reduce(
            || of_names.clone(),
            |left, right| Ok(zip(left, right).map(|(a, b)| a.max(b)).collect()),
        )
}

fn shown<'a>(column: &Column, cell: &'a Cell<'_>) -> Cow<'a, str> {
    match cell {
        Cell::Text(text) => printable(text),
        Cell::Number(number) if number.is_finite() => {
            format!("{number:.*}", column.decimals).into()
        }
        _ => printable(&flat(cell)).into_owned().into(),
    }
}

fn push_row(columns: &[Column], widths: &[usize], cells: &[Cell<'_>], bytes: &mut Vec<u8>) {
    let start = bytes.len();
    for (width, (column, cell)) in zip(widths, zip(columns, cells)) {
        let text = shown(column, cell);
        let padding = width.saturating_sub(text.width());
        let (before, after) = match column.align {
            Align::Left => (0, padding),
            Align::Right => (padding, 0),
        };
        bytes.extend(repeat_n(b' ', before));
        bytes.extend_from_slice(text.as_bytes());
        bytes.extend(repeat_n(b' ', after + GAP));
    }
    bytes.truncate(start + bytes[start..].trim_ascii_end().len());
    bytes.push(b'\n');
}
