//! Entries with a term and its translation.

use super::{Edition, GlossaryLayout, context, escape};
use crate::{Cell, Error, Table, text::flat};

/// The positions of the columns that TBX has a place for. Arrays are for the source and the target.
pub(super) struct PairLayout {
    target_language: String,
    terms: [usize; 2],
    examples: [Option<usize>; 2],
    part_of_speech: Option<usize>,
    alternatives: Option<usize>,
    glossary: GlossaryLayout,
}

impl PairLayout {
    pub fn of(table: &dyn Table, target_language: &str) -> Result<Self, Error> {
        let columns = table.columns();
        let find = |name: &str| columns.iter().position(|column| column.name == name);
        let required = |name| find(name).ok_or(Error::NotATermList);
        Ok(Self {
            target_language: escape(target_language),
            terms: [required("source")?, required("target")?],
            examples: ["source_example", "target_example"].map(find),
            part_of_speech: find("part_of_speech"),
            alternatives: find("alternatives"),
            glossary: GlossaryLayout::of(&columns),
        })
    }

    /// A term without a translation has no section for the target's language.
    pub fn sections(&self, edition: &Edition, cells: &[Cell<'_>], source_language: &str) -> String {
        let text = |column: Option<usize>| {
            Some(escape(&flat(&cells[column?]))).filter(|text| !text.is_empty())
        };
        let section = |(side, language): (usize, &str)| {
            let term = flat(&cells[self.terms[side]]);
            let notes = [
                text(self.part_of_speech)
                    .map(|part| format!(r#"<termNote type="partOfSpeech">{part}</termNote>"#)),
                self.glossary.term_note(cells),
                text(self.examples[side]).map(|example| context(&example)),
                // As terms of the entry, a translation tool would offer them as equally right.
                text(self.alternatives.filter(|_| side == 1))
                    .map(|others| format!("<note>Also translated as: {others}</note>")),
            ];
            let mut notes = Vec::from_iter(notes.into_iter().flatten());
            let mut definitions = String::new();
            if side == 0 {
                notes.extend(self.glossary.notes(cells));
                definitions = self.glossary.definitions(cells);
            }
            (!term.is_empty())
                .then(|| edition.language(language, &(definitions + &edition.term(&term, &notes))))
        };
        [source_language, &self.target_language]
            .into_iter()
            .enumerate()
            .filter_map(section)
            .chain([self.glossary.translations(edition, cells)])
            .collect()
    }
}
