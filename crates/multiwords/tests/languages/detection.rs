//! Short and mixed texts. Detection needs no dictionary.

use multiwords::languages::{Detected, Language, detect, detect_together};

#[track_caller]
fn assert_all(code: &str, texts: &[&str]) {
    let expected = Detected::Language(Language::by_code(code).unwrap());
    let missed: Vec<_> = texts
        .iter()
        .filter(|text| detect(text) != expected)
        .collect();
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn kana_makes_short_text_japanese() {
    assert_all(
        "ja",
        &[
            "ありがとう",
            "データ",
            "ﾃﾞｰﾀ通信",
            "水の都",
            "Linux の設定",
            "高速道路料金改定案の概要",
            "彼は躊躇しながら扉を開けた。",
        ],
    );
}

#[test]
fn japanese_forms_of_kanji_need_no_kana() {
    assert_all(
        "ja",
        &[
            "自然言語処理",
            "機械学習",
            "経済産業省",
            "国際会議",
            "株式会社設立登記申請書",
            "東京駅",
            "地球温暖化対策推進法",
        ],
    );
}

#[test]
fn chinese_stays_chinese_in_either_script() {
    assert_all(
        "zh",
        &[
            "自然语言处理",
            "自然語言處理",
            "机器学习",
            "機器學習",
            "中国人民大学",
            "國際會議",
            "人工智能",
        ],
    );
}

#[test]
fn text_that_could_be_either_goes_with_its_neighbours() {
    let codes = |texts: [&str; 4]| {
        let code = |detected| match detected {
            Detected::Language(language) => language.code,
            _ => "none",
        };
        detect_together(texts)
            .into_iter()
            .map(code)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        codes(["人工知能", "水の都", "the end", "the start"]),
        ["ja", "ja", "en", "en"]
    );
    assert_eq!(
        codes(["人工知能", "水の都", "机器学习", "这是水"]),
        ["zh", "ja", "zh", "zh"]
    );
}

#[test]
fn chinese_may_quote_kana() {
    assert_all(
        "zh",
        &[
            "日本动画《となりのトトロ》很受欢迎。",
            "日本動畫《となりのトトロ》很受歡迎。",
            "日语的“ありがとう”是谢谢的意思。",
            "這家店叫做優の良品，我們常去。",
            "我喜欢吃すし",
        ],
    );
}

#[test]
fn japanese_may_quote_chinese_and_english_may_quote_both() {
    assert_all(
        "ja",
        &["中国語では「谢谢」と言って、お礼の気持ちを伝えます。"],
    );
    assert_all(
        "en",
        &["The word for sushi is written すし or 寿司, and it is the same in most menus."],
    );
}

#[test]
fn short_lines_in_latin_script_are_told_apart() {
    assert_all(
        "en",
        &[
            "Battery life",
            "Smits says his party aren't ready",
            "im sorry im late",
            "Pertaining to ambergris, or made of ambrein.",
            "lol gonna miss u sooo much @sam #blessed",
            "Jose Alvarez joins Banco del Sur",
        ],
    );
    assert_all(
        "de",
        &[
            "Er hat das Kloster besucht.",
            "Leistung der Windkraftanlage",
        ],
    );
    assert_all("fr", &["Le moteur tourne.", "Réglage de l'éolienne"]);
    assert_all("es", &["Velocidad del viento", "La pala gira despacio."]);
    assert_all(
        "nl",
        &["Het rotorblad draait.", "Vermogen van de windturbine"],
    );
}

#[test]
fn a_line_is_not_english_for_a_word_that_its_own_language_has_too() {
    let dutch = "Dit is een motor die niet draait.";
    for line in [
        "Vervang de as of het lager.",
        "Of je komt, of je blijft.",
        "De klep of de motor is defect.",
    ] {
        assert_eq!(detect_together([line, dutch]), [detect(dutch); 2], "{line}");
    }
}

#[test]
fn a_line_in_capitals_goes_to_its_own_language_and_not_to_the_largest() {
    let (french, german) = ("La table est lue et verrouillée.", "Das ist nicht gut.");
    let found = detect_together(["Windkraftanlagen Netzanschluss", french, french, german]);
    assert_eq!(found[0], detect(german));
}

#[test]
fn code_goes_with_the_manual_that_it_stands_in() {
    let sql =
        "SELECT t.oid, n.nspname FROM pg_type t JOIN pg_namespace n ON n.oid = t.typnamespace;";
    for prose in [
        "The table is read and then locked.",
        "La table est lue et verrouillée.",
    ] {
        assert_eq!(detect_together([sql, prose]), [detect(prose); 2]);
    }
}

#[test]
fn an_abstract_in_another_language_does_not_decide_a_long_text() {
    let text =
        "The wind and the sun. ".repeat(10) + &"Le vent est fort et la mer est haute. ".repeat(200);
    assert_all("fr", &[&text]);
}

#[test]
fn other_languages_and_blank_text_are_told_apart() {
    for text in [
        "한국어 문장입니다",
        "Это русский текст",
        "Il gatto non è sul tavolo della cucina, e questo mi piace molto.",
        "O gato não está em cima da mesa, e isso é uma coisa muito boa.",
        "Kot nie siedzi na stole i bardzo mnie to cieszy.",
    ] {
        assert_eq!(detect(text), Detected::Other, "{text}");
    }
    assert_eq!(detect("12.5 % — 。"), Detected::Blank);
}

#[test]
fn a_foreign_name_at_the_start_does_not_decide() {
    let english = "Agence pour le climat et les eaux said that it would lend the money, and that \
                   the first loans have been agreed with the towns.";
    let french = "The Wind and Water Company est une entreprise dans laquelle les pales sont \
                  faites avec soin pour cette région et pour ces clients.";
    assert_all("en", &[english]);
    assert_all("fr", &[french]);
}
