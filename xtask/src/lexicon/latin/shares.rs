//! Divides each form's uses among its readings, without any tagged text.
//!
//! French "commande" is a noun and a form of "commander". The verb's other forms tell how common
//! the verb is, and other verbs tell what share of its uses that form takes. Expectation
//! maximisation estimates both at once.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

use mw_latin::lexicon::{ALL_USES, Entry, Reading, shared_start};

use super::{Analyses, Frequencies};

const ROUNDS: usize = 12;

/// The uses per billion that are credited to a form that wordfreq lacks.
const UNSEEN: f64 = 1.0;

/// A form takes the lemma of a verb only if nearly all its uses are verbs. A noun's singular and
/// plural then stay together.
const LEAST_NOMINAL_SHARE: f64 = 0.08;

/// One way to read one form.
struct Analysis<'a> {
    reading: Reading,
    lemma: &'a str,
    /// A number for the lemma as a word of one class.
    lexeme: usize,
    /// A number for the change of ending that makes the form.
    inflection: usize,
    uses: f64,
}

fn number<K: Hash + Eq>(numbers: &mut HashMap<K, usize>, key: K) -> usize {
    let next = numbers.len();
    *numbers.entry(key).or_insert(next)
}

pub(super) fn entries(analyses: &Analyses, frequencies: &Frequencies) -> BTreeMap<String, Entry> {
    let (mut lexemes, mut inflections) = (HashMap::new(), HashMap::new());
    let mut forms: Vec<(&str, f64, Vec<Analysis<'_>>)> = Vec::new();
    for (form, analyses) in &analyses.readings {
        let uses = frequencies.of(form).max(UNSEEN);
        let numbered = analyses.iter().map(|(reading, lemma)| {
            let class = match reading {
                Reading::Finite => Reading::Infinitive,
                _ => *reading,
            };
            let shared = shared_start(form, lemma);
            Analysis {
                reading: *reading,
                lemma,
                lexeme: number(&mut lexemes, (class, lemma)),
                inflection: number(&mut inflections, (class, &lemma[shared..], &form[shared..])),
                uses: uses / analyses.len() as f64,
            }
        });
        forms.push((form, uses, numbered.collect()));
    }

    let mut totals = vec![0.0; lexemes.len()];
    for _ in 0..ROUNDS {
        let all = || forms.iter().flat_map(|(.., analyses)| analyses);
        totals.fill(0.0);
        all().for_each(|analysis| totals[analysis.lexeme] += analysis.uses);
        // Each inflection's mean share of its lexeme. Common lexemes tell more.
        let mut means = vec![(0.0, 0.0); inflections.len()];
        for analysis in all() {
            let total = totals[analysis.lexeme];
            let (sum, weights) = &mut means[analysis.inflection];
            *sum += total.sqrt() * analysis.uses / total;
            *weights += total.sqrt();
        }
        let mean = |analysis: &Analysis<'_>| {
            let (sum, weights) = means[analysis.inflection];
            sum / weights
        };
        let mut scales = vec![0.0; lexemes.len()];
        all().for_each(|analysis| scales[analysis.lexeme] += mean(analysis));
        let expected = |analysis: &Analysis<'_>| {
            totals[analysis.lexeme] * mean(analysis) / scales[analysis.lexeme] + 1e-6
        };
        for (_, uses, analyses) in &mut forms {
            let sum: f64 = analyses.iter().map(expected).sum();
            for analysis in analyses {
                analysis.uses = *uses * expected(analysis) / sum;
            }
        }
    }

    let own: HashMap<&str, &Analysis<'_>> = (forms.iter())
        .map(|(form, uses, analyses)| (*form, likeliest(analyses, *uses, &totals)))
        .collect();
    // A noun whose singular is given to another word follows it, so that its forms stay together.
    let lemma_of = |form: &str| match (own[form], own.get(own[form].lemma)) {
        (first, Some(next)) if [first.reading, next.reading] == [Reading::Noun; 2] => next.lemma,
        (first, _) => first.lemma,
    };
    let mut by_lemma: HashMap<&str, f64> = HashMap::new();
    for (form, uses, _) in forms.iter().filter(|(_, uses, _)| *uses > UNSEEN) {
        *by_lemma.entry(lemma_of(form)).or_default() += uses;
    }
    let (mut entries, agreements) = (BTreeMap::new(), &analyses.agreements);
    for (form, uses, analyses) in &forms {
        let lemma = lemma_of(form);
        let frequency = by_lemma.get(lemma).copied().unwrap_or(0.0);
        let is_nominal = analyses.iter().any(|one| one.reading.is_nominal());
        // There is no room for forms that nobody writes.
        if *uses > UNSEEN || (is_nominal && frequency > 0.0) {
            let entry = Entry {
                shares: Reading::ALL.map(|reading| share(analyses, reading, *uses)),
                frequency: frequency as u32,
                is_english: false,
                agreement: agreements.get(*form).copied().unwrap_or_default(),
                lemma: lemma.into(),
            };
            entries.insert((*form).to_owned(), entry);
        }
    }
    entries
}

/// The analysis with the commonest lemma that the form can belong to, with nouns and adjectives
/// before verbs.
fn likeliest<'a, 'b>(analyses: &'b [Analysis<'a>], uses: f64, totals: &[f64]) -> &'b Analysis<'a> {
    let claim = |analysis: &Analysis<'_>| {
        let is_likely = analysis.uses >= LEAST_NOMINAL_SHARE * uses;
        let rank = match analysis.reading {
            _ if !is_likely => 0,
            Reading::Noun | Reading::Adjective | Reading::Participle => 2,
            _ => 1,
        };
        (rank, totals[analysis.lexeme] as u64, analysis.lemma.len())
    };
    let best = analyses.iter().max_by_key(|analysis| claim(analysis));
    best.expect("a form has an analysis")
}

/// In steps of a fifth, so that many forms have the same entry. A possible reading gets at least 1.
fn share(analyses: &[Analysis<'_>], reading: Reading, uses: f64) -> u8 {
    let own = || analyses.iter().filter(|one| one.reading == reading);
    let fifths = (5.0 * own().map(|one| one.uses).sum::<f64>() / uses).round() as u8;
    (fifths * (ALL_USES / 5)).max(own().next().is_some().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_verb_s_other_forms_tell_how_much_of_a_shared_form_is_the_verb() {
        let (mut analyses, mut uses) = (Analyses::default(), HashMap::new());
        for (stem, infinitive, present) in [
            ("parl", 1000.0, 1000.0),
            ("pens", 800.0, 800.0),
            ("group", 100.0, 9000.0),
            ("donn", 9000.0, 9100.0),
        ] {
            let (lemma, form) = (format!("{stem}er"), format!("{stem}e"));
            analyses.add(&lemma, Reading::Infinitive, &lemma);
            analyses.add(&form, Reading::Finite, &lemma);
            uses.extend([(lemma, infinitive), (form, present)]);
        }
        for noun in ["groupe", "donne"] {
            analyses.add(noun, Reading::Noun, noun);
        }
        let entries = entries(&analyses, &Frequencies(uses));
        assert_eq!(entries["groupe"].share(Reading::Noun), ALL_USES);
        assert_eq!(entries["groupe"].lemma, "groupe");
        assert!(entries["donne"].share(Reading::Finite) > entries["donne"].share(Reading::Noun));
        assert_eq!(entries["parle"].lemma, "parler");
    }
}
