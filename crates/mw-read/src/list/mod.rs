//! A user's list of terms or stop words, which may be a whole glossary.

mod table;
mod tbx;
mod words;

use std::{path::Path, sync::Arc};

pub use self::words::GLOSSARY_WORDS;
use crate::{
    Cause, Encoding, Error, Source,
    blocks::Block,
    format::{Format, Reader, extension},
    formats::tables::{
        Row,
        delimited::{self, Rows},
        workbook::{Sheet, Workbook},
    },
    input::{Input, Origin},
    walk, xml,
};

/// What a reviewer decided of a term.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// It is a term.
    Accepted,
    /// It is none, or is not to be used.
    Rejected,
}

/// One row of a glossary. Each field is as the user wrote it, and may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// The headword.
    pub term: String,
    /// Its language, as a tag or a name.
    pub language: String,
    /// Its status; `accepted` if the file has none.
    pub status: String,
    /// The spelling in the documents, if the headword was corrected.
    pub found_as: String,
    /// Its cell in each of [`Glossary::columns`].
    pub cells: Vec<String>,
}

impl Entry {
    /// An entry with no more than a term and a decision.
    pub fn new(term: &str, decision: Decision) -> Self {
        Self {
            term: term.into(),
            status: decision.word().into(),
            ..Self::default()
        }
    }

    /// What its status says. An empty one, or one such as `draft`, decides nothing.
    pub fn decision(&self) -> Option<Decision> {
        Decision::of(&self.status)
    }

    /// The headword, and the spelling that it corrects.
    pub fn spellings(&self) -> impl Iterator<Item = &String> {
        let both = [&self.term, &self.found_as].into_iter();
        both.filter(|text| !text.is_empty())
    }
}

/// A list of terms, with whatever else its file says of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Glossary {
    /// For messages: the file and, in a table, the column that the terms were read from.
    pub origin: String,
    /// The names of the columns that [`Entry`] has no field for.
    pub columns: Vec<String>,
    /// In the order of the file.
    pub entries: Vec<Entry>,
    /// The sheets of a workbook that were passed over.
    pub other_sheets: Vec<String>,
}

impl Glossary {
    /// The entries as a plain list of terms to accept or to reject. Those with the opposite status
    /// are left out, unless none has the wanted one: a whole termbase may be given to be rejected.
    pub fn list(&self, purpose: Decision) -> Vec<String> {
        let suits = |entry: &&Entry| entry.decision().is_none_or(|own| own == purpose);
        let has_purpose = |entry: &Entry| entry.decision() == Some(purpose);
        let is_mixed = self.entries.iter().any(has_purpose);
        let entries = self.entries.iter();
        (entries.filter(|entry| !is_mixed || suits(entry)))
            .flat_map(|entry| entry.spellings().cloned())
            .collect()
    }
}

/// The terms of [`read_glossary`], as [`Glossary::list`] gives them to be accepted.
///
/// # Errors
/// As for [`read_glossary`].
pub fn read_list(path: &Path, encoding: Option<Encoding>) -> Result<Vec<String>, Error> {
    Ok(read_glossary(path, encoding)?.list(Decision::Accepted))
}

/// Reads a text with one entry a line, a table, a workbook or a TBX termbase.
///
/// # Errors
/// If the file cannot be read, or is none of those.
pub fn read_glossary(path: &Path, encoding: Option<Encoding>) -> Result<Glossary, Error> {
    let name = path.to_string_lossy();
    let skipped = |cause: Cause| cause.skips_file(&name);
    let unsupported = || {
        skipped(Cause::Unsupported(
            "a list in this format",
            "save it as CSV, Excel or TBX, or as text with one entry a line",
        ))
    };
    let file = walk::Entry {
        source: Source::Path(path.into()),
        size: None,
    };
    let mut input = Input::open(&file, encoding, Arc::default()).map_err(skipped)?;
    let format = Format::of(&name, &input.buffer, None).map_err(skipped)?;
    (input.declare(format.reader.declared_encoding(&input.buffer))).map_err(skipped)?;
    match format.reader {
        Reader::Workbook(read) => {
            let workbook = input
                .read_all()
                .and_then(|bytes| read(&bytes, &crate::Options::default()));
            return (workbook.and_then(|workbook| of_workbook(&name, workbook))).map_err(skipped);
        }
        Reader::Plain | Reader::Delimited(_) | Reader::Markup(..) => {}
        _ => return Err(unsupported()),
    }
    let mut notices = Vec::new();
    let origin = Origin::new(&file.source, &Arc::default());
    let (text, _) = Block::whole(input, &name)?.decode(&origin, &mut notices);
    // A garbled entry would match nothing, and nobody would see why.
    if let Some(Err(notice)) = notices.pop() {
        return Err(Error {
            place: notice.place,
            ..skipped(Cause::DamagedList)
        });
    }
    if xml::root_name(text.as_bytes()).is_some_and(|root| tbx::is_root(&root)) {
        return tbx::glossary(&name, &text).map_err(skipped);
    }
    let separator = match format.reader {
        Reader::Markup(..) => return Err(unsupported()),
        _ if extension(&name) == "tbx" => return Err(unsupported()),
        Reader::Delimited(usual) => delimited::separator(&text, usual, table::named_header),
        _ if text.contains('\t') && !text.lines().any(|line| line.starts_with('\t')) => b'\t',
        _ => return Ok(of_lines(&name, &text)),
    };
    let rows = Rows::parse(&text, separator, 1, true, usize::MAX).rows;
    let unguarded = |row| Row::filled(row).map(|(column, cell)| (column, without_guard(cell)));
    Ok(table::glossary(&name, &rows, || rows.iter().map(unguarded)))
}

fn of_lines(name: &str, text: &str) -> Glossary {
    let terms = text.lines().map(without_guard);
    let entry = |term| Entry::new(term, Decision::Accepted);
    Glossary {
        origin: name.into(),
        entries: terms.filter(|term| !term.is_empty()).map(entry).collect(),
        ..Glossary::default()
    }
}

/// The first sheet that names a column of terms, or else the first of all.
fn of_workbook(name: &str, mut workbook: Workbook) -> Result<Glossary, Cause> {
    if let Some(damage) = workbook.damage.take() {
        return Err(damage);
    }
    let mut sheets: Vec<&Sheet> = workbook.visible_sheets().collect();
    if sheets.is_empty() {
        return Ok(of_lines(name, ""));
    }
    let is_named = |sheet: &&Sheet| table::named_header(&sheet.first_rows()).is_some();
    let sheet = sheets.remove(sheets.iter().position(is_named).unwrap_or(0));
    let rows = || sheet.rows().map(|(_, cells)| cells);
    Ok(Glossary {
        other_sheets: sheets.iter().map(|other| other.name.clone()).collect(),
        ..table::glossary(name, &sheet.first_rows(), rows)
    })
}

/// An apostrophe before a sign only keeps a spreadsheet from seeing a formula.
fn without_guard(cell: &str) -> &str {
    let cell = cell.trim_start_matches('\u{feff}').trim();
    (cell.strip_prefix('\''))
        .filter(|rest| rest.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']))
        .unwrap_or(cell)
}
