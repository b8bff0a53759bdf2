//! How a word's neighbours decide its class, where the lexicon leaves that open.

use mw_core::language::{BREAK, Class, Cues, OtherUse, Roles};

use crate::classes::{Looked, NOUN};
use crate::lexicon::{ALL_USES, Entry};

/// It opens a noun phrase: "the", "its".
pub(crate) const ARTICLE: Cues = 1 << 1;
/// A pronoun that follows a verb: "it", "them".
pub(crate) const OBJECT: Cues = 1 << 2;
/// A verb follows it: "we", "which".
pub(crate) const SUBJECT: Cues = 1 << 3;
/// A bare verb follows it: "must".
pub(crate) const MODAL: Cues = 1 << 4;
pub(crate) const TO: Cues = 1 << 5;
/// No plural noun can follow it: "this", "that".
pub(crate) const THIS: Cues = 1 << 6;
/// A form of "be".
pub(crate) const BE: Cues = 1 << 7;
pub(crate) const OF: Cues = 1 << 8;
/// A noun phrase follows it, or goes on after it: a preposition, a number, a possessive.
pub(crate) const BEFORE_NOUN: Cues = 1 << 9;
const ADJECTIVE: Cues = 1 << 10;
const ADVERB: Cues = 1 << 11;
const SINGULAR: Cues = 1 << 12;
const PLURAL: Cues = 1 << 13;
const VERB: Cues = 1 << 14;
/// It is written all in capitals, so the capitals of its neighbours mean nothing.
const CAPITALS: Cues = 1 << 15;

/// With this share of its uses as a verb, a word needs only a weak cue to be taken for one.
const OFTEN_A_VERB: u8 = ALL_USES / 3;

/// What a word of this class tells of its neighbours, besides the cues of its closed class.
pub(crate) fn cues(word: &Looked<'_>, class: Class) -> Cues {
    let by_class = match class {
        Class::Noun | Class::Name | Class::Unknown if word.is_plural() => PLURAL,
        Class::Noun | Class::Name | Class::Unknown => SINGULAR,
        Class::Adjective => ADJECTIVE,
        Class::Adverb => ADVERB,
        Class::Verb | Class::Participle | Class::Auxiliary => VERB,
        Class::Number => BEFORE_NOUN,
        _ => 0,
    };
    let is_in_capitals = word.written.len() > 1 && !word.written.contains(char::is_lowercase);
    by_class | (CAPITALS * Cues::from(is_in_capitals && class != Class::Number))
}

/// Where a word that can stand in a noun phrase is a verb instead.
pub(crate) fn as_verb(word: &Looked<'_>, entry: Entry, roles: Roles) -> Option<OtherUse> {
    if entry.verb == 0 || word.last_part > 0 || !roles.intersects(Roles::ANYWHERE) {
        return None;
    }
    let when = |holds: bool, cues: Cues| if holds { cues } else { 0 };
    let is_often = entry.verb >= OFTEN_A_VERB;
    let verb = OtherUse {
        class: Class::Verb,
        roles: roles - Roles::ANYWHERE,
        if_before: ARTICLE | OBJECT,
        unless_after: ARTICLE | BEFORE_NOUN | ADJECTIVE,
        ..OtherUse::default()
    };
    Some(if roles.contains(Roles::DEFINES) {
        OtherUse {
            if_after: BREAK | SINGULAR | PLURAL | SUBJECT | THIS,
            unless_before: OF,
            ..verb
        }
    } else if word.lower.ends_with("ing") {
        OtherUse {
            if_after: BE,
            unless_after: ARTICLE | ADJECTIVE,
            ..verb
        }
    } else if entry.participle == 1 && entry.noun == 0 {
        OtherUse {
            if_after: SUBJECT | BE,
            ..verb
        }
    } else if word.is_plural() {
        // A plural seldom modifies a noun, so "pump uses power" is a clause.
        let starts_object = ADJECTIVE | ADVERB | SINGULAR | PLURAL | THIS;
        OtherUse {
            if_after: SUBJECT | THIS,
            if_before: verb.if_before | when(is_often, starts_object),
            unless_after: verb.unless_after | PLURAL,
            unless_before: OF | BE | MODAL,
            ..verb
        }
    } else {
        // After a singular subject, a verb would end in -s.
        OtherUse {
            if_after: SUBJECT | MODAL | when(is_often, TO) | when(entry.verb > entry.noun, PLURAL),
            unless_after: verb.unless_after | SINGULAR,
            unless_before: BE,
            ..verb
        }
    })
}

/// Where a function word in capitals is a name or a label: "an AND gate", "vitamin A".
pub(crate) fn as_label(written: &str) -> Option<OtherUse> {
    if !written.bytes().all(|byte| byte.is_ascii_uppercase()) {
        return None;
    }
    let label = OtherUse {
        class: Class::Unknown,
        roles: Roles::ANYWHERE | Roles::LABEL,
        if_after: SINGULAR,
        unless_after: CAPITALS,
        ..OtherUse::default()
    };
    Some(match written {
        "A" => label,
        "I" => OtherUse {
            unless_before: VERB | ADVERB,
            ..label
        },
        _ => OtherUse {
            roles: NOUN,
            if_after: ARTICLE,
            unless_before: CAPITALS,
            ..label
        },
    })
}
