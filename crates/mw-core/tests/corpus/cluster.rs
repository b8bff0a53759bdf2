//! The steps that [`mw_core::cluster`] documents, with every message sent through serde.

use mw_core::cluster::{self, CandidateFilter, PartialCounts, SingletonFilter, WordCounts};
use mw_core::terms::{acronym_claims, settle_acronyms};
use mw_core::{Analysis, Corpus, Options, Term, Terms};
use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::random::{AMBIGUOUS, Hyphenated, documents, seeded, texts};
use crate::{METHODS, everything};

fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
    postcard::from_bytes(&postcard::to_vec(value).unwrap()).unwrap()
}

/// Of what each sender has for each receiver, what one receiver gets.
fn inbox<T: Serialize + DeserializeOwned>(senders: &[Vec<T>], receiver: usize) -> Vec<T> {
    senders.iter().map(|own| sent(&own[receiver])).collect()
}

/// Each part comes with the number of its first document.
fn in_steps(
    parts: &[(u32, Corpus<'_>)],
    buckets: usize,
    analysis: &Analysis,
    options: &Options<'_>,
) -> Terms {
    let corpora = || parts.iter().map(|(_, corpus)| corpus);
    let tokens = corpora().map(Corpus::tokens).sum();
    let scans = corpora().map(|part| sent(&cluster::scan(part, options, tokens).unwrap()));
    let merge = |all: (CandidateFilter, WordCounts), part: (CandidateFilter, WordCounts)| {
        (all.0.merge(&part.0).unwrap(), all.1.merge(part.1))
    };
    let (filter, words) = scans.reduce(merge).unwrap();
    let filters = corpora().map(|part| cluster::singleton_filters(part, &filter, options, buckets));
    let filters: Vec<_> = filters.map(Result::unwrap).collect();
    let select = |bucket| SingletonFilter::select(&inbox(&filters, bucket), options.min_count);
    let answers: Vec<_> = (0..buckets).map(select).collect();
    let count = |(index, (first, part)): (usize, &(u32, Corpus<'_>))| {
        PartialCounts::new(part, sent(&filter), inbox(&answers, index), options, *first).unwrap()
    };
    let counts: Vec<_> = parts.iter().enumerate().map(count).collect();
    let mut all = Terms::<Vec<Term>>::default();
    for bucket in 0..buckets {
        let (counts, analysis) = (inbox(&counts, bucket), analysis.clone());
        let list =
            PartialCounts::rank(&counts, sent(&words), &Hyphenated, analysis, options).unwrap();
        all.terms.extend(list.terms);
        (all.total, all.hidden) = (all.total + list.total, all.hidden + list.hidden);
    }
    all.terms.sort_by(Term::rank_order);
    let claims = acronym_claims(&all.terms);
    settle_acronyms(&mut all.terms, claims);
    all
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn any_partition_merged_in_any_order_gives_the_list_of_the_whole(
        documents in documents(AMBIGUOUS, 1..10),
        cuts in prop::collection::vec(0..10usize, 0..4),
        rotation in 0..4usize,
        buckets in 1..5usize,
        minimum in 1..4u32,
        knows_a_term: bool,
        with_single_words: bool,
    ) {
        let texts = texts(&documents);
        let analysis = Analysis {
            known: knows_a_term.then(|| "the/DET oil/NOUN".into()).into_iter().collect(),
            ..Analysis::default()
        };
        let analyse = |texts| Corpus::analyse(&Hyphenated, texts, analysis.clone()).unwrap();
        let mut bounds: Vec<usize> = cuts.iter().map(|cut| cut % texts.len()).collect();
        bounds.extend([0, texts.len()]);
        bounds.sort_unstable();
        let part = |pair: &[usize]| (pair[0] as u32, analyse(&texts[pair[0]..pair[1]]));
        let mut parts: Vec<_> = bounds.windows(2).map(part).collect();
        parts.rotate_left(rotation % (bounds.len() - 1));

        for method in METHODS {
            let mut options = everything(method, minimum);
            options.wanted.examples = false;
            if with_single_words && method == METHODS[0] {
                options.words = mw_core::Words::ALL;
            }
            let whole = analyse(&texts).extract(&options).unwrap();
            prop_assert_eq!(in_steps(&parts, buckets, &analysis, &options), whole);
        }
    }
}
