//! A language's `grammar.txt`: its function words, abbreviations and endings.
//!
//! Each entry is a name, a colon and words. A line that is indented goes on with the entry above.

use mw_core::language::{Class, Head};
use rust_stemmers::Algorithm;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::lexicon::{Reading, fold};

const COMMON: &str = include_str!("../data/common.txt");

/// Words as [`fold`] spells them.
pub(crate) type Words = FxHashSet<String>;

/// When the full stop after an abbreviation belongs to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Abbreviation {
    /// Something always follows it in its sentence.
    Leads,
    MayEnd,
    BeforeNumber,
}

/// What an ending says of a word that the lexicon lacks.
#[derive(Clone, Debug)]
pub(crate) struct Ending {
    pub reading: Reading,
    /// What the lemma has in its place.
    pub lemma: String,
}

#[derive(Debug, Default)]
pub(crate) struct Grammar {
    pub head: Option<Head>,
    pub stemmer: Option<Algorithm>,
    pub capitalises_nouns: bool,
    pub has_compounds: bool,
    pub has_dotted_ordinals: bool,
    pub function_words: FxHashMap<String, Class>,
    pub abbreviations: FxHashMap<String, Abbreviation>,
    pub endings: FxHashMap<String, Ending>,
    pub english: Words,
    pub elided: Words,
    pub enclitics: Words,
    pub defines: Words,
    pub copulas: Words,
    pub names: Words,
    pub numerals: Words,
    pub vague: Words,
    pub nouns_after: Words,
    pub verbs_after: Words,
    pub verbs_before: Words,
    pub first_parts: Words,
    pub prefixes: Words,
    pub suffixes: Words,
    pub attributive: Vec<String>,
    pub oblique: Vec<String>,
    pub derived: Vec<String>,
    pub relational: Vec<String>,
    pub links: Vec<String>,
    pub dropped: Vec<String>,
}

impl Grammar {
    pub fn parse(text: &str) -> Result<Self, String> {
        let (mut grammar, mut name) = (Self::default(), "");
        for line in COMMON.lines().chain(text.lines()) {
            let mut words = line.split('#').next().unwrap_or_default();
            if words.starts_with(|c: char| !c.is_whitespace()) {
                let entry = words.split_once(':');
                (name, words) = entry.ok_or_else(|| format!("no colon in {line:?}"))?;
            }
            for word in words.split_whitespace() {
                let added = grammar.add(name, word);
                added.ok_or_else(|| format!("{word:?} cannot stand under {name:?}"))?;
            }
        }
        Ok(grammar)
    }

