//! Times extraction against lindera's tokenising alone, on the same texts and threads.
//!
//!     cargo run --release -p mw-ja --example speed -- PATH [THREADS]...
//!
//! PATH is a UTF-8 text file or a folder of them. Prints one tab-separated row for each number of
//! threads, with the best of several turns. Neither side's time includes loading or reading.

use std::error::Error;
use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use lindera::mode::Mode;
use lindera::segmenter::Segmenter;
use mw_core::{Analysis, Corpus, Options};
use mw_ja::{Japanese, dictionary};
use rayon::prelude::*;

const TURNS: usize = 7;

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

fn read(path: &Path) -> Outcome<Vec<String>> {
    if !path.is_dir() {
        return Ok(vec![fs::read_to_string(path)?]);
    }
    let inside = fs::read_dir(path)?.map(|entry| read(&entry?.path()));
    Ok(inside.collect::<Outcome<Vec<_>>>()?.concat())
}

/// lindera's quickest way: buffers are reused, and no tag is read.
fn tokenise(segmenter: &Segmenter, texts: &[String]) -> Outcome<usize> {
    let counts = texts.par_iter().map_init(
        || segmenter.new_worker(),
        |worker, text| Ok(worker.segment(text)?.len()),
    );
    counts.sum()
}

fn extract(japanese: &Japanese, texts: &[String]) -> Outcome<usize> {
    let corpus = Corpus::analyse(japanese, texts, Analysis::default())?;
    Ok(corpus.extract(&Options::default())?.terms.len())
}

fn seconds(job: impl FnOnce() -> Outcome<usize>) -> Outcome<f64> {
    let started = Instant::now();
    black_box(job()?);
    Ok(started.elapsed().as_secs_f64())
}

fn main() -> Outcome<()> {
    let mut arguments = std::env::args().skip(1);
    let texts = read(
        arguments
            .next()
            .ok_or("usage: speed PATH [THREADS]...")?
            .as_ref(),
    )?;
    let mut thread_counts = arguments
        .map(|count| count.parse())
        .collect::<Result<Vec<usize>, _>>()?;
    if thread_counts.is_empty() {
        thread_counts.push(rayon::current_num_threads());
    }
    let cache = dictionary::user_cache()?;
    let segmenter = Segmenter::new(Mode::Normal, dictionary::open(None, &cache)?, None);
    let bytes: usize = texts.iter().map(String::len).sum();

    println!("threads\tdocuments\tbytes\tlindera_seconds\textract_seconds\tratio");
    for threads in thread_counts {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()?;
        let (mut alone, mut whole) = (f64::INFINITY, f64::INFINITY);
        for _ in 0..TURNS {
            // A fresh one remembers nothing of the last turn's words.
            let japanese = Japanese::open(None, &cache)?;
            alone = alone.min(seconds(|| pool.install(|| tokenise(&segmenter, &texts)))?);
            whole = whole.min(seconds(|| pool.install(|| extract(&japanese, &texts)))?);
        }
        let (documents, ratio) = (texts.len(), whole / alone);
        println!("{threads}\t{documents}\t{bytes}\t{alone:.4}\t{whole:.4}\t{ratio:.2}");
    }
    Ok(())
}
