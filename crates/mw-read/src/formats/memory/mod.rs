//! Translation memories and message catalogues. Each format gives [`Unit`]s, and each of a unit's
//! texts becomes a document in its own language.

pub(crate) mod codes;
mod gettext;
pub(crate) mod mo;
pub(crate) mod po;
mod segment;
pub(crate) mod tmx;
pub(crate) mod xliff;
mod xml_units;

use crate::{
    Cause, Document, Error, Items, Place, Severity,
    blocks::{Blocks, Pending},
    input::Origin,
};

/// One text in each of several languages, the source first where the file tells which it is.
#[derive(Debug, Default)]
pub(crate) struct Unit {
    pub variants: Vec<Variant>,
}

#[derive(Debug)]
pub(crate) struct Variant {
    /// A BCP 47 tag, if the file states one.
    pub language: Option<String>,
    /// Without inline codes.
    pub text: String,
}

impl Unit {
    /// Adds a text, unless it has no words.
    fn add(&mut self, language: Option<&str>, text: &str) {
        let text = codes::without_placeholders(text);
        if text.contains(char::is_alphanumeric) {
            let language = language.and_then(language_tag);
            self.variants.push(Variant { language, text });
        }
    }
}

/// The tag for a name such as `zh-TW`, or a locale's such as `sr_RS.UTF-8@latin`.
fn language_tag(name: &str) -> Option<String> {
    let tag = name.trim().split(['.', '@']).next()?.replace('_', "-");
    let code = tag.split('-').next()?;
    let is_code =
        (2..=3).contains(&code.len()) && code.bytes().all(|byte| byte.is_ascii_alphabetic());
    (is_code && !code.eq_ignore_ascii_case("und")).then_some(tag)
}

/// What a parser has found since it was last asked.
#[derive(Default)]
pub(crate) struct Found {
    pub units: Vec<Unit>,
    pub problems: Vec<(Severity, Option<Place>, Cause)>,
}

/// Finds the units of a text that comes in pieces.
pub(crate) trait Parser: Send {
    /// Gives the bytes that it used up. The next piece starts with the rest.
    fn feed(&mut self, text: &str, is_last: bool, found: &mut Found) -> Result<usize, Cause>;
}

/// The documents of units, which are named by their numbers in the file.
pub(crate) fn documents(units: Vec<Unit>, count: &mut u64, origin: &Origin, items: &mut Items) {
    for unit in units {
        *count += 1;
        for Variant { language, text } in unit.variants {
            items.push(Ok(Document {
                language,
                unit: Some(*count),
                ..origin.record(None, Place::Record(*count), text, None)
            }));
        }
    }
}

/// A memory that is read a block at a time.
pub(crate) struct Memory {
    pending: Pending,
    parser: Box<dyn Parser>,
    units: u64,
}

impl Memory {
    pub fn new(blocks: Blocks, parser: Box<dyn Parser>) -> Self {
        Self {
            pending: Pending::new(blocks),
            parser,
            units: 0,
        }
    }

    /// Adds the documents of the next block, and tells whether there are more.
    pub fn advance(&mut self, origin: &mut Origin, items: &mut Items) -> Result<bool, Error> {
        let is_last = self.pending.extend(origin, items)?;
        let mut found = Found::default();
        let used = self.parser.feed(&self.pending.text, is_last, &mut found);
        documents(found.units, &mut self.units, origin, items);
        let error =
            |(severity, place, cause): (_, _, Cause)| cause.error(&origin.name, place, severity);
        items.extend(found.problems.into_iter().map(error).map(Err));
        self.pending.consume(used.map_err(|cause| match self.units {
            0 => cause.skips_file(&origin.name),
            _ => cause.skips_part(&origin.name),
        })?);
        Ok(!is_last)
    }
}
