//! The class of a word, the places that it can take in a phrase, and what its neighbours may change.

use mw_core::language::{
    Agreement, BREAK, Class, Cues, Description, Head, OtherUse, Roles, Traits,
};

use crate::grammar::Grammar;
use crate::lexicon::{ALL_USES, Entry, Reading};
use crate::word::Word;

const NOUN_FOLLOWS: Cues = 1 << 1;
const VERB_FOLLOWS: Cues = 1 << 2;
const VERB_PRECEDES: Cues = 1 << 3;
const IS_NOUN: Cues = 1 << 4;

const NOUN: Roles = Roles::ANYWHERE.union(Roles::NOUN).union(Roles::ALONE);

/// A word with fewer uses per billion is hardly part of the general language.
const RARE: u32 = 300;

/// A class with its roles.
type Use = (Class, Roles);

pub(crate) fn describe(grammar: &Grammar, word: &Word<'_>) -> Description {
    let (analysis, folded) = (word.analysis(), &word.folded);
    let entry = &analysis.entry;
    let ((class, mut roles), other_use) = match closed(grammar, word) {
        Some(closed) => (closed, None),
        None if grammar.capitalises_nouns => by_capital(grammar, word),
        None => by_lexicon(grammar, word),
    };
    let compound = word.last().compound.as_ref();
    let head = compound.map_or(&entry.lemma, |cut| &cut.head.lemma);
    let is_vague =
        grammar.vague.contains(head.as_str()) || (class == Class::Unknown && is_symbol(word));
    roles.set(Roles::VAGUE, word.parts.len() == 1 && is_vague);
    roles.set(Roles::BORROWED, entry.is_english);
    roles.set(Roles::DEFINES, grammar.defines.contains(folded));
    roles.set(Roles::COPULA, grammar.copulas.contains(folded));
    roles.set(Roles::NAMES, grammar.names.contains(folded));

    let is_adjective = matches!(class, Class::Adjective | Class::Participle);
    let precedes_noun = is_adjective && grammar.head == Some(Head::Last);
    let cues = [
        (
            NOUN_FOLLOWS,
            precedes_noun || grammar.nouns_after.contains(folded),
        ),
        (VERB_FOLLOWS, grammar.verbs_after.contains(folded)),
        (VERB_PRECEDES, grammar.verbs_before.contains(folded)),
        (IS_NOUN, matches!(class, Class::Noun | Class::Unknown)),
    ];
    let is_inflected = !folded.ends_with(&*word.last().analysis.entry.lemma);
    let is_oblique = class == Class::Verb || ends_with_any(folded, &grammar.oblique);
    // A feminine adjective is right for its noun, so it must not lose to a slip of the pen.
    let only_agrees = roles.contains(Roles::LAST)
        && adjective_share(entry) > 0
        && grammar.head == Some(Head::First);
    let log = |uses: f32| (2.0 * (1.0 + uses).log2()) as u8;
    let words = word.words();
    // Where nouns have capitals, a word without one is a command or a foreign word.
    let is_noun = roles.contains(Roles::LAST)
        && (!grammar.capitalises_nouns || word.written.contains(char::is_uppercase));
    Description {
        class,
        roles,
        // Only a noun stands for a phrase. Elsewhere a hyphen makes a word, as in "court-circuit".
        parts: if grammar.has_compounds && words > 1 && is_noun {
            words
        } else {
            0
        },
        inflection: u8::from(is_inflected) * (u8::from(!only_agrees) + u8::from(is_oblique)),
        agreement: match grammar.head {
            // The part that inflects may be the first, as in "chefs-d'œuvre".
            Some(Head::First) if word.parts.len() > 1 => Agreement::all(),
            // A noun without its capital is a placeholder or a slip, and makes a poor headword.
            _ if roles.contains(Roles::LAST) && !is_noun => Agreement::OBLIQUE,
            _ => entry.agreement,
        },
        general_frequency: word.frequency(),
        traits: Traits {
            noun: entry.share(Reading::Noun) + entry.share(Reading::Name),
            verb: verb_share(entry) + entry.share(Reading::Participle),
            adjective: entry.share(Reading::Adjective) + entry.share(Reading::Adverb),
            derivation: match () {
                () if ends_with_any(&entry.lemma, &grammar.derived) => 1,
                () if ends_with_any(&entry.lemma, &grammar.relational) => 2,
                () => 0,
            },
            own: [
                u8::from(analysis.is_guess),
                u8::from(entry.is_english),
                word.parts.len() as u8,
                entry.share(Reading::Name),
                u8::from(is_inflected),
                log(compound.map_or(entry.frequency, |cut| cut.head.frequency) as f32),
                log(compound.map_or(entry.frequency as f32, |cut| cut.modifier.uses)),
                folded.chars().count() as u8,
            ],
        },
        cues: cues
            .iter()
            .map(|&(cue, holds)| cue * Cues::from(holds))
            .sum(),
        other_use: other_use.map(|other| OtherUse {
            roles: other.roles | (roles & (Roles::VAGUE | Roles::BORROWED)),
            ..other
        }),
        ..Description::default()
    }
}

