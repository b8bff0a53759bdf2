//! Each language's grammar, on model-written sentences.

#![cfg(all(feature = "de", feature = "es", feature = "fr", feature = "nl"))]

use mw_core::language::{Description, Units};
use mw_core::{Analysis, Corpus, Language, Matching, Options, Term, Wanted, Words};
use mw_latin::{DUTCH, FRENCH, GERMAN, Latin, SPANISH};

fn terms(language: &Latin, text: &str) -> Vec<Term> {
    let corpus = Corpus::analyse(language, &[text], Analysis::default()).unwrap();
    let options = Options {
        min_count: 1,
        ..Options::default()
    };
    corpus.extract(&options).unwrap().terms
}

fn cf(language: &Latin, matching: Matching, text: &str, term: &str) -> u32 {
    let analysis = Analysis {
        matching,
        ..Analysis::default()
    };
    let corpus = Corpus::analyse(language, &[text], analysis).unwrap();
    corpus.count(&[term], Wanted::default()).unwrap()[0].cf
}

#[test]
fn inflected_forms_make_one_row_under_the_dictionary_form() {
    for (language, forms) in [
        (
            &FRENCH,
            &[
                "énergie éolienne",
                "énergies éoliennes",
                "Energies éoliennes",
            ][..],
        ),
        (&FRENCH, &["cheval lourd", "chevaux lourds"]),
        (&FRENCH, &["puissance nominale", "puissances nominales"]),
        (&FRENCH, &["pale du rotor", "pales du rotor"]),
        (&SPANISH, &["turbina eólica", "turbinas eólicas"]),
        (&SPANISH, &["tensión nominal", "tensiones nominales"]),
        (
            &SPANISH,
            &["aerogenerador síncrono", "aerogeneradores síncronos"],
        ),
        (
            &GERMAN,
            &[
                "elektrischer Motor",
                "elektrischen Motors",
                "elektrischen Motoren",
            ],
        ),
        (
            &GERMAN,
            &[
                "Rotorblatt",
                "Rotorblätter",
                "Rotorblättern",
                "Rotorblattes",
            ],
        ),
        (
            &GERMAN,
            &["installierte Leistung", "installierten Leistungen"],
        ),
        (&GERMAN, &["Kindprozess", "Kindprozesse", "Kindprozesses"]),
        (&GERMAN, &["Suchausdruck", "Suchausdrücke"]),
        (&GERMAN, &["volle Stunde", "vollen Stunden"]),
        (&GERMAN, &["Gondelverkleidung", "Gondelverkleidungen"]),
        (&DUTCH, &["elektrisch voertuig", "elektrische voertuigen"]),
        (&GERMAN, &["Rechnername", "Rechnernamen", "Rechnernamens"]),
        (&GERMAN, &["Symbolleiste", "Symbolleisten"]),
        (&GERMAN, &["Farbtiefe", "Farbtiefen"]),
        (&GERMAN, &["Energieertrag", "Energieerträge"]),
        (&GERMAN, &["geologische Karte", "geologischer Karten"]),
        (&GERMAN, &["Dateityp", "Dateitypen"]),
        (&GERMAN, &["Kernelmodul", "Kernelmodule", "Kernelmodulen"]),
        (&GERMAN, &["Magnetband", "Magnetbänder"]),
        (
            &GERMAN,
            &["starker Strom", "starke Strom", "starken Stroms"],
        ),
        (&GERMAN, &["Schutzmaßnahme", "Schutzmassnahmen"]),
        (&DUTCH, &["financieel risico", "financiële risico's"]),
        (&DUTCH, &["vrij beroep", "vrije beroepen"]),
        (&DUTCH, &["windsnelheid", "windsnelheden"]),
        (&DUTCH, &["rekenprogramma", "rekenprogramma's"]),
    ] {
        let found = terms(language, &forms.join(", "));
        let rows = Vec::from_iter(found.iter().map(|term| (term.text(), term.cf as usize)));
        assert_eq!(rows, [(forms[0], forms.len())]);
    }
}

#[test]
fn each_level_of_matching_joins_more_forms() {
    let text = "réseau régional, Réseau Régional, réseaux régionaux, réseau régionalisé";
    let levels = [Matching::Exact, Matching::Caseless, Matching::Lemma];
    assert_eq!(
        levels.map(|level| cf(&FRENCH, level, text, "réseau régional")),
        [1, 2, 3]
    );
    let text = "modulation, moduler";
    let levels = [Matching::Lemma, Matching::Stem];
    assert_eq!(
        levels.map(|level| cf(&FRENCH, level, text, "modulation")),
        [1, 2]
    );
}

