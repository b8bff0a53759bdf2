//! Turns WordNet's database into one entry for each written form.
//!
//! The files' layout is in the manual pages wndb(5WN) and cntlist(5WN).

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;

use anyhow::{Context, Result};
use mw_en::lexicon::{ALL_USES, Entry, IRREGULAR, PLURAL_ENDINGS, irregular_prefix};

use super::read;

const PARTS_OF_SPEECH: [&str; 4] = ["noun", "verb", "adj", "adv"];
const NOUN: usize = 0;
const VERB: usize = 1;
const ADJECTIVE: usize = 2;

/// The uses credited to each sense besides its tagged ones, since most senses have none.
const USES_PER_SENSE: f64 = 0.5;

/// How a lemma's uses divide among its forms, roughly, in running text.
const SINGULAR: f64 = 0.75;
const PLURAL: f64 = 0.25;
const BARE_VERB: f64 = 0.3;
const THIRD_PERSON: f64 = 0.12;
const PAST: f64 = 0.4;
const GERUND: f64 = 0.18;
const COMPARED: f64 = 0.05;

#[derive(Default)]
struct Lemma {
    uses: [f64; 4],
    senses: u32,
    first_noun_sense: Option<String>,
    category: u8,
    is_common_noun: bool,
    is_relational: bool,
    heads: u32,
    modifies: u32,
    glosses: u32,
    books: f64,
}

/// For each part of speech, each lemma's irregular forms.
type Irregular = [HashMap<String, Vec<String>>; 4];

#[derive(Default)]
struct Form<'a> {
    uses: [f64; 4],
    /// The lemma with the most uses behind this form.
    main: Option<(f64, &'a str)>,
    /// The likeliest noun behind it.
    noun: Option<(f64, &'a str)>,
    is_participle: bool,
}

/// The lexicon's entries and WordNet's licence. `books` has words with their uses per billion.
pub fn lexicon(folder: &Path, books: &[(String, f64)]) -> Result<(BTreeMap<String, u64>, String)> {
    let (mut lemmas, glosses) = read_lemmas(folder)?;
    let irregular = read_irregular(folder)?;
    let main_lemmas: HashMap<String, String> = forms(&lemmas, &irregular)
        .into_iter()
        .filter_map(|(text, form)| Some((text, form.main?.1.to_owned())))
        .collect();
    for word in glosses.split(|c: char| !c.is_alphabetic()) {
        if let Some(lemma) = main_lemmas
            .get(word)
            .and_then(|lemma| lemmas.get_mut(lemma))
        {
            lemma.glosses += 1;
        }
    }
    for (word, uses) in books {
        if let Some(lemma) = main_lemmas
            .get(word)
            .and_then(|lemma| lemmas.get_mut(lemma))
        {
            lemma.books += uses;
        }
    }

    let mut entries = BTreeMap::new();
    for (text, form) in forms(&lemmas, &irregular) {
        let singular = form.noun.map_or(text.as_str(), |(_, lemma)| lemma);
        let entry = entry(&text, &form, singular, &lemmas);
        if entry.plural == IRREGULAR {
            entries.insert(irregular_prefix(&text) + singular, 0);
        }
        entries.insert(text, entry.pack());
    }
    let header = read(folder, "index.adv")?;
    let licence = header.lines().take_while(|line| line.starts_with(' '));
    Ok((
        entries,
        licence
            .map(|line| {
                line.trim()
                    .trim_start_matches(char::is_numeric)
                    .trim()
                    .to_owned()
                    + "\n"
            })
            .collect(),
    ))
}

/// The fingerprints of the nouns of several words, sorted.
pub fn compounds(folder: &Path) -> Result<Vec<u8>> {
    let index = read(folder, "index.noun")?;
    let nouns = records(&index).filter_map(|line| line.split(' ').next());
    let fingerprints: BTreeSet<_> = nouns
        .filter(|noun| noun.contains('_'))
        .map(mw_en::compounds::fingerprint)
        .collect();
    Ok(fingerprints.into_iter().flatten().collect())
}

fn entry(text: &str, form: &Form<'_>, singular: &str, lemmas: &BTreeMap<String, Lemma>) -> Entry {
    let main = &lemmas[form.main.map_or(text, |(_, lemma)| lemma)];
    let noun = form.noun.map(|(_, lemma)| &lemmas[lemma]);
    let total: f64 = form.uses.iter().sum();
    let [nouns, verb, adjective, adverb] = form
        .uses
        .map(|uses| (uses / total * f64::from(ALL_USES) + 0.85).floor() as u8);
    let log = |count: u32| (2.0 * f64::from(count + 1).log2()).round() as u8;
    let is_regular = |(ending, replacement): &(&str, &str)| {
        text.strip_suffix(ending)
            .is_some_and(|stem| singular.strip_suffix(replacement) == Some(stem))
    };
    Entry {
        noun: nouns,
        verb,
        adjective,
        adverb,
        plural: if singular == text {
            0
        } else {
            PLURAL_ENDINGS
                .iter()
                .position(is_regular)
                .map_or(IRREGULAR, |index| index as u8 + 1)
        },
        participle: form.is_participle.into(),
        proper: noun.is_some_and(|noun| !noun.is_common_noun).into(),
        relational: (main.is_relational && adjective > 0).into(),
        category: noun.map_or(0, |noun| noun.category),
        senses: log(main.senses),
        glosses: log(main.glosses),
        books: log(main.books as u32),
        heads: log(noun.map_or(0, |noun| noun.heads)),
        modifies: log(lemmas.get(text).map_or(0, |lemma| lemma.modifies)),
    }
}

fn forms<'a>(
    lemmas: &'a BTreeMap<String, Lemma>,
    irregular: &Irregular,
) -> BTreeMap<String, Form<'a>> {
    let mut forms: BTreeMap<String, Form<'a>> = BTreeMap::new();
    for (text, lemma) in lemmas {
        for (part, &uses) in lemma
            .uses
            .iter()
            .enumerate()
            .filter(|(_, uses)| **uses > 0.0)
        {
            let exceptions = irregular[part].get(text).map_or(&[][..], Vec::as_slice);
            for (inflected, share, is_participle) in inflections(text, part, exceptions, lemma) {
                // "physics" and "ethics" are no plurals.
                let is_own_noun = inflected.ends_with("ics")
                    && lemmas
                        .get(&inflected)
                        .is_some_and(|own| own.uses[NOUN] > 0.0 && uses < 5.0);
                // "bases" is the plural of "base" in many compounds, and of "basis" in few.
                let is_outnumbered = exceptions.contains(&inflected)
                    && (inflected
                        .strip_suffix('s')
                        .and_then(|regular| lemmas.get(regular)))
                    .is_some_and(|regular| regular.heads > 2 * lemma.heads + 2);
                let claim = if inflected == *text {
                    uses
                } else if is_own_noun || is_outnumbered {
                    0.0
                } else if exceptions.contains(&inflected) {
                    3.0 * uses
                } else {
                    1.01 * uses
                };
                let form = forms.entry(inflected).or_default();
                form.uses[part] += uses * share;
                form.is_participle |= is_participle;
                if form.main.is_none_or(|(most, _)| uses * share > most) {
                    form.main = Some((uses * share, text));
                }
                if part == NOUN && form.noun.is_none_or(|(most, _)| claim > most) {
                    form.noun = Some((claim, text));
                }
            }
        }
    }
    forms
}