/// Whether an unknown word looks like a variable or a code: "Pmax", "N1.2", "iq".
fn is_symbol(word: &Word<'_>) -> bool {
    let letters = word.folded.chars().count();
    let is_short = letters <= 2 || (letters <= 6 && !is_acronym(word.written));
    word.frequency() < RARE && (is_short || word.folded.contains(|c: char| !c.is_alphabetic()))
}

fn ends_with_any(word: &str, endings: &[String]) -> bool {
    endings.iter().any(|ending| word.ends_with(ending))
}

fn verb_share(entry: &Entry) -> u8 {
    entry.share(Reading::Finite) + entry.share(Reading::Infinitive)
}

/// Function words, numbers and letters.
fn closed(grammar: &Grammar, word: &Word<'_>) -> Option<Use> {
    let folded = &word.folded;
    if let Some(&class) = grammar.function_words.get(folded) {
        let roles = if class == Class::Number {
            Roles::INNER
        } else {
            Roles::empty()
        };
        return Some((class, roles));
    }
    // Greek letters stand in terms; words of the scripts after it in Unicode do not.
    let is_letter =
        |c: char| c.is_alphabetic() && matches!(c, ..'\u{400}' | '\u{1e00}'..'\u{2000}');
    let is_digits = folded.bytes().all(|byte| byte.is_ascii_digit());
    // A number with its unit, as in "400V". One digit is more often part of a word, as in "3D".
    let is_measure = || {
        let unit = folded.trim_start_matches(|c: char| c.is_ascii_digit() || ".,-".contains(c));
        unit.len() <= 3
            && folded.len() - unit.len() > 1
            && !folded.trim_end_matches(unit).ends_with('-')
    };
    // A pronoun that is hung on a word, as in "peut-on" and "celui-ci".
    let has_pronoun = || {
        let last = folded.rsplit_once('-').map(|(_, last)| last);
        last.is_some_and(|last| grammar.enclitics.contains(last))
    };
    Some(match () {
        () if grammar.numerals.contains(folded) => (Class::Number, Roles::LABEL),
        () if is_digits && folded.len() <= 5 => (Class::Number, Roles::LABEL),
        () if folded.starts_with(char::is_numeric)
            && (!folded.contains(is_letter) || is_measure()) =>
        {
            (Class::Number, Roles::empty())
        }
        // A word with an underscore is a variable's name.
        () if !folded.contains(is_letter) || has_pronoun() || folded.contains('_') => {
            (Class::Other, Roles::empty())
        }
        // A letter labels something, as in "vitamine C".
        () if folded.chars().nth(1).is_none() => (Class::Unknown, Roles::LABEL),
        () => return None,
    })
}

/// An adjective stands on the side of the noun that is away from the head's end.
fn adjective(grammar: &Grammar, word: &Word<'_>, entry: &Entry) -> Use {
    let is_participle = entry.share(Reading::Participle) > entry.share(Reading::Adjective);
    let class = if is_participle {
        Class::Participle
    } else {
        Class::Adjective
    };
    let is_declined = || {
        let is_inflected = !word.folded.ends_with(&*entry.lemma) || entry.lemma.ends_with('e');
        is_inflected && ends_with_any(&word.folded, &grammar.attributive)
    };
    let roles = match grammar.head {
        Some(Head::First) => Roles::INNER | Roles::LAST,
        _ if grammar.attributive.is_empty() || is_declined() => Roles::MODIFIER,
        _ => Roles::empty(),
    };
    (class, roles | Roles::ALONE)
}

fn adjective_share(entry: &Entry) -> u8 {
    entry.share(Reading::Adjective) + entry.share(Reading::Participle)
}

/// The use of a word that is no noun.
fn other_than_noun(grammar: &Grammar, word: &Word<'_>, entry: &Entry) -> Option<Use> {
    let (verb, adverb) = (verb_share(entry), entry.share(Reading::Adverb));
    match adjective_share(entry) {
        0 if verb + adverb == 0 => None,
        0 if adverb > verb => Some((Class::Adverb, Roles::empty())),
        0 => Some((Class::Verb, Roles::ALONE)),
        _ => Some(adjective(grammar, word, entry)),
    }
}

fn selected((class, roles): Use, if_after: Cues) -> OtherUse {
    OtherUse {
        class,
        roles,
        if_after,
        ..OtherUse::default()
    }
}

