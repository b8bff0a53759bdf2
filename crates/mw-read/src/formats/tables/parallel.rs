//! Tables with a column for each language.

use super::{Row, Table, header, note_title};
use crate::{
    Document, Items, Place,
    formats::{fields, memory::codes::without_placeholders},
    input::Origin,
};

/// A cell with more words is a segment, and no name of a column.
const NAME_WORDS: usize = 3;

impl Table {
    pub(super) fn of_languages(rows: &[Row], origin: &Origin, items: &mut Items) -> Self {
        let first = header::first_row(rows);
        let is_name = |cell: &String| {
            !header::reads_as_content(cell) && cell.split_whitespace().count() <= NAME_WORDS
        };
        let is_headed = rows[first].could_be_header() && rows[first].cells.iter().all(is_name);
        if is_headed {
            note_title(&rows[..first], origin, items);
        }
        Self {
            header: is_headed.then(|| rows[first].clone()),
            leading_rows: if is_headed { first + 1 } else { 0 },
            fields: None,
        }
    }

    /// Adds a document for each cell with words. A column without a name goes by its number.
    pub(super) fn read_unit<'a>(
        &self,
        place: Place,
        cells: impl Iterator<Item = (usize, &'a str)>,
        origin: &Origin,
        items: &mut Items,
    ) {
        let names = self.header.as_ref().map_or(&[][..], |header| &header.cells);
        let id = fields::id_position(names);
        for (column, cell) in cells {
            if Some(column) == id || !cell.contains(char::is_alphabetic) {
                continue;
            }
            let name = names
                .get(column)
                .map(|name| name.trim())
                .filter(|name| !name.is_empty());
            items.push(Ok(Document {
                language: Some(name.map_or_else(|| (column + 1).to_string(), String::from)),
                unit: Some(place.number()),
                ..origin.record(None, place, without_placeholders(cell), None)
            }));
        }
    }
}
