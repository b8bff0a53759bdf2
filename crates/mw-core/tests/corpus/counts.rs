//! Counts, postings and the matrix, against a scan of each clause for each term.

use std::collections::BTreeSet;

use mw_core::stats::Posting;
use mw_core::terms::{Matrix, containers};
use mw_core::{Analysis, Corpus, Error, Method, Options, Tagged, Term, Wanted};
use proptest::prelude::*;

use crate::random::{
    AMBIGUOUS, Document, PLAIN, Word, corpus, documents, identity, seeded, texts, written,
};
use crate::{METHODS, everything};

/// Takes occurrences from the left, each starting after the last one's end.
fn count_in_clause(clause: &[Word], term: &str) -> u32 {
    let (mut count, mut start) = (0, 0);
    while start < clause.len() {
        let end = (start + 1..=clause.len())
            .map(|end| (end, identity(&written(&clause[start..end]))))
            .take_while(|(_, run)| term.starts_with(run))
            .find(|(_, run)| run == term);
        count += u32::from(end.is_some());
        start = end.map_or(start + 1, |(end, _)| end);
    }
    count
}

fn naive_counts(documents: &[Document], term: &str) -> Vec<u32> {
    let term = identity(term);
    let in_document = |document: &Document| {
        let clauses = document.iter().flatten();
        clauses.map(|clause| count_in_clause(clause, &term)).sum()
    };
    documents.iter().map(in_document).collect()
}

#[track_caller]
fn assert_counts(term: &Term, counts: &[u32]) {
    let postings: Vec<Posting> = (0..)
        .zip(counts)
        .filter(|&(_, &count)| count > 0)
        .map(|(document, &count)| Posting { document, count })
        .collect();
    let (cf, df) = (counts.iter().sum(), postings.len() as u32);
    assert_eq!((term.cf, term.df), (cf, df), "{}", term.text());
    assert_eq!(term.postings(), postings, "{}", term.text());
    assert_eq!(term.forms().map(|(_, count)| count).sum::<u32>(), cf);
}

