//! Terms with their translations.

use std::path::PathBuf;

use multiwords::Result;
use multiwords::collection::Batch;
use multiwords::pairs::{Direction, Pairing, Parallel};
use multiwords::read::{self, Document, Source};
use pyo3::prelude::*;

use crate::frame::Frame;
use crate::glossary::{ListCheck, list_check};
use crate::options::Options;
use crate::summary::Summary;

/// Files and folders, or texts under the names of their columns.
#[derive(FromPyObject)]
pub enum Input {
    Table(String, Vec<String>, Vec<Vec<String>>),
    Paths(String, Vec<PathBuf>),
}

/// The table, what was left out, the two languages' tags, the number of segments, what is said of
/// the glossary, and the page if it was given a title.
type Found = (
    Frame,
    Summary,
    [String; 2],
    usize,
    ListCheck,
    Option<String>,
);

#[pyfunction]
pub fn pairs(
    py: Python<'_>,
    source: Input,
    translation: Option<Input>,
    direction: (Option<String>, Option<String>),
    options: Options,
    title: Option<String>,
) -> PyResult<Found> {
    options.runner.clone().run(py, move || {
        let (from, to) = direction;
        let parallel = read(source, translation, &Direction { from, to }, &options)?;
        let pairing = Pairing {
            terms: Some(options.terms).filter(|terms| !terms.is_empty()),
            extraction: options.extraction,
        };
        let list = pairing.run(parallel)?;
        let (frame, summary) = (
            Frame::new(&list.table())?,
            Summary::new(std::iter::empty(), &list.report),
        );
        let check = list_check(Vec::new(), list.summary().cloned());
        let page = title.map(|title| list.page(&title).html());
        Ok((
            frame,
            summary,
            [list.source.tag, list.target.tag],
            list.segments,
            check,
            page,
        ))
    })
}

fn read(
    source: Input,
    translation: Option<Input>,
    direction: &Direction,
    options: &Options,
) -> Result<Parallel> {
    let settings = &options.settings;
    match (source, translation) {
        (Input::Table(name, columns, rows), None) => {
            Parallel::of_rows(&name, &columns, rows.into_iter(), direction, settings)
        }
        (Input::Paths(name, paths), None) => {
            let reading = read::Options {
                parallel_columns: true,
                ..options.reading.clone()
            };
            Parallel::of_memory(&name, open(paths, &reading)?, direction, settings)
        }
        (source, Some(translation)) => {
            let [(first, source), (second, target)] = [
                documents(source, options)?,
                documents(translation, options)?,
            ];
            Parallel::of_documents([&first, &second], [source, target], direction, settings)
        }
    }
}

fn open(paths: Vec<PathBuf>, reading: &read::Options) -> Result<read::Reader> {
    Ok(read::open(
        &Vec::from_iter(paths.into_iter().map(Source::Path)),
        reading,
    )?)
}

/// Either kind of batch.
enum Documents {
    Read(read::Batch),
    Given(Vec<Document>),
}

impl Batch for Documents {
    fn bytes(&self) -> u64 {
        match self {
            Self::Read(batch) => batch.bytes(),
            Self::Given(batch) => batch.bytes(),
        }
    }

    fn documents(self) -> Vec<std::result::Result<Document, read::Error>> {
        match self {
            Self::Read(batch) => batch.documents(),
            Self::Given(batch) => batch.documents(),
        }
    }
}

/// The input's name, and its documents. A table's texts are the paragraphs of one.
fn documents(
    input: Input,
    options: &Options,
) -> Result<(String, Box<dyn Iterator<Item = Documents>>)> {
    Ok(match input {
        Input::Paths(name, paths) => (
            name,
            Box::new(open(paths, &options.reading)?.map(Documents::Read)),
        ),
        Input::Table(name, _, rows) => {
            let paragraphs = rows.into_iter().flatten().map(|text| Document {
                text,
                ..Document::default()
            });
            (
                name,
                Box::new(std::iter::once(Documents::Given(paragraphs.collect()))),
            )
        }
    })
}