/// Each form of a lemma, with its share of the lemma's uses and whether it is a past participle.
fn inflections(
    text: &str,
    part: usize,
    exceptions: &[String],
    lemma: &Lemma,
) -> Vec<(String, f64, bool)> {
    let before_y = text
        .strip_suffix('y')
        .filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u']));
    let with_s = match before_y {
        Some(stem) => format!("{stem}ies"),
        None if text.ends_with(['s', 'x', 'z']) || text.ends_with("ch") || text.ends_with("sh") => {
            format!("{text}es")
        }
        None => format!("{text}s"),
    };
    let with = |ending: &str| {
        format!(
            "{}{ending}",
            text.strip_suffix('e')
                .filter(|stem| ending != "ing" || !stem.ends_with('e'))
                .unwrap_or(text)
        )
    };
    let mut forms = vec![(
        text.to_owned(),
        [SINGULAR, BARE_VERB, 1.0, 1.0][part],
        false,
    )];
    match part {
        NOUN => {
            forms.extend(exceptions.iter().map(|form| (form.clone(), PLURAL, false)));
            if text.len() > 2 && !text.ends_with("sis") {
                forms.push((with_s, PLURAL, false));
            }
            // WordNet leaves this one to a rule.
            forms.extend(
                text.strip_suffix("man")
                    .filter(|_| lemma.is_common_noun)
                    .map(|stem| (format!("{stem}men"), PLURAL, false)),
            );
        }
        VERB => {
            let (gerunds, others): (Vec<_>, Vec<_>) =
                exceptions.iter().partition(|form| form.ends_with("ing"));
            let (present, past): (Vec<_>, Vec<_>) =
                others.into_iter().partition(|form| form.ends_with('s'));
            // Of "rose" and "risen", only the one in -n can stand before a noun.
            let has_participle_in_n = past
                .iter()
                .any(|form| form.ends_with('n') || form.ends_with("ne"));
            let is_participle =
                |form: &str| !has_participle_in_n || form.ends_with('n') || form.ends_with("ed");
            // WordNet lists "heroes", but leaves "undergoes" to a rule.
            forms.extend((text.ends_with('o')).then(|| (format!("{text}es"), THIRD_PERSON, false)));
            forms.push((
                present.first().map_or(with_s, |form| (*form).clone()),
                THIRD_PERSON,
                false,
            ));
            forms.extend(gerunds.iter().map(|&form| (form.clone(), GERUND, false)));
            forms.extend(
                past.iter()
                    .map(|&form| (form.clone(), PAST / past.len() as f64, is_participle(form))),
            );
            forms.push((
                with("ing"),
                if gerunds.is_empty() {
                    GERUND
                } else {
                    GERUND / 50.0
                },
                false,
            ));
            forms.push((
                with("ed"),
                if past.is_empty() { PAST } else { PAST / 50.0 },
                true,
            ));
        }
        ADJECTIVE if text.len() <= 6 && lemma.uses[ADJECTIVE] > 5.0 && exceptions.is_empty() => {
            forms.extend(["er", "est"].map(|ending| (with(ending), COMPARED, false)));
        }
        _ => forms.extend(
            exceptions
                .iter()
                .map(|form| (form.clone(), COMPARED, false)),
        ),
    }
    forms
}

