use encoding_rs::{BIG5, EUC_JP, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};
use mw_read::{Cause, Options, Place, Severity, Split};

use crate::{read, read_with, with_file};

const SIMPLIFIED: &str = "纳米材料的研究改善了生态环境。\n";
const TRADITIONAL: &str = "奈米材料的研究改善了生態環境。\n";
const JAPANESE: &str = "自然言語処理と機械学習の研究です。\n";
const WESTERN: &str = "The café’s naïve “crude oil” price – £5.\n";
const SAMPLES: [(&str, &Encoding); 6] = [
    (SIMPLIFIED, GBK),
    (TRADITIONAL, GBK),
    (TRADITIONAL, BIG5),
    (JAPANESE, SHIFT_JIS),
    (JAPANESE, EUC_JP),
    (WESTERN, WINDOWS_1252),
];

#[test]
fn short_and_long_files_need_no_option() {
    for (sample, encoding) in SAMPLES {
        for text in [
            sample.into(),
            sample.repeat(300),
            "plain words\n".repeat(999) + sample,
        ] {
            assert_eq!(
                read("a.txt", encoding.encode(&text).0).texts(),
                [&text],
                "{encoding:?}"
            );
        }
    }
}

#[test]
fn the_rules_of_a_table_do_not_mislead() {
    for (sample, encoding) in SAMPLES.into_iter().take(5) {
        for width in [10, 60] {
            let row = format!("├{0}┼{0}┤\n│ size │ A4 │\n", "─".repeat(width));
            let text = [sample.repeat(5), row.repeat(20), sample.repeat(5)].concat();
            let outcome = read("a.txt", encoding.encode(&text).0);
            assert!(outcome.texts() == [&text], "{encoding:?}, {width}");
        }
    }
}

#[test]
fn a_rule_may_be_all_that_is_not_ascii() {
    let text = format!("plain words\n{}\nplain words\n", "—".repeat(7));
    let outcome = read("a.txt", WINDOWS_1252.encode(&text).0);
    assert_eq!(outcome.documents[0].text, text);
}

#[test]
fn a_mark_outweighs_the_option() {
    let options = Options {
        encoding: "big5".parse().ok(),
        ..Options::default()
    };
    let marked = format!("\u{feff}{SIMPLIFIED}");
    let wide = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
    for bytes in [
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
        marked.clone().into_bytes(),
    ] {
        assert_eq!(read_with("a.txt", bytes, &options).texts(), [SIMPLIFIED]);
    }
}

#[test]
fn utf16_without_a_mark_needs_the_option() {
    let bytes: Vec<u8> = WESTERN.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(
        read("a.txt", &bytes)
            .problem()
            .to_string()
            .contains("--encoding utf-16le")
    );
    let options = Options {
        encoding: "UTF-16".parse().ok(),
        ..Options::default()
    };
    assert_eq!(read_with("a.txt", bytes, &options).texts(), [WESTERN]);
}

#[test]
fn a_damaged_byte_costs_one_character_and_is_reported() {
    let utf8 =
        [SIMPLIFIED, WESTERN, "A café by the sea.\n", "λ ≈ ϕ\n"].map(|sample| (sample, UTF_8));
    for (sample, encoding) in SAMPLES.into_iter().take(5).chain(utf8) {
        let copies = if encoding == UTF_8 { 1 } else { 20 };
        let half = sample.repeat(copies);
        let bytes = encoding.encode(&half).0;
        let outcome = read("a.txt", [&bytes[..], b"\xff", &bytes].concat());
        assert_eq!(outcome.documents[0].text, format!("{half}\u{fffd}{half}"));
        let notice = outcome.problem();
        assert!(matches!(notice.cause, Cause::DamagedBytes { count: 1, .. }));
        assert_eq!(
            (notice.severity, notice.place),
            (Severity::Notice, Some(Place::Line(copies as u64 + 1)))
        );
    }
}

