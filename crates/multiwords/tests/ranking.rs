//! The rules that keep junk from the top of a list. They change ranks, and never counts.

use multiwords::core::training::Ranker;
use multiwords::core::{Analysis, Corpus, Options, Term, Words};
use multiwords::extract::Extraction;
use multiwords::{Collection, Settings};

const FRAMES: [&str; 6] = [
    "We know that the {} is old.",
    "They paid for a {} and went home.",
    "It was the {} that we saw in the valley.",
    "Nobody can do without the {} when it rains.",
    "If the {} fails, we are sent to mend it.",
    "She wrote about a {} in her last letter.",
];

/// The phrase in six different sentences.
fn in_prose(phrase: &str) -> Vec<String> {
    FRAMES.map(|frame| frame.replace("{}", phrase)).into()
}

fn ranked(texts: Vec<String>) -> Vec<Term> {
    let collection = Collection::of_texts(texts, Settings::default()).unwrap();
    let mut list = Extraction::default().run(&collection).unwrap();
    list.sections.remove(0).terms
}

fn find<'a>(terms: &'a [Term], text: &str) -> &'a Term {
    let found = terms.iter().find(|term| term.text() == text);
    found.unwrap_or_else(|| panic!("{text} is not among {terms:?}"))
}

fn odds(term: &Term) -> f32 {
    term.score / (1.0 - term.score)
}

#[test]
fn a_fragment_sinks_until_it_stands_on_its_own() {
    let bound = ranked(in_prose("vertical axis turbine"));
    let (whole, part) = (
        find(&bound, "vertical axis turbine"),
        find(&bound, "axis turbine"),
    );
    assert_eq!((whole.cf, part.cf), (6, 6));
    assert!(odds(part) < odds(whole) / 10.0, "{bound:?}");

    let free = ranked([in_prose("vertical axis turbine"), in_prose("axis turbine")].concat());
    assert!(odds(find(&free, "axis turbine")) > 10.0 * odds(part));
}

#[test]
fn a_footer_ranks_below_a_rarer_term_of_the_prose() {
    let page = |number: usize| {
        let prose =
            FRAMES[number % FRAMES.len()].replace("{}", ["rotor blade", "hut"][number / 6 % 2]);
        format!("{prose}\n\nTurbine maintenance handbook, page {number}")
    };
    let terms = ranked((0..24).map(page).collect());
    let (footer, term) = (
        find(&terms, "Turbine maintenance handbook"),
        find(&terms, "rotor blade"),
    );
    assert_eq!((footer.cf, term.cf), (24, 12));
    assert!(footer.score < term.score / 3.0, "{terms:?}");
}

#[test]
fn a_unit_after_numbers_sinks() {
    let measured = |(number, frame): (usize, &str)| {
        frame.replace("{}", &format!("load of {} metric tons", number + 2))
    };
    let as_unit = ranked(FRAMES.into_iter().enumerate().map(measured).collect());
    let as_term = ranked(in_prose("metric tons"));
    assert!(odds(find(&as_unit, "metric tons")) < odds(find(&as_term, "metric tons")) / 5.0);
}

/// The term's log-odds under the rules alone: with no trees, nothing else can move it.
fn by_rules(texts: &[String], term: &str) -> f32 {
    let options = Options {
        ranker: Some(&Ranker::default()),
        ..Options::default()
    };
    let corpus = Corpus::analyse(&mw_en::English, texts, Analysis::default()).unwrap();
    odds(find(&corpus.extract(&options).unwrap().terms, term)).ln()
}

/// How far a phrase in prose ranks below "rotor blade" in the same sentences.
fn penalty_in_prose(phrase: &str) -> f32 {
    by_rules(&in_prose("rotor blade"), "rotor blade") - by_rules(&in_prose(phrase), phrase)
}

#[test]
fn an_ordinary_term_has_no_penalty() {
    assert!(penalty_in_prose("heat pump").abs() < 0.1);
    assert!(penalty_in_prose("Hodgkin's disease").abs() < 0.1);
}

#[test]
fn a_vague_word_at_either_end_sinks() {
    assert!(penalty_in_prose("latter pump") > 0.5);
    assert!(penalty_in_prose("pump thing") > 0.5);
}

#[test]
fn the_possessive_of_a_common_noun_sinks() {
    assert!(penalty_in_prose("firm's profit") > 0.5);
}

