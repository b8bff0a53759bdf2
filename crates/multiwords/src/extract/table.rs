//! A term list as rows and columns.

use std::borrow::Cow;
use std::io;
use std::ops::Range;

use mw_core::Term;
use mw_core::terms::Pages;
use mw_write::{Cell, Column, Table, TakeRow};

use super::{Field, Section, TermList};

/// The most other forms that the readable table shows of a term.
const BRIEF_FORMS: usize = 3;

/// The rows of a [`TermList`].
pub struct TermTable<'a, T> {
    list: &'a TermList<T>,
    is_brief: bool,
}

impl<T> TermList<T> {
    /// The list with every value in full.
    pub fn table(&self) -> TermTable<'_, T> {
        TermTable {
            list: self,
            is_brief: false,
        }
    }

    /// The list for a person to read: what goes without saying is left blank.
    pub fn brief_table(&self) -> TermTable<'_, T> {
        TermTable {
            list: self,
            is_brief: true,
        }
    }
}

impl<T: Pages> Table for TermTable<'_, T> {
    fn columns(&self) -> Vec<Column> {
        let mut columns = vec![
            Column::text("term"),
            Column::integer("cf"),
            Column::integer("df"),
            Column::number("score", 3),
        ];
        if self.is_mixed() {
            columns.extend([Column::text("language"), Column::integer("documents")]);
        }
        let numbers = self.list.columns.iter().filter(|field| !field.is_text());
        columns.extend(numbers.map(|field| match field {
            Field::ReferenceCf => Column::integer(field.name()),
            _ => Column::number(field.name(), 3),
        }));
        let (name, forms) = if self.is_brief {
            (Column::text("name"), "other forms")
        } else {
            (Column::bool("name"), "forms")
        };
        columns.extend([name, Column::text("acronym"), Column::text(forms)]);
        columns.extend(self.text_fields().map(|field| Column::text(field.name())));
        columns
    }

    fn len(&self) -> usize {
        self.list
            .sections
            .iter()
            .map(|section| section.terms.count())
            .sum()
    }

    fn visit(&self, rows: Range<usize>, take: &mut TakeRow<'_>) -> io::Result<()> {
        let mut first = 0;
        for section in &self.list.sections {
            let within = |row: usize| row.saturating_sub(first).min(section.terms.count());
            let own = within(rows.start)..within(rows.end);
            first += section.terms.count();
            let mut indices = own.clone();
            let rows_of = |terms: &[Term]| {
                let mut cells = Vec::new();
                for (term, index) in terms.iter().zip(&mut indices) {
                    self.fill(section, index, term, &mut cells);
                    take(&cells);
                    cells.clear();
                }
            };
            section
                .terms
                .visit(own, rows_of)
                .map_err(io::Error::other)?;
        }
        Ok(())
    }
}

impl<T> TermTable<'_, T> {
    fn is_mixed(&self) -> bool {
        self.list.sections.len() > 1
    }

    fn fill<'a>(
        &self,
        section: &'a Section<T>,
        index: usize,
        term: &'a Term,
        cells: &mut Vec<Cell<'a>>,
    ) {
        // More decimals would be the noise of single precision.
        let score = (f64::from(term.score) * 1e6).round() / 1e6;
        cells.extend([
            term.text().into(),
            Cell::Integer(term.cf.into()),
            Cell::Integer(term.df.into()),
            score.into(),
        ]);
        if self.is_mixed() {
            cells.extend([
                section.language.code.into(),
                Cell::Integer(section.documents as u64),
            ]);
        }
        let numbers = self.list.columns.iter().filter(|field| !field.is_text());
        cells.extend(
            numbers
                .zip(term.values())
                .map(|(field, &value)| match field {
                    Field::ReferenceCf => Cell::Integer(value as u64),
                    _ => Cell::Number(value),
                }),
        );
        let forms = term
            .forms()
            .map(|(form, count)| (form.into(), count.into()));
        if self.is_brief {
            cells.extend([
                term.is_name.then_some("yes").into(),
                term.acronym().into(),
                Cell::Counted(
                    forms
                        .filter(|(form, _): &(Cow<'_, str>, _)| form != term.text())
                        .take(BRIEF_FORMS)
                        .collect(),
                ),
            ]);
        } else {
            cells.extend([
                term.is_name.into(),
                term.acronym().into(),
                Cell::Counted(forms.collect()),
            ]);
        }
        let example = term.example();
        cells.extend(self.text_fields().map(|field| {
            match field {
                Field::Variants => {
                    let counted =
                        |(text, cf): &'a (String, u32)| (text.as_str().into(), (*cf).into());
                    Cell::Counted(section.variants[index].iter().map(counted).collect())
                }
                Field::Source => (section.sources.as_ref().zip(example))
                    .map(|(sources, example)| sources.cite(example.document, example.offset))
                    .into(),
                _ => example.map(|example| example.sentence.as_str()).into(),
            }
        }));
    }

    fn text_fields(&self) -> impl Iterator<Item = Field> {
        let all = [Field::Variants, Field::Example, Field::Source].into_iter();
        all.filter(|field| self.list.columns.contains(field))
    }
}
