//! A matrix in Matrix Market's coordinate form.

use std::io::{self, Write};

use mw_core::storage::Paged;
use rayon::prelude::*;

/// The entries that one thread formats at a time, and those held as text before they are written.
const BLOCK_ENTRIES: usize = 1 << 14;
const HELD_ENTRIES: usize = 16 * BLOCK_ENTRIES;

/// A row, a column and the value there. The first two are numbered from 0.
pub(super) type Coordinate = ((u32, u32), f64);

/// `entries` are in the order of the rows, on which some readers rely.
pub(super) fn write(
    entries: &Paged<Coordinate>,
    [rows, columns]: [usize; 2],
    is_integer: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let field = if is_integer { "integer" } else { "real" };
    writeln!(out, "%%MatrixMarket matrix coordinate {field} general")?;
    writeln!(out, "{rows} {columns} {}", entries.len())?;
    // JSON's numbers are Matrix Market's too, and serde_json writes them faster than `write!`.
    let line = |text: &mut Vec<u8>, &((row, column), value): &Coordinate| {
        for number in [row + 1, column + 1] {
            serde_json::to_writer(&mut *text, &number)?;
            text.push(b' ');
        }
        match is_integer {
            true => serde_json::to_writer(&mut *text, &(value as u32))?,
            false => serde_json::to_writer(&mut *text, &value)?,
        }
        text.push(b'\n');
        serde_json::Result::Ok(())
    };
    let block = |first: usize| {
        let mut text = Vec::new();
        let range = first..entries.len().min(first + BLOCK_ENTRIES);
        let visited = entries.visit(range, |page| {
            (page.iter().try_for_each(|entry| line(&mut text, entry)))
                .expect("writing numbers to memory succeeds");
        });
        visited.map(|()| text).map_err(io::Error::other)
    };
    for first in (0..entries.len()).step_by(HELD_ENTRIES) {
        let held = (first..entries.len().min(first + HELD_ENTRIES)).into_par_iter();
        let blocks: io::Result<Vec<_>> = held.step_by(BLOCK_ENTRIES).map(block).collect();
        blocks?.iter().try_for_each(|text| out.write_all(text))?;
    }
    Ok(())
}
