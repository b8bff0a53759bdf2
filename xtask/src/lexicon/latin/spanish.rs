//! Spanish classes and lemmas, from Debian's hunspell-es. It has no tags, but its affix flags tell
//! verbs from the rest, and which words have a feminine.

use anyhow::{Context, Result};
use mw_core::language::Agreement;
use mw_latin::lexicon::Reading;

use super::hunspell::{Dictionary, Word};
use super::{Analyses, Frequencies, Sources};
use crate::lexicon::read;

const CREDIT: &str = "\
The classes and lemmas in this lexicon come from the Spanish dictionary of LibreOffice 7.5 (RLA-ES).
Of the licences that it offers, we use it under the Mozilla Public License 1.1
(https://www.mozilla.org/MPL/1.1/). `cargo xtask build-lexicon` makes the lexicon from that source,
which Debian packages as hunspell-es. Its entry in the package's copyright file follows.

";

const PLURAL: &str = "S";
const FEMININE: &str = "G";
const PARTICIPLE: &str = "D";
const CONJUGATIONS: [&str; 4] = ["R", "E", "I", "X"];

/// Of words without a feminine, those that end so are adjectives, and some are nouns too.
const ADJECTIVE_ENDINGS: [&str; 9] = [
    "al", "ar", "ble", "nte", "il", "ense", "ista", "ior", "forme",
];

/// Of words with a feminine, those that end so are hardly ever nouns.
const NO_NOUN_ENDINGS: [&str; 6] = ["ico", "oso", "ivo", "íneo", "áneo", "ísimo"];

pub(super) fn licence(sources: &Sources<'_>) -> Result<String> {
    let copyright = read(sources.share, "doc/hunspell-es/copyright")?;
    let mut paragraphs = copyright.split("\n\n");
    let own = paragraphs.find(|text| text.starts_with("Files: dictionaries/es/*"));
    Ok(format!(
        "{CREDIT}{}\n",
        own.context("hunspell-es states no licence")?
    ))
}

pub(super) fn analyses(sources: &Sources<'_>, frequencies: &Frequencies) -> Result<Analyses> {
    let dictionary = Dictionary::read(&sources.share.join("hunspell"), "es_ES")?;
    let mut analyses = Analyses::default();
    let mut pending = dictionary.stems.clone();
    while let Some(mut stem) = pending.pop() {
        let prefixes: Vec<String> = (stem.flags)
            .extract_if(.., |flag| dictionary.is_prefix(flag))
            .collect();
        for word in prefixes
            .iter()
            .flat_map(|flag| dictionary.apply(flag, &stem.text))
        {
            let flags = stem.flags.clone();
            pending.push(Word { flags, ..word });
        }
        let is_verb = CONJUGATIONS.iter().any(|flag| takes(&stem, flag));
        for flag in stem.flags.iter().map(String::as_str) {
            let words = dictionary.apply(flag, &stem.text);
            match flag {
                PLURAL | FEMININE => {}
                PARTICIPLE => {
                    for word in &words {
                        analyses.add(&word.text, Reading::Participle, &words[0].text);
                        analyses.agree(&word.text, gendered(&word.text, &words[0].text));
                    }
                }
                // The flags past ASCII add pronouns to a verb.
                _ if CONJUGATIONS.contains(&flag) || !flag.is_ascii() => {
                    for word in &words {
                        analyses.add(&word.text, Reading::Finite, &stem.text);
                    }
                }
                // The others derive new words, as -ción does.
                _ => pending.extend(words),
            }
        }
        if is_verb {
            analyses.add(&stem.text, Reading::Infinitive, &stem.text);
        } else if stem.text.starts_with(char::is_uppercase) {
            analyses.add(&stem.text, Reading::Name, &stem.text);
        } else if takes(&stem, PLURAL) || takes(&stem, FEMININE) {
            add_nominal(&dictionary, &stem, frequencies, &mut analyses);
        }
    }
    Ok(analyses)
}

fn takes(stem: &Word, flag: &str) -> bool {
    stem.flags.iter().any(|own| own == flag)
}

/// A lemma in -s may be its own plural, as "cortafuegos" is.
fn number(form: &str, lemma: &str) -> Agreement {
    match form.ends_with('s') {
        true if form == lemma => Agreement::SINGULAR | Agreement::PLURAL,
        true => Agreement::PLURAL,
        false => Agreement::SINGULAR,
    }
}

/// For a word that has a form for each gender.
fn gendered(form: &str, lemma: &str) -> Agreement {
    let gender = match form.trim_end_matches('s').ends_with('a') {
        true => Agreement::FEMININE | Agreement::FEMININE_PLURAL,
        false => Agreement::MASCULINE | Agreement::MASCULINE_PLURAL,
    };
    gender & number(form, lemma)
}

fn add_nominal(dictionary: &Dictionary, stem: &Word, uses: &Frequencies, analyses: &mut Analyses) {
    let lemma = &stem.text;
    let ends_with_any = |endings: &[&str]| endings.iter().any(|end| lemma.ends_with(end));
    let made_by = |flag| {
        let words = dictionary.apply(flag, lemma).into_iter();
        words.filter(|_| takes(stem, flag)).map(|word| word.text)
    };
    let forms = made_by(PLURAL).chain([lemma.clone()]);
    let feminine: Vec<String> = made_by(FEMININE).collect();
    let has_adverb = uses.is_written(&format!("{}mente", feminine.first().unwrap_or(lemma)));
    let (is_noun, is_adjective) = if let Some(singular) = feminine.first() {
        // An adjective is about as common in either gender.
        let is_lopsided = uses.of(lemma) > 4.0 * uses.of(singular);
        (
            is_lopsided || !(has_adverb || ends_with_any(&NO_NOUN_ENDINGS)),
            true,
        )
    } else {
        let is_adjective = has_adverb || ends_with_any(&ADJECTIVE_ENDINGS);
        (
            !(has_adverb && ends_with_any(&ADJECTIVE_ENDINGS)),
            is_adjective,
        )
    };
    let has_feminine = !feminine.is_empty();
    for form in forms.chain(feminine) {
        // The dictionary gives no noun's gender.
        let agreement = match has_feminine && !is_noun {
            true => gendered(&form, lemma),
            false => number(&form, lemma),
        };
        analyses.agree(&form, agreement);
        if is_noun {
            analyses.add(&form, Reading::Noun, lemma);
        }
        if is_adjective {
            analyses.add(&form, Reading::Adjective, lemma);
        }
    }
}
