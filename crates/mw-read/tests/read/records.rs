use mw_read::{Cause, Options, Place, Remedy, Severity};

use crate::{by, read, read_with, with_file};

#[test]
fn json_records_in_every_usual_shape() {
    let (one, two) = (r#"{"id": 7, "Text": "a\nb"}"#, r#"{"Text": ""}"#);
    for (name, json) in [
        ("a.jsonl", format!("{one}\r\n\r\n{two}")),
        ("a", format!("{one}\n{two}\n")),
        ("a.json", format!("{one}\n{two}\n")),
        ("a.json", format!("[\n{one},\n{two}]")),
        (
            "a.json",
            format!(r#"{{"count": 2, "data": [{one}, {two}]}}"#),
        ),
        ("a.jsonl", format!("{one}{two}").replace('{', "{\n")),
    ] {
        let outcome = read(name, &json);
        assert_eq!(outcome.texts(), ["a\nb", ""], "{json}");
        assert_eq!(outcome.documents[0].id, "7");
    }
}

#[test]
fn pythons_missing_numbers_are_null() {
    let one = r#"{"low": -Infinity, "body": "a \"NaN\" or Infinity\\", "all": [NaN,Infinity]}"#;
    let two = r#"{"low": NaN, "body": NaN}"#;
    for (name, json) in [
        ("a.jsonl", format!("{one}\n{two}")),
        ("a.json", format!("[{one}, {two}]")),
    ] {
        assert_eq!(read(name, json).texts(), ["a \"NaN\" or Infinity\\", ""]);
    }
    let after_broken = read("a.jsonl", format!("{{\"body\": \"cut\n{one}"));
    assert_eq!(after_broken.problem().place, Some(Place::Line(1)));
    assert_eq!(after_broken.documents.len(), 1);
}

#[test]
fn half_a_surrogate_pair_costs_one_character() {
    let record = r#"{"body": "\ude00 \\ud83d \ud83d\ude00 \ud83d"}"#;
    for (name, json) in [
        ("a.jsonl", record.into()),
        ("a.json", format!("[{record}]")),
    ] {
        assert_eq!(read(name, json).texts(), ["\u{fffd} \\ud83d 😀 \u{fffd}"]);
    }
}

#[test]
fn json_groups_may_be_lists_numbers_or_nested() {
    let json = r#"{"text": "a", "meta": {"year": 1987, "tags": ["x", 2]}}"#;
    assert_eq!(
        read_with("a.jsonl", json, &by("meta.year")).documents[0].groups,
        ["1987"]
    );
    assert_eq!(
        read_with("a.jsonl", json, &by("meta.tags")).documents[0].groups,
        ["x", "2"]
    );
    assert!(
        read_with("a.jsonl", json, &by("topic"))
            .problem()
            .to_string()
            .contains("\"meta.year\"")
    );
}

#[test]
fn a_broken_line_is_named_and_the_rest_is_read() {
    let good = "{\"text\": \"some words\"}\n".repeat(20_000);
    for bad in [
        "{\"text\": \"cut",
        "{\"other\": 1}",
        &format!("{{\"text\": {}", "[".repeat(9999)),
    ] {
        let outcome = read("a.jsonl", format!("{good}{bad}\n{good}"));
        assert_eq!(outcome.documents.len(), 40_000);
        let problem = outcome.problem();
        assert_eq!(
            (problem.severity, problem.place),
            (Severity::SkippedRow, Some(Place::Line(20_001)))
        );
    }
}

#[test]
fn untidy_tables_read_like_clean_ones() {
    for table in [
        "id,text\n1,\"oil, gas\"\n2,corn\n",
        "sep=;\nID; Text \r\n1;oil, gas\r\n;\r\n\r\n2;corn",
        ",id,text\n,1,\"oil, gas\"\n,id,text\n,2,corn\n",
        "text\noil, gas\ncorn\n",
        ",text\n0,\"oil, gas\"\n1,corn\n",
        "id\tstory\n1\toil, gas\n2\tcorn\n",
        "1,\"oil, gas\"\n2,corn\n",
    ] {
        assert_eq!(
            read("a.csv", table).texts(),
            ["oil, gas", "corn"],
            "{table}"
        );
    }
}

#[test]
fn an_unclear_text_column_must_be_named() {
    let table = "question,answer\nwhy oil,for heat\n";
    let outcome = read("a.csv", table);
    let problem = outcome.problem();
    assert!(problem.to_string().contains("\"question\", \"answer\""));
    assert_eq!(problem.cause.remedy(), Some(Remedy::TextField));
    let options = Options {
        text_field: Some("Answer".into()),
        ..by("question")
    };
    let outcome = read_with("a.csv", table, &options);
    assert_eq!(outcome.texts(), ["for heat"]);
    assert_eq!(outcome.documents[0].groups, ["why oil"]);
}

#[test]
fn stray_quotes_and_separators_lose_nothing_in_silence() {
    let table = "id\ttext\n1\t\"Oil rose\n2\t\"Yes\" he said\n3\t\"open\n4\tend\n";
    assert_eq!(
        read("a.tsv", table).texts(),
        ["\"Oil rose", "\"Yes\" he said", "\"open", "end"]
    );
    let outcome = read("a.csv", "id,text\n\n1,oil, gas\n2,corn\n");
    assert!(matches!(
        outcome.problem().cause,
        Cause::ExtraCells {
            found: 3,
            expected: 2
        }
    ));
    assert_eq!(outcome.problem().place, Some(Place::Line(3)));
}

#[test]
fn quoted_cells_survive_the_edges_of_blocks() {
    let (short, long) = ("a \"b\",\nc\"\n\nd", "\nlong".repeat(200_000).split_off(1));
    let texts = [vec![short; 40_000], vec![&long, short]].concat();
    let rows = texts
        .iter()
        .map(|text| format!("1,\"{}\"\n", text.replace('"', "\"\"")));
    let outcome = read("a.csv", "id,text\n".to_owned() + &rows.collect::<String>());
    assert!(outcome.batches > 2 && outcome.texts() == texts);
}

pub fn workbook(sheets: &[&[(u32, u16, &str)]]) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for cells in sheets {
        let sheet = workbook.add_worksheet();
        for &(row, column, text) in *cells {
            sheet.write(row, column, text).unwrap();
        }
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn a_workbook_may_have_a_cover_a_title_and_a_stray_cell() {
    let data = [
        (0, 0, "Survey"),
        (2, 1, "id"),
        (2, 2, "Text"),
        (4, 1, "a"),
        (4, 2, "纳米"),
        (1_048_575, 16_383, "x"),
    ];
    let outcome = read("a.xlsx", workbook(&[&[(0, 0, "Read me")], &data]));
    let causes: Vec<_> = outcome
        .problems
        .iter()
        .map(|problem| &problem.cause)
        .collect();
    assert!(matches!(
        causes[..],
        [Cause::OtherSheet(_), Cause::Title(_)]
    ));
    let texts: Vec<_> = outcome.documents.iter().map(|row| &row.text).collect();
    assert_eq!((&*outcome.documents[0].id, texts.len()), ("a", 2));
    assert_eq!(texts, ["纳米", ""]);
}

#[test]
fn lists_in_every_usual_shape() {
    let sheet = workbook(&[&[
        (0, 0, "rank"),
        (0, 1, "Term"),
        (1, 1, "oil, crude"),
        (2, 1, "=x"),
    ]]);
    for (name, bytes) in [
        ("a.txt", &b"\xef\xbb\xbf oil, crude\r\n\r\n=x"[..]),
        ("a.txt", b"oil, crude\t4\n=x\t2\n"),
        ("a.csv", b"rank;term\n1;oil, crude\n2;'=x\n"),
        ("a.csv", b"\"oil, crude\"\n=x\n"),
        ("a.xlsx", &sheet),
    ] {
        let list = with_file(name, bytes, |path| mw_read::read_list(path, None)).unwrap();
        assert_eq!(list, ["oil, crude", "=x"], "{name}");
    }
}

#[test]
fn a_table_inside_a_markdown_fence_reads_like_a_clean_one() {
    let outcome = read("a.csv", "```csv\nid,text\n1,crude oil\n```\n");
    assert_eq!(outcome.texts(), ["crude oil"]);
}

#[test]
fn a_record_with_a_list_of_authors_is_no_wrapper() {
    let text = "A heat pump moves heat from the ground.";
    for name in ["text", "Body", "abstract"] {
        let json = serde_json::json!({ name: text, "authors": [{"name": "A. N. Author"}] });
        assert_eq!(read("a.json", json.to_string()).texts(), [text], "{name}");
    }
    let wrapper = serde_json::json!({ "message": "all is well", "data": [{"text": text}] });
    assert_eq!(read("a.json", wrapper.to_string()).texts(), [text]);
}

#[test]
fn a_title_above_the_languages_is_quoted() {
    let options = Options {
        parallel_columns: true,
        ..Options::default()
    };
    let table = "Our memory\n\nen,de\nthe oil,das Öl\nthe gas,das Gas\n";
    let outcome = read_with("a.csv", table, &options);
    assert_eq!(outcome.documents.len(), 4);
    assert!(outcome.problem().to_string().contains("Our memory"));
}
