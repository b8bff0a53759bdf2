//! The steps of [`multiwords::cluster`], with their messages as `bytes`.

use std::sync::Arc;

use multiwords::Result;
use multiwords::cluster::{
    self, LanguageCounts, Merge, Message, Plan, Ranked, StoredPartition, TermCounts, Totals,
};
use multiwords::core::cluster::CandidateFilter;
use multiwords::core::stats::Weighting;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes as Bytes;
use rayon::prelude::*;

use crate::collection::{FitResult, fit_result};
use crate::errors::exception;
use crate::frame::Frame;
use crate::options::Options;
use crate::summary::Summary;
use crate::texts;
use crate::vocabulary::Vocabulary;

/// The steps of one job.
#[derive(Clone)]
#[pyclass(frozen, module = "multiwords._native")]
pub struct Steps(Arc<Options>);

/// The analysed texts of one partition.
#[pyclass(frozen, module = "multiwords._native")]
pub struct Partition(Arc<cluster::Partition>, Steps);

impl Steps {
    fn run<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Options) -> Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let options = self.0.clone();
        self.0.runner.run(py, move || work(&options))
    }

    fn merge<T: Message + Merge>(&self, py: Python<'_>, messages: Vec<Bytes>) -> PyResult<Vec<u8>> {
        self.run(py, move |_| Ok(merged::<T>(&messages)?.encode()))
    }
}

/// One message is decoded at a time, since they are several times as large in memory.
fn merged<T: Message + Merge>(messages: &[Bytes]) -> Result<Vec<T>> {
    let mut each = messages.iter().map(|bytes| Vec::<T>::decode(bytes));
    let first = each.next().unwrap_or(Ok(Vec::new()))?;
    each.try_fold(first, |all, later| all.merge(later?))
}

fn decoded<T: Message>(messages: &[Bytes]) -> Result<Vec<T>> {
    messages.iter().map(|bytes| T::decode(bytes)).collect()
}

fn encoded<T: Message>(values: Vec<T>) -> Vec<Vec<u8>> {
    values.into_iter().map(|value| value.encode()).collect()
}

fn one_list(lists: &[Bytes], job: &Options) -> Result<Vec<Ranked>> {
    let lists = lists.par_iter().map(|bytes| Vec::decode(bytes));
    Ok(Ranked::merge(
        lists.collect::<Result<_>>()?,
        &job.extraction,
    ))
}

#[pymethods]
impl Steps {
    #[new]
    fn new(mut options: Options) -> PyResult<Self> {
        Plan::check(&options.extraction).map_err(exception)?;
        options.extraction.wanted.postings = options.matrix_weighting() != Weighting::Count;
        Ok(Self(Arc::new(options)))
    }

    fn needs_all_buckets(&self) -> bool {
        Ranked::needs_all_buckets(&self.0.extraction)
    }

    fn language_counts(&self, py: Python<'_>, texts: &Bound<'_, PyAny>) -> PyResult<Vec<u8>> {
        let texts: Vec<String> = texts::each(texts)?.collect::<PyResult<_>>()?;
        self.run(py, move |job| {
            Ok(LanguageCounts::of(&texts, &job.settings).encode())
        })
    }

    fn plan(&self, py: Python<'_>, counts: Vec<Bytes>) -> PyResult<Vec<u8>> {
        self.run(py, move |job| {
            let counts = counts.iter().map(|bytes| LanguageCounts::decode(bytes));
            Ok(Plan::new(&counts.collect::<Result<Vec<_>>>()?, &job.settings)?.encode())
        })
    }

    /// What was read, the number of texts in each partition, and the number of buckets.
    #[staticmethod]
    fn summary(plan: &[u8]) -> PyResult<(Summary, Vec<usize>, usize)> {
        let plan = Plan::decode(plan).map_err(exception)?;
        let summary = Summary::new(plan.languages(), &plan.report());
        Ok((summary, plan.texts().to_vec(), plan.buckets()))
    }

    fn analyse(&self, texts: &Bound<'_, PyAny>, index: usize, plan: Bytes) -> PyResult<Partition> {
        let py = texts.py();
        let texts = texts::each(texts)?.collect::<PyResult<_>>()?;
        let partition = self.run(py, move |job| {
            cluster::Partition::analyse(texts, index, &Plan::decode(&plan)?, &job.settings)
        })?;
        Ok(Partition(Arc::new(partition), self.clone()))
    }

    fn restore(&self, py: Python<'_>, stored: Bytes) -> PyResult<Partition> {
        let restore = move |job: &Options| StoredPartition::decode(&stored)?.restore(&job.settings);
        Ok(Partition(Arc::new(self.run(py, restore)?), self.clone()))
    }

