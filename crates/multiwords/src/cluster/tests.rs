use mw_core::Method;
use mw_core::cluster::CandidateFilter;
use mw_core::stats::Weighting;
use mw_core::terms::PagedTerms;
use mw_write::{Envelope, Format, Table};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;
use crate::collection::ReadReport;
use crate::extract::{Extraction, Field, TermList};
use crate::fit::Fits;
use crate::languages::{Detected, LANGUAGES, Language, detect_together};
use crate::{Collection, Result, Settings};

const FOREIGN: &str = "Цены на сырую нефть снова выросли в понедельник.";
const AMBIGUOUS: &str = "人工知能";

/// Sample documents of every language, among blank ones and some that are skipped.
fn pool() -> Vec<String> {
    let text = |line: &str| {
        let document: serde_json::Value = serde_json::from_str(line).unwrap();
        document["text"].as_str().unwrap().to_owned()
    };
    let samples = (Language::known().filter(|language| language.load(None).is_ok()))
        .flat_map(|language| language.sample.lines().take(6));
    let odd = ["", "1987 - 42", FOREIGN, AMBIGUOUS].map(String::from);
    samples.map(text).chain(odd).collect()
}

fn cut(texts: &[String], cuts: &[Index]) -> Vec<Vec<String>> {
    let mut ends: Vec<usize> = cuts.iter().map(|cut| cut.index(texts.len() + 1)).collect();
    ends.extend([0, texts.len()]);
    ends.sort_unstable();
    let part = |pair: &[usize]| texts[pair[0]..pair[1]].to_vec();
    ends.windows(2).map(part).collect()
}

fn sent<T: Message>(value: T) -> T {
    T::decode(&value.encode()).unwrap()
}

fn merged<T: Message + Merge>(
    partitions: &[Partition],
    step: &impl Fn(&Partition) -> Result<T>,
) -> T {
    sent(match partitions.split_at(partitions.len() / 2) {
        ([], [only]) => step(only).unwrap(),
        (earlier, later) => merged(earlier, step).merge(merged(later, step)).unwrap(),
    })
}

fn spread(texts: Vec<Vec<String>>, settings: &Settings) -> (Plan, Vec<Partition>) {
    let count = |texts: &Vec<String>| sent(LanguageCounts::of(texts, settings));
    let counts: Vec<LanguageCounts> = texts.iter().map(count).collect();
    let plan = sent(Plan::new(&counts, settings).unwrap());
    let analyse = |(index, texts)| Partition::analyse(texts, index, &plan, settings).unwrap();
    let partitions = texts.into_iter().enumerate().map(analyse).collect();
    (plan, partitions)
}

/// Of what each sender has for each receiver, what each receiver gets.
fn exchanged<T: Message>(senders: impl Iterator<Item = Vec<T>>) -> Vec<Vec<T>> {
    transposed(senders.map(|messages| messages.into_iter().map(sent).collect()))
}

fn candidates(partitions: &[Partition], extraction: &Extraction<'_>) -> Vec<CandidateFilter> {
    merged(partitions, &|part| Ok(part.scan(extraction)?.0))
}

/// Each bucket's list. The partitions are stored and restored before they count.
fn ranked(
    (plan, partitions): &(Plan, Vec<Partition>),
    settings: &Settings,
    extraction: &Extraction<'_>,
) -> Vec<Vec<Ranked>> {
    let filter = candidates(partitions, extraction);
    let filters = |part: &Partition| part.singleton_filters(&filter, plan.buckets(), extraction);
    let filters = exchanged(partitions.iter().map(|part| filters(part).unwrap()));
    let selected = exchanged(
        filters
            .into_iter()
            .map(|own| super::select(own, extraction)),
    );
    let counts = partitions.iter().zip(selected).map(|(part, selected)| {
        let restored = sent(part.stored().unwrap()).restore(settings).unwrap();
        let filter = Vec::decode(&filter.encode()).unwrap();
        restored
            .partial_counts(filter, selected, extraction)
            .unwrap()
    });
    let totals = merged(partitions, &|part| Ok(part.scan(extraction)?.1)).encode();
    let rank = |counts| {
        let totals = Vec::decode(&totals).unwrap();
        sent((plan.rank(counts, totals, settings, extraction, Weighting::Count)).unwrap())
    };
    exchanged(counts).into_iter().map(rank).collect()
}

