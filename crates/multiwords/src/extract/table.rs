//! A term list as rows and columns.

use mw_write::{Cell, Column, Table};

use super::{Field, TermList};

/// The most other forms that the readable table shows of a term.
const BRIEF_FORMS: usize = 3;

/// The rows of a [`TermList`].
pub struct TermTable<'a> {
    list: &'a TermList,
    is_brief: bool,
}

impl TermList {
    /// The list with every value in full.
    pub fn table(&self) -> TermTable<'_> {
        TermTable {
            list: self,
            is_brief: false,
        }
    }

    /// The list for a person to read: what goes without saying is left blank.
    pub fn brief_table(&self) -> TermTable<'_> {
        TermTable {
            list: self,
            is_brief: true,
        }
    }
}

impl TermTable<'_> {
    fn is_mixed(&self) -> bool {
        self.list.sections.len() > 1
    }
}

impl Table for TermTable<'_> {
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
        let numbers = self
            .list
            .columns
            .iter()
            .filter(|&&field| field != Field::Example);
        columns.extend(numbers.map(|field| Column::number(field.name(), 3)));
        columns.extend(
            [
                "name",
                "acronym",
                if self.is_brief {
                    "other forms"
                } else {
                    "forms"
                },
            ]
            .map(Column::text),
        );
        columns.extend(
            self.list
                .columns
                .contains(&Field::Example)
                .then(|| Column::text("example")),
        );
        columns
    }

    fn len(&self) -> usize {
        self.list
            .sections
            .iter()
            .map(|section| section.terms.len())
            .sum()
    }

    fn row<'a>(&'a self, mut index: usize, cells: &mut Vec<Cell<'a>>) {
        let mut sections = self.list.sections.iter();
        let holds_row = |section: &&super::Section| {
            index
                .checked_sub(section.terms.len())
                .inspect(|&rest| index = rest)
                .is_none()
        };
        let section = sections
            .find(holds_row)
            .expect("the row is below the table's length");
        let term = &section.terms[index];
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
        cells.extend(
            section
                .values
                .iter()
                .filter_map(|column| column.get(index))
                .map(|&value| Cell::Number(value)),
        );
        let forms = term
            .forms()
            .map(|(form, count)| (form.into(), count.into()));
        if self.is_brief {
            cells.extend([
                term.is_name.then_some("yes").into(),
                term.acronym().into(),
                Cell::Counted(forms.skip(1).take(BRIEF_FORMS).collect()),
            ]);
        } else {
            cells.extend([
                term.is_name.into(),
                term.acronym().into(),
                Cell::Counted(forms.collect()),
            ]);
        }
        cells.extend(
            self.list
                .columns
                .contains(&Field::Example)
                .then(|| term.example().into()),
        );
    }
}
