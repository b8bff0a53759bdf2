//! German classes and lemmas: nouns from Wiktionary, and the rest from spaCy's table of lemmas and
//! its frequencies with case.
//!
//! A capital tells a noun, and the endings in a lemma's forms tell an adjective from a verb.

use std::collections::{BTreeMap, HashMap, HashSet};

use anyhow::Result;
use mw_core::language::Agreement;
use mw_latin::lexicon::{Reading, fold};

use super::wiktionary::{self, Noun};
use super::{Analyses, Frequencies, Sources, spacy};

/// An adjective's endings, each with the nouns that it stands before in a headword.
const DECLENSION: [(&str, Agreement); 5] = [
    ("e", Agreement::FEMININE.union(Agreement::PLURAL)),
    ("em", Agreement::empty()),
    ("en", Agreement::empty()),
    ("er", Agreement::MASCULINE),
    ("es", Agreement::NEUTER),
];

/// Below these log-odds, a word's capital comes from the start of a sentence.
const NOUN_ODDS: f64 = -1.8;

/// Above these, it is a noun too often to take the lemma of a verb or an adjective.
const MOSTLY_NOUN_ODDS: f64 = -0.7;

/// Above these, it is a noun far more often than a verb.
const NO_VERB_ODDS: f64 = 2.0;

/// A noun loses a form that it shares with one that is so many times commoner.
const RIVAL_RATIO: f64 = 2.0;

/// A noun in -um counts as so many times rarer when it claims its Latin plural.
const LATIN_HANDICAP: f64 = 5.0;

/// About how many times commoner a noun is than its genitive.
const USES_PER_GENITIVE: f64 = 30.0;

/// From so many uses per billion, a word in lower case is no command and no misspelled noun.
const LEAST_ADVERB_USES: f64 = 1_000.0;

/// Added to each probability, since the table has a rare word in one case alone by chance.
const SMOOTHING: f64 = 1e-7;

/// The logarithm of each word's probability, with its case.
struct Cased(HashMap<String, f64>);

impl Cased {
    /// The log-odds that the word has a capital.
    fn capital_odds(&self, word: &str) -> f64 {
        let log = |word: String| (self.0.get(&word).map_or(0.0, |log| log.exp()) + SMOOTHING).ln();
        let (first, rest) = word.split_at(word.ceil_char_boundary(1));
        log(first.to_uppercase() + rest) - log(word.to_lowercase())
    }

    /// Its words that general text uses, in lower case, shortest first.
    fn words(&self, uses: &Frequencies) -> Vec<String> {
        let mut words: Vec<String> = self.0.keys().map(|word| word.to_lowercase()).collect();
        words.retain(|word| word.len() > 3 && uses.is_written(word));
        words.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        words.dedup();
        words
    }
}

