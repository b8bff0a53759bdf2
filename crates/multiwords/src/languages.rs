//! The one list of languages.

use std::fmt;
use std::path::Path;

use mw_core::text::Letters;

use crate::error::by_name;
use crate::{Error, Result};

/// A language that mw has.
pub struct Language {
    /// Its code for `--lang`, which is its BCP 47 tag.
    pub code: &'static str,
    /// Its name in English.
    pub name: &'static str,
    /// A small collection in it, as JSON Lines.
    pub sample: &'static str,
    /// How strongly a text is in it, on the scale of Latin letters.
    recognise: fn(&str, &Letters) -> u32,
    /// Takes the folder that `--dictionary` names.
    load: fn(Option<&Path>) -> Result<&'static dyn mw_core::Language>,
}

/// Every language. The first is the default where no text tells.
pub static LANGUAGES: &[Language] = &[
    Language {
        code: "en",
        name: "English",
        sample: mw_en::SAMPLE,
        recognise: mw_en::recognise,
        load: |_| Ok(&mw_en::English),
    },
    Language {
        code: "zh",
        name: "Chinese",
        sample: mw_zh::SAMPLE,
        recognise: mw_zh::recognise,
        load: |_| Ok(&mw_zh::Chinese),
    },
    Language {
        code: "ja",
        name: "Japanese",
        sample: mw_ja::SAMPLE,
        recognise: mw_ja::recognise,
        load: |dictionary| match mw_ja::Japanese::shared(dictionary) {
            Ok(japanese) => Ok(japanese),
            Err(error) => Err(Error::Language(error.to_string())),
        },
    },
];

/// What a text is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detected {
    /// One of [`LANGUAGES`].
    Language(&'static Language),
    /// It has no letters, so it suits any language.
    Blank,
    /// A language that mw lacks.
    Other,
}

/// The language with the strongest claim to the text.
pub fn detect(text: &str) -> Detected {
    let letters = Letters::of(text);
    if letters == Letters::default() {
        return Detected::Blank;
    }
    let claims = LANGUAGES
        .iter()
        .map(|language| ((language.recognise)(text, &letters), language));
    match claims.rev().max_by_key(|&(claim, _)| claim) {
        Some((claim, language)) if claim > letters.other && claim >= letters.latin => {
            Detected::Language(language)
        }
        _ => Detected::Other,
    }
}

impl Language {
    /// The language with this code.
    pub fn by_code(code: &str) -> Result<&'static Self> {
        let codes: Vec<_> = LANGUAGES
            .iter()
            .map(|language| (language.code, language))
            .collect();
        by_name("language", &codes, code)
    }

    /// Its analyser, loaded on first use.
    pub fn load(&self, dictionary: Option<&Path>) -> Result<&'static dyn mw_core::Language> {
        (self.load)(dictionary)
    }

    /// Its place in [`LANGUAGES`].
    pub(crate) fn index(&self) -> usize {
        LANGUAGES.iter().take_while(|other| *other != self).count()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.code)
    }
}
