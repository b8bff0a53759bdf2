//! A table as the columns of a DataFrame.

use std::borrow::Cow;
use std::ops::Range;

use multiwords::Result;
use multiwords::write::{Cell, ColumnType, Table, flat};
use numpy::IntoPyArray;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

/// Gathered without the GIL. In Python it is a dict of arrays, and of lists for text.
pub struct Frame(Vec<(Cow<'static, str>, Values)>);

enum Values {
    /// All the texts in a row, and the place of each.
    Text(String, Vec<Option<Range<usize>>>),
    Integer(Vec<Option<u64>>),
    Number(Vec<f64>),
    Bool(Vec<bool>),
}

impl Values {
    fn new(kind: ColumnType) -> Self {
        match kind {
            ColumnType::Text => Self::Text(String::new(), Vec::new()),
            ColumnType::Integer => Self::Integer(Vec::new()),
            ColumnType::Number => Self::Number(Vec::new()),
            ColumnType::Bool => Self::Bool(Vec::new()),
        }
    }

    fn push(&mut self, cell: &Cell<'_>) {
        match (self, cell) {
            (Self::Text(_, spans), Cell::Empty) => spans.push(None),
            (Self::Text(text, spans), _) => {
                let start = text.len();
                text.push_str(&flat(cell));
                spans.push(Some(start..text.len()));
            }
            (Self::Integer(counts), &Cell::Integer(count)) => counts.push(Some(count)),
            (Self::Integer(counts), _) => counts.push(None),
            (Self::Number(numbers), &Cell::Number(number)) if number.is_finite() => {
                numbers.push(number);
            }
            (Self::Number(numbers), _) => numbers.push(f64::NAN),
            (Self::Bool(flags), _) => flags.push(*cell == Cell::Bool(true)),
        }
    }

    fn into_python(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        Ok(match self {
            Self::Text(text, spans) => {
                let texts = spans.into_iter().map(|span| span.map(|span| &text[span]));
                PyList::new(py, texts)?.into_any()
            }
            // NumPy has no missing integer, so a column with gaps becomes floats, as in pandas.
            Self::Integer(counts) if counts.contains(&None) => {
                let number = |count: Option<u64>| count.map_or(f64::NAN, |count| count as f64);
                Self::Number(counts.into_iter().map(number).collect()).into_python(py)?
            }
            Self::Integer(counts) => {
                let counts = counts.into_iter().flatten().map(|count| count as i64);
                Vec::from_iter(counts).into_pyarray(py).into_any()
            }
            Self::Number(numbers) => numbers.into_pyarray(py).into_any(),
            Self::Bool(flags) => flags.into_pyarray(py).into_any(),
        })
    }
}

impl Frame {
    pub fn new(table: &dyn Table) -> Result<Self> {
        let mut columns: Vec<_> = (table.columns().into_iter())
            .map(|column| (column.name, Values::new(column.kind)))
            .collect();
        let visited = table.visit(0..table.len(), &mut |cells| {
            for (cell, (_, values)) in cells.iter().zip(&mut columns) {
                values.push(cell);
            }
        });
        visited.map_err(multiwords::core::Error::from)?;
        Ok(Self(columns))
    }
}

impl<'py> IntoPyObject<'py> for Frame {
    type Target = PyDict;
    type Output = Bound<'py, PyDict>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let columns = PyDict::new(py);
        for (name, values) in self.0 {
            columns.set_item(&*name, values.into_python(py)?)?;
        }
        Ok(columns)
    }
}