    fn add(&mut self, name: &str, word: &str) -> Option<()> {
        let mut abbreviation = |kind| _ = self.abbreviations.insert(fold(word), kind);
        match (name, word) {
            ("head", _) => self.head = Some(word.parse().ok()?),
            ("stemmer", _) => self.stemmer = Some(stemmer(word)?),
            ("traits", "capitalised-nouns") => self.capitalises_nouns = true,
            ("traits", "compounds") => self.has_compounds = true,
            ("traits", "dotted-ordinals") => self.has_dotted_ordinals = true,
            ("abbreviations", _) => abbreviation(Abbreviation::Leads),
            ("abbreviations that may end", _) => abbreviation(Abbreviation::MayEnd),
            ("abbreviations before numbers", _) => abbreviation(Abbreviation::BeforeNumber),
            ("NOUN endings", _) => self.add_ending(word, Reading::Noun),
            ("ADJECTIVE endings", _) => self.add_ending(word, Reading::Adjective),
            ("PARTICIPLE endings", _) => self.add_ending(word, Reading::Participle),
            ("VERB endings", _) => self.add_ending(word, Reading::Finite),
            ("ADVERB endings", _) => self.add_ending(word, Reading::Adverb),
            ("english", _) => {
                self.english.insert(fold(word));
                self.function_words.insert(fold(word), Class::Other);
            }
            ("elided", _) => _ = self.elided.insert(fold(word)),
            ("enclitics", _) => _ = self.enclitics.insert(fold(word)),
            ("defines", _) => _ = self.defines.insert(fold(word)),
            ("copulas", _) => _ = self.copulas.insert(fold(word)),
            ("names", _) => _ = self.names.insert(fold(word)),
            ("numerals", _) => _ = self.numerals.insert(fold(word)),
            ("vague", _) => _ = self.vague.insert(fold(word)),
            ("nouns after", _) => self.nouns_after.extend(self.named(word)),
            ("verbs after", _) => self.verbs_after.extend(self.named(word)),
            ("verbs before", _) => self.verbs_before.extend(self.named(word)),
            ("first parts", _) => _ = self.first_parts.insert(fold(word)),
            ("prefixes", _) => _ = self.prefixes.insert(fold(word)),
            ("suffixes", _) => _ = self.suffixes.insert(fold(word)),
            ("attributive", _) => self.attributive.push(word.into()),
            ("oblique", _) => self.oblique.push(word.into()),
            ("derived", _) => self.derived.push(word.into()),
            ("relational", _) => self.relational.push(word.into()),
            ("links", _) => self.links.push(word.into()),
            ("dropped", _) => self.dropped.push(word.into()),
            _ => {
                // Spanish "él" folds to "el", and must not take the article's class away.
                let (word, class) = (fold(word), name.parse().ok()?);
                let earlier = self.function_words.insert(word.clone(), class);
                let clashes = earlier.is_some_and(|earlier| earlier != class);
                return (!clashes || self.english.contains(&word)).then_some(());
            }
        }
        Some(())
    }

    /// The function words of a class, or else the word itself.
    fn named(&self, word: &str) -> Vec<String> {
        let Ok(class) = word.parse::<Class>() else {
            return vec![fold(word)];
        };
        let words = self.function_words.iter().filter(|(_, own)| **own == class);
        words.map(|(word, _)| word.clone()).collect()
    }

    /// Takes `tions>tion`, or `tion` for a lemma's own ending. `isch*` also stands for that ending
    /// with each attributive one after it.
    fn add_ending(&mut self, rule: &str, reading: Reading) {
        let plain = rule.trim_end_matches('*');
        let (ending, lemma) = plain.split_once('>').unwrap_or((plain, plain));
        let declined = self.attributive.iter().filter(|_| plain != rule);
        for suffix in declined.map(String::as_str).chain([""]) {
            let lemma = lemma.to_owned();
            let entry = self.endings.entry(format!("{ending}{suffix}"));
            entry.or_insert(Ending { reading, lemma });
        }
    }
}

fn stemmer(name: &str) -> Option<Algorithm> {
    Some(match name {
        "danish" => Algorithm::Danish,
        "dutch" => Algorithm::Dutch,
        "finnish" => Algorithm::Finnish,
        "french" => Algorithm::French,
        "german" => Algorithm::German,
        "hungarian" => Algorithm::Hungarian,
        "italian" => Algorithm::Italian,
        "norwegian" => Algorithm::Norwegian,
        "portuguese" => Algorithm::Portuguese,
        "romanian" => Algorithm::Romanian,
        "spanish" => Algorithm::Spanish,
        "swedish" => Algorithm::Swedish,
        "turkish" => Algorithm::Turkish,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_in_the_file_is_named() {
        let error = |text| Grammar::parse(text).unwrap_err();
        assert_eq!(error("ARTICLE: le"), r#""le" cannot stand under "ARTICLE""#);
        assert_eq!(
            error("head: middle"),
            r#""middle" cannot stand under "head""#
        );
        assert_eq!(
            error("DETERMINER: el\nOTHER: él"),
            r#""él" cannot stand under "OTHER""#
        );
        assert_eq!(error("le la"), r#"no colon in "le la""#);
    }
}