#[test]
fn an_elided_word_is_a_word_of_its_own() {
    let text = "L'énergie, d’énergie, qu'énergie, l'éner-\ngie, l' énergie, aujourd'hui";
    assert_eq!(cf(&FRENCH, Matching::Lemma, text, "énergie"), 5);
    assert_eq!(cf(&FRENCH, Matching::Lemma, text, "hui"), 0);
    assert_eq!(
        terms(&FRENCH, "Le taux d'intérêt.")[0].text(),
        "taux d'intérêt"
    );
}

#[test]
fn a_compound_counts_as_its_parts_and_a_derived_word_as_one() {
    let parts = |language: &Latin, word| describe(language, word).parts;
    for (language, compounds, simple) in [
        (
            &GERMAN,
            [
                "Windkraftanlage",
                "Leistungskurve",
                "Drehzahl",
                "Schulbuch",
                "CO2-Emission",
            ],
            [
                "Leistung",
                "Gesellschaft",
                "Transport",
                "Ausgang",
                "Generator",
            ],
        ),
        (
            &DUTCH,
            [
                "windturbine",
                "vermogenscurve",
                "zonnepaneel",
                "draaimoment",
                "energie-efficiëntie",
            ],
            [
                "vermogen",
                "wetenschap",
                "transport",
                "uitgang",
                "generator",
            ],
        ),
    ] {
        compounds
            .into_iter()
            .for_each(|word| assert!(parts(language, word) > 1, "{word}"));
        simple
            .into_iter()
            .for_each(|word| assert_eq!(parts(language, word), 0, "{word}"));
    }
}

#[test]
fn its_neighbours_tell_a_verb_from_a_noun() {
    let is_listed = |text, term| {
        terms(&FRENCH, text)
            .iter()
            .any(|found| found.text() == term)
    };
    assert!(is_listed(
        "La commande vectorielle est stable.",
        "commande vectorielle"
    ));
    assert!(!is_listed(
        "Le calculateur commande le moteur.",
        "calculateur commande"
    ));
}

#[test]
fn an_abbreviation_or_an_ordinal_ends_no_sentence() {
    let text = "Vorher. Am 3. Mai lief z. B. die Windkraftanlage bzw. ihr Rotor. Nachher.";
    let analysis = Analysis {
        keep_text: true,
        ..Analysis::default()
    };
    let wanted = Wanted {
        examples: true,
        ..Wanted::default()
    };
    let corpus = Corpus::analyse(&GERMAN, &[text], analysis).unwrap();
    let found = corpus.count(&["Windkraftanlage"], wanted).unwrap();
    assert_eq!(
        found[0].example().unwrap().sentence,
        text[8..text.len() - 9]
    );
}

#[test]
fn a_compound_that_a_large_collection_hardly_uses_sinks() {
    let score = |filler: usize| {
        let text = "Die Gondelverkleidung ist neu. ".to_owned() + &"und ".repeat(filler);
        terms(&GERMAN, &text)[0].score
    };
    assert!(score(600_000) < score(60_000) / 2.0);
}

#[test]
fn a_german_headword_agrees_with_its_noun() {
    for (text, headword) in [
        (
            "Der Anteil erneuerbarer Energien steigt, und die Kosten erneuerbarer Energien sinken. \
             Wir fördern erneuerbare Energien.",
            "erneuerbare Energien",
        ),
        (
            "Der elektrische Motor läuft, und der elektrische Motor steht. Ein elektrischer Motor hilft.",
            "elektrischer Motor",
        ),
        (
            "Der reguläre Ausdruck passt, und der reguläre Ausdruck endet. Wir nutzen reguläre Ausdrücke.",
            "reguläre Ausdrücke",
        ),
        (
            &("Ein Teil des Paketsystems fehlt. ".repeat(20) + "Das Paketsystem läuft."),
            "Paketsystem",
        ),
        (
            "Der Paketname fehlt, wie der Teil des Paketnamens und der Rest des Paketnamens. \
             Hier ist der paketname leer, und dort ist der paketname zu lang.",
            "Paketname",
        ),
    ] {
        let terms = terms(&GERMAN, text);
        assert!(
            terms.iter().any(|term| term.text() == headword),
            "{terms:?}"
        );
    }
}

