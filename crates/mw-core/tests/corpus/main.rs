//! Finding and counting terms, against plain implementations that are too slow to ship.

mod cancel;
mod cluster;
mod counts;
mod invariance;
mod nesting;
mod random;
mod repeats;

use mw_core::{Method, Options, Wanted};

const METHODS: [Method; 2] = [Method::Phrases, Method::Repeats];

/// Asks for every fact about a term, so that comparing two lists compares all of them.
fn everything(method: Method, min_count: u32) -> Options<'static> {
    Options {
        method,
        min_count,
        wanted: Wanted {
            postings: true,
            examples: true,
            nesting: true,
            features: true,
        },
        ..Options::default()
    }
}