#[test]
fn what_is_not_text_in_our_encodings_is_refused() {
    let russian = WINDOWS_1251
        .encode("Цены на сырую нефть снова выросли в этом году.")
        .0;
    assert!(matches!(
        read("a.txt", russian).problem().cause,
        Cause::UnknownEncoding
    ));
    let options = Options {
        encoding: "utf8".parse().ok(),
        ..Options::default()
    };
    let outcome = read_with("a.txt", GBK.encode(SIMPLIFIED).0, &options);
    assert!(matches!(
        outcome.problem().cause,
        Cause::WrongEncoding("UTF-8")
    ));
}

#[test]
fn a_stream_may_show_its_encoding_late() {
    let text = "plain words\r\n".repeat(50_000) + &SIMPLIFIED.repeat(20_000);
    let options = Options {
        split: Split::Lines,
        ..Options::default()
    };
    let outcome = read_with("a.txt", GBK.encode(&text).0, &options);
    assert!(outcome.texts() == text.lines().collect::<Vec<_>>());
    assert!(outcome.documents[69_999].id.ends_with("a.txt:70000"));
}

#[test]
fn a_few_characters_are_read_rightly_or_with_a_notice() {
    for (sample, encoding) in SAMPLES.into_iter().take(5) {
        let characters: Vec<char> = sample.trim_end().chars().collect();
        for piece in (3..8).flat_map(|length| characters.windows(length)) {
            let text = String::from_iter(piece);
            let outcome = read("a.txt", encoding.encode(&text).0);
            assert!(
                !outcome.problems.is_empty() || outcome.texts() == [&text],
                "{text} in {encoding:?}: {outcome:?}"
            );
        }
    }
}

#[test]
fn the_reading_that_looks_most_like_text_wins() {
    for (text, encoding) in [
        ("的網絡拓", GBK),
        ("pages 461～470, and a—b", GBK),
        ("Parkinson’s disease", WINDOWS_1252),
        ("a naïve model", WINDOWS_1252),
    ] {
        let outcome = read("a.txt", encoding.encode(text).0);
        assert_eq!(outcome.documents[0].text, text);
        assert!(encoding != WINDOWS_1252 || outcome.problems.is_empty());
    }
}

#[test]
fn bytes_that_are_text_in_two_encodings_are_reported() {
    let bytes = GBK.encode("plain\n机器理论").0;
    let outcome = read("a.txt", &bytes);
    let notice = outcome.problem();
    assert!(matches!(notice.cause, Cause::DoubtfulEncoding(..)));
    assert_eq!(notice.place, Some(Place::Line(2)));

    let list = with_file("a.txt", &bytes, |path| mw_read::read_list(path, None));
    assert!(matches!(list.unwrap_err().cause, Cause::UnclearList));
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn damaged_utf16_is_reported() {
    for sample in [WESTERN, SIMPLIFIED] {
        let (mark, line) = (utf16("\u{feff}"), utf16(sample));
        let (lone_surrogate, half_a_character): (&[u8], &[u8]) = (b"\x00\xd8", b"a");
        for parts in [
            [&mark, &line, lone_surrogate, &line],
            [&mark, &line, &[], half_a_character],
        ] {
            let outcome = read("a.txt", parts.concat());
            assert!(outcome.documents[0].text.starts_with(sample));
            let notice = outcome.problem();
            assert!(matches!(notice.cause, Cause::DamagedBytes { count: 1, .. }));
            assert_eq!(notice.place, Some(Place::Line(2)));
        }

        let mut shifted = [mark, line.repeat(20)].concat();
        shifted.remove(line.len());
        let outcome = read("a.txt", shifted);
        assert!(outcome.documents.is_empty());
        assert!(matches!(
            outcome.problem().cause,
            Cause::WrongEncoding("UTF-16LE")
        ));
    }
}

#[test]
fn a_damaged_byte_does_not_make_a_short_file_western() {
    let text = "The option noclobber is the same as the flag, 與 -C 相同。";
    for encoding in [GBK, BIG5] {
        let outcome = read(
            "a.txt",
            [&encoding.encode(text).0[..], b" \xff end"].concat(),
        );
        let is_right = |read: &mw_read::Document| read.text == format!("{text} \u{fffd} end");
        assert!(outcome.documents.iter().all(is_right), "{outcome:?}");
        assert_eq!(outcome.problems.len(), 1);
    }
}
