//! Fitted columns, and their sparse matrices with one row for each text.

use std::path::PathBuf;
use std::sync::Arc;

use multiwords::Collection;
use multiwords::core::stats::Weighting;
use multiwords::matrix::{self, Counts, Fitted, Vectorizer};
use numpy::IntoPyArray;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::exception;
use crate::options::Options;
use crate::summary::Summary;
use crate::texts;

/// In Python, the three arrays that SciPy builds a CSR matrix from.
pub struct Sparse {
    values: Values,
    terms: Vec<i32>,
    row_starts: Vec<i64>,
}

enum Values {
    Counts(Vec<i64>),
    Weights(Vec<f64>),
}

impl Sparse {
    /// A text that the collection skipped gets an empty row, so that rows keep to their labels.
    /// The collection's ids are the numbers of the texts.
    fn new(
        vocabulary: &matrix::Vocabulary,
        counts: Counts,
        collection: &Collection,
        texts: usize,
    ) -> multiwords::Result<Self> {
        let starts = &counts.matrix.row_starts;
        let mut row_starts = vec![0; texts + 1];
        for part in &collection.parts {
            for (id, &place) in part.ids()?.iter().zip(&part.places) {
                let number: usize = id.parse().expect("an id is a number");
                row_starts[number + 1] = starts[place as usize + 1] as i64;
            }
        }
        (1..=texts).for_each(|row| row_starts[row] = row_starts[row].max(row_starts[row - 1]));
        let values = match vocabulary.weighting {
            Weighting::Count => {
                Values::Counts(counts.matrix.values.iter().map(|&n| n.into()).collect())
            }
            _ => Values::Weights(vocabulary.weigh(&counts).values),
        };
        Ok(Self {
            values,
            terms: (counts.matrix.terms.into_iter().map(u32::cast_signed)).collect(),
            row_starts,
        })
    }
}

impl<'py> IntoPyObject<'py> for Sparse {
    type Target = pyo3::types::PyTuple;
    type Output = Bound<'py, Self::Target>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let values = match self.values {
            Values::Counts(counts) => counts.into_pyarray(py).into_any(),
            Values::Weights(weights) => weights.into_pyarray(py).into_any(),
        };
        let (terms, starts) = (self.terms, self.row_starts);
        (values, terms.into_pyarray(py), starts.into_pyarray(py)).into_pyobject(py)
    }
}

/// The most texts that hold a term: an int or a float, as in scikit-learn.
#[derive(FromPyObject)]
enum MaxDf {
    Documents(u32),
    Share(f64),
}

/// Columns with their weights.
#[pyclass(frozen, module = "multiwords._native")]
pub struct Vocabulary {
    pub vocabulary: Arc<matrix::Vocabulary>,
    vectorizer: Arc<Vectorizer<Arc<matrix::Vocabulary>>>,
}

impl From<matrix::Vocabulary> for Vocabulary {
    fn from(vocabulary: matrix::Vocabulary) -> Self {
        let vocabulary = Arc::new(vocabulary);
        Self {
            vectorizer: Arc::new(Vectorizer::new(vocabulary.clone())),
            vocabulary,
        }
    }
}

#[pymethods]
impl Vocabulary {
    #[staticmethod]
    fn fit(
        texts: &Bound<'_, PyAny>,
        mut options: Options,
        max_df: MaxDf,
    ) -> PyResult<(Self, Sparse, Summary)> {
        options.settings.keep_ids = true;
        let mut own = options.clone();
        texts::analyse(texts, <_>::default(), &options, move |collection, texts| {
            collection.require_words("the texts")?;
            own.extraction.max_df = Some(match max_df {
                MaxDf::Documents(documents) => documents,
                MaxDf::Share(share) => (share * texts as f64) as u32,
            });
            let (vocabulary, counts) = if own.terms.is_empty() {
                let fitted = Fitted::new(&collection, &own.extraction, own.matrix_weighting())?;
                (fitted.vocabulary, fitted.counts)
            } else {
                matrix::Vocabulary::of_terms(&collection, &own.terms, own.matrix_weighting())?
            };
            let sparse = Sparse::new(&vocabulary, counts, &collection, texts)?;
            Ok((vocabulary.into(), sparse, Summary::of(&collection)))
        })
    }

    fn transform(
        &self,
        texts: &Bound<'_, PyAny>,
        mut options: Options,
    ) -> PyResult<(Sparse, Summary)> {
        options.settings.keep_ids = true;
        options.settings = self.vectorizer.settings(options.settings);
        let vectorizer = self.vectorizer.clone();
        options.runner.reads_many_terms = !vectorizer.has_read_terms();
        texts::analyse(texts, <_>::default(), &options, move |collection, texts| {
            let counts = vectorizer.count(&collection)?;
            let sparse = Sparse::new(vectorizer.vocabulary(), counts, &collection, texts)?;
            Ok((sparse, Summary::of(&collection)))
        })
    }

    #[staticmethod]
    fn open(py: Python<'_>, path: PathBuf) -> PyResult<Self> {
        let vocabulary = py.detach(|| matrix::Vocabulary::open(&path));
        Ok(vocabulary.map_err(exception)?.into())
    }

    #[staticmethod]
    fn from_json(py: Python<'_>, json: &str) -> PyResult<Self> {
        let vocabulary = py.detach(|| matrix::Vocabulary::from_json(json, "the stored vectorizer"));
        Ok(vocabulary.map_err(exception)?.into())
    }

    fn to_json(&self, py: Python<'_>) -> String {
        py.detach(|| self.vocabulary.to_json())
    }

    /// The vectorizer's parameters that the stored form holds.
    fn parameters<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (stored, parameters) = (&self.vocabulary, PyDict::new(py));
        parameters.set_item("weight", stored.weighting.key())?;
        if let Weighting::Information(model) = stored.weighting {
            parameters.set_item("model", model.key())?;
        }
        parameters.set_item("lang", stored.language.map(|language| language.code))?;
        parameters.set_item("match", stored.matching.to_string())?;
        parameters.set_item("known", &stored.known)?;
        Ok(parameters)
    }

    fn terms(&self) -> Vec<&str> {
        self.vocabulary
            .terms
            .iter()
            .map(|entry| &*entry.term)
            .collect()
    }

    fn __len__(&self) -> usize {
        self.vocabulary.terms.len()
    }
}