fn written(table: &dyn Table) -> String {
    let mut bytes = Vec::new();
    mw_write::write(table, Format::Tsv, &Envelope::new("rows"), &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn facts(list: &TermList<PagedTerms>) -> (String, Vec<(usize, usize, u64)>) {
    let sections = list.sections.iter();
    let counts = sections.map(|section| (section.documents, section.total, section.hidden));
    (written(&list.table()), counts.collect())
}

fn told(report: &ReadReport) -> (usize, String) {
    (report.skipped_documents, format!("{:?}", report.problems))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 16,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_partitioning_gives_one_machines_terms(
        texts in prop::collection::vec(select(pool()), 8..16),
        cuts in prop::collection::vec(any::<Index>(), 0..5),
        method in select(&[Method::Phrases, Method::Repeats][..]),
        min_count in 1..4u32,
        columns in select(vec![vec![], vec![Field::CValue, Field::Dp], vec![Field::JuillandD, Field::Variants]]),
        sort in select(&[None, Some(Field::Df), Some(Field::Dp)][..]),
        top in select(&[None, Some(7)][..]),
    ) {
        let settings = Settings { known: vec!["of the".into(), "in the".into()], ..Settings::default() };
        let extraction = Extraction { method, min_count, columns, sort, top, ..Extraction::default() };
        let collection = Collection::of_texts(texts.clone(), settings.clone()).unwrap();

        let job = spread(cut(&texts, &cuts), &settings);
        let buckets = ranked(&job, &settings, &extraction);
        let list = job.0.list(Ranked::merge(buckets, &extraction), &settings, &extraction).unwrap();

        prop_assert_eq!(facts(&list), facts(&extraction.run_paged(&collection).unwrap()));
        prop_assert_eq!(told(&job.0.report()), told(&collection.report));
    }

    #[test]
    fn any_partitioning_gives_one_machines_fits(
        texts in prop::collection::vec(select(pool()), 8..16),
        cuts in prop::collection::vec(any::<Index>(), 0..5),
    ) {
        let terms = ["of the", "的", "never, ever", "从未出现"].map(String::from);
        let settings = Settings::default().looking_for(&terms);
        let collection = Collection::of_texts(texts.clone(), settings.clone()).unwrap();

        let (plan, partitions) = spread(cut(&texts, &cuts), &settings);
        let counts = merged(&partitions, &|part| part.term_counts(&terms));
        let json = |fits: Result<Fits>| serde_json::to_value(fits.unwrap()).unwrap();
        prop_assert_eq!(
            json(plan.fit(&terms, &counts, &settings)),
            json(Fits::of_terms(&collection, &terms))
        );
    }
}

#[test]
fn a_language_that_cannot_be_loaded_is_left_out_as_on_one_machine() {
    let empty = tempfile::tempdir().unwrap();
    let settings = Settings {
        dictionary: Some(empty.path().to_owned()),
        ..Settings::default()
    };
    let (english, japanese) = ("Crude oil rose.", "機械学習を学ぶ。");
    let parts = [
        vec![english, FOREIGN],
        vec![english, japanese, FOREIGN],
        vec![japanese, "", japanese],
    ];
    let parts = parts.map(|texts| texts.into_iter().map(String::from).collect::<Vec<_>>());
    let collection = Collection::of_texts(parts.concat(), settings.clone()).unwrap();

    let (plan, _) = spread(parts.to_vec(), &settings);
    assert_eq!(told(&plan.report()), told(&collection.report));
    assert_eq!(plan.report().skipped_documents, 5);
    assert!(plan.languages().eq([(&LANGUAGES[0], 3)]));
}

#[test]
fn a_partition_that_changed_is_refused() {
    let settings = Settings::default();
    let (plan, _) = spread(vec![vec!["Crude oil rose.".into()]], &settings);
    let error = Partition::analyse(Vec::new(), 0, &plan, &settings).err();
    assert!(error.unwrap().to_string().contains("partition 0 changed"));
}

#[test]
fn a_message_of_another_version_is_refused() {
    let mut bytes = LanguageCounts::of(&[], &Settings::default()).encode();
    bytes[0] ^= 8;
    let error = LanguageCounts::decode(&bytes).unwrap_err();
    assert!(error.to_string().contains("install one version"));
}

#[test]
fn an_ambiguous_text_goes_with_those_of_other_partitions() {
    let settings = Settings::default();
    for language in LANGUAGES {
        let texts = [AMBIGUOUS, language.sample];
        let counts = texts.map(|text| LanguageCounts::of(&[text.to_owned()], &Settings::default()));
        let plan = Plan::new(&counts, &settings).unwrap();
        let together = detect_together(texts);
        for (language, documents) in plan.languages() {
            let own = together
                .iter()
                .filter(|&&one| one == Detected::Language(language));
            assert_eq!(documents, own.count());
        }
    }
}
