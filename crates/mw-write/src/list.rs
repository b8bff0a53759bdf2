//! The first column alone, one value a line.

use std::io::{self, Write};

use crate::{Table, blocks::write_rows, printable, text::flat};

pub(crate) fn write(table: &dyn Table, out: &mut dyn Write) -> io::Result<()> {
    write_rows(table, out, |_, cells, bytes| {
        if let Some(first) = cells.first() {
            bytes.extend_from_slice(printable(&flat(first)).as_bytes());
            bytes.push(b'\n');
        }
    })
}
