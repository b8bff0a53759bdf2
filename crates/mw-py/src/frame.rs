//! A table as the columns of a DataFrame.

use std::ops::Range;

use multiwords::write::{Align, Cell, Column, Table, flat};
use numpy::IntoPyArray;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

/// Gathered without the GIL. In Python it is a dict of arrays, and of lists for text.
pub struct Frame(Vec<(Column, Values)>);

/// A column fills one of the three vectors.
#[derive(Default)]
struct Values {
    /// No count comes near 2⁵³, so counts fit too.
    numbers: Vec<f64>,
    flags: Vec<bool>,
    spans: Vec<Option<Range<usize>>>,
    text: String,
}

impl Values {
    fn push(&mut self, cell: &Cell<'_>, column: &Column) {
        let start = self.text.len();
        match *cell {
            Cell::Integer(count) => self.numbers.push(count as f64),
            Cell::Number(number) if number.is_finite() => self.numbers.push(number),
            Cell::Empty if column.align == Align::Left => self.spans.push(None),
            Cell::Empty | Cell::Number(_) => self.numbers.push(f64::NAN),
            Cell::Bool(flag) => self.flags.push(flag),
            Cell::Text(_) | Cell::Counted(_) => {
                self.text.push_str(&flat(cell));
                self.spans.push(Some(start..self.text.len()));
            }
        }
    }

    fn into_python<'py>(self, py: Python<'py>, column: &Column) -> PyResult<Bound<'py, PyAny>> {
        Ok(if !self.flags.is_empty() {
            self.flags.into_pyarray(py).into_any()
        } else if column.align == Align::Left {
            let text = |span: Option<Range<usize>>| span.map(|span| &self.text[span]);
            PyList::new(py, self.spans.into_iter().map(text))?.into_any()
        } else if column.decimals == 0 && self.numbers.iter().all(|number| !number.is_nan()) {
            let counts: Vec<i64> = self.numbers.into_iter().map(|n| n as i64).collect();
            counts.into_pyarray(py).into_any()
        } else {
            self.numbers.into_pyarray(py).into_any()
        })
    }
}

impl Frame {
    pub fn new(table: &dyn Table) -> Self {
        let columns = table.columns().into_iter();
        let mut columns: Vec<_> = columns.map(|column| (column, Values::default())).collect();
        let visited = table.visit(0..table.len(), &mut |cells| {
            for (cell, (column, values)) in cells.iter().zip(&mut columns) {
                values.push(cell, column);
            }
        });
        visited.expect("Python's tables lie in memory");
        Self(columns)
    }
}

impl<'py> IntoPyObject<'py> for Frame {
    type Target = PyDict;
    type Output = Bound<'py, PyDict>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let columns = PyDict::new(py);
        for (column, values) in self.0 {
            columns.set_item(&*column.name, values.into_python(py, &column)?)?;
        }
        Ok(columns)
    }
}
