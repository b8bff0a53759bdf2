//! German classes and lemmas, from spaCy's table of lemmas and its frequencies with case.
//!
//! A capital tells a noun, and the endings in a lemma's forms tell an adjective from a verb.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use anyhow::Result;
use mw_latin::lexicon::{Reading, fold};

use super::{Analyses, Frequencies, Sources, spacy};

const AGREEMENT: [&str; 5] = ["e", "em", "en", "er", "es"];

const VOWELS: [char; 9] = ['a', 'e', 'i', 'o', 'u', 'y', 'ä', 'ö', 'ü'];

/// Below these log-odds, a word's capital comes from the start of a sentence.
const NOUN_ODDS: f64 = -1.8;

/// Above these, it is a noun far more often than a verb.
const NO_VERB_ODDS: f64 = 2.0;

/// The logarithm of each word's probability, with its case.
struct Cased(HashMap<String, f64>);

impl Cased {
    /// The log-odds that the word has a capital.
    fn capital_odds(&self, word: &str) -> f64 {
        let log = |word: String| self.0.get(&word).copied().unwrap_or(-20.0);
        let (first, rest) = word.split_at(word.ceil_char_boundary(1));
        log(first.to_uppercase() + rest) - log(word.to_lowercase())
    }
}

/// The listed noun that a form belongs to, or else the form itself.
fn singular(form: &str, nouns: &HashSet<&str>) -> String {
    let stems = ["", "n", "s", "e", "en", "es", "er", "ern"].map(|end| form.strip_suffix(end));
    let plain = |stem: &str| stem.replace('ä', "a").replace('ö', "o").replace('ü', "u");
    let mut singulars = stems
        .into_iter()
        .flatten()
        .flat_map(|stem| [stem.to_owned(), plain(stem)]);
    let found = singulars.find(|singular| nouns.contains(singular.as_str()));
    found.unwrap_or_else(|| form.to_owned())
}

/// Mends two habits of the table that would part a noun from its plural.
fn mend(lemmas: &mut BTreeMap<String, String>, uses: &Frequencies) {
    let listed = lemmas.clone();
    // It has the spelling from before 1996, in which "Prozesse" belongs to "Prozeß".
    let old = listed.iter().filter(|(form, _)| !form.contains('ß'));
    let short_vowels: HashSet<&str> =
        (old.filter_map(|(_, lemma)| lemma.strip_suffix('ß'))).collect();
    for lemma in lemmas.values_mut() {
        if let Some(stem) = lemma.strip_suffix('ß').filter(|s| short_vowels.contains(s)) {
            *lemma = format!("{stem}ss");
        }
        // It makes a noun of each verb, as "das Stunden". A real one has a genitive in use.
        let of_noun = listed.get(lemma).filter(|noun| is_capital(noun));
        if let Some(noun) = of_noun.filter(|_| lemma.ends_with("en"))
            && uses.of(&format!("{lemma}s")) == 0.0
        {
            lemma.clone_from(noun);
        }
    }
    for stem in short_vowels {
        lemmas.insert(format!("{stem}ß"), format!("{stem}ss"));
    }
}

