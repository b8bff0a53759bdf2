//! TBX termbases of 2008 and 2019, as a row for each term.
//!
//! A concept has a section for each language, which has one for each term. What is said of a
//! concept or a language holds for all the terms in it.

use std::collections::HashMap;

use super::{Decision, Entry, Glossary};
use crate::{
    Cause,
    xml::{self, Element, Visitor},
};

pub(super) fn is_root(name: &str) -> bool {
    matches!(crate::xml::local(name), "martif" | "tbx")
}

pub(super) fn glossary(file: &str, text: &str) -> Result<Glossary, Cause> {
    let mut termbase = Termbase::default();
    xml::walk(text, &mut termbase).map_err(|error| Cause::corrupt("TBX", error))?;
    let mut glossary = termbase.glossary;
    glossary.origin = file.into();
    for entry in &mut glossary.entries {
        entry.cells.resize(glossary.columns.len(), String::new());
    }
    Ok(glossary)
}

/// A concept, a language's section or a term's.
#[derive(Default)]
struct Level {
    language: String,
    /// Data categories with their values.
    facts: Vec<(String, String)>,
    inner: Vec<Level>,
}

impl Level {
    fn fact(&self, category: &str) -> &str {
        let found = self.facts.iter().find(|(own, _)| own == category);
        found.map_or("", |(_, value)| value)
    }

    /// Whether it is only another way to write the term before it.
    fn is_spelling(&self) -> bool {
        matches!(self.fact("termType"), "variant" | "acronym")
    }
}

fn is_level(name: &str) -> bool {
    matches!(
        name,
        "termEntry" | "conceptEntry" | "langSet" | "langSec" | "tig" | "ntig" | "termSec"
    )
}

#[derive(Default)]
struct Termbase {
    glossary: Glossary,
    column_numbers: HashMap<String, usize>,
    /// From the outermost.
    levels: Vec<Level>,
    /// The open element that holds a value, its data category, and its text so far.
    value: Option<(String, String, String)>,
}

impl Visitor for Termbase {
    fn open(&mut self, element: &Element<'_>) -> bool {
        let name = element.name();
        if is_level(name) {
            self.levels.push(Level {
                language: element.attribute("lang").unwrap_or_default().into(),
                ..Level::default()
            });
        } else if self.value.is_none() && !name.ends_with("Grp") && !name.ends_with("List") {
            // The DCA style names a data category in `type`, and the DCT style by its element.
            let category = element.attribute("type").unwrap_or(name.into());
            self.value =
                (!self.levels.is_empty()).then(|| (name.into(), category.into(), String::new()));
        }
        // Who changed an entry, and when, says nothing of the term.
        name != "transacGrp"
    }

    fn text(&mut self, text: &str) {
        if let Some((.., value)) = &mut self.value {
            *value += text;
        }
    }

    fn close(&mut self, name: &str) {
        if let Some((_, category, value)) = self.value.take_if(|(element, ..)| element == name) {
            if let Some(level) = self.levels.last_mut() {
                level.facts.push((category, value.trim().into()));
            }
        } else if let Some(level) = self.levels.pop_if(|_| is_level(name)) {
            match self.levels.last_mut() {
                Some(outer) => outer.inner.push(level),
                None => self.add_concept(&level),
            }
        }
    }
}

impl Termbase {
    fn add_concept(&mut self, concept: &Level) {
        for section in &concept.inner {
            for group in section.inner.chunk_by(|_, next| next.is_spelling()) {
                let (head, spellings) = (&group[0], &group[1..]);
                let term = Vec::from_iter(head.fact("term").split_whitespace()).join(" ");
                let mut entry = Entry::new(&term, Decision::Accepted);
                entry.language.clone_from(&section.language);
                for (category, value) in [concept, section, head].iter().flat_map(|at| &at.facts) {
                    self.add_fact(&mut entry, category, value);
                }
                for spelling in spellings {
                    if spelling.fact("termType") == "acronym" {
                        self.add_cell(&mut entry, "acronym", spelling.fact("term"));
                    } else if entry.found_as.is_empty() {
                        entry.found_as = spelling.fact("term").into();
                    }
                }
                for other in
                    (concept.inner.iter()).filter(|other| other.language != section.language)
                {
                    let translation = other.inner.first().map_or("", |first| first.fact("term"));
                    self.add_cell(
                        &mut entry,
                        &format!("translation_{}", other.language),
                        translation,
                    );
                }
                self.glossary.entries.push(entry);
            }
        }
    }

    fn add_fact(&mut self, entry: &mut Entry, category: &str, value: &str) {
        match (category, value.split_once(": ")) {
            ("term" | "termType", _) => {}
            ("administrativeStatus" | "normativeAuthorization", _) => entry.status = value.into(),
            // TBX-Basic has no category for these, so mw writes them as notes.
            ("note", Some(("Status", "new"))) => entry.status = "new".into(),
            ("note", Some(("Occurrences", count))) => self.add_cell(entry, "cf", count),
            ("context", _) => self.add_cell(entry, "example", value),
            ("status" | "language" | "found_as", _) => {
                self.add_cell(entry, &format!("{category} in TBX"), value);
            }
            _ => self.add_cell(entry, category, value),
        }
    }

    /// Several values of one column each take a line.
    fn add_cell(&mut self, entry: &mut Entry, column: &str, value: &str) {
        if value.is_empty() {
            return;
        }
        let columns = &mut self.glossary.columns;
        let number = *self.column_numbers.entry(column.into()).or_insert_with(|| {
            columns.push(column.into());
            columns.len() - 1
        });
        entry.cells.resize(columns.len(), String::new());
        let cell = &mut entry.cells[number];
        cell.extend([if cell.is_empty() { "" } else { "\n" }, value]);
    }
}
