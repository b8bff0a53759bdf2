//! Python's strings as documents.

use std::sync::mpsc::{IntoIter, sync_channel};

use multiwords::collection::Batch;
use multiwords::read::Document;
use multiwords::{Collection, Result, core};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::options::Options;

/// How far the iterable is read ahead of the analysis.
const WAITING_BATCHES: usize = 8;

/// Less text than this is analysed on the calling thread.
const SHORT_BYTES: u64 = 32 << 10;

/// A missing value, which is how pandas reads an empty cell, is an empty text.
#[expect(unsafe_code)]
fn text_of(item: &Bound<'_, PyAny>, number: usize) -> PyResult<String> {
    let Ok(text) = item.cast::<PyString>() else {
        let is_missing = item.is_none()
            || item.extract().is_ok_and(f64::is_nan)
            || item.is(item.py().import("pandas")?.getattr("NA")?);
        if is_missing {
            return Ok(String::new());
        }
        return Err(PyTypeError::new_err(format!(
            "text {number} is of type {}; give each document as one str",
            item.get_type().name()?
        )));
    };
    // `to_str` would leave a UTF-8 copy attached to each of the caller's strings for good.
    // A lone surrogate becomes one question mark, so that offsets in characters stay right.
    let bytes = text.encode_utf8().or_else(|_| {
        let replaced = (item.py().get_type::<PyString>())
            .call_method1("encode", (text, "utf-8", "replace"))?;
        PyResult::Ok(replaced.cast_into::<PyBytes>()?)
    })?;
    // SAFETY: both branches are the interpreter's own UTF-8 encoder.
    Ok(unsafe { String::from_utf8_unchecked(bytes.as_bytes().to_vec()) })
}

/// The texts of an iterable, one at a time.
pub fn each(texts: &Bound<'_, PyAny>) -> PyResult<impl Iterator<Item = PyResult<String>>> {
    let items = texts.try_iter()?.enumerate();
    Ok(items.map(|(number, item)| text_of(&item?, number)))
}

/// Analyses texts as they come. `then` also gets their number.
pub fn analyse<T: Send + 'static>(
    texts: &Bound<'_, PyAny>,
    ids_and_groups: (Vec<String>, Vec<Vec<String>>),
    options: &Options,
    then: impl FnOnce(Collection, usize) -> Result<T> + Send + 'static,
) -> PyResult<T> {
    let settings = options.settings.clone();
    feed(texts, ids_and_groups, options, move |batches| {
        let mut count = 0;
        let counted = batches.inspect(|batch| count += batch.len());
        let collection = Collection::read(counted, &settings, &|_| {})?;
        settings.workspace.check()?;
        then(collection, count)
    })
}

/// Hands the texts to `work` in batches. A text without an id has its number.
///
/// The calling thread does the iterating, since some iterables, such as a database's cursor, work
/// on no other.
pub fn feed<T: Send + 'static>(
    texts: &Bound<'_, PyAny>,
    (ids, groups): (Vec<String>, Vec<Vec<String>>),
    options: &Options,
    work: impl FnOnce(IntoIter<Vec<Document>>) -> Result<T> + Send + 'static,
) -> PyResult<T> {
    let py = texts.py();
    let (sender, batches) = sync_channel(WAITING_BATCHES);
    let work = move || work(batches.into_iter());
    let (mut ids, mut groups) = (ids.into_iter(), groups.into_iter());
    let mut failure = Ok(());
    let documents = each(texts)?.enumerate().map_while(|(number, text)| {
        Some(Document {
            text: text.map_err(|error| failure = Err(error)).ok()?,
            id: ids.next().unwrap_or_else(|| number.to_string()),
            groups: groups.next().unwrap_or_default(),
            ..Document::default()
        })
    });
    let mut all = core::corpus::batches(documents, |document| &document.text).peekable();
    let first = all.next().unwrap_or_default();
    let is_short = first.bytes() < SHORT_BYTES && all.peek().is_none();
    sender.send(first).expect("the work holds the receiver");
    if is_short {
        drop((sender, all));
        return failure.and_then(|()| options.runner.run_short(py, work));
    }
    let job = options.runner.start(work)?;
    for batch in all {
        // Sending fails only if the job has failed. `job.wait` then gives its error.
        if py.detach(|| sender.send(batch).is_err()) {
            break;
        }
        py.check_signals()?;
    }
    failure?;
    drop(sender);
    job.wait(py)
}