fn is_capital(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

pub(super) fn analyses(sources: &Sources<'_>, frequencies: &Frequencies) -> Result<Analyses> {
    let mut lemmas = spacy::table(sources, "de_lemma_lookup")?;
    mend(&mut lemmas, frequencies);
    let cased = Cased(spacy::table(sources, "de_lexeme_prob")?);
    let declined = lemmas
        .iter()
        .filter(|(form, _)| form.ends_with("em") || form.ends_with("es"));
    let adjectives: HashSet<&String> = declined.map(|(_, lemma)| lemma).collect();
    let is_verb =
        |lemma: &String| lemma.ends_with('n') && !adjectives.contains(lemma) && !is_capital(lemma);
    let nouns: HashSet<&str> = lemmas
        .values()
        .map(String::as_str)
        .filter(|lemma| is_capital(lemma))
        .collect();
    let mut analyses = Analyses::default();
    for (form, lemma) in &lemmas {
        if is_capital(form) && cased.capital_odds(form) < NOUN_ODDS {
            continue;
        } else if is_capital(form) && !is_capital(lemma) {
            // The table gives a plural to a verb if it can, as "Blätter" to "blättern".
            analyses.add(form, Reading::Noun, &singular(form, &nouns));
        } else if is_capital(lemma) {
            // The table also joins a feminine to its masculine.
            let feminine = form.strip_suffix("nen").unwrap_or(form);
            let is_feminine = feminine.ends_with("in") && feminine.len() > lemma.len();
            let lemma = if is_feminine { feminine } else { lemma };
            analyses.add(form, Reading::Noun, lemma);
            analyses.add(lemma, Reading::Noun, lemma);
        } else if is_verb(lemma) {
            if cased.capital_odds(form) < NO_VERB_ODDS {
                analyses.add(form, Reading::Finite, lemma);
            }
            if cased.capital_odds(lemma) < NO_VERB_ODDS {
                analyses.add(lemma, Reading::Infinitive, lemma);
            }
        } else {
            let is_participle = lemma.ends_with("end") || lemmas.get(lemma).is_some_and(is_verb);
            let reading = if is_participle {
                Reading::Participle
            } else {
                Reading::Adjective
            };
            // A comparative or a superlative keeps its own lemma.
            let base = AGREEMENT
                .iter()
                .find_map(|ending| form.strip_suffix(ending));
            let compared = base.filter(|base| {
                base.len() > lemma.len() && (base.ends_with("er") || base.ends_with("st"))
            });
            analyses.add(form, reading, compared.unwrap_or(lemma));
            analyses.add(lemma, reading, lemma);
            // The table gives "installierte" to the verb alone.
            for ending in AGREEMENT.iter().filter(|_| is_participle) {
                analyses.add(&format!("{lemma}{ending}"), reading, lemma);
            }
        }
    }
    add_unlisted_forms(&nouns, &cased, frequencies, &mut analyses);
    add_unlisted(&cased, frequencies, &mut analyses);
    Ok(analyses)
}

/// "Ausdrück" for "Ausdruck", and "Bäum" for "Baum".
fn with_umlaut(noun: &str) -> Option<String> {
    let last = noun.rfind(VOWELS)?;
    let at = last - usize::from(noun[..last].ends_with('a') && noun[last..].starts_with('u'));
    let vowel = ["ä", "ö", "ü"]["aou".find(noun[at..].chars().next()?)?];
    Some([&noun[..at], vowel, &noun[at + 1..]].concat())
}

/// Adds the plurals and genitives that the table lacks for its own nouns. Forms in -er and
/// plain -e are left out, as many are other words: "Lüfter" is no plural of "Luft".
fn add_unlisted_forms(
    nouns: &HashSet<&str>,
    cased: &Cased,
    uses: &Frequencies,
    analyses: &mut Analyses,
) {
    let takes_endings = |noun: &&&str| noun.chars().count() > 3 && !noun.ends_with(VOWELS);
    for noun in BTreeSet::from_iter(nouns.iter().filter(takes_endings)) {
        let plain = ["en", "es"].map(|ending| format!("{noun}{ending}"));
        let changed = with_umlaut(noun).map(|stem| ["e", "en"].map(|end| format!("{stem}{end}")));
        for form in plain.into_iter().chain(changed.into_iter().flatten()) {
            let mut known = analyses.0.get(&fold(&form)).into_iter().flatten();
            // A far commoner word is no form of this one.
            let is_rarer = (f64::MIN_POSITIVE..2.0 * uses.of(noun)).contains(&uses.of(&form));
            if is_rarer
                && cased.capital_odds(&form) > 0.0
                && known.all(|(reading, _)| !reading.is_nominal())
            {
                analyses.add(&form, Reading::Noun, noun);
            }
        }
    }
}

/// Adds the nouns and adjectives that the table lacks, where general text shows their forms.
fn add_unlisted(cased: &Cased, uses: &Frequencies, analyses: &mut Analyses) {
    let is_capitalised = |word: &str| cased.capital_odds(word) > 0.0;
    // A shorter word comes first, so that it claims its inflected forms.
    let mut words: Vec<String> = cased.0.keys().map(|word| word.to_lowercase()).collect();
    words.retain(|word| word.len() > 3 && uses.of(word) > 0.0);
    words.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
    words.dedup();
    for lemma in &words {
        let is_noun = is_capitalised(lemma);
        let own = match () {
            () if is_noun => Reading::Noun,
            () if analyses.0.contains_key(lemma) => Reading::Participle,
            () => Reading::Adjective,
        };
        let is_listed = |word: &str| {
            let mut known = analyses.0.get(word).into_iter().flatten();
            known.any(|(reading, _)| reading.is_nominal() && (*reading == Reading::Noun) == is_noun)
        };
        if is_listed(lemma) {
            continue;
        }
        if is_noun && let Some(singular) = singular_of_compound(lemma, analyses, uses) {
            analyses.add(lemma, own, &singular);
            analyses.add(&singular, own, &singular);
            continue;
        }
        let endings: &[&str] = match () {
            () if !is_noun => &AGREEMENT,
            () if lemma.ends_with('e') => &["n", "s"],
            () if lemma.ends_with("er") || lemma.ends_with("el") => &["n", "s"],
            () => &["e", "en", "es", "s"],
        };
        let forms: Vec<String> = (endings.iter())
            .map(|ending| format!("{lemma}{ending}"))
            .filter(|form| uses.of(form) > 0.0 && is_capitalised(form) == is_noun)
            .filter(|form| !is_listed(form))
            .collect();
        // Names have a genitive in -s too.
        let telling = forms
            .iter()
            .filter(|form| form[lemma.len()..] != *"s")
            .count();
        if telling >= if is_noun { 1 } else { 3 } {
            for form in forms.iter().chain([lemma]) {
                analyses.add(form, own, lemma);
            }
        }
    }
}

/// "Windrad" for "Windräder", if the word's last part is a form of a known noun.
fn singular_of_compound(word: &str, analyses: &Analyses, uses: &Frequencies) -> Option<String> {
    let mut cuts = word
        .char_indices()
        .skip(3)
        .filter(|(cut, _)| word.len() - cut > 4);
    cuts.find_map(|(cut, _)| {
        let (start, end) = word.split_at(cut);
        let nouns = || {
            analyses
                .0
                .get(end)
                .into_iter()
                .flatten()
                .filter(|(reading, _)| *reading == Reading::Noun)
        };
        let mut singulars = nouns().map(|(_, lemma)| format!("{start}{lemma}"));
        let is_inflected = nouns().all(|(_, lemma)| lemma != end);
        singulars.find(|singular| is_inflected && uses.of(singular) > 0.0)
    })
}
