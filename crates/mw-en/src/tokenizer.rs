//! English decisions on stops, hyphens and apostrophes.

use std::ops::Range;

use mw_core::text::{FullStop, TokenizerRules, is_dotted};

use crate::{English, closed, is_word, lexicon};

/// Abbreviations that something always follows.
fn leads(word: &str) -> bool {
    matches!(
        word,
        "Mr" | "Mrs"
            | "Ms"
            | "Dr"
            | "Prof"
            | "St"
            | "Mt"
            | "Ft"
            | "Gen"
            | "Sen"
            | "Rep"
            | "Gov"
            | "vs"
            | "cf"
            | "viz"
            | "e.g"
            | "i.e"
    )
}

/// Abbreviations that may also end a sentence.
fn may_end(word: &str) -> bool {
    matches!(
        word,
        "Inc"
            | "Corp"
            | "Co"
            | "Ltd"
            | "Bros"
            | "Jr"
            | "Sr"
            | "Dept"
            | "Univ"
            | "etc"
            | "al"
            | "approx"
            | "sp"
            | "spp"
    )
}

/// Abbreviations only before a number.
fn numbers(word: &str) -> bool {
    matches!(
        word,
        "No" | "Fig" | "Figs" | "Eq" | "Vol" | "Art" | "Sec" | "Ch" | "pp" | "p"
    )
}

impl TokenizerRules for English {
    fn full_stop(&self, text: &str, word: Range<usize>) -> FullStop {
        let written = &text[word.clone()];
        let is_initial = written.len() == 1 && written.starts_with(char::is_uppercase);
        if leads(written) {
            return FullStop::Abbreviates;
        } else if !(is_initial || may_end(written) || numbers(written) || is_dotted(written)) {
            return FullStop::Ends;
        }

        let rest = text[word.end + 1..].trim_start();
        let next = &rest[..rest
            .find(|c: char| !c.is_alphabetic())
            .unwrap_or(rest.len())];
        let lower = next.to_lowercase();
        let starts_capital = next.starts_with(char::is_uppercase);
        if numbers(written) {
            return if rest.starts_with(char::is_numeric) {
                FullStop::Abbreviates
            } else {
                FullStop::Ends
            };
        }
        if is_initial {
            // "E. coli" and "John F. Kennedy" go on; "vitamin C. Prices" does not.
            let is_common = || {
                closed::class(&lower).is_some()
                    || lexicon::entry(&lower).is_some_and(|entry| entry.proper == 0)
            };
            return if next.is_empty() || (starts_capital && is_common()) {
                FullStop::Ends
            } else {
                FullStop::Abbreviates
            };
        }
        // After "U.S." a capital mostly goes on with a name, unless no name starts with that word.
        let goes_on_as_name = || {
            let after = rest[next.len()..].trim_start();
            after.starts_with(char::is_uppercase)
                || after.starts_with("of ")
                || after.starts_with("and ")
        };
        let opens =
            |entry: lexicon::Entry| (entry.plural > 0 && entry.proper == 0) || entry.noun == 0;
        // Without "the", it modifies what follows: "a row over U.S. Officials".
        let has_article = || text[..word.start].trim_end().ends_with("he");
        let opens_sentence = || {
            may_end(written)
                || closed::class(&lower).is_some()
                || (has_article()
                    && lexicon::entry(&lower).is_some_and(opens)
                    && !goes_on_as_name())
        };
        if starts_capital && opens_sentence() {
            FullStop::AbbreviatesAndEnds
        } else {
            FullStop::Abbreviates
        }
    }

    fn keeps_hyphen(&self, before: &str, after: &str) -> bool {
        let left = before.rsplit('-').next().unwrap_or(before).to_lowercase();
        let right = after
            .split(['-', '\''])
            .next()
            .unwrap_or(after)
            .to_lowercase();
        let changes_kind = !left.ends_with(char::is_alphabetic)
            || !right.starts_with(char::is_alphabetic)
            || after.starts_with(char::is_uppercase) != before.ends_with(char::is_uppercase);
        !is_word(&format!("{left}{right}")) && (changes_kind || (is_word(&left) && is_word(&right)))
    }

    fn clitic(&self, word: &str) -> Option<usize> {
        word.strip_suffix("'s")
            .or_else(|| word.strip_suffix("'S"))
            .map(str::len)
    }
}
