//! The repetition search, against the loop of the paper's section 3.2.

use std::collections::BTreeSet;

use mw_core::Method;
use proptest::prelude::*;

use crate::everything;
use crate::random::{Document, PLAIN, Word, corpus, documents, identity, seeded, texts, written};

fn maximal_shared_runs<'a>(first: &'a [Word], second: &[Word]) -> Vec<&'a [Word]> {
    let same = |a: &Word, b: &Word| a.0.eq_ignore_ascii_case(b.0);
    let mut runs = Vec::new();
    for i in 0..first.len() {
        for j in 0..second.len() {
            if i == 0 || j == 0 || !same(&first[i - 1], &second[j - 1]) {
                let pairs = first[i..].iter().zip(&second[j..]);
                runs.push(&first[i..][..pairs.take_while(|(a, b)| same(a, b)).count()]);
            }
        }
    }
    runs
}

fn trimmed(mut run: &[Word]) -> &[Word] {
    while let [rest @ .., (_, tag)] = run
        && !matches!(*tag, "NOUN" | "PROPN")
    {
        run = rest;
    }
    while let [(_, "DET" | "ADP" | "PRON"), rest @ ..] = run {
        run = rest;
    }
    run
}

fn by_the_paper(documents: &[Document]) -> BTreeSet<String> {
    let mut terms = BTreeSet::new();
    for document in documents {
        for (index, sentence) in document.iter().enumerate() {
            for first in sentence {
                for second in document[index + 1..].iter().flatten() {
                    let runs = maximal_shared_runs(first, second).into_iter().map(trimmed);
                    let kept = runs.filter(|run| (2..=6).contains(&run.len()));
                    terms.extend(kept.map(|run| identity(&written(run))));
                }
            }
        }
    }
    terms
}

fn found(texts: &[String]) -> BTreeSet<String> {
    let list = corpus(texts).extract(&everything(Method::Repeats, 1));
    let terms = list.unwrap().terms;
    terms.iter().map(|term| identity(term.text())).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_search_finds_what_the_papers_loop_does(documents in documents(PLAIN, 1..4)) {
        prop_assert_eq!(found(&texts(&documents)), by_the_paper(&documents));
    }
}

#[test]
fn a_run_is_cut_back_to_its_noun_and_loses_its_article() {
    let text = "the/DET prime/ADJ minister/NOUN said/VERB it/PRON ./PUNCT \
                then/ADV the/DET prime/ADJ minister/NOUN said/VERB no/DET";
    assert_eq!(found(&[text.into()]), ["prime minister".into()].into());
}

#[test]
fn a_run_must_repeat_in_two_sentences_of_one_document() {
    let once = "crude/ADJ oil/NOUN";
    assert!(found(&[once.into(), once.into()]).is_empty());
    assert!(found(&[format!("{once} ,/PUNCT {once}")]).is_empty());
    assert_eq!(found(&[format!("{once} ./PUNCT {once}")]).len(), 1);
}