#[test]
fn a_numbered_label_sinks() {
    assert!(penalty_in_prose("Boiler 8") > 1.0);
}

#[test]
fn a_cross_reference_sinks_further_than_a_numbered_name() {
    assert!(penalty_in_prose("Section 10") > penalty_in_prose("Boeing 747") + 2.0);
}

#[test]
fn a_word_that_is_only_sometimes_vague_does_not_sink() {
    for term in ["main shaft", "aspect ratio", "hash table", "fact table"] {
        assert!(penalty_in_prose(term).abs() < 0.1, "{term}");
    }
}

#[test]
fn a_latin_word_alone_sinks_in_chinese() {
    let options = Options {
        words: Words::ALL,
        ranker: Some(&Ranker::default()),
        ..Options::default()
    };
    let texts = ["我们用内核和grep。", "这是内核，那是grep。"];
    let corpus = Corpus::analyse(&mw_zh::Chinese, &texts, Analysis::default()).unwrap();
    let terms = corpus.extract(&options).unwrap().terms;
    assert!(odds(find(&terms, "grep")) < odds(find(&terms, "内核")) / 3.0);
}

#[test]
fn a_word_that_is_mostly_hyphenated_sinks() {
    let mostly = |common: &str, rare: &str| {
        let mut texts = in_prose(common);
        texts[0] = FRAMES[0].replace("{}", rare);
        by_rules(&texts, common)
    };
    assert!(mostly("heat-pump", "heat pump") < mostly("heat pump", "heat-pump") - 1.0);
}

#[test]
fn a_name_that_no_sentence_holds_sinks() {
    let towns = ["Paris", "Warsaw", "Berlin", "Vienna", "Geneva", "Madrid"];
    let listed = towns.map(|town| format!("Marie Curie, {town}"));
    let in_sentences = by_rules(&in_prose("Marie Curie"), "Marie Curie");
    assert!(by_rules(&listed, "Marie Curie") < in_sentences - 0.4);
}

/// The log-odds of a name with about `uses` occurrences among about `words` words.
fn name_among(uses: usize, words: usize) -> f32 {
    let mut texts = in_prose("Marie Curie");
    texts.truncate(uses);
    texts.push("it is so. ".repeat(words / 3));
    by_rules(&texts, "Marie Curie")
}

#[test]
fn a_name_sinks_if_it_is_rare_for_the_size_of_the_collection() {
    // Both collections are too small to be crowded with names.
    assert!(name_among(2, 99_000) < name_among(2, 1_000) - 0.1);
}

#[test]
fn any_name_sinks_in_a_large_collection() {
    // Six uses are not rare in either collection.
    assert!(name_among(6, 200_000) < name_among(6, 1_000) - 0.1);
}

#[test]
fn an_acronym_goes_to_the_term_that_it_spells() {
    let text = "We measured the left ventricular ejection fraction (LVEF) twice.";
    let terms = ranked(vec![text.to_owned(); 2]);
    let defined: Vec<_> = terms
        .iter()
        .filter_map(|term| Some((term.text(), term.acronym()?)))
        .collect();
    assert_eq!(defined, [("left ventricular ejection fraction", "LVEF")]);

    let terms = ranked(vec![
        "我们用地理信息系统（GIS）作图。地理信息系统很有用。"
            .to_owned();
        2
    ]);
    let defined: Vec<_> = terms
        .iter()
        .filter(|term| term.acronym().is_some())
        .map(Term::text)
        .collect();
    assert_eq!(defined, ["地理信息系统"]);
}

#[test]
fn colour_codes_are_invisible_and_other_scripts_end_a_term() {
    let terms = ranked(vec![
        "We saw the \u{1b}[1;31mwind\u{1b}[0m turbine and it was tall.".to_owned(),
        "They sold the wind turbine турбина and it was tall.".to_owned(),
        "They sold the wind turbine турбина and it was gone.".to_owned(),
    ]);
    let rows: Vec<_> = terms.iter().map(|term| (term.text(), term.cf)).collect();
    assert_eq!(rows, [("wind turbine", 3)]);
}

#[test]
fn the_uses_in_one_unwrapped_paragraph_are_no_copies_of_a_line() {
    let [unwrapped, wrapped] = [" ", "\n"].map(|gap| {
        let terms = ranked(vec![in_prose("heat pump").join(gap)]);
        find(&terms, "heat pump").score
    });
    assert_eq!(unwrapped, wrapped);
}
