//! Keyword arguments as the library's settings. One that is absent or `None` has its default.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use multiwords::compare::TermGroup;
use multiwords::core::stats::{Model, Weighting};
use multiwords::count::Period;
use multiwords::extract::Extraction;
use multiwords::glossary::Decision;
use multiwords::languages::Language;
use multiwords::matrix::PerDocument;
use multiwords::names::{self, VariantNames};
use multiwords::{Settings, fit, kwic, matrix, read};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::exception;
use crate::job::Runner;
use crate::vocabulary::Vocabulary;

const MAX_THREADS: usize = 1024;

/// Reading more terms than this takes longer than starting threads does.
const MANY_TERMS: usize = 1000;

/// The options of all calls. The Python side says which of them each call takes.
#[derive(Clone)]
pub struct Options {
    pub settings: Settings,
    pub reading: read::Options,
    pub extraction: Extraction<'static>,
    /// The terms to look up.
    pub terms: Vec<String>,
    pub weighting: Option<Weighting>,
    /// The vocabulary whose weights each document's terms get.
    pub stored: Option<Arc<matrix::Vocabulary>>,
    /// The models to draw.
    pub models: Vec<Model>,
    pub period: Option<Period>,
    pub order: kwic::Order,
    pub width: usize,
    pub runner: Runner,
}

impl Options {
    /// The weight of a matrix, which holds counts unless the caller names another.
    pub fn matrix_weighting(&self) -> Weighting {
        self.weighting.unwrap_or(Weighting::Count)
    }
}

struct Keywords<'py>(Bound<'py, PyDict>);

fn invalid(name: &str, cause: impl Display) -> PyErr {
    PyValueError::new_err(format!("{name}: {cause}"))
}

impl<'py> Keywords<'py> {
    fn get<T: FromPyObjectOwned<'py>>(&self, name: &str) -> PyResult<Option<T>> {
        let py = self.0.py();
        let named = |error: PyErr| {
            if error.is_instance_of::<PyTypeError>(py) {
                PyTypeError::new_err(format!("{name}: {}", error.value(py)))
            } else {
                invalid(name, error.value(py))
            }
        };
        let value = self.0.get_item(name)?.filter(|value| !value.is_none());
        let extract = |value: Bound<'py, PyAny>| value.extract::<T>().map_err(Into::into);
        value.map(extract).transpose().map_err(named)
    }

    fn list(&self, name: &str) -> PyResult<Vec<String>> {
        Ok(self.get(name)?.unwrap_or_default())
    }

    fn parsed<T: FromStr<Err: Display>>(&self, name: &str) -> PyResult<Option<T>> {
        let value = self.get::<String>(name)?.map(|text| text.parse());
        value.transpose().map_err(|cause| invalid(name, cause))
    }

    /// `what` is the kind of value, for the message that lists the names.
    fn variant<T: FromStr + VariantNames>(&self, name: &str, what: &str) -> PyResult<Option<T>> {
        let value = self
            .get::<String>(name)?
            .map(|text| names::parse(what, &text));
        value.transpose().map_err(|cause| invalid(name, cause))
    }

    fn number(&self, name: &str, range: RangeInclusive<usize>) -> PyResult<Option<usize>> {
        let within = |number: i128| {
            let (least, most) = (range.start(), range.end());
            (usize::try_from(number).ok())
                .filter(|number| range.contains(number))
                .ok_or_else(|| invalid(name, format!("{number} is not in {least} to {most}")))
        };
        self.get(name)?.map(within).transpose()
    }
}

