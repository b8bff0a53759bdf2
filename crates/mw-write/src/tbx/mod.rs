//! TBX termbases (ISO 30042), with the data categories of TBX-Basic.

mod glossary;
mod pairs;

use std::{borrow::Cow, io::Write};

use self::glossary::GlossaryLayout;
use self::pairs::PairLayout;
use crate::{Cell, Envelope, Error, Table, blocks::write_rows, printable, text::flat};

/// The element names of one edition of the standard. The structure is shared.
pub(crate) struct Edition {
    root: &'static str,
    root_attributes: &'static str,
    concept: &'static str,
    language_section: &'static str,
    term_section: &'static str,
}

pub(crate) const OF_2019: Edition = Edition {
    root: "tbx",
    root_attributes: r#"xmlns="urn:iso:std:iso:30042:ed-2" type="TBX-Basic" style="dca""#,
    concept: "conceptEntry",
    language_section: "langSec",
    term_section: "termSec",
};

pub(crate) const OF_2008: Edition = Edition {
    root: "martif",
    root_attributes: r#"type="TBX""#,
    concept: "termEntry",
    language_section: "langSet",
    term_section: "tig",
};

pub(crate) fn write(
    table: &dyn Table,
    edition: &Edition,
    envelope: &Envelope,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let layout = match &envelope.target_language {
        Some(target) => Entries::Pairs(PairLayout::of(table, target)?),
        None => Entries::Terms(Layout::of(table)?),
    };
    if table.is_empty() {
        return Err(Error::EmptyTermbase);
    }
    let language = escape(&envelope.language);
    let Edition {
        root,
        root_attributes,
        ..
    } = edition;
    write!(
        out,
        r#"<?xml version="1.0" encoding="UTF-8"?>
<{root} {root_attributes} xml:lang="{language}">
  <{root}Header>
    <fileDesc>
      <sourceDesc><p>Term candidates extracted by mw</p></sourceDesc>
    </fileDesc>
  </{root}Header>
  <text>
    <body>
"#
    )?;
    write_rows(table, out, |index, cells, bytes| {
        let sections = match &layout {
            Entries::Terms(layout) => layout.sections(edition, cells, &language),
            Entries::Pairs(layout) => layout.sections(edition, cells, &language),
        };
        let (concept, number) = (edition.concept, index + 1);
        let entry = format!("      <{concept} id=\"c{number}\">\n{sections}      </{concept}>\n");
        bytes.extend_from_slice(entry.as_bytes());
    })?;
    Ok(writeln!(out, "    </body>\n  </text>\n</{root}>")?)
}

enum Entries {
    Terms(Layout),
    Pairs(PairLayout),
}

/// The positions of the columns that TBX has a place for.
struct Layout {
    term: usize,
    language: Option<usize>,
    forms: Option<usize>,
    acronym: Option<usize>,
    example: Option<usize>,
    source: Option<usize>,
    cf: Option<usize>,
    found_as: Option<usize>,
    glossary: GlossaryLayout,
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
            source: find("source"),
            cf: find("cf"),
            found_as: find("found_as"),
            glossary: GlossaryLayout::of(&columns),
        })
    }

    fn sections(&self, edition: &Edition, cells: &[Cell<'_>], default_language: &str) -> String {
        let text = |column: Option<usize>| {
            let text = escape(&flat(&cells[column?]));
            (!text.is_empty()).then_some(text)
        };
        let term = flat(&cells[self.term]);
        let acronyms = spellings(self.acronym.map(|column| &cells[column]));
        let mut forms = spellings(self.forms.map(|column| &cells[column]));
        if forms.is_empty() {
            forms = spellings(self.found_as.map(|column| &cells[column]));
        }

        // The schema wants a term's `termNote` before its other notes.
        let mut notes = Vec::from_iter((!acronyms.is_empty()).then(|| term_type("fullForm")));
        notes.extend(self.glossary.term_note(cells));
        notes.extend(text(self.example).map(|example| {
            let context = context(&example);
            match text(self.source) {
                Some(source) => {
                    format!(
                        r#"<descripGrp>{context}<admin type="source">{source}</admin></descripGrp>"#
                    )
                }
                None => context,
            }
        }));
        notes.extend(text(self.cf).map(|count| format!("<note>Occurrences: {count}</note>")));
        if text(self.example).is_none() {
            notes.extend(
                text(self.source).map(|source| format!(r#"<admin type="source">{source}</admin>"#)),
            );
        }
        notes.extend(self.glossary.notes(cells));

        let mut sections = self.glossary.definitions(cells) + &edition.term(&term, &notes);
        for form in &forms {
            if *form != term && !acronyms.contains(form) {
                sections += &edition.term(form, &[term_type("variant")]);
            }
        }
        for acronym in &acronyms {
            sections += &edition.term(acronym, &[term_type("acronym")]);
        }
        let language = text(self.language);
        let language = language.as_deref().unwrap_or(default_language);
        edition.language(language, &sections) + &self.glossary.translations(edition, cells)
    }
}

fn spellings<'a>(cell: Option<&'a Cell<'_>>) -> Vec<&'a str> {
    match cell {
        Some(Cell::Counted(forms)) => forms.iter().map(|(form, _)| Cow::as_ref(form)).collect(),
        Some(Cell::Text(text)) if !text.is_empty() => vec![text],
        _ => Vec::new(),
    }
}

fn context(example: &str) -> String {
    format!(r#"<descrip type="context">{example}</descrip>"#)
}

fn term_type(value: &str) -> String {
    format!(r#"<termNote type="termType">{value}</termNote>"#)
}

impl Edition {
    /// The section for one language, around those of its terms.
    fn language(&self, tag: &str, terms: &str) -> String {
        let section = self.language_section;
        format!("        <{section} xml:lang=\"{tag}\">\n{terms}        </{section}>\n")
    }

    /// The section for one spelling of a term.
    fn term(&self, spelling: &str, notes: &[String]) -> String {
        let (section, spelling) = (self.term_section, escape(spelling));
        let mut xml = format!("          <{section}>\n            <term>{spelling}</term>\n");
        for note in notes {
            xml.extend(["            ", note, "\n"]);
        }
        xml + "          </" + section + ">\n"
    }
}

fn escape(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
