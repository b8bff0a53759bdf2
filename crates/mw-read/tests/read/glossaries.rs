use mw_read::{Decision, Glossary, read_glossary};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::with_file;

fn glossary(name: &str, text: &str) -> Glossary {
    with_file(name, text, |path| read_glossary(path, None)).unwrap()
}

/// Each entry's term, language, status, former spelling and cells, between bars.
fn rows(glossary: &Glossary) -> Vec<String> {
    let row = |entry: &mw_read::Entry| {
        let own = [&entry.term, &entry.language, &entry.status, &entry.found_as];
        Vec::from_iter(own.into_iter().chain(&entry.cells).map(String::as_str)).join("|")
    };
    glossary.entries.iter().map(row).collect()
}

#[test]
fn a_column_of_ids_is_not_taken_for_the_terms() {
    for (table, column) in [
        (
            "ID,English,German\n1,crude oil,Rohöl\n2,jet fuel,Kerosin\n",
            "\"English\"",
        ),
        (
            "Key;Wording\nT-01;crude oil\nT-02;jet fuel\n",
            "\"Wording\"",
        ),
        (
            "Ref,Source term\na,crude oil\nb,jet fuel\n",
            "\"Source term\"",
        ),
        ("17,crude oil\n18,jet fuel\n", "2"),
        (
            "source,target\ncrude oil,原油\njet fuel,航空燃料\n",
            "\"source\"",
        ),
        ("crude oil,en\njet fuel,en\n", "1"),
    ] {
        let read = glossary("a.csv", table);
        assert_eq!(
            read.list(Decision::Rejected),
            ["crude oil", "jet fuel"],
            "{table}"
        );
        assert!(
            read.origin.ends_with(&format!("a.csv, column {column}")),
            "{}",
            read.origin
        );
    }
    assert_eq!(
        glossary("a.csv", "1\n2\n").list(Decision::Rejected),
        ["1", "2"]
    );
}

#[test]
fn every_column_comes_through_under_a_name_of_its_own() {
    let table =
        "Note,Term,Lang,,Note,Status\nx,crude oil,en-GB,y,'=z,Approved\n,jet fuel,,,,,far\n";
    let read = glossary("a.csv", table);
    assert_eq!(read.columns, ["Note", "column 4", "Note 5", "column 7"]);
    assert_eq!(
        rows(&read),
        ["crude oil|en-GB|Approved||x|y|=z|", "jet fuel|||||||far"]
    );
    let decisions = Vec::from_iter(read.entries.iter().map(|entry| entry.decision()));
    assert_eq!(decisions, [Some(Decision::Accepted), None]);
}

#[test]
fn a_plain_list_takes_the_rows_that_suit_it() {
    for table in [
        "term,status\na,accepted\nb,rejected\n",
        "a,accepted\nb,rejected\n",
    ] {
        let mixed = glossary("a.csv", table);
        assert_eq!(mixed.list(Decision::Accepted), ["a"]);
        assert_eq!(mixed.list(Decision::Rejected), ["b"]);
    }
    let termbase = glossary("a.csv", "term,status\na,accepted\nb,\n");
    assert_eq!(termbase.list(Decision::Rejected), ["a", "b"]);
}

const TBX_2008: &str = r#"<?xml version="1.0"?><!DOCTYPE martif SYSTEM "TBXcoreStructV02.dtd">
<martif type="TBX"><martifHeader><fileDesc><sourceDesc><p>Ours</p></sourceDesc></fileDesc></martifHeader>
<text><body><termEntry><descrip type="definition">Oil &amp; <hi>more</hi></descrip>
<transacGrp><transac type="transactionType">origination</transac></transacGrp>
<langSet xml:lang="en"><tig><term>crude oil</term></tig>
<tig><term>crude-oil</term><termNote type="termType">variant</termNote></tig>
<ntig><termGrp><term>rock oil</term>
<termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote></termGrp></ntig></langSet>
<langSet xml:lang="de"><tig><term>Rohöl</term></tig></langSet></termEntry></body></text></martif>"#;

const TBX_2019_DCT: &str = r#"<tbx style="dct" xmlns="urn:iso:std:iso:30042:ed-2"><text><body>
<conceptEntry><basic:definition>Oil &amp; more</basic:definition>
<langSec xml:lang="en"><termSec><term>crude oil</term></termSec>
<termSec><term>crude-oil</term><basic:termType>variant</basic:termType></termSec>
<termSec><term>rock oil</term>
<min:administrativeStatus>deprecatedTerm-admn-sts</min:administrativeStatus></termSec></langSec>
<langSec xml:lang="de"><termSec><term>Rohöl</term></termSec></langSec></conceptEntry></body></text></tbx>"#;

#[test]
fn a_termbase_gives_a_row_for_each_term() {
    for (name, text) in [("a.tbx", TBX_2008), ("a.xml", TBX_2019_DCT)] {
        let read = glossary(name, text);
        assert_eq!(
            read.columns,
            ["definition", "translation_de", "translation_en"]
        );
        let expected = [
            "crude oil|en|accepted|crude-oil|Oil & more|Rohöl|",
            "rock oil|en|deprecatedTerm-admn-sts||Oil & more|Rohöl|",
            "Rohöl|de|accepted||Oil & more||crude oil",
        ];
        assert_eq!(rows(&read), expected);
        assert_eq!(read.list(Decision::Rejected), ["rock oil"]);
    }
}

#[test]
fn other_xml_and_half_a_termbase_are_refused() {
    for (name, text, cause) in [
        ("a.tbx", &TBX_2008[..TBX_2008.len() - 9], "cut short"),
        ("a.xml", "<terms><term>oil</term></terms>", "save it as CSV"),
        ("a.tbx", "crude oil", "save it as CSV"),
    ] {
        let error = with_file(name, text, |path| read_glossary(path, None)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_termbase_is_read_in_the_encoding_that_it_declares() {
    let entry =
        "<termEntry><langSet xml:lang='fr'><tig><term>œuf</term></tig></langSet></termEntry>";
    let tbx = format!("<?xml version='1.0' encoding='ISO-8859-15'?><martif>{entry}</martif>");
    let (bytes, ..) = encoding_rs::ISO_8859_15.encode(&tbx);
    let list = with_file("a.tbx", bytes, |path| mw_read::read_list(path, None));
    assert_eq!(list.unwrap(), ["œuf"]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(17),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_note_comes_through(notes in prop::collection::vec("[a-z][a-z,;\t\n\"<é词 ]{0,12}[a-z\"]", 1..8)) {
        let row = |note: &String| format!("oil,\"{}\"\n", note.replace('"', "\"\""));
        let read = glossary("a.csv", &format!("term,note\n{}", String::from_iter(notes.iter().map(row))));
        prop_assert_eq!(Vec::from_iter(read.entries.iter().map(|entry| entry.cells.concat())), notes);
    }
}
