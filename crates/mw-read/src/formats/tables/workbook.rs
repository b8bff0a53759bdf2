//! The sheets of a workbook in any format, and which of them hold the documents.

use std::collections::HashMap;

use super::{Row, SAMPLE_ROWS, Table, header, text_header};
use crate::{
    Cause, Items, Place, blocks::with_line_feeds, formats::fields, input::Origin,
    limits::UNPACKED_BYTES,
};

/// A sheet's cells that are not empty, so that a far cell costs no more than a near one.
pub(crate) struct Sheet {
    pub name: String,
    is_hidden: bool,
    /// Row by row.
    cells: Vec<Cell>,
    /// By its row and column, the last row of each merged cell.
    merged: HashMap<(u32, u32), u32>,
}

struct Cell {
    row: u32,
    column: u32,
    value: String,
}

#[derive(Default)]
pub(crate) struct Workbook {
    sheets: Vec<Sheet>,
    /// A file may store one value for any number of cells, so their sum needs a limit of its own.
    bytes: u64,
    /// What kept the rest of the file from being read.
    pub damage: Option<Cause>,
}

impl Workbook {
    /// No spreadsheet program has more.
    pub const COLUMNS: u32 = 1 << 14;

    pub fn add_sheet(&mut self, name: String, is_hidden: bool) {
        let cells = Vec::new();
        self.sheets.push(Sheet {
            name,
            is_hidden,
            cells,
            merged: HashMap::new(),
        });
    }

    /// Says that the last sheet's cell at this row and column reaches down to `last_row`.
    pub fn merge_down(&mut self, cell: (u32, u32), last_row: u32) {
        if let Some(sheet) = self.sheets.last_mut() {
            sheet.merged.insert(cell, last_row);
        }
    }

    /// Adds a cell to the last sheet. Rows and columns count from 0.
    pub fn add_cell(&mut self, row: u32, column: u32, value: &str) -> Result<(), Cause> {
        let value = value.trim();
        if let Some(sheet) = self.sheets.last_mut().filter(|_| !value.is_empty()) {
            self.bytes += (size_of::<Cell>() + value.len()) as u64;
            if self.bytes > UNPACKED_BYTES {
                return Err(Cause::UnpacksTooLarge);
            }
            if column >= Self::COLUMNS {
                return Err(Cause::corrupt(
                    "spreadsheet",
                    "a cell lies past the last column",
                ));
            }
            let value = with_line_feeds(value.into());
            sheet.cells.push(Cell { row, column, value });
        }
        Ok(())
    }

    pub fn visible_sheets(&self) -> impl Iterator<Item = &Sheet> {
        (self.sheets.iter()).filter(|sheet| !sheet.is_hidden && !sheet.cells.is_empty())
    }

    /// Adds the documents of the sheets that hold the data, and names the other sheets.
    pub fn documents(mut self, origin: &Origin, items: &mut Items) -> Result<(), Cause> {
        let damage = self.damage.take();
        let sheets: Vec<&Sheet> = self.visible_sheets().collect();
        match damage {
            Some(cause) if sheets.is_empty() => return Err(cause),
            Some(cause) => items.push(Err(cause.skips_part(&origin.name))),
            None => {}
        }
        for sheet in self
            .sheets
            .iter()
            .filter(|sheet| sheet.is_hidden && !sheet.cells.is_empty())
        {
            items.push(Err(
                Cause::HiddenSheet(sheet.name.clone()).notice(&origin.name)
            ));
        }
        for (sheet, holds_data) in sheets.iter().zip(data_sheets(&sheets, origin)) {
            if !holds_data {
                items.push(Err(
                    Cause::OtherSheet(sheet.name.clone()).notice(&origin.name)
                ));
                continue;
            }
            let origin = match sheets.len() {
                1 => origin.clone(),
                _ => origin.sheet(&sheet.name),
            };
            match Table::learn(&sheet.first_rows(), &origin, items) {
                Ok(table) => sheet.read(&table, &origin, items),
                Err(cause) => items.push(Err(cause.skips_file(&origin.name))),
            }
        }
        Ok(())
    }
}

impl Sheet {
    /// Adds each row's document. A merged cell gives its group to all of its rows. A merged text
    /// is still one document, so that its terms count once.
    fn read(&self, table: &Table, origin: &Origin, items: &mut Items) {
        let mut merged_group: Option<(u64, (usize, &str))> = None;
        for (place, cells) in self.rows().skip(table.leading_rows) {
            let row = place.number() - 1;
            let above = merged_group.filter(|&(last_row, _)| row <= last_row);
            let own = cells
                .clone()
                .find(|&(column, _)| Some(column) == table.fields.and_then(|fields| fields.group));
            if let Some(own) = own {
                let last_row = self.merged.get(&(row as u32, own.0 as u32));
                merged_group = last_row.map(|&last_row| (last_row.into(), own));
            }
            table.read(
                place,
                cells.chain(above.map(|(_, cell)| cell)),
                origin,
                items,
            );
        }
    }

    /// Each row with its cells and their columns.
    pub fn rows(
        &self,
    ) -> impl Iterator<Item = (Place, impl Iterator<Item = (usize, &str)> + Clone)> {
        self.cells.chunk_by(|a, b| a.row == b.row).map(|row| {
            let cells = row
                .iter()
                .map(|cell| (cell.column as usize, cell.value.as_str()));
            (Place::Row(u64::from(row[0].row) + 1), cells)
        })
    }

    /// The rows from which the table's shape is learnt, with their empty cells.
    pub fn first_rows(&self) -> Vec<Row> {
        let row = |(place, filled)| {
            let mut cells = Vec::new();
            for (column, value) in filled {
                cells.resize(cells.len().max(column + 1), String::new());
                cells[column] = String::from(value);
            }
            Row { place, cells }
        };
        self.rows().take(2 * SAMPLE_ROWS).map(row).collect()
    }
}

/// What tells a sheet of data from a cover.
struct Outline {
    names_text: bool,
    /// The header, or the row in its place.
    names: Vec<String>,
    /// Its running text. A cover may be wordy too, so a table with several columns counts more.
    weight: usize,
}

/// For each sheet, whether it is read: those that name a text column, and else the one with the
/// most text, with all that have its header.
fn data_sheets(sheets: &[&Sheet], origin: &Origin) -> Vec<bool> {
    let outline = |sheet: &&Sheet| {
        let rows = sheet.first_rows();
        let named = text_header(&rows, &origin.options);
        let first = &rows[named.unwrap_or_else(|| header::first_row(&rows))];
        let names: Vec<String> = first.filled().map(|(_, name)| name.into()).collect();
        let worded = sheet
            .cells
            .iter()
            .filter(|cell| fields::has_words(&cell.value));
        let bytes: usize = worded.map(|cell| cell.value.len()).sum();
        Outline {
            names_text: named.is_some(),
            weight: if names.len() > 1 { 4 * bytes } else { bytes },
            names,
        }
    };
    let outlines: Vec<Outline> = sheets.iter().map(outline).collect();
    // A lone "Description" may be a cover's heading, and must not hide the data.
    let is_sure = |sheet: &Outline| {
        sheet.names_text && (sheet.names.len() > 1 || origin.options.text_field.is_some())
    };
    // Of equals, the first wins.
    let fullest = (outlines.iter().rev().max_by_key(|sheet| sheet.weight))
        .filter(|_| !outlines.iter().any(is_sure));
    let is_read = |sheet: &Outline| {
        sheet.names_text || fullest.is_some_and(|fullest| fullest.names == sheet.names)
    };
    outlines.iter().map(is_read).collect()
}
