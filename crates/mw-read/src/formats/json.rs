//! JSON Lines, and JSON files that hold an array of records.

use std::{borrow::Cow, collections::BTreeMap, fmt};

use memchr::memmem;
use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::{Map, Value, value::RawValue};

use super::{
    fields::{self, Fields},
    html,
};
use crate::{Cause, Document, Error, Items, Options, Place, input::Origin};

/// The records from which a file's fields are learnt.
const SAMPLE_RECORDS: usize = 50;

/// Whether the bytes begin like `{"name":` or `[{"name":`, which prose does not.
pub(crate) fn starts_with_record(head: &[u8]) -> bool {
    fn after(bytes: &[u8], mark: u8) -> Option<&[u8]> {
        bytes.trim_ascii_start().strip_prefix(&[mark])
    }
    after(after(head, b'[').unwrap_or(head), b'{')
        .and_then(|rest| after(rest, b'"'))
        .and_then(|name| after(&name[memchr::memchr(b'"', name)? + 1..], b':'))
        .is_some()
}

/// Whether the JSON must be read as a whole, not a line at a time.
pub(crate) fn is_spread_over_lines(head: &[u8], named_json: bool) -> bool {
    let mut lines = head
        .split(|byte| b"\r\n".contains(byte))
        .map(<[u8]>::trim_ascii)
        .filter(|line| !line.is_empty());
    let first = lines.next().unwrap_or_default();
    first.starts_with(b"[")
        || first == b"{"
        || (named_json && (!first.ends_with(b"}") || lines.next().is_none()))
}

/// Adds the records of a whole file: objects, arrays of them, or an object around one such array.
pub(crate) fn documents(json: &str, origin: &Origin, items: &mut Items) -> Result<(), Cause> {
    let (json, mut records) = (with_nulls(json), Vec::new());
    for value in serde_json::Deserializer::from_str(&json).into_iter::<&RawValue>() {
        let value = value.map_err(|error| Cause::Json(error.to_string()))?;
        match serde_json::from_str::<Vec<&RawValue>>(value.get()) {
            Ok(array) => records.extend(array),
            Err(_) => records.push(value),
        }
    }
    if let [only] = records[..]
        && let Some(inner) = wrapped_records(only, &origin.options)
    {
        records = inner;
    }
    let objects = records.iter().filter_map(|record| object(record.get()));
    let schema = Schema::of(objects, &origin.options)?;
    items.extend(
        (1..)
            .zip(records)
            .map(|(number, record)| schema.read(record.get(), Place::Record(number), origin)),
    );
    Ok(())
}

/// The array in a wrapper such as `{"count": 2, "data": [{…}, {…}]}`.
fn wrapped_records<'a>(wrapper: &'a RawValue, options: &Options) -> Option<Vec<&'a RawValue>> {
    let members: BTreeMap<String, &RawValue> = serde_json::from_str(wrapper.get()).ok()?;
    let strings = members
        .iter()
        .filter(|(_, value)| value.get().starts_with('"'));
    let names: Vec<String> = strings.map(|(name, _)| name.clone()).collect();
    let mut arrays = members
        .values()
        .filter(|value| value.get().starts_with('[') && starts_with_record(value.get().as_bytes()));
    let only = arrays.next().filter(|_| arrays.next().is_none())?;
    // A wrapper may have a short "message" or "description" of its own.
    let is_own_text = |&at: &usize| {
        options.text_field.is_some()
            || !fields::is_vague(&names[at])
            || members[&names[at]].get().len() > only.get().len()
    };
    let texts = fields::named_as_text(&names, options.text_field.as_deref());
    if texts.iter().any(is_own_text) {
        return None;
    }
    serde_json::from_str(only.get()).ok()
}

/// The names of the text, id and group fields, as one file spells them.
pub(crate) struct Schema([Option<String>; 3]);

/// The values of a [`Schema`]'s fields in one record.
type Values = [Option<Value>; 3];

