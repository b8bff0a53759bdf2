//! The workspace's stop switch.

use mw_core::corpus::Analyser;
use mw_core::storage::Workspace;
use mw_core::{Error, Wanted};

use crate::random::{Hyphenated, fixed_texts, with_text};
use crate::{METHODS, everything};

#[track_caller]
fn assert_cancelled<T>(result: Result<T, Error>) {
    assert!(matches!(result, Err(Error::Cancelled)));
}

#[test]
fn cancelling_stops_the_analysis() {
    let (workspace, texts) = (Workspace::default(), fixed_texts(10));
    let analyser = Analyser::new(&Hyphenated, with_text(), workspace.clone());
    assert!(analyser.shard(&texts).is_ok());
    workspace.cancel();
    assert_cancelled(analyser.shard(&texts));
}

#[test]
fn cancelling_stops_every_later_step() {
    let workspace = Workspace::default();
    let analyser = Analyser::new(&Hyphenated, with_text(), workspace.clone());
    let shard = analyser.shard(&fixed_texts(10)).unwrap();
    let corpus = analyser.finish(vec![shard]).unwrap();
    workspace.cancel();
    for method in METHODS {
        assert_cancelled(corpus.extract(&everything(method, 2)));
        assert_cancelled(mw_core::cluster::scan(
            &corpus,
            &everything(method, 2),
            corpus.tokens(),
        ));
    }
    assert_cancelled(corpus.count(&["oil price"], Wanted::default()));
    assert_cancelled(corpus.occurrences(&["oil price"]));
}
