//! How the work is divided and where its data lies never change a result.

use std::io;
use std::sync::{Arc, Mutex};

use mw_core::{Analyser, Corpus, Error, Overflow, Terms, Workspace};
use proptest::prelude::*;
use rayon::prelude::*;

use crate::random::{
    AMBIGUOUS, Hyphenated, corpus, documents, fixed_texts, seeded, texts, with_text,
};
use crate::{METHODS, everything};

#[derive(Clone, Default)]
struct InMemory(Arc<Mutex<Vec<u8>>>);

impl Overflow for InMemory {
    fn put(&self, bytes: &[u8]) -> io::Result<u64> {
        let mut stored = self.0.lock().unwrap();
        stored.extend(bytes);
        Ok((stored.len() - bytes.len()) as u64)
    }

    fn get(&self, place: u64, bytes: &mut [u8]) -> io::Result<()> {
        bytes.copy_from_slice(&self.0.lock().unwrap()[place as usize..][..bytes.len()]);
        Ok(())
    }
}

struct Full;

impl Overflow for Full {
    fn put(&self, _: &[u8]) -> io::Result<u64> {
        Err(io::ErrorKind::StorageFull.into())
    }

    fn get(&self, _: u64, _: &mut [u8]) -> io::Result<()> {
        Err(io::ErrorKind::UnexpectedEof.into())
    }
}

fn lists(corpus: &Corpus<'_>) -> Vec<Terms> {
    let both_minimums = |method| [1, 2].map(|minimum| everything(method, minimum));
    let options = METHODS.into_iter().flat_map(both_minimums);
    options
        .map(|options| corpus.extract(&options).unwrap())
        .collect()
}

fn divided(texts: &[String], threads: usize, shard: usize, workspace: Workspace) -> Vec<Terms> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
    pool.build().unwrap().install(|| {
        let analyser = Analyser::new(&Hyphenated, with_text(), workspace);
        let shards = texts
            .par_chunks(shard)
            .map(|batch| analyser.shard(batch).unwrap())
            .collect();
        lists(&analyser.finish(shards))
    })
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn any_threads_shards_and_budget_give_the_same_lists(
        documents in documents(AMBIGUOUS, 1..10),
        threads in 1..5usize,
        shard in 1..5usize,
        budget in 0..600usize,
    ) {
        let texts = texts(&documents);
        let workspace = Workspace::with_overflow(budget, Box::new(InMemory::default()));
        prop_assert_eq!(divided(&texts, threads, shard, workspace), lists(&corpus(&texts)));
    }

    #[test]
    fn any_order_of_documents_gives_the_same_lists(
        (documents, shuffled) in documents(AMBIGUOUS, 2..10)
            .prop_flat_map(|documents| (Just(documents.clone()), Just(documents).prop_shuffle())),
    ) {
        for method in METHODS {
            // These two name documents by their place.
            let mut options = everything(method, 1);
            (options.wanted.postings, options.wanted.examples) = (false, false);
            let list = |documents| corpus(&texts(documents)).extract(&options).unwrap();
            prop_assert_eq!(list(&documents), list(&shuffled));
        }
    }
}

#[test]
fn a_larger_collection_gives_the_same_lists_from_the_overflow() {
    let texts = fixed_texts(600);
    let expected = divided(&texts, 1, texts.len(), Workspace::default());
    let sizes: Vec<_> = expected.iter().map(|list| list.terms.len()).collect();
    assert!(sizes.iter().all(|&size| size > 30), "{sizes:?}");
    let overflow = InMemory::default();
    let workspace = Workspace::with_overflow(1 << 10, Box::new(overflow.clone()));
    assert!(divided(&texts, 3, 37, workspace) == expected);
    assert!(overflow.0.lock().unwrap().len() > 1 << 10);
}

#[test]
fn a_subset_is_the_corpus_of_its_documents() {
    let texts = fixed_texts(30);
    let even: Vec<String> = texts.iter().step_by(2).cloned().collect();
    let subset = corpus(&texts).subset(|document| document % 2 == 0).unwrap();
    for method in METHODS {
        let mut options = everything(method, 2);
        options.wanted.examples = false;
        assert_eq!(
            subset.extract(&options).unwrap(),
            corpus(&even).extract(&options).unwrap()
        );
    }
}

#[test]
fn a_full_overflow_is_an_error() {
    let workspace = Workspace::with_overflow(0, Box::new(Full));
    let shard = Analyser::new(&Hyphenated, with_text(), workspace).shard(&fixed_texts(10));
    assert!(matches!(shard, Err(Error::Overflow(_))));
}
