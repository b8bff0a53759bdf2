//! A file that a result goes to.

use std::path::PathBuf;

use multiwords::write;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::errors::exception;

/// A file that is checked before the long work, and then appears whole or not at all.
#[pyclass(module = "multiwords._native")]
pub struct Destination(Option<write::Destination>);

#[pymethods]
impl Destination {
    #[new]
    fn new(path: PathBuf, inputs: Vec<PathBuf>) -> PyResult<Self> {
        let destination = write::Destination::new(Some(&path), &inputs);
        Ok(Self(Some(destination.map_err(exception)?)))
    }

    fn write(&mut self, py: Python<'_>, text: &str) -> PyResult<()> {
        let destination =
            (self.0.take()).ok_or_else(|| PyValueError::new_err("already written"))?;
        py.detach(|| destination.write_with(|out| Ok(out.write_all(text.as_bytes())?)))
            .map_err(exception)
    }
}