impl<'py> FromPyObject<'_, 'py> for Options {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        const MOST: usize = u32::MAX as usize;
        let given = Keywords(object.cast::<PyDict>()?.to_owned());
        let (terms, top) = (given.list("terms")?, given.number("top", 0..=MOST)?);
        let columns = given.list("columns")?;
        let columns = columns
            .iter()
            .map(|name| names::parse("column", name).map_err(exception));
        let [weight, model] = ["weight", "model"].map(|name| given.get::<String>(name));
        let (weight, model) = (weight?, model?);
        let weighting = (weight.is_some() || model.is_some())
            .then(|| matrix::weighting(weight.as_deref().unwrap_or("count"), model.as_deref()));
        let weighting = weighting.transpose().map_err(exception)?;
        let method = given.variant("method", "method")?.unwrap_or_default();
        let usual = match given.get("per_document")? {
            Some(true) => PerDocument::usual(method, weighting),
            _ => Extraction::default(),
        };
        let extraction = Extraction {
            method,
            words: given.parsed("words")?.unwrap_or(usual.words),
            min_score: given.get("min_score")?.unwrap_or(usual.min_score),
            min_count: (given.number("min_count", 1..=MOST)?).map_or(usual.min_count, |n| n as u32),
            stop_words: given.list("stop_words")?,
            rejected: given.list("reject")?,
            status: given.variant("status", "status")?,
            sort: given.variant("sort", "column")?,
            columns: columns.collect::<PyResult<_>>()?,
            top,
            ..usual
        };
        let language = (given.get::<String>("lang")?).map(|code| Language::by_code(&code));
        let settings = Settings {
            language: language.transpose().map_err(exception)?,
            matching: given.variant("match", "level")?.unwrap_or_default(),
            known: given.list("known")?,
            dictionary: given.get("dictionary")?,
            keep_ids: given.get("keep_ids")?.unwrap_or(extraction.needs_text()),
            keep_text: given.get("keep_text")?.unwrap_or(extraction.needs_text()),
            ..Settings::default()
        };
        let glossary = given.get::<PathBuf>("glossary")?;
        let glossary = glossary.map(|path| object.py().detach(|| read::read_glossary(&path, None)));
        let settings = settings.with_glossary(glossary.transpose().map_err(exception)?);
        let (settings, stored) = match given.get::<Py<Vocabulary>>("stored")? {
            Some(stored) => {
                let stored = stored.get().vocabulary.clone();
                let matching = given.variant("match", "level")?;
                (stored.check(settings.language, matching, None))
                    .and_then(|()| stored.check_weight_name(weighting))
                    .map_err(exception)?;
                (stored.settings(settings), Some(stored))
            }
            None if given.get("wildcards")? == Some(true) => {
                (kwic::looking_for(settings, &terms), None)
            }
            None => (settings.looking_for(&terms), None),
        };
        let models = fit::models(
            &given.list("models")?,
            given.get("is_histogram")? != Some(true),
        );
        Ok(Self {
            runner: Runner {
                threads: given.number("threads", 1..=MAX_THREADS)?.unwrap_or(0),
                workspace: settings.workspace.clone(),
                reads_many_terms: terms.len() + settings.known.len() > MANY_TERMS,
            },
            settings,
            stored,
            models: models.map_err(exception)?,
            period: given.variant("period", "period")?,
            reading: read::Options {
                text_field: given.get("text_field")?,
                group_field: given.get("group_field")?,
                encoding: given.parsed("encoding")?,
                split: given.parsed("documents")?.unwrap_or_default(),
                ..read::Options::default()
            },
            weighting,
            order: given.variant("order", "order")?.unwrap_or_default(),
            width: (given.number("width", 0..=MOST)?).unwrap_or(kwic::DEFAULT_WIDTH),
            extraction,
            terms,
        })
    }
}

/// Fails on options that are wrong whatever the texts.
#[pyfunction]
pub fn check(options: Options, has_reference: bool) -> PyResult<()> {
    options.extraction.check(has_reference).map_err(exception)
}

/// Where a list was read from, and its entries.
#[pyfunction]
pub fn read_list(
    py: Python<'_>,
    path: PathBuf,
    is_to_reject: bool,
) -> PyResult<(String, Vec<String>)> {
    let file = py
        .detach(|| read::read_glossary(&path, None))
        .map_err(exception)?;
    let terms = file.list(if is_to_reject {
        Decision::Rejected
    } else {
        Decision::Accepted
    });
    Ok((file.origin, terms))
}

/// The named groups of a file that lists terms.
#[pyfunction]
pub fn read_term_groups(py: Python<'_>, path: PathBuf) -> PyResult<Vec<(String, Vec<String>)>> {
    let groups = py.detach(|| TermGroup::read(&[path])).map_err(exception)?;
    Ok((groups.into_iter().map(|group| (group.name, group.terms))).collect())
}