#[test]
fn an_adjective_after_an_article_can_head_a_phrase() {
    let terms = terms(&SPANISH, "Se midió el potencial eólico.");
    assert!(terms.iter().any(|term| term.text() == "potencial eólico"));
}

#[test]
fn unknown_capitals_in_a_row_are_a_name_in_german() {
    let terms = terms(
        &GERMAN,
        "Wir sahen Vorrink Blavands und die Windkraftanlage.",
    );
    let is_name = |text| {
        terms
            .iter()
            .find(|term| term.text() == text)
            .unwrap()
            .is_name
    };
    assert!(is_name("Vorrink Blavands") && !is_name("Windkraftanlage"));
}

#[test]
fn an_english_phrase_ranks_lower_untranslated_than_as_a_loan() {
    let score = |text: &str| score(&FRENCH, &text.repeat(2), "firewall rules");
    let quoted = score("Voici un exemple: firewall rules sont ici. ");
    assert!(3.0 * quoted < score("Voici un exemple: les firewall rules sont ici. "));
}

fn describe(language: &Latin, word: &str) -> Description {
    language.describe(word, 0, Matching::Lemma, &mut Units::default())
}

#[test]
fn a_part_of_a_compound_may_be_a_loan_or_a_number_or_have_a_prefix() {
    for word in [
        "Wrapperfunktion",
        "Dreiphasenmotor",
        "Ölfilter",
        "Lagerbeiwert",
    ] {
        assert!(describe(&GERMAN, word).parts > 1, "{word}");
    }
    // A prefix alone makes no compound, but the word is still declined as its noun is.
    assert_eq!(describe(&GERMAN, "Unterformular").parts, 0);
    assert_eq!(
        cf(&GERMAN, Matching::Lemma, "Unterformulare", "Unterformular"),
        1
    );
    for word in ["Semikolon", "changelog"] {
        assert_eq!(describe(&GERMAN, word).parts, 0, "{word}");
    }
}

#[test]
fn a_german_noun_is_not_counted_with_a_word_that_it_only_resembles() {
    for (noun, other) in [("Dichte", "dicht"), ("Daten", "Datum"), ("Masse", "Maße")] {
        assert_eq!(cf(&GERMAN, Matching::Lemma, other, noun), 0, "{noun}");
    }
}

#[test]
fn adverbs_and_measures_are_in_no_term() {
    for (language, text) in [
        (&GERMAN, "Es gibt weiterhin Strom, vielleicht Wärme."),
        (&DUTCH, "Het paard telkens, uiteraard haver."),
        (&FRENCH, "La tension 400V."),
    ] {
        let found = terms(language, text);
        assert!(found.is_empty(), "{found:?}");
    }
}

fn score(language: &Latin, text: &str, term: &str) -> f32 {
    let found = terms(language, text);
    found
        .iter()
        .find(|found| found.text() == term)
        .unwrap()
        .score
}

/// The odds of a term's score.
fn odds(language: &Latin, text: &str, term: &str) -> f32 {
    let score = score(language, text, term);
    score / (1.0 - score)
}

#[test]
fn an_adjective_that_disagrees_with_its_noun_marks_a_wrong_cut() {
    for (language, start, right, wrong) in [
        (&FRENCH, "La vitesse du", "vent maximal", "vent maximale"),
        (&SPANISH, "Las bombas de", "agua potable", "agua potables"),
    ] {
        let odds = |term| odds(language, &format!("{start} {term}."), term);
        assert!(odds(wrong) < odds(right) / 5.0, "{wrong}");
    }
}

#[test]
fn a_variable_and_the_key_of_a_reference_sink() {
    let odds = |text, term| odds(&FRENCH, text, term);
    assert!(
        odds("Ici: vdref maximale.", "vdref maximale")
            < odds("Ici: la vdref maximale.", "vdref maximale") / 3.0
    );
    assert!(odds("On lit [IEC 61] ici.", "IEC 61") < odds("On lit IEC 61 ici.", "IEC 61") / 3.0);
}

#[test]
fn an_adjective_is_headed_by_its_plain_form_however_rare() {
    let text = "die elektrische Pumpe, ".repeat(20) + "sie ist elektrisch";
    let corpus = Corpus::analyse(&GERMAN, &[text], Analysis::default()).unwrap();
    let options = Options {
        words: Words::ALL,
        ..Options::default()
    };
    let found = corpus.extract(&options).unwrap().terms;
    assert!(
        found
            .iter()
            .any(|term| (term.text(), term.cf) == ("elektrisch", 21))
    );
}
