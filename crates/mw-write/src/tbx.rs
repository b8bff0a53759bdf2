//! TBX-Basic (ISO 30042:2019), in the style with data categories as attributes.

use std::{borrow::Cow, io::Write};

use crate::{Cell, Envelope, Error, Table, blocks::write_rows, printable, text::flat};

pub(crate) fn write(
    table: &dyn Table,
    envelope: &Envelope,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let layout = Layout::of(table)?;
    if table.is_empty() {
        return Err(Error::EmptyTermbase);
    }
    let language = escape(&envelope.language);
    write!(
        out,
        r#"<?xml version="1.0" encoding="UTF-8"?>
<tbx xmlns="urn:iso:std:iso:30042:ed-2" type="TBX-Basic" style="dca" xml:lang="{language}">
  <tbxHeader>
    <fileDesc>
      <sourceDesc><p>Term candidates extracted by mw</p></sourceDesc>
    </fileDesc>
  </tbxHeader>
  <text>
    <body>
"#
    )?;
    write_rows(table, out, |index, cells, bytes| {
        bytes.extend_from_slice(layout.entry(index + 1, cells, &language).as_bytes());
    })?;
    Ok(out.write_all(b"    </body>\n  </text>\n</tbx>\n")?)
}

/// The positions of the columns that TBX has a place for.
struct Layout {
    term: usize,
    language: Option<usize>,
    forms: Option<usize>,
    acronym: Option<usize>,
    example: Option<usize>,
    cf: Option<usize>,
}

impl Layout {
    fn of(table: &dyn Table) -> Result<Self, Error> {
        let columns = table.columns();
        let find = |name: &str| columns.iter().position(|column| column.name == name);
        Ok(Self {
            term: find("term").ok_or(Error::NotATermList)?,
            language: find("language"),
            forms: find("forms"),
            acronym: find("acronym"),
            example: find("example"),
            cf: find("cf"),
        })
    }

    fn entry(&self, number: usize, cells: &[Cell<'_>], default_language: &str) -> String {
        let text = |column: Option<usize>| {
            let text = escape(&flat(&cells[column?]));
            (!text.is_empty()).then_some(text)
        };
        let term = flat(&cells[self.term]);
        let acronyms = spellings(self.acronym.map(|column| &cells[column]));
        let forms = spellings(self.forms.map(|column| &cells[column]));

        // The schema wants a term's `termNote` before its other notes.
        let mut notes = Vec::from_iter((!acronyms.is_empty()).then(|| term_type("fullForm")));
        notes.extend(
            text(self.example).map(|text| format!(r#"<descrip type="context">{text}</descrip>"#)),
        );
        notes.extend(text(self.cf).map(|count| format!("<note>Occurrences: {count}</note>")));

        let mut sections = term_section(&term, &notes);
        for form in &forms {
            if *form != term && !acronyms.contains(form) {
                sections += &term_section(form, &[term_type("variant")]);
            }
        }
        for acronym in &acronyms {
            sections += &term_section(acronym, &[term_type("acronym")]);
        }
        let language = text(self.language);
        let language = language.as_deref().unwrap_or(default_language);
        format!(
            r#"      <conceptEntry id="c{number}">
        <langSec xml:lang="{language}">
{sections}        </langSec>
      </conceptEntry>
"#
        )
    }
}

fn spellings<'a>(cell: Option<&'a Cell<'_>>) -> Vec<&'a str> {
    match cell {
        Some(Cell::Counted(forms)) => forms.iter().map(|(form, _)| Cow::as_ref(form)).collect(),
        Some(Cell::Text(text)) if !text.is_empty() => vec![text],
        _ => Vec::new(),
    }
}

fn term_type(value: &str) -> String {
    format!(r#"<termNote type="termType">{value}</termNote>"#)
}

fn term_section(term: &str, notes: &[String]) -> String {
    let mut xml = format!(
        "          <termSec>\n            <term>{}</term>\n",
        escape(term)
    );
    for note in notes {
        xml.extend(["            ", note, "\n"]);
    }
    xml + "          </termSec>\n"
}

fn escape(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
