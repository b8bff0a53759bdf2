//! Tables with one document a row.

pub(crate) mod delimited;
pub(crate) mod excel;
pub(crate) mod header;
pub(crate) mod ods;
mod parallel;
pub(crate) mod workbook;

use super::{
    fields::{self, Fields},
    html,
};
use crate::{Cause, Items, Options, Place, input::Origin};

/// The rows from which a table's shape is learnt.
pub(crate) const SAMPLE_ROWS: usize = 50;

/// A row that is not empty, without its trailing empty cells.
#[derive(Debug, Clone)]
pub(crate) struct Row {
    pub place: Place,
    pub cells: Vec<String>,
}

impl Row {
    pub fn new(place: Place, mut cells: Vec<String>) -> Option<Self> {
        cells.truncate(cells.iter().rposition(|cell| !cell.trim().is_empty())? + 1);
        Some(Self { place, cells })
    }

    /// The cells that are not empty, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        let cells = self.cells.iter().map(|cell| cell.trim()).enumerate();
        cells.filter(|(_, cell)| !cell.is_empty())
    }
}

/// The index of the header that names a text column.
pub(crate) fn text_header(rows: &[Row], options: &Options) -> Option<usize> {
    let text_field = options.text_field.as_deref();
    let column_of = |names: &[String]| fields::named_as_text(names, text_field).first().copied();
    header::named_header(rows, column_of).or_else(|| {
        // A name that the user gives is no chance word, whatever stands above it.
        let is_named = |row: &Row| row.could_be_header() && column_of(&row.cells).is_some();
        text_field.and(rows.iter().take(SAMPLE_ROWS).position(is_named))
    })
}

/// Quotes the rows above the header, which are not read.
fn note_title(title: &[Row], origin: &Origin, items: &mut Items) {
    // Excel's hint at the separator, and a Markdown fence, are no text.
    let is_text = |row: &&Row| {
        !["sep=", "```"]
            .iter()
            .any(|mark| row.cells[0].starts_with(mark))
    };
    let title_cells = title.iter().filter(is_text).flat_map(Row::filled);
    let title_cells: Vec<String> = title_cells.map(|(_, cell)| cell.into()).collect();
    if !title_cells.is_empty() {
        let notice = Cause::Title(fields::listed(&title_cells)).notice(&origin.name);
        items.push(Err(notice.at(title[0].place)));
    }
}

/// What the columns of a table mean.
pub(crate) struct Table {
    pub header: Option<Row>,
    /// How many rows stand above the first document: the title and the header.
    pub leading_rows: usize,
    /// None if each column is a language.
    fields: Option<Fields>,
}

impl Table {
    /// Learns the columns from the first rows, of which there is at least one.
    pub fn learn(rows: &[Row], origin: &Origin, items: &mut Items) -> Result<Self, Cause> {
        if origin.options.parallel_columns {
            return Ok(Self::of_languages(rows, origin, items));
        }
        let named = text_header(rows, &origin.options);
        let (title, rows) = rows.split_at(named.unwrap_or_else(|| header::first_row(rows)));
        let first = &rows[0];
        let sample = || {
            rows.iter()
                .skip(first.could_be_header().into())
                .take(SAMPLE_ROWS)
        };
        let has_words = |column| {
            rows.len() == 1
                || sample()
                    .filter_map(|row| row.cells.get(column))
                    .any(|cell: &String| fields::has_words(cell))
        };
        let is_headed = |column: usize| {
            named.is_some()
                || (first.could_be_header() && !header::reads_as_content(&first.cells[column]))
        };
        // In a first row of data, a cell that reads "Comment" names nothing.
        let fields = Fields::choose(&first.cells, named.is_some(), &origin.options, has_words)?;
        let header = is_headed(fields.text).then(|| first.clone());
        note_title(title, origin, items);
        if header.is_some() && named.is_none() && fields.id.is_none() {
            let names: Vec<&str> = first.filled().map(|(_, name)| name).collect();
            items.push(Err(
                Cause::AssumedHeader(names.join(", ")).notice(&origin.name)
            ));
        }
        Ok(Self {
            leading_rows: title.len() + usize::from(header.is_some()),
            header,
            fields: Some(fields),
        })
    }

    /// Adds the document of a row's filled cells, unless they repeat the header, as in files that
    /// were joined, or are the Markdown fence below a pasted table.
    pub fn read<'a>(
        &self,
        place: Place,
        cells: impl Iterator<Item = (usize, &'a str)> + Clone,
        origin: &Origin,
        items: &mut Items,
    ) {
        let Some(fields) = self.fields else {
            return self.read_unit(place, cells, origin, items);
        };
        let cell = |wanted: usize| {
            let found = cells.clone().find(|&(column, _)| column == wanted);
            found.map_or("", |(_, cell)| cell)
        };
        let text = cell(fields.text);
        let is_header = |header: &Row| {
            header.cells[fields.text].trim() == text
                && header.filled().collect::<Vec<_>>() == cells.clone().collect::<Vec<_>>()
        };
        if self.header.as_ref().is_some_and(is_header) || cells.clone().eq([(0, "```")]) {
            return;
        }
        let id = fields.id.map(|column| cell(column).into());
        let group = |column| Some(cell(column).to_owned()).filter(|group| !group.is_empty());
        let groups = fields.group.map(|column| Vec::from_iter(group(column)));
        let text = html::embedded(text).unwrap_or_else(|| text.into());
        items.push(Ok(origin.record(id, place, text, groups)));
    }
}
