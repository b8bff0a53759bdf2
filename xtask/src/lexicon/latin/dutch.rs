//! Dutch classes and lemmas, from spaCy's lists of lemmas by class and its table of forms.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use mw_latin::lexicon::Reading;

use super::{Analyses, Frequencies, Sources, spacy};

pub(super) fn analyses(sources: &Sources<'_>, frequencies: &Frequencies) -> Result<Analyses> {
    let index: BTreeMap<String, BTreeSet<String>> = spacy::table(sources, "nl_lemma_index")?;
    let lemmas: BTreeMap<String, String> = spacy::table(sources, "nl_lemma_lookup")?;
    let exceptions: BTreeMap<String, BTreeMap<String, Vec<String>>> =
        spacy::table(sources, "nl_lemma_exc")?;
    let (nouns, adjectives) = (&index["noun"], &index["adj"]);
    // The list of verbs lacks common ones such as "voeren", whose forms the table has.
    let conjugated = lemmas.iter().filter(|(form, lemma)| {
        form.ends_with('t') && lemma.ends_with('n') && !form.starts_with(*lemma)
    });
    let conjugated = conjugated.map(|(_, lemma)| lemma);
    let verbs: BTreeSet<&String> = index["verb"].iter().chain(conjugated).collect();
    let is_written = |form: &String| frequencies.is_written(form);
    let mut analyses = Analyses::default();
    let add_declined = |analyses: &mut Analyses, lemma: &str, reading| {
        analyses.add(lemma, reading, lemma);
        for form in with_vowel(lemma, "e").into_iter().filter(is_written) {
            analyses.add(&form, reading, lemma);
        }
    };

    // The lists of nouns and adjectives also hold infinitives, as any of them can serve so.
    // An -s or a -heid tells the nouns and adjectives among them, such as "vermogen" and "eigen".
    let is_own = |lemma: &&String, ending| {
        !verbs.contains(*lemma) || {
            frequencies.of(&format!("{lemma}{ending}")) > frequencies.of(lemma) / 300.0
        }
    };
    for lemma in nouns.iter().filter(|lemma| is_own(lemma, "s")) {
        analyses.add(lemma, Reading::Noun, lemma);
        let mut plurals = with_vowel(lemma, "en");
        plurals.push(format!("{lemma}s"));
        for form in plurals.into_iter().filter(is_written) {
            if lemma.len() > 2 && !nouns.contains(&form) {
                analyses.add(&form, Reading::Noun, lemma);
            }
        }
    }
    for lemma in adjectives.iter().filter(|lemma| is_own(lemma, "heid")) {
        add_declined(&mut analyses, lemma, Reading::Adjective);
    }
    for lemma in &verbs {
        analyses.add(lemma, Reading::Infinitive, lemma);
        add_declined(&mut analyses, &format!("{lemma}d"), Reading::Participle);
    }

    let listed = exceptions.values().flatten();
    let listed = listed.flat_map(|(form, lemmas)| lemmas.iter().map(move |lemma| (form, lemma)));
    for (form, lemma) in lemmas
        .iter()
        .chain(listed)
        .filter(|(form, lemma)| form != lemma)
    {
        let singular = form.strip_suffix('s').unwrap_or(form);
        if verbs.contains(lemma) {
            let has_ge = form.matches("ge").count() > lemma.matches("ge").count();
            let has_d = form.ends_with('d') && !lemma.ends_with("den");
            if (has_ge || has_d) && !form.ends_with('e') {
                add_declined(&mut analyses, form, Reading::Participle);
            } else if !has_ge && !form.ends_with("ende") {
                analyses.add(form, Reading::Finite, lemma);
            }
        } else if nouns.contains(lemma) && singular.ends_with("je") && !lemma.ends_with("je") {
            // A diminutive keeps its own lemma, as a comparative does.
            analyses.add(form, Reading::Noun, singular);
        } else if adjectives.contains(lemma) && (form.ends_with("er") || form.ends_with("st")) {
            add_declined(&mut analyses, form, Reading::Adjective);
        } else if adjectives.contains(lemma) && form.ends_with('e') && form.len() <= lemma.len() + 2
        {
            // Some spellings follow no rule of `with_vowel`: "financiële", "vrije".
            analyses.add(form, Reading::Adjective, lemma);
        } else if nouns.contains(lemma) && form.ends_with(['n', 's', 'a', 'i']) {
            analyses.add(form, Reading::Noun, lemma);
        }
    }
    Ok(analyses)
}

/// The ways to spell a word with an ending that starts with e: "mast" gives "masten", "as" gives
/// "assen", and "kaas" gives "kazen".
fn with_vowel(word: &str, ending: &str) -> Vec<String> {
    let is_vowel = |c: &char| "aeiouë".contains(*c);
    let letters: Vec<char> = word.chars().collect();
    let mut stems = match &letters[..] {
        [.., 'i' | 'e', 'e'] => {
            return vec![
                format!("{word}ë{}", &ending[1..]),
                format!("{word}{}", &ending[1..]),
            ];
        }
        [.., 'e'] => return vec![format!("{word}{}", &ending[1..])],
        [start @ .., one, other, last] if one == other && is_vowel(one) && !is_vowel(last) => {
            vec![format!("{}{one}{last}", String::from_iter(start))]
        }
        [start @ .., vowel, last] if is_vowel(vowel) && !start.last().is_some_and(is_vowel) => {
            // The consonant doubles after a stressed vowel, as that of a word of one syllable is.
            let unstressed = start.iter().any(is_vowel).then(|| word.to_owned());
            unstressed
                .into_iter()
                .chain([format!("{word}{last}")])
                .collect()
        }
        _ => vec![word.to_owned()],
    };
    for (voiceless, voiced) in [('f', 'v'), ('s', 'z')] {
        let stem = stems[0].strip_suffix(voiceless);
        stems.extend(stem.map(|stem| format!("{stem}{voiced}")));
    }
    stems.into_iter().map(|stem| stem + ending).collect()
}