fn records(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.starts_with(' '))
}

/// The one-word lemmas, and all glosses in lower case.
fn read_lemmas(folder: &Path) -> Result<(BTreeMap<String, Lemma>, String)> {
    let (mut lemmas, mut compounds, mut glosses) =
        (BTreeMap::<String, Lemma>::new(), Vec::new(), String::new());
    for (part, name) in PARTS_OF_SPEECH.iter().enumerate() {
        for line in records(&read(folder, &format!("index.{name}"))?) {
            let fields: Vec<&str> = line.split_whitespace().collect();
            let senses: u32 = fields.get(2).context("a short line in an index")?.parse()?;
            if fields[0].bytes().all(|byte| byte.is_ascii_lowercase()) {
                let lemma = lemmas.entry(fields[0].to_owned()).or_default();
                lemma.senses += senses;
                lemma.uses[part] = USES_PER_SENSE * f64::from(senses);
                if part == NOUN {
                    lemma.first_noun_sense =
                        Some(fields[fields.len() - senses as usize].to_owned());
                }
            }
        }
        for line in records(&read(folder, &format!("data.{name}"))?) {
            let (synset, gloss) = line.split_once('|').context("a synset without a gloss")?;
            glosses.push_str(&gloss.to_lowercase());
            let fields: Vec<&str> = synset.split_whitespace().collect();
            for word in fields[4..]
                .iter()
                .step_by(2)
                .take(usize::from_str_radix(fields[3], 16)?)
            {
                let is_common = !word.contains(char::is_uppercase);
                if let Some(lemma) = lemmas.get_mut(&word.to_lowercase()) {
                    lemma.is_common_noun |= part == NOUN && is_common;
                    lemma.is_relational |= part == ADJECTIVE && fields.contains(&"\\");
                    if part == NOUN && lemma.first_noun_sense.as_deref() == Some(fields[0]) {
                        lemma.category = fields[1].parse()?;
                    }
                } else if part == NOUN && is_common && word.contains('_') {
                    compounds.push((*word).to_owned());
                }
            }
        }
    }
    for compound in compounds {
        for (from_end, word) in compound.rsplit('_').enumerate() {
            if let Some(lemma) = lemmas.get_mut(word) {
                *if from_end == 0 {
                    &mut lemma.heads
                } else {
                    &mut lemma.modifies
                } += 1;
            }
        }
    }
    for line in read(folder, "cntlist.rev")?.lines() {
        let (word, sense) = line
            .split_once('%')
            .context("a count without a sense key")?;
        // Type 5 is an adjective satellite.
        let part = [0, NOUN, VERB, ADJECTIVE, 3, ADJECTIVE][sense[..1].parse::<usize>()?];
        if let Some(lemma) = lemmas.get_mut(word).filter(|lemma| lemma.uses[part] > 0.0) {
            lemma.uses[part] += sense
                .rsplit(' ')
                .next()
                .unwrap_or_default()
                .parse::<f64>()?;
        }
    }
    Ok((lemmas, glosses))
}

fn read_irregular(folder: &Path) -> Result<Irregular> {
    let mut irregular = Irregular::default();
    for (forms, name) in irregular.iter_mut().zip(PARTS_OF_SPEECH) {
        for line in read(folder, &format!("{name}.exc"))?.lines() {
            let (form, lemmas) = line
                .split_once(' ')
                .context("an exception without a lemma")?;
            for lemma in lemmas.split(' ').filter(|lemma| {
                *lemma != form && form.bytes().all(|byte| byte.is_ascii_lowercase())
            }) {
                forms
                    .entry(lemma.to_owned())
                    .or_default()
                    .push(form.to_owned());
            }
        }
    }
    Ok(irregular)
}
