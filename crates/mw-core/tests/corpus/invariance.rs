//! How the work is divided and where its data lies never change a result.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use mw_core::corpus::Analyser;
use mw_core::storage::{Overflow, Stored, Workspace};
use mw_core::{Corpus, Error, Terms};
use proptest::prelude::*;
use rayon::prelude::*;

use crate::random::{
    AMBIGUOUS, Hyphenated, corpus, documents, fixed_texts, seeded, texts, with_text,
};
use crate::{METHODS, everything};

/// Counts the bytes that it was given.
#[derive(Clone, Default)]
struct InMemory(Arc<AtomicUsize>);

struct Bytes(Vec<u8>);

impl Overflow for InMemory {
    fn put(&self, bytes: &[u8]) -> io::Result<Box<dyn Stored>> {
        self.0.fetch_add(bytes.len(), Relaxed);
        Ok(Box::new(Bytes(bytes.into())))
    }
}

impl Stored for Bytes {
    fn get(&self, offset: usize, bytes: &mut [u8]) -> io::Result<()> {
        bytes.copy_from_slice(&self.0[offset..][..bytes.len()]);
        Ok(())
    }
}

struct Full;

impl Overflow for Full {
    fn put(&self, _: &[u8]) -> io::Result<Box<dyn Stored>> {
        Err(io::ErrorKind::StorageFull.into())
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
        lists(&analyser.finish(shards).unwrap())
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
    assert!(overflow.0.load(Relaxed) > 1 << 10);
}

#[test]
fn a_list_in_pages_is_the_list_in_memory() {
    let options = everything(METHODS[0], 1);
    let text = |n: u32| {
        let (term, acronym) = (
            format!("o{}/NOUN p{}/NOUN", n % 53, n % 47),
            "(/PUNCT OP/NOUN )/PUNCT",
        );
        format!("{term} {}", if n.is_multiple_of(9) { acronym } else { "" })
    };
    let texts: Vec<String> = (0..4000).map(text).collect();
    let expected = corpus(&texts).extract(&options).unwrap();
    let all = expected.terms.len();
    assert!(all > 2400, "{all} terms fill too few pages");
    for (budget, top) in [
        (0, usize::MAX),
        (300_000, all),
        (300_000, 1500),
        (usize::MAX, 7),
    ] {
        let workspace = Workspace::with_overflow(budget, Box::new(InMemory::default()));
        let analyser = Analyser::new(&Hyphenated, with_text(), workspace);
        let shards = vec![analyser.shard(&texts).unwrap()];
        let paged = analyser
            .finish(shards)
            .unwrap()
            .extract_paged(&options, top)
            .unwrap();
        let count = paged.terms.len();
        assert_eq!(
            (paged.total, count, paged.hidden),
            (all, top.min(all), expected.hidden)
        );
        for range in [0..count, count / 3..count - 1] {
            let mut read = Vec::new();
            paged
                .terms
                .visit(range.clone(), |terms| read.extend_from_slice(terms))
                .unwrap();
            assert!(read == expected.terms[range]);
        }
    }
}

#[test]
fn text_in_the_overflow_is_cut_at_whole_characters() {
    let texts = ["油/NOUN", "原/ADJ 油/NOUN 𠀀/NOUN é/ADJ", ""];
    let workspace = Workspace::with_overflow(0, Box::new(InMemory::default()));
    let analyser = Analyser::new(&Hyphenated, with_text(), workspace);
    let shards = vec![analyser.shard(&texts).unwrap()];
    for corpus in [
        analyser.finish(shards).unwrap(),
        corpus(&texts.map(String::from)),
    ] {
        assert_eq!(
            [0, 1, 2].map(|document| corpus.text(document).unwrap()),
            texts
        );
        let found = &corpus.occurrences(&["油/NOUN"]).unwrap()[0][1];
        let excerpt = |margin| corpus.excerpt(1, found.span.clone(), margin).unwrap();
        assert_eq!(excerpt(7), ("/ADJ 油/NOUN ".into(), 5..8));
        assert_eq!(excerpt(10), ("原/ADJ 油/NOUN 𠀀".into(), 8..11));
    }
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