impl Schema {
    /// Learns the fields from the first lines that are objects.
    pub fn of_lines(text: &str, options: &Options) -> Result<Self, Cause> {
        Self::of(
            text.lines().filter_map(|line| object(unmarked(line))),
            options,
        )
    }

    fn of(
        records: impl Iterator<Item = Map<String, Value>>,
        options: &Options,
    ) -> Result<Self, Cause> {
        let mut worded = BTreeMap::<String, bool>::new();
        for record in records.take(SAMPLE_RECORDS) {
            note_fields("", &record, &mut worded);
        }
        let (names, worded): (Vec<_>, Vec<_>) = worded.into_iter().unzip();
        if names.is_empty() {
            let text = options.text_field.clone().unwrap_or_else(|| "text".into());
            return Ok(Self([
                Some(text),
                Some("id".into()),
                options.group_field.clone(),
            ]));
        }
        let Fields { text, id, group } =
            Fields::choose(&names, true, options, |field| worded[field])?;
        Ok(Self(
            [Some(text), id, group].map(|field| field.map(|field| names[field].clone())),
        ))
    }

    /// Adds a document for each line that is not blank.
    pub fn read_lines(&self, text: &str, first_line: u64, origin: &Origin, items: &mut Items) {
        let mut start = 0;
        let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
        for (number, end) in (first_line..).zip(ends) {
            let line = unmarked(&text[start..end]);
            start = end + 1;
            if !line.is_empty() {
                items.push(self.read(line, Place::Line(number), origin));
            }
        }
    }

    fn read(&self, json: &str, place: Place, origin: &Origin) -> Result<Document, Error> {
        let values = parse_mending(json, |json| {
            let mut parser = serde_json::Deserializer::from_str(json);
            let values = parser.deserialize_any(self)?;
            parser.end().map(|()| values)
        });
        let skipped = |cause: Cause| cause.skips_row(&origin.name, place);
        let [text, id, group] = values.map_err(|error| {
            skipped(Cause::Json(
                error.to_string().replace(" at line 1 column", " at column"),
            ))
        })?;
        let text = match text {
            Some(Value::String(text)) => text,
            Some(Value::Object(_)) | None => {
                return Err(skipped(Cause::NoText(
                    self.0[0].clone().unwrap_or_default(),
                )));
            }
            Some(other) => strings(other).join("\n\n"),
        };
        let text = html::embedded(&text).unwrap_or(text);
        let groups = group.map(strings).map(|mut groups| {
            groups.retain(|group| !group.is_empty());
            groups
        });
        Ok(origin.record(id.and_then(scalar), place, text, groups))
    }
}

fn object(json: &str) -> Option<Map<String, Value>> {
    parse_mending(json, |json| serde_json::from_str(json)).ok()
}

/// Parses the JSON. Only if that fails is it searched for what programs write against the standard.
fn parse_mending<T>(
    json: &str,
    parse: impl Fn(&str) -> serde_json::Result<T>,
) -> serde_json::Result<T> {
    parse(json).or_else(|_| parse(&without_lone_surrogates(&with_nulls(json))))
}

/// The JSON with U+FFFD for each half of a surrogate pair that stands alone. A program leaves one
/// when it cuts a text in the middle of an emoji.
fn without_lone_surrogates(json: &str) -> String {
    let unit = |at: usize| {
        let digits = json.get(at..at + 6)?.strip_prefix("\\u")?;
        u16::from_str_radix(digits, 16).ok()
    };
    let (mut mended, mut next) = (json.to_owned(), 0);
    for at in memchr::memchr_iter(b'\\', json.as_bytes()) {
        match (unit(at), unit(at + 6)) {
            _ if at < next => {}
            (Some(0xd800..0xdc00), Some(0xdc00..0xe000)) => next = at + 12,
            (Some(0xd800..0xe000), _) => mended.replace_range(at..at + 6, "\\ufffd"),
            _ => next = at + 2,
        }
    }
    mended
}

/// Python's `json` writes these for missing and endless numbers, though JSON has no such values.
const NOT_NUMBERS: [&str; 3] = ["NaN", "Infinity", "-Infinity"];

