//! What holds of each language's bundled sample.

use expect_test::expect_file;
use multiwords::core::{Matching, Method, Term};
use multiwords::extract::Extraction;
use multiwords::kwic::{Concordance, Order};
use multiwords::languages::{Detected, Language, detect};
use multiwords::read::Document;
use multiwords::{Collection, Settings};

use crate::{for_every_language, listed, read, sample_texts};

for_every_language!(
    has_the_best_terms_of_its_snapshot,
    gives_terms_that_stand_in_its_text,
    has_cf_lines_in_the_concordance_of_each_term,
    gives_one_list_for_any_threads_and_batches,
    goes_to_its_own_language_unasked,
);

/// Any change to the ranking shows here. If the new list reads better, write it down with
/// `UPDATE_EXPECT=1 cargo test -p multiwords --test languages -- --include-ignored`.
fn has_the_best_terms_of_its_snapshot(language: &'static Language) {
    let terms = listed(&read(language, &sample_texts(language)), 2);
    let row = |term: &Term| format!("{}\t{}\t{:.2}\n", term.text(), term.cf, term.score);
    let best: String = terms.iter().take(40).map(row).collect();
    let folder = env!("CARGO_MANIFEST_DIR");
    expect_file![format!("{folder}/tests/snapshots/{}.tsv", language.code)].assert_eq(&best);
}

fn gives_terms_that_stand_in_its_text(language: &'static Language) {
    let texts = sample_texts(language);
    let collection = read(language, &texts);
    // The paper's method lists runs of words, so it passes over compounds that are written as one.
    let repeats = if ["de", "nl"].contains(&language.code) {
        5
    } else {
        15
    };
    for (method, fewest) in [(Method::Phrases, 50), (Method::Repeats, repeats)] {
        let extraction = Extraction {
            method,
            ..Extraction::default()
        };
        let terms = extraction
            .run(&collection)
            .unwrap()
            .sections
            .remove(0)
            .terms;
        assert!(terms.len() >= fewest, "{method:?} gives {}", terms.len());
        for term in terms {
            assert!(
                texts.iter().any(|text| text.contains(term.text())),
                "{term:?}"
            );
        }
    }
}

fn has_cf_lines_in_the_concordance_of_each_term(language: &'static Language) {
    let texts = sample_texts(language);
    for matching in [
        Matching::Exact,
        Matching::Caseless,
        Matching::Lemma,
        Matching::Stem,
    ] {
        let settings = Settings {
            language: Some(language),
            matching,
            keep_ids: true,
            keep_text: true,
            ..Settings::default()
        };
        let collection = Collection::of_texts(texts.clone(), settings).unwrap();
        let terms = listed(&collection, 1);
        let asked: Vec<String> = terms.iter().map(|term| term.text().into()).collect();
        let lines = Concordance::new(&collection, &asked, 10, Order::Document)
            .unwrap()
            .lines
            .into_vec()
            .unwrap();
        for term in &terms {
            let own = || lines.iter().filter(|line| line.term == term.text());
            assert_eq!(own().count(), term.cf as usize, "{matching:?}: {term:?}");
            for line in own() {
                let written = &texts[line.document.parse::<usize>().unwrap()][line.bytes.clone()];
                assert!(
                    term.forms().any(|(form, _)| form == written),
                    "{written}: {term:?}"
                );
            }
        }
    }
}

fn gives_one_list_for_any_threads_and_batches(language: &'static Language) {
    let texts = sample_texts(language);
    let expected = listed(&read(language, &texts), 1);
    let document = |text: &String| Document {
        id: String::new(),
        text: text.clone(),
        ..Document::default()
    };
    for (threads, batch) in [(1, 1), (2, 5), (7, 2)] {
        let batches = texts
            .chunks(batch)
            .map(|texts| texts.iter().map(document).collect::<Vec<_>>());
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        let list = || {
            listed(
                &Collection::read(batches, &Settings::default(), &|_| {}).unwrap(),
                1,
            )
        };
        assert!(pool.install(list) == expected, "{threads} threads");
    }
}

fn goes_to_its_own_language_unasked(language: &'static Language) {
    let mut texts = sample_texts(language);
    for sentence in texts.iter().flat_map(|text| text.split_inclusive('。')) {
        assert_eq!(detect(sentence), Detected::Language(language), "{sentence}");
    }
    texts.push("12 345".into());
    let collection = Collection::of_texts(texts.clone(), Settings::default()).unwrap();
    let parts: Vec<_> = collection
        .parts
        .iter()
        .map(|part| (part.language, part.corpus.documents()))
        .collect();
    assert_eq!(parts, [(language, texts.len())]);
}