/// For a language in which every noun has a capital.
fn by_capital(grammar: &Grammar, word: &Word<'_>) -> (Use, Option<OtherUse>) {
    let analysis = word.analysis();
    let entry = &analysis.entry;
    let other = other_than_noun(grammar, word, entry).filter(|_| !entry.is_english);
    let last_part = word.written.rsplit('-').next().unwrap_or_default();
    // A compound adjective may start with a noun, as in "Linux-basiert".
    let is_capital = last_part.starts_with(char::is_uppercase)
        || (other.is_none() && word.written.contains(char::is_uppercase));
    if !is_capital {
        return (other.unwrap_or((Class::Unknown, NOUN)), None);
    }
    // Two nouns in a row are no phrase, as they would be written as one.
    let noun = match () {
        () if analysis.is_guess && !ends_with_any(&entry.lemma, &grammar.derived) => {
            (Class::Unknown, NOUN)
        }
        () if is_acronym(word.written) => (Class::Unknown, NOUN),
        () => (Class::Noun, NOUN - Roles::MODIFIER),
    };
    let is_noun = entry.share(Reading::Noun) > 0;
    match other {
        Some((Class::Adjective | Class::Participle, roles)) if is_noun => {
            ((noun.0, noun.1 | roles), None)
        }
        Some(_) if is_noun => (noun, None),
        Some(adjective @ (Class::Adjective | Class::Participle, _)) if !analysis.is_guess => {
            (adjective, None)
        }
        // Its capital may be that of a sentence.
        Some(other) if !analysis.is_guess => (noun, Some(selected(other, BREAK))),
        Some((_, roles)) => ((noun.0, noun.1 | roles), None),
        None => (noun, None),
    }
}

fn is_acronym(written: &str) -> bool {
    written.len() <= 6 && !written.contains(char::is_lowercase)
}

fn by_lexicon(grammar: &Grammar, word: &Word<'_>) -> (Use, Option<OtherUse>) {
    let analysis = word.analysis();
    let entry = &analysis.entry;
    let is_capital = word.written.starts_with(char::is_uppercase);
    let (noun, name) = (entry.share(Reading::Noun), entry.share(Reading::Name));
    let (adjectival, verb) = (adjective_share(entry), verb_share(entry));
    let other = other_than_noun(grammar, word, entry);
    let is_unlisted_name = analysis.is_guess
        && !entry.is_english
        && word.folded.len() > 3
        && word.written.chars().skip(1).all(char::is_lowercase);
    if is_capital && (is_unlisted_name || name > noun.max(adjectival).max(verb)) {
        return ((Class::Name, NOUN), None);
    }
    let is_unknown = (analysis.is_guess && (is_capital || entry.is_english || noun > 0))
        || (noun == 0 && (other.is_none() || is_acronym(word.written)));
    if is_unknown {
        return ((Class::Unknown, NOUN), None);
    }
    let is_head_first = grammar.head == Some(Head::First);
    let as_noun = (Class::Noun, NOUN);
    let nominal = match other {
        Some((class, roles)) if adjectival > noun => {
            (class, if noun > 0 { NOUN - Roles::NOUN } else { roles })
        }
        // A hyphenated word whose last part is a verb's form is a noun: "contre-mesure".
        _ if noun > 0 || (word.parts.len() > 1 && entry.share(Reading::Infinitive) == 0) => as_noun,
        other => {
            // Dutch makes a noun of any infinitive: "het remmen".
            let is_infinitive = !is_head_first && entry.share(Reading::Infinitive) > 0;
            let verbal_noun = selected((Class::VerbalNoun, NOUN), NOUN_FOLLOWS);
            return (
                other.unwrap_or(as_noun),
                is_infinitive.then_some(verbal_noun),
            );
        }
    };
    let as_verb = (Class::Verb, Roles::ALONE);
    if verb > 2 * ALL_USES / 3 && adjectival <= 1 {
        let follows_noun = IS_NOUN * Cues::from(is_head_first && adjectival > 0);
        let other = OtherUse {
            unless_before: VERB_PRECEDES * Cues::from(follows_noun != 0),
            ..selected(nominal, NOUN_FOLLOWS | follows_noun)
        };
        (as_verb, Some(other))
    } else if verb > 0 {
        let other = OtherUse {
            if_before: VERB_PRECEDES * Cues::from(verb > 1),
            unless_after: NOUN_FOLLOWS,
            // Two nouns in a row would be written as one, where there are compounds.
            ..selected(
                as_verb,
                VERB_FOLLOWS | (IS_NOUN * Cues::from(grammar.has_compounds && verb > 1)),
            )
        };
        (nominal, Some(other))
    } else if is_head_first && noun > 0 && adjectival > 0 {
        let adjective = adjective(grammar, word, entry);
        (as_noun, Some(selected(adjective, IS_NOUN)))
    } else if is_head_first && noun == 0 && entry.share(Reading::Adjective) > 0 {
        // The lexicon lacks many nouns that are made of adjectives: "el potencial eólico".
        let other = OtherUse {
            unless_before: IS_NOUN,
            ..selected((Class::Adjective, NOUN - Roles::NOUN), NOUN_FOLLOWS)
        };
        (nominal, Some(other))
    } else {
        (nominal, None)
    }
}