/// The JSON with `null` for each of [`NOT_NUMBERS`] outside a string.
fn with_nulls(json: &str) -> Cow<'_, str> {
    let bytes = json.as_bytes();
    let holds = |word: &&str| memmem::find(bytes, word.as_bytes()).is_some();
    if !NOT_NUMBERS[..2].iter().any(holds) {
        return json.into();
    }
    let (mut result, mut copied) = (String::with_capacity(json.len()), 0);
    let (mut in_string, mut escaped) = (false, false);
    for (at, &byte) in bytes.iter().enumerate() {
        match byte {
            // No string spans lines, so a broken line does not spoil the next.
            b'\n' => in_string = false,
            b'"' if !escaped => in_string = !in_string,
            _ if in_string || at < copied => {}
            _ => {
                let starts_here = |word: &&str| bytes[at..].starts_with(word.as_bytes());
                if let Some(word) = NOT_NUMBERS.into_iter().find(starts_here) {
                    result.extend([&json[copied..at], "null"]);
                    copied = at + word.len();
                }
            }
        }
        escaped = byte == b'\\' && !escaped;
    }
    (result + &json[copied..]).into()
}

/// Files that were joined with `cat` have a byte-order mark at the start of each.
fn unmarked(line: &str) -> &str {
    line.trim_start_matches('\u{feff}').trim()
}

/// Notes each field, nested ones as `outer.inner`, and whether it holds words.
fn note_fields(prefix: &str, record: &Map<String, Value>, worded: &mut BTreeMap<String, bool>) {
    for (key, value) in record {
        match value {
            Value::Object(inner) => note_fields(&format!("{prefix}{key}."), inner, worded),
            _ => {
                *worded.entry(format!("{prefix}{key}")).or_default() |= match value {
                    Value::Array(values) => values
                        .iter()
                        .filter_map(Value::as_str)
                        .any(fields::has_words),
                    _ => value.as_str().is_some_and(fields::has_words),
                }
            }
        }
    }
}

fn scalar(value: Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

fn strings(value: Value) -> Vec<String> {
    match value {
        Value::Array(values) => values.into_iter().flat_map(strings).collect(),
        _ => scalar(value).into_iter().collect(),
    }
}

/// Takes the wanted fields from a record and builds nothing for the others.
impl<'de> Visitor<'de> for &Schema {
    type Value = Values;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object such as {\"text\": \"…\"}")
    }

    fn visit_str<E>(self, text: &str) -> Result<Values, E> {
        Ok([Some(text.into()), None, None])
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Values, A::Error> {
        let mut values = Values::default();
        while let Some(paths) = map.next_key_seed(Key(self))? {
            let Some(last) = paths.iter().rposition(Option::is_some) else {
                map.next_value::<IgnoredAny>()?;
                continue;
            };
            let mut value: Value = map.next_value()?;
            for (slot, path) in paths.into_iter().enumerate() {
                let Some(path) = path else { continue };
                let inner = path
                    .split('.')
                    .skip(1)
                    .try_fold(&mut value, |outer, key| outer.get_mut(key));
                values[slot] = inner.map(|inner| {
                    if slot == last {
                        inner.take()
                    } else {
                        inner.clone()
                    }
                });
            }
        }
        Ok(values)
    }
}

/// Matches a key against a schema. It gives, for each field that starts with the key, the rest of
/// the field's name: nothing, or `.inner`.
struct Key<'a>(&'a Schema);

impl<'de, 'a> DeserializeSeed<'de> for Key<'a> {
    type Value = [Option<&'a str>; 3];

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Self::Value, D::Error> {
        parser.deserialize_str(self)
    }
}

impl<'a> Visitor<'_> for Key<'a> {
    type Value = [Option<&'a str>; 3];

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a field name")
    }

    fn visit_str<E>(self, key: &str) -> Result<Self::Value, E> {
        Ok(self.0.0.each_ref().map(|name| {
            let rest = name.as_ref()?.strip_prefix(key)?;
            (rest.is_empty() || rest.starts_with('.')).then_some(rest)
        }))
    }
}
