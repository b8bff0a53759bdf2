//! French classes and lemmas, from the tagged entries of Debian's hunspell-fr-classical.

use anyhow::Result;
use mw_core::language::Agreement;
use mw_latin::lexicon::Reading;

use super::hunspell::{Dictionary, Word};
use super::{Analyses, Sources};
use crate::lexicon::read;

const CREDIT: &str = "\
The classes and lemmas in this lexicon come from the French dictionary of Dicollecte (Grammalecte),
version 7.0, and are under its licence. `cargo xtask build-lexicon` makes the lexicon from that
source, which Debian packages as hunspell-fr-classical. The package's copyright file follows.

";

pub(super) fn licence(sources: &Sources<'_>) -> Result<String> {
    Ok(CREDIT.to_owned() + &read(sources.share, "doc/hunspell-fr-classical/copyright")?)
}

pub(super) fn analyses(sources: &Sources<'_>) -> Result<Analyses> {
    let dictionary = Dictionary::read(&sources.share.join("hunspell"), "fr")?;
    let mut analyses = Analyses::default();
    for stem in &dictionary.stems {
        // The prefixes are elided words, and the multiples of units.
        let suffixes = stem.flags.iter().filter(|flag| !dictionary.is_prefix(flag));
        let mut forms: Vec<Word> = suffixes
            .flat_map(|flag| dictionary.apply(flag, &stem.text))
            .collect();
        if forms.is_empty() {
            forms.push(stem.clone());
        }
        let first_with = |fields: &[&str]| {
            let found = (forms.iter()).find(|form| fields.iter().all(|field| form.has(field)));
            found.map_or(&stem.text, |form| &form.text)
        };
        for form in &forms {
            let mut add = |reading: Reading, lemma| {
                analyses.add(&form.text, reading, lemma);
                if reading.is_nominal() {
                    analyses.agree(&form.text, agreement(stem, form));
                }
            };
            if stem.has("po:v") {
                match () {
                    () if form.has("po:ppas") => add(Reading::Participle, first_with(&["po:ppas"])),
                    () if form.has("po:infi") => add(Reading::Infinitive, &stem.text),
                    () => add(Reading::Finite, &stem.text),
                }
                continue;
            }
            // A feminine noun is a word of its own: an "éolienne" is no "éolien".
            let lemma = if stem.has("po:nom") && form.has("is:fem") {
                first_with(&["is:fem", "is:sg"])
            } else {
                &stem.text
            };
            for (field, reading) in [
                ("po:nom", Reading::Noun),
                ("po:adj", Reading::Adjective),
                ("po:adv", Reading::Adverb),
                ("po:npr", Reading::Name),
                ("po:prn", Reading::Name),
                ("po:patr", Reading::Name),
            ] {
                if stem.has(field) {
                    add(reading, lemma);
                }
            }
        }
    }
    Ok(analyses)
}

/// A stem's fields hold for all its forms. What neither names may be anything.
fn agreement(stem: &Word, form: &Word) -> Agreement {
    let ruled_out = [
        ("is:mas", Agreement::FEMININE | Agreement::FEMININE_PLURAL),
        ("is:fem", Agreement::MASCULINE | Agreement::MASCULINE_PLURAL),
        ("is:sg", Agreement::PLURAL),
        ("is:pl", Agreement::SINGULAR),
    ];
    let named = (ruled_out.into_iter()).filter(|(field, _)| stem.has(field) || form.has(field));
    let open = Agreement::MASCULINE | Agreement::FEMININE | Agreement::PLURAL;
    named.fold(open, |open, (_, others)| open - others)
}
