//! Chooses the text, id and group among a table's columns or a JSON object's fields.

use crate::{Cause, Options, Remedy};

/// Names for the text, the plainest first. Two names from one rank are ambiguous.
const TEXT_NAMES: [&[&str]; 3] = [
    &["text"],
    &[
        "body",
        "content",
        "contents",
        "fulltext",
        "文本",
        "正文",
        "内容",
        "內容",
        "本文",
        "テキスト",
    ],
    &[
        "abstract",
        "article",
        "comment",
        "description",
        "document",
        "message",
        "paragraph",
        "review",
        "sentence",
        "摘要",
    ],
];
const ID_NAMES: [&str; 5] = ["id", "docid", "documentid", "编号", "編號"];

/// Whether two names differ only in case, spaces and punctuation.
pub(crate) fn same_name(a: &str, b: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars()
            .filter(|c| c.is_alphanumeric())
            .flat_map(char::to_lowercase)
    }
    a == b || (letters(a).next().is_some() && letters(a).eq(letters(b)))
}

pub(crate) fn position(names: &[String], wanted: &str) -> Option<usize> {
    let exact = names.iter().position(|name| name == wanted);
    exact.or_else(|| names.iter().position(|name| same_name(name, wanted)))
}

pub(crate) fn id_position(names: &[String]) -> Option<usize> {
    ID_NAMES.iter().find_map(|name| position(names, name))
}

/// The names, short enough for a message.
pub(crate) fn listed(names: &[String]) -> String {
    let shown = names.iter().filter(|name| !name.is_empty()).take(30);
    let shown = shown.map(|name| format!("{:?}", name.chars().take(40).collect::<String>()));
    shown.collect::<Vec<_>>().join(", ")
}

/// Positions in a list of names.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Fields {
    pub text: usize,
    pub id: Option<usize>,
    pub group: Option<usize>,
}

impl Fields {
    /// Unless `are_names`, the names may be a row of data, and only the user's choice counts.
    /// `has_words` tells whether the first records hold words, and not just numbers, in a field.
    pub fn choose(
        names: &[String],
        are_names: bool,
        options: &Options,
        has_words: impl Fn(usize) -> bool,
    ) -> Result<Self, Cause> {
        let required = |name: &String, option| {
            position(names, name).ok_or_else(|| Cause::NoSuchField {
                name: name.clone(),
                fields: listed(names),
                option,
            })
        };
        let id = id_position(names);
        let group = match &options.group_field {
            Some(name) if options.groups_by_folder() => position(names, name),
            Some(name) => Some(required(name, Remedy::GroupField)?),
            None => None,
        };
        let text = match &options.text_field {
            Some(name) => required(name, Remedy::TextField)?,
            None => {
                let mut found = named_as_text(names, None);
                found.retain(|_| are_names);
                if found.len() > 1 {
                    found.retain(|&field| has_words(field));
                } else if found.is_empty() {
                    found.extend(
                        (0..names.len()).filter(|&field| ![id, group].contains(&Some(field))),
                    );
                    found.retain(|&field| names.len() == 1 || has_words(field));
                }
                match found[..] {
                    [only] => only,
                    _ => return Err(Cause::UnclearTextField(listed(names))),
                }
            }
        };
        Ok(Self { text, id, group })
    }
}

/// The fields whose names say that they hold the text.
pub(crate) fn named_as_text(names: &[String], text_field: Option<&str>) -> Vec<usize> {
    if let Some(name) = text_field {
        return position(names, name).into_iter().collect();
    }
    let of_rank = |rank: &[&str]| -> Vec<usize> {
        (0..names.len())
            .filter(|&at| rank.iter().any(|name| same_name(&names[at], name)))
            .collect()
    };
    TEXT_NAMES
        .into_iter()
        .map(of_rank)
        .find(|found| !found.is_empty())
        .unwrap_or_default()
}

/// Whether a name is of the last rank, which other things than the text have too.
pub(crate) fn is_vague(name: &str) -> bool {
    let [.., last] = TEXT_NAMES;
    last.iter().any(|vague| same_name(name, vague))
}

/// Whether a value is several words, or Chinese or Japanese, and not a number, date, code or label.
pub(crate) fn has_words(value: &str) -> bool {
    value.contains(char::is_alphabetic)
        && value
            .trim()
            .contains(|c: char| c.is_whitespace() || c >= '\u{3040}')
        && !is_date(value)
}

/// Months, weekdays and the small words of dates, in English, French, German, Spanish and Dutch.
const DATE_WORDS: &str = "january february march april may june july august september october \
    november december monday tuesday wednesday thursday friday saturday sunday \
    janvier février mars avril mai juin juillet août septembre octobre novembre décembre \
    lundi mardi mercredi jeudi vendredi samedi dimanche \
    januar februar märz juni juli oktober dezember \
    montag dienstag mittwoch donnerstag freitag samstag sonntag \
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre \
    lunes martes miércoles jueves viernes sábado domingo \
    januari februari maart mei augustus maandag dinsdag woensdag donderdag vrijdag zaterdag zondag \
    a à am at de del er h le m nd of om p pm rd st th the uhr um";
const DATE_CHARACTERS: &str =
    "年月日号號时時分秒点上下午前後星期周週曜一二三四五六天火水木金土令和平成昭";

/// Whether a value is a date or time, such as "2024-01-05", "5 Jan 2024, 10:30 UTC" or "2024年1月".
pub(crate) fn is_date(value: &str) -> bool {
    const LONGEST: usize = 64;
    let is_date_word = |word: &str| {
        let lower = word.to_lowercase();
        let is_zone = word.len() <= 4 && word.ends_with(['T', 'Z']) || word == "UTC";
        let abbreviates =
            |name: &str| name == lower || (lower.len() >= 3 && name.starts_with(&lower));
        is_zone
            || word.chars().all(|c| DATE_CHARACTERS.contains(c))
            || DATE_WORDS.split(' ').any(abbreviates)
    };
    value.len() <= LONGEST
        && value.contains(|c: char| c.is_ascii_digit())
        && value.chars().count() > 4
        && value.split(|c: char| !c.is_alphabetic()).all(is_date_word)
}