fn with_postings() -> Wanted {
    Wanted {
        postings: true,
        ..Wanted::default()
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn listed_terms_and_their_matrix_have_the_naive_counts(documents in documents(AMBIGUOUS, 1..6)) {
        let corpus = corpus(&texts(&documents));
        prop_assert_eq!(corpus.documents(), documents.len());
        for method in METHODS {
            let terms = corpus.extract(&everything(method, 1)).unwrap().terms;
            let distinct: BTreeSet<_> = terms.iter().map(|term| identity(term.text())).collect();
            prop_assert_eq!(distinct.len(), terms.len());

            let counts: Vec<_> = terms.iter().map(|term| naive_counts(&documents, term.text())).collect();
            terms.iter().zip(&counts).for_each(|(term, counts)| assert_counts(term, counts));

            let postings: Vec<_> = terms.iter().map(Term::postings).collect();
            let matrix = Matrix::new(corpus.documents(), &postings, |_, posting| posting.count);
            prop_assert_eq!((matrix.rows(), matrix.columns), (documents.len(), terms.len()));
            for document in 0..documents.len() {
                let row = (0..).zip(&counts).map(|(term, counts)| (term, counts[document]));
                prop_assert!(matrix.row(document).eq(row.filter(|&(_, count)| count > 0)));
            }
        }
    }

    #[test]
    fn any_run_that_is_asked_for_has_the_naive_counts(
        documents in documents(AMBIGUOUS, 1..6),
        runs in prop::collection::vec(prop::collection::vec(prop::sample::select(AMBIGUOUS), 1..4), 1..20),
    ) {
        let corpus = corpus(&texts(&documents));
        let clauses = documents.iter().flatten().flatten().take(5);
        let runs: Vec<_> = runs.iter().chain(clauses).collect();
        let asked: Vec<String> = runs.iter().flat_map(|&run| texts(&[vec![vec![run.clone()]]])).collect();
        let terms = corpus.count(&asked, with_postings()).unwrap();
        let occurrences = corpus.occurrences(&asked).unwrap();
        for ((run, term), occurrences) in runs.iter().zip(&terms).zip(occurrences) {
            assert_counts(term, &naive_counts(&documents, &written(run)));
            prop_assert_eq!(occurrences.len(), term.cf as usize);
        }
    }

    #[test]
    fn phrases_are_the_runs_of_adjectives_and_nouns_that_end_in_a_noun(documents in documents(PLAIN, 1..6)) {
        let is_noun = |word: &Word| matches!(word.1, "NOUN" | "PROPN");
        let expected: BTreeSet<String> = documents.iter().flatten().flatten()
            .flat_map(|clause| (2..=6).flat_map(|len| clause.windows(len)))
            .filter(|run| run.iter().all(|word| is_noun(word) || word.1 == "ADJ"))
            .filter(|run| run.last().is_some_and(is_noun))
            .map(|run| identity(&written(run)))
            .collect();
        let list = corpus(&texts(&documents)).extract(&everything(Method::Phrases, 1)).unwrap();
        let listed: BTreeSet<_> = list.terms.iter().map(|term| identity(term.text())).collect();
        prop_assert_eq!(listed, expected);
    }

    #[test]
    fn single_words_are_the_nouns_with_the_naive_counts(documents in documents(PLAIN, 1..6)) {
        let words = documents.iter().flatten().flatten().flatten();
        let nouns = words.filter(|word| matches!(word.1, "NOUN" | "PROPN"));
        let expected: BTreeSet<String> = nouns.map(|word| identity(word.0)).collect();
        let options = Options { words: "1".parse().unwrap(), ..everything(Method::Phrases, 1) };
        let terms = corpus(&texts(&documents)).extract(&options).unwrap().terms;
        terms.iter().for_each(|term| assert_counts(term, &naive_counts(&documents, term.text())));
        prop_assert_eq!(terms.iter().map(|term| identity(term.text())).collect::<BTreeSet<_>>(), expected);
    }

    #[test]
    fn a_minimum_count_only_filters_the_list(documents in documents(AMBIGUOUS, 1..8)) {
        let corpus = corpus(&texts(&documents));
        for method in METHODS {
            let all = corpus.extract(&everything(method, 1)).unwrap();
            prop_assert_eq!(all.hidden, 0);
            for minimum in [2, 3] {
                let some = corpus.extract(&everything(method, minimum)).unwrap();
                let kept: Vec<_> = all.terms.iter().filter(|term| term.cf >= minimum).cloned().collect();
                prop_assert_eq!(some.hidden as usize, all.terms.len() - kept.len());
                prop_assert_eq!(some.terms, kept);
            }
        }
    }
}

#[test]
fn nested_terms_count_a_term_does_not_overlap_itself_and_empty_documents_are_in_n() {
    let texts = ["crude/ADJ oil/NOUN oil/NOUN oil/NOUN", "", "./PUNCT"].map(String::from);
    let corpus = corpus(&texts);
    assert_eq!((corpus.documents(), corpus.lengths()), (3, vec![4, 0, 0]));
    let terms = corpus.count(&["crude oil", "oil oil", "oil crude"], with_postings());
    let expected = [[1, 0, 0], [1, 0, 0], [0, 0, 0]];
    for (term, counts) in terms.unwrap().iter().zip(expected) {
        assert_counts(term, &counts);
    }
}

#[test]
fn counts_are_exact_past_sixteen_bits() {
    let long = "crude/ADJ oil/NOUN ,/PUNCT ".repeat(70_000);
    let list = corpus(&[String::new(), long]).extract(&everything(Method::Phrases, 2));
    assert_counts(&list.unwrap().terms[0], &[0, 70_000]);
}

/// Such text is cut into passages, and its records are summed in several rounds.
#[test]
fn a_huge_sentence_loses_and_doubles_no_occurrence() {
    let repeats = 300_001;
    let texts = ["oil/NOUN ".repeat(repeats), "oil/NOUN oil/NOUN".into()];
    let terms = corpus(&texts).extract(&Options {
        wanted: with_postings(),
        ..Options::default()
    });
    let terms = terms.unwrap().terms;
    assert_eq!(terms.len(), 5);
    for term in &terms {
        let words = term.text().split(' ').count();
        assert_counts(term, &[(repeats / words) as u32, u32::from(words == 2)]);
    }
}

#[test]
fn every_casing_of_a_term_is_a_form_with_its_own_count() {
    let casing = |bits: u32| {
        let letters = "petroleum".chars().enumerate();
        let letter =
            |(at, c): (usize, char)| [c, c.to_ascii_uppercase()][(bits >> at & 1) as usize];
        format!("crude/ADJ {}/NOUN", String::from_iter(letters.map(letter)))
    };
    let texts: Vec<String> = (0..1024).map(casing).collect();
    let terms = corpus(&texts).extract(&Options::default()).unwrap().terms;
    let counts: Vec<u32> = terms[0].forms().map(|(_, count)| count).collect();
    assert_eq!(counts, [2; 512]);
}

#[test]
fn what_was_not_kept_is_an_error_and_no_empty_answer() {
    let texts = ["crude/ADJ oil/NOUN"; 2];
    let corpus = Corpus::analyse(&Tagged, &texts, Analysis::default()).unwrap();
    assert!(matches!(corpus.text(0), Err(Error::TextNotKept)));
    let occurrences = corpus.occurrences(&["crude oil"]);
    assert!(matches!(occurrences, Err(Error::TextNotKept)));
    let with_examples = corpus.extract(&everything(Method::Phrases, 2));
    assert!(matches!(with_examples, Err(Error::TextNotKept)));

    let terms = corpus.extract(&Options::default()).unwrap().terms;
    assert!(matches!(
        containers(&terms, &terms),
        Err(Error::NotGathered(_))
    ));
    assert!(std::panic::catch_unwind(|| terms[0].postings().len()).is_err());
}
