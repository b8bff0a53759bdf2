//! What a glossary adds to a term's entry: the column `status`, and the user's columns after it.

use super::{Edition, context, escape};
use crate::{Cell, Column, text::flat};

/// Columns that have their place in every entry, or that mean nothing in a termbase.
const PLACED: [&str; 8] = [
    "cf", "df", "segments", "found_as", "forms", "acronym", "example", "source",
];

/// The positions of a glossary's columns.
#[derive(Default)]
pub(super) struct GlossaryLayout {
    status: Option<usize>,
    definitions: Vec<usize>,
    /// For a column such as `translation_de`: its language, itself, and `example_de`.
    translations: Vec<(String, usize, Option<usize>)>,
    /// TBX-Basic has no category for a user's own column, so each is a note under its label.
    notes: Vec<(String, usize)>,
}

fn translation_language(name: &str) -> Option<&str> {
    let tag = name.strip_prefix("translation_")?;
    let is_part = |part: &str| {
        (2..=8).contains(&part.len()) && part.chars().all(|c| c.is_ascii_alphanumeric())
    };
    (tag.split('-').next()?.len() <= 3 && tag.split('-').all(is_part)).then_some(tag)
}

/// A cell's text with its line breaks, unless it is empty.
fn text(cell: &Cell<'_>) -> Option<String> {
    let lines: Vec<String> = flat(cell).lines().map(escape).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}

impl GlossaryLayout {
    pub fn of(columns: &[Column]) -> Self {
        let find = |name: &str| columns.iter().position(|column| column.name == name);
        let Some(status) = find("status") else {
            return Self::default();
        };
        let mut layout = Self {
            status: Some(status),
            ..Self::default()
        };
        for (at, Column { name, .. }) in columns.iter().enumerate().skip(status + 1) {
            match (name.to_lowercase().as_str(), translation_language(name)) {
                _ if PLACED.contains(&&**name) => {}
                (_, Some(tag)) => {
                    layout
                        .translations
                        .push((tag.into(), at, find(&format!("example_{tag}"))))
                }
                ("definition", _) => layout.definitions.push(at),
                ("note" | "notes", _) => layout.notes.push((String::new(), at)),
                _ => layout.notes.push((format!("{}: ", escape(name)), at)),
            }
        }
        let is_example = |at| layout.translations.iter().any(|own| own.2 == Some(at));
        layout.notes.retain(|&(_, at)| !is_example(at));
        layout
    }

    fn is(&self, status: &str, cells: &[Cell<'_>]) -> bool {
        self.status.is_some_and(|at| flat(&cells[at]) == status)
    }

    pub fn term_note(&self, cells: &[Cell<'_>]) -> Option<String> {
        let preferred =
            r#"<termNote type="administrativeStatus">preferredTerm-admn-sts</termNote>"#;
        self.is("accepted", cells).then(|| preferred.into())
    }

    /// A term without a status passes for an accepted one, so a new term says that it is.
    pub fn notes(&self, cells: &[Cell<'_>]) -> Vec<String> {
        let labelled =
            |(label, at): &(String, usize)| Some(format!("{label}{}", text(&cells[*at])?));
        (self
            .is("new", cells)
            .then(|| "Status: new".to_owned())
            .into_iter())
        .chain(self.notes.iter().filter_map(labelled))
        .map(|note| format!("<note>{note}</note>"))
        .collect()
    }

    /// What goes before the terms of the entry's own language.
    pub fn definitions(&self, cells: &[Cell<'_>]) -> String {
        (self.definitions.iter().filter_map(|&at| text(&cells[at])))
            .map(|text| format!("          <descrip type=\"definition\">{text}</descrip>\n"))
            .collect()
    }

    /// A section for each language that the term is translated into.
    pub fn translations(&self, edition: &Edition, cells: &[Cell<'_>]) -> String {
        let section = |(tag, term, example): &(String, usize, Option<usize>)| {
            let (term, example) = (flat(&cells[*term]), example.and_then(|at| text(&cells[at])));
            let context = example.map(|text| context(&text));
            (!term.is_empty())
                .then(|| edition.language(tag, &edition.term(&term, context.as_slice())))
        };
        self.translations.iter().filter_map(section).collect()
    }
}