fn is_capital(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

pub(super) fn analyses(
    sources: &Sources<'_>,
    uses: &Frequencies,
    english: &Frequencies,
) -> Result<Analyses> {
    let lemmas = spacy::table(sources, "de_lemma_lookup")?;
    let cased = Cased(spacy::table(sources, "de_lexeme_prob")?);
    let mut analyses = Analyses::default();
    add_nouns(&wiktionary::nouns(sources)?, &cased, uses, &mut analyses);
    let nouns: Vec<String> = analyses.readings.keys().cloned().collect();
    add_other_nouns(&lemmas, &cased, &mut analyses);
    add_verbs_and_adjectives(&lemmas, &cased, uses, &mut analyses);
    let words = cased.words(uses);
    for word in &words {
        add_unlisted(word, &cased, uses, &mut analyses);
    }
    settle_shared_forms(&nouns, &cased, &mut analyses);
    // No table lists the adverbs. They are what is left of the common words without a capital.
    for word in &words {
        if analyses.of(word).is_empty()
            && cased.capital_odds(word) < 0.0
            && uses.of(word) >= LEAST_ADVERB_USES
            && !uses.is_english(word, english)
        {
            analyses.add(word, Reading::Adverb, word);
        }
    }
    Ok(analyses)
}

fn add_nouns(nouns: &[Noun], cased: &Cased, uses: &Frequencies, analyses: &mut Analyses) {
    let mut claims: BTreeMap<&str, Vec<(&Noun, Agreement)>> = BTreeMap::new();
    for noun in nouns {
        for (form, agreement) in &noun.forms {
            claims.entry(form).or_default().push((noun, *agreement));
        }
    }
    claims.retain(|form, _| cased.capital_odds(form) >= NOUN_ODDS);
    for (form, claims) in claims {
        // A Latin plural yields: "Studien" goes with "Studie", and "Daten" stays "Daten".
        let merit = |noun: &Noun| match &noun.lemma {
            // "Tasten" and "Leisten" are mostly plurals, so only the genitive tells their own uses.
            lemma if lemma.ends_with("en") && noun.has(Agreement::SINGULAR) => {
                uses.of(&format!("{lemma}s")) * USES_PER_GENITIVE
            }
            lemma if lemma.ends_with("um") && !form.starts_with(lemma) => {
                uses.of(lemma) / LATIN_HANDICAP
            }
            lemma => uses.of(lemma),
        };
        let best = claims
            .iter()
            .map(|(noun, _)| merit(noun))
            .fold(0.0, f64::max);
        for (noun, agreement) in claims {
            analyses.agree(form, agreement);
            if merit(noun) >= best / RIVAL_RATIO {
                analyses.add(form, Reading::Noun, &noun.lemma);
            }
        }
    }
}

/// Adds the forms that Wiktionary lacks: those of places, of the spelling from before 1996, and
/// old datives.
fn add_other_nouns(lemmas: &BTreeMap<String, String>, cased: &Cased, analyses: &mut Analyses) {
    let of_nouns = || lemmas.iter().filter(|(_, lemma)| is_capital(lemma));
    let noun = |analyses: &Analyses, form: &str| Some(analyses.of(&fold(form)).first()?.1.clone());
    for (form, lemma) in of_nouns().filter(|(_, lemma)| lemma.ends_with('ß')) {
        // "Prozesse" belongs to "Prozeß" there.
        let new = lemma.replace('ß', "ss");
        if form.starts_with(&new) && noun(analyses, lemma).is_none() {
            analyses.add(lemma, Reading::Noun, &new);
            analyses.add(&new, Reading::Noun, &new);
        }
    }
    for (form, lemma) in of_nouns() {
        // The table joins a feminine to its masculine.
        let is_feminine = form.trim_end_matches("nen").ends_with("in");
        if cased.capital_odds(form) >= NOUN_ODDS && !is_feminine && noun(analyses, form).is_none() {
            let lemma = noun(analyses, lemma).unwrap_or_else(|| lemma.clone());
            analyses.add(form, Reading::Noun, &lemma);
            analyses.add(&lemma, Reading::Noun, &lemma);
        }
    }
}

/// Chooses the lemma of each form that a noun shares with another class. `nouns` are the forms that
/// Wiktionary has, in order.
fn settle_shared_forms(nouns: &[String], cased: &Cased, analyses: &mut Analyses) {
    // spaCy makes a noun of any adjective, which must not part "geologische" from its other forms.
    for (form, readings) in &mut analyses.readings {
        let is_adjective =
            |(reading, _): &&(Reading, _)| *reading != Reading::Noun && reading.is_nominal();
        if let Some((_, lemma)) = readings.iter().find(is_adjective).cloned()
            && readings[0].0 == Reading::Noun
            && nouns.binary_search(form).is_err()
        {
            readings[0].1 = lemma;
        }
    }
    // The plural in -n must go where its singular goes.
    let is_mostly_noun = |form: &str| cased.capital_odds(form) > MOSTLY_NOUN_ODDS;
    for noun in nouns {
        let singular = noun.strip_suffix('n').filter(|rest| rest.ends_with('e'));
        let is_plural_of = |singular: &&str| analyses.of(noun)[0].1 == *singular;
        if is_mostly_noun(noun) || singular.filter(is_plural_of).is_some_and(is_mostly_noun) {
            keep_apart(analyses.readings.entry(noun.clone()).or_default());
        }
    }
}

/// The lexicon has no case, and one lemma for a form. A noun such as "Dichte" must keep its own,
/// or it would be counted with "dicht".
fn keep_apart(readings: &mut [(Reading, String)]) {
    if let [(_, noun), others @ ..] = readings {
        let others = (others.iter_mut()).filter(|(reading, _)| *reading != Reading::Noun);
        others.for_each(|(_, lemma)| lemma.clone_from(noun));
    }
}

fn add_verbs_and_adjectives(
    lemmas: &BTreeMap<String, String>,
    cased: &Cased,
    uses: &Frequencies,
    analyses: &mut Analyses,
) {
    let declined = (lemmas.iter()).filter(|(form, _)| form.ends_with("em") || form.ends_with("es"));
    let adjectives: HashSet<&String> = declined.map(|(_, lemma)| lemma).collect();
    let is_verb =
        |lemma: &String| lemma.ends_with('n') && !adjectives.contains(lemma) && !is_capital(lemma);
    let in_lower_case =
        |(form, lemma): &(&String, &String)| !is_capital(form) && !is_capital(lemma);
    for (form, lemma) in lemmas.iter().filter(in_lower_case) {
        if is_verb(lemma) {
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
            // The stem may differ from the lemma: "flexiblen", "hohen".
            let stem = DECLENSION
                .iter()
                .find_map(|(end, _)| form.strip_suffix(end).filter(|stem| stem.len() > 2));
            // A comparative or a superlative keeps its own lemma.
            let compared = stem.filter(|stem| {
                stem.len() > lemma.len() && (stem.ends_with("er") || stem.ends_with("st"))
            });
            analyses.add(form, reading, compared.unwrap_or(lemma));
            analyses.add(lemma, reading, lemma);
            // The table lacks many a form in -e, and gives "installierte" to the verb alone.
            if let Some(stem) = stem.filter(|_| form != lemma && !form.ends_with("er")) {
                decline(stem, reading, compared.unwrap_or(lemma), uses, analyses);
            }
        }
    }
}

fn decline(stem: &str, reading: Reading, lemma: &str, uses: &Frequencies, analyses: &mut Analyses) {
    for (ending, agreement) in DECLENSION {
        let form = format!("{stem}{ending}");
        if reading == Reading::Participle || uses.is_written(&form) || uses.is_written(lemma) {
            analyses.add(&form, reading, lemma);
            analyses.agree(&form, agreement | Agreement::OBLIQUE);
        }
    }
}

/// Adds a noun or an adjective that the sources lack, if general text shows its forms. A shorter
/// word must come first, so that it claims them.
fn add_unlisted(lemma: &str, cased: &Cased, uses: &Frequencies, analyses: &mut Analyses) {
    let is_capitalised = |word: &str| cased.capital_odds(word) > 0.0;
    let is_noun = is_capitalised(lemma);
    let is_listed = |word: &str| {
        let mut known = analyses.of(word).iter();
        known.any(|(reading, _)| reading.is_nominal() && (*reading == Reading::Noun) == is_noun)
    };
    // A compound is declined as its last part is, which `mw-latin` looks up.
    let mut last_parts = lemma.char_indices().skip(3).map(|(cut, _)| &lemma[cut..]);
    if is_listed(lemma) || (is_noun && last_parts.any(|part| part.len() > 3 && is_listed(part))) {
        return;
    }
    let endings: &[&str] = match () {
        () if !is_noun => &DECLENSION.map(|(ending, _)| ending),
        () if lemma.ends_with('e') || lemma.ends_with("er") || lemma.ends_with("el") => &["n", "s"],
        () => &["e", "en", "es", "s"],
    };
    let forms: Vec<String> = (endings.iter())
        .map(|ending| format!("{lemma}{ending}"))
        .filter(|form| uses.is_written(form) && is_capitalised(form) == is_noun)
        .filter(|form| !is_listed(form))
        .collect();
    // The stem of "tragen" is no adjective, though "trage" and "tragen" look like its forms.
    let is_verb = (analyses.of(&format!("{lemma}en")).iter())
        .any(|(reading, _)| *reading == Reading::Infinitive);
    // Names have a genitive in -s too.
    if is_noun && forms.iter().any(|form| form[lemma.len()..] != *"s") {
        forms
            .iter()
            .for_each(|form| analyses.add(form, Reading::Noun, lemma));
        analyses.add(lemma, Reading::Noun, lemma);
    } else if !is_noun && forms.len() >= 3 && !is_verb {
        let reading = match analyses.of(lemma) {
            [] => Reading::Adjective,
            _ => Reading::Participle,
        };
        analyses.add(lemma, reading, lemma);
        decline(lemma, reading, lemma, uses, analyses);
    }
}
