//! The rules that keep junk from the top of a list. They change ranks, and never counts.

use multiwords::core::Term;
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

#[test]
fn a_fragment_sinks_until_it_stands_on_its_own() {
    let bound = ranked(in_prose("vertical axis turbine"));
    let (whole, part) = (
        find(&bound, "vertical axis turbine"),
        find(&bound, "axis turbine"),
    );
    assert_eq!((whole.cf, part.cf), (6, 6));
    assert!(part.score < whole.score / 5.0, "{bound:?}");

    let free = ranked([in_prose("vertical axis turbine"), in_prose("axis turbine")].concat());
    assert!(find(&free, "axis turbine").score > 5.0 * part.score);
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
    assert!(find(&as_unit, "metric tons").score < find(&as_term, "metric tons").score / 3.0);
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
