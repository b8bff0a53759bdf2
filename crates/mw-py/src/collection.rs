//! Analysed documents, and the commands' results for them.

use std::path::PathBuf;
use std::sync::Arc;

use multiwords::compare::{Comparing, TermGroup};
use multiwords::core::stats::{Histogram, Model};
use multiwords::count::GroupCounts;
use multiwords::extract::{Extraction, keyness_sizes};
use multiwords::fit::Fits;
use multiwords::kwic::Concordance;
use multiwords::matrix::PerDocument;
use multiwords::read::{self, Source};
use multiwords::{Result, report};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::errors::exception;
use crate::frame::Frame;
use crate::glossary::{ListCheck, check_lists};
use crate::options::Options;
use crate::summary::Summary;
use crate::texts;

/// Documents with the options that they were read by.
#[pyclass(frozen, module = "multiwords._native")]
pub struct Collection(Arc<(multiwords::Collection, Options)>);

/// The table, each term's histogram, and the plot if it was asked for.
pub type FitResult = (Frame, Vec<(String, Vec<u32>)>, Option<String>);

pub fn fit_result(fits: &Fits, plot: Option<&[Model]>) -> Result<FitResult> {
    let histograms = (fits.terms.iter())
        .map(|fitted| (fitted.term.clone(), fitted.fit.histogram.dense().collect()))
        .collect();
    let plot = plot.map(|models| fits.plot(models));
    Ok((Frame::new(&fits.table())?, histograms, plot))
}

/// Fits a histogram that is written as for the command.
#[pyfunction]
pub fn fit_histogram(
    py: Python<'_>,
    counts: &str,
    plot: bool,
    options: Options,
) -> PyResult<FitResult> {
    let histogram: Histogram =
        (counts.parse()).map_err(|error| PyValueError::new_err(format!("histogram: {error}")))?;
    let plot = plot.then_some(&options.models[..]);
    (py.detach(|| fit_result(&Fits::of_histogram(histogram), plot))).map_err(exception)
}

impl Collection {
    fn run<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&multiwords::Collection, &Options) -> Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let shared = self.0.clone();
        (self.0.1.runner).run(py, move || work(&shared.0, &shared.1))
    }
}

#[pymethods]
impl Collection {
    #[staticmethod]
    fn of_texts(
        texts: &Bound<'_, PyAny>,
        ids: Vec<String>,
        groups: Vec<Vec<String>>,
        options: Options,
    ) -> PyResult<Self> {
        let collection = texts::analyse(texts, (ids, groups), &options, |all, _| Ok(all))?;
        Ok(Self(Arc::new((collection, options))))
    }

    #[staticmethod]
    fn of_paths(py: Python<'_>, paths: Vec<PathBuf>, options: Options) -> PyResult<Self> {
        options.runner.clone().run(py, move || {
            let sources: Vec<Source> = paths.into_iter().map(Source::Path).collect();
            let reader = read::open(&sources, &options.reading)?;
            let collection = multiwords::Collection::read(reader, &options.settings, &|_| {})?;
            Ok(Self(Arc::new((collection, options))))
        })
    }

    fn summary(&self) -> Summary {
        Summary::of(&self.0.0)
    }

    fn require_words(&self, name: &str) -> PyResult<()> {
        self.0.0.require_words(name).map_err(exception)
    }

    fn check_lists(
        &self,
        py: Python<'_>,
        lists: Vec<(String, Vec<String>)>,
    ) -> PyResult<ListCheck> {
        self.run(py, |collection, _| check_lists(collection, lists))
    }

    fn has_groups(&self) -> bool {
        self.0.0.has_groups()
    }

    fn extract(&self, py: Python<'_>, reference: Option<&Self>) -> PyResult<Frame> {
        let reference = reference.map(|reference| reference.0.clone());
        self.run(py, move |collection, options| {
            let extraction = Extraction {
                reference: reference.as_ref().map(|shared| &shared.0),
                ..options.extraction.clone()
            };
            let list = extraction.run_paged(collection)?;
            Frame::new(&extraction.table(collection, &list, false)?)
        })
    }

    /// Each size's name, and its value as JSON.
    fn keyness_sizes(&self, reference: &Self) -> Vec<(String, String)> {
        let sizes = keyness_sizes(&self.0.0, &reference.0.0).into_iter();
        sizes.map(|(name, size)| (name, size.to_string())).collect()
    }

    /// The table, and the plot if it was asked for.
    fn count(&self, py: Python<'_>, plot: bool) -> PyResult<(Frame, Option<String>)> {
        self.run(py, move |collection, options| {
            let counts = GroupCounts::new(collection, &options.terms, options.period)?;
            Ok((Frame::new(&counts)?, plot.then(|| counts.plot())))
        })
    }

    fn per_document(&self, py: Python<'_>) -> PyResult<Frame> {
        self.run(py, |collection, options| {
            let (extraction, weighting) = (&options.extraction, options.weighting);
            let table = match &options.stored {
                Some(stored) => PerDocument::against(stored, collection, extraction, weighting)?,
                None => PerDocument::new(collection, extraction, weighting)?,
            };
            Frame::new(&table)
        })
    }

    fn fit(&self, py: Python<'_>, plot: bool) -> PyResult<FitResult> {
        self.run(py, move |collection, options| {
            let fits = Fits::of_terms(collection, &options.terms)?;
            fit_result(&fits, plot.then_some(&options.models))
        })
    }

    /// The table of models or that of the Zipf curve, and the curve's plot if it was asked for.
    fn compare(
        &self,
        py: Python<'_>,
        groups: Vec<(String, Vec<String>)>,
        zipf: bool,
        plot: bool,
    ) -> PyResult<(Frame, Option<String>)> {
        self.run(py, move |collection, options| {
            let group = |(name, terms)| TermGroup { name, terms };
            let comparing = Comparing {
                extraction: options.extraction.clone(),
                groups: groups.into_iter().map(group).collect(),
            };
            let result = comparing.run(collection)?;
            let table = if zipf {
                result.zipf_table()
            } else {
                result.table()
            };
            Ok((Frame::new(&table)?, plot.then(|| result.zipf_plot())))
        })
    }

    fn kwic(&self, py: Python<'_>) -> PyResult<Frame> {
        self.run(py, |collection, options| {
            let lines = Concordance::new(collection, &options.terms, options.width, options.order)?;
            Frame::new(&lines)
        })
    }

    fn report(&self, py: Python<'_>, title: String) -> PyResult<String> {
        self.run(py, move |collection, options| {
            Ok(report::report(collection, &options.extraction, &title)?.html())
        })
    }
}