    fn merge_candidate_filters(&self, py: Python<'_>, messages: Vec<Bytes>) -> PyResult<Vec<u8>> {
        self.merge::<CandidateFilter>(py, messages)
    }

    fn merge_totals(&self, py: Python<'_>, messages: Vec<Bytes>) -> PyResult<Vec<u8>> {
        self.merge::<Totals>(py, messages)
    }

    fn merge_term_counts(&self, py: Python<'_>, messages: Vec<Bytes>) -> PyResult<Vec<u8>> {
        self.merge::<TermCounts>(py, messages)
    }

    fn select(&self, py: Python<'_>, filters: Vec<Bytes>) -> PyResult<Vec<Vec<u8>>> {
        self.run(py, move |job| {
            Ok(encoded(cluster::select(
                decoded(&filters)?,
                &job.extraction,
            )))
        })
    }

    fn rank(
        &self,
        py: Python<'_>,
        counts: Vec<Bytes>,
        plan: Bytes,
        totals: Bytes,
    ) -> PyResult<Vec<u8>> {
        self.run(py, move |job| {
            let ranked = Plan::decode(&plan)?.rank(
                decoded(&counts)?,
                Vec::decode(&totals)?,
                &job.settings,
                &job.extraction,
                job.matrix_weighting(),
            );
            Ok(ranked?.encode())
        })
    }

    fn merge_ranked(&self, py: Python<'_>, lists: Vec<Bytes>) -> PyResult<Vec<u8>> {
        self.run(py, move |job| Ok(one_list(&lists, job)?.encode()))
    }

    /// A bucket's list without its terms.
    fn claims(&self, py: Python<'_>, list: Bytes) -> PyResult<Vec<u8>> {
        self.run(py, move |_| {
            let mut languages = Vec::<Ranked>::decode(&list)?;
            languages.iter_mut().for_each(Ranked::keep_claims);
            Ok(languages.encode())
        })
    }

    // The steps below do the last merge themselves, which saves encoding the largest message.

    fn table(&self, py: Python<'_>, lists: Vec<Bytes>, plan: Bytes) -> PyResult<Frame> {
        self.run(py, move |job| {
            let list = Plan::decode(&plan)?.list(
                one_list(&lists, job)?,
                &job.settings,
                &job.extraction,
            )?;
            Frame::new(&list.table())
        })
    }

    fn vocabulary(&self, py: Python<'_>, lists: Vec<Bytes>, plan: Bytes) -> PyResult<Vocabulary> {
        self.run(py, move |job| {
            let (plan, list) = (Plan::decode(&plan)?, one_list(&lists, job)?);
            Ok((plan.vocabulary(list, &job.settings, job.matrix_weighting())?).into())
        })
    }

    fn fit(&self, py: Python<'_>, counts: Vec<Bytes>, plan: Bytes) -> PyResult<FitResult> {
        self.run(py, move |job| {
            let fits = Plan::decode(&plan)?.fit(&job.terms, &merged(&counts)?, &job.settings)?;
            fit_result(&fits, None)
        })
    }
}

impl Partition {
    fn step<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&cluster::Partition, &Options) -> Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let partition = self.0.clone();
        (self.1).run(py, move |job| work(&partition, job))
    }
}

#[pymethods]
impl Partition {
    /// About how many bytes it takes.
    fn memory(&self) -> usize {
        self.0.bytes()
    }

    fn stored(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        self.step(py, |partition, _| Ok(partition.stored()?.encode()))
    }

    /// The candidate filters and the totals.
    fn scan(&self, py: Python<'_>) -> PyResult<(Vec<u8>, Vec<u8>)> {
        self.step(py, |partition, job| {
            let (filters, totals) = partition.scan(&job.extraction)?;
            Ok((filters.encode(), totals.encode()))
        })
    }

    fn singleton_filters(
        &self,
        py: Python<'_>,
        candidates: Bytes,
        buckets: usize,
    ) -> PyResult<Vec<Vec<u8>>> {
        self.step(py, move |partition, job| {
            let candidates = Vec::decode(&candidates)?;
            (partition.singleton_filters(&candidates, buckets, &job.extraction)).map(encoded)
        })
    }

    fn partial_counts(
        &self,
        py: Python<'_>,
        selected: Vec<Bytes>,
        candidates: Bytes,
    ) -> PyResult<Vec<Vec<u8>>> {
        self.step(py, move |partition, job| {
            let (candidates, selected) = (Vec::decode(&candidates)?, decoded(&selected)?);
            (partition.partial_counts(candidates, selected, &job.extraction)).map(encoded)
        })
    }

    fn term_counts(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        self.step(py, |partition, job| {
            Ok(partition.term_counts(&job.terms)?.encode())
        })
    }
}
