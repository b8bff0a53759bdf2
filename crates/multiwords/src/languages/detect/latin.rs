//! Tells the languages in Latin script apart, by the cheapest test that can.
//!
//! A few very common words settle most running text. The lexicons settle most of the rest. Only a
//! text with many words that no lexicon knows goes to whatlang, which is far slower than mining
//! it, and alone can name a language that mw lacks.

use super::sample::{self, Word};
use crate::languages::{Language, LanguageSet};

/// A text is plainly in a language with this many more of its telling words than of all others'.
const CONVINCING: usize = 2;

/// The lead at which the rest of a text is not read. A foreign name or title at its start has less.
const SETTLED: usize = 5;

/// The most words that are looked up.
const LOOKED_UP: usize = 24;

/// A text is left out only if it has so many long words in lower case. Where whatlang is not sure,
/// more than so many must be unknown.
const ENOUGH_WORDS: usize = 3;

/// The languages of [`telling`]. The last stands for all others.
const CODES: [&str; 6] = ["en", "fr", "de", "es", "nl", ""];

/// The index in [`CODES`] of the language that this very common word belongs to. A word that two
/// languages share, such as "la" or "die", tells nothing.
#[rustfmt::skip]
fn telling(word: &[u8]) -> Option<usize> {
    Some(match word {
        b"the" | b"The" | b"and" | b"with" | b"that" | b"from" | b"this" | b"This" | b"which" | b"were"
        | b"have" | b"been" | b"said" | b"it" | b"It" | b"you" | b"not" | b"its" | b"would" | b"they" => 0,
        b"et" | b"est" | b"une" | b"Une" | b"dans" | b"pour" | b"sont" | b"avec" | b"aux" | b"cette" | b"Cette"
        | b"nous" | b"vous" | b"peut" | b"ces" | b"leur" | b"ont" | b"\xc3\xaatre" | b"\xc3\xa9t\xc3\xa9" => 1,
        b"und" | b"ist" | b"nicht" | b"ein" | b"eine" | b"Eine" | b"einer" | b"einen" | b"mit" | b"zu" | b"sich"
        | b"auf" | b"von" | b"wird" | b"sind" | b"auch" | b"zum" | b"bei" | b"oder" | b"Sie" | b"f\xc3\xbcr" => 2,
        b"y" | b"los" | b"Los" | b"las" | b"Las" | b"puede" | b"pueden" | b"sus" | b"muy" | b"cuando" | b"hay"
        | b"tiene" | b"m\xc3\xa1s" | b"tambi\xc3\xa9n" => 3,
        b"een" | b"Een" | b"niet" | b"zijn" | b"voor" | b"wordt" | b"naar" | b"bij" | b"deze" | b"Deze"
        | b"heeft" | b"dat" | b"uit" | b"kunnen" | b"door" => 4,
        b"di" | b"che" | b"della" | b"sono" | b"gli" | b"uma" | b"em" | b"n\xc3\xa3o" | b"och" | b"att" | b"og"
        | b"av" | b"yang" | b"bir" | b"amb" | b"els" | b"nie" | b"vir" | b"unha" | b"\xc8\x99i" | b"ei" => 5,
        _ => return None,
    })
}

/// Very common English words that mw's other languages lack. Some are Danish or Polish too, so one
/// alone tells little.
const HINTS: [&[u8]; 8] = [b"to", b"To", b"by", b"for", b"be", b"are", b"who", b"See"];

/// These are also Dutch or French, so they count only beside one of the others.
const SECOND_HINTS: [&[u8]; 4] = [b"of", b"Of", b"or", b"as"];

/// How many different hints of English the text has.
fn hints(text: &str) -> u32 {
    let words = text.as_bytes().split(u8::is_ascii_whitespace);
    let found =
        words.filter_map(|word| (HINTS.iter().chain(&SECOND_HINTS)).position(|&hint| hint == word));
    let found = found.fold(0u16, |all, hint| all | 1 << hint);
    found.count_ones() * u32::from(found.trailing_zeros() < HINTS.len() as u32)
}

/// How many telling words of each of [`CODES`] a text has.
#[derive(Default)]
struct Telling([usize; CODES.len()]);

impl Telling {
    /// With `may_stop`, counts only until one language is far ahead.
    fn of(text: &str, may_stop: bool) -> Self {
        let mut counts = Self::default();
        for word in text.as_bytes().split(u8::is_ascii_whitespace) {
            if let Some(index) = telling(word) {
                counts.0[index] += 1;
                if may_stop && counts.ahead_by(SETTLED).is_some() {
                    break;
                }
            }
        }
        counts
    }

    fn ahead_by(&self, lead: usize) -> Option<&'static str> {
        let all: usize = self.0.iter().sum();
        let is_ahead = |own: usize| own >= lead + (all - own);
        let mut ours = CODES.into_iter().zip(self.0).take(CODES.len() - 1);
        ours.find_map(|(code, own)| is_ahead(own).then_some(code))
    }

    fn of_language(&self, language: &Language) -> usize {
        let index = CODES.iter().position(|&code| code == language.code);
        index.map_or(0, |index| self.0[index])
    }
}

/// Those of the languages in Latin script that the text could be in.
pub(super) fn claimants(text: &str, latin: LanguageSet) -> LanguageSet {
    let sample = sample::stretches(text);
    let telling = Telling::of(&sample, sample.len() == text.len());
    let only = |code| {
        latin
            .iter()
            .filter(|language| language.code == code)
            .collect()
    };
    if let Some(code) = telling.ahead_by(CONVINCING) {
        return only(code);
    }
    // Short English lines are common, and look-ups would take longer than mining them does.
    let may_be_english = telling.0[1..].iter().all(|&count| count == 0);
    let hints = if may_be_english && telling.0[0] == 0 && sample.is_ascii() {
        hints(&sample)
    } else {
        0
    };
    if may_be_english && (telling.0[0] > 0 || hints > 1) {
        return only(CODES[0]);
    }
    // Code and tables of figures are in the language of the documents around them.
    let Some(words) = sample::prose_words(&sample, LOOKED_UP) else {
        return latin;
    };
    let evidence = Evidence { words, telling };
    let english = latin.iter().find(|language| language.code == CODES[0]);
    if let Some(english) = english.filter(|_| may_be_english)
        && let Some(claimants) = evidence.if_it_reads_as(english, hints > 0, latin)
    {
        return claimants;
    }
    let mut likeliest = evidence.likeliest(latin);
    let Some(&best) = likeliest.first() else {
        return latin;
    };
    let english = english.filter(|&english| !evidence.prefers(best, english));

    // Short words are slang and units as often as they are foreign.
    let long = |word: &Word<'_>| !word.is_capital && word.text.chars().count() > 3;
    let all = evidence.words.iter().filter(|word| long(word)).count();
    let unknown = evidence.misses(best, long);
    let is_suspect = match english {
        Some(english) => {
            evidence.telling.of_language(english) == 0 && 2 * evidence.misses(english, long) > all
        }
        None => evidence.telling.0[CODES.len() - 1] > 0 || 4 * unknown > all,
    };
    if is_suspect
        && all >= ENOUGH_WORDS
        && let Some(found) = whatlang::detect(&sample)
    {
        let own = latin
            .iter()
            .find(|language| language.name == found.lang().eng_name());
        let is_mostly_unknown =
            unknown > ENOUGH_WORDS && 2 * unknown > all && evidence.telling.of_language(best) == 0;
        match own {
            Some(own) if found.is_reliable() => return LanguageSet::from_iter([own]),
            Some(own) => likeliest.push(own),
            None if found.is_reliable() || is_mostly_unknown => return LanguageSet::default(),
            None => {}
        }
    }
    // Words that no lexicon has, such as names and commands, say little for the best language.
    if 2 * evidence.misses(best, |_| true) > evidence.words.len() {
        return latin;
    }
    likeliest.into_iter().chain(english).collect()
}

/// What a text that is not plainly in one language has to show.
struct Evidence<'a> {
    words: Vec<Word<'a>>,
    telling: Telling,
}

impl Evidence<'_> {
    /// The claimants, if English knows the words in lower case. With a hint, it need know only most.
    fn if_it_reads_as(
        &self,
        english: &'static Language,
        has_hint: bool,
        among: LanguageSet,
    ) -> Option<LanguageSet> {
        // Capitalised words may be names, so they are tested only where there is nothing else.
        let is_lower = |word: &Word<'_>| !word.is_capital && word.text.len() > 1;
        let has_lower = self.words.iter().any(is_lower);
        let is_tested = |word: &Word<'_>| is_lower(word) || !(has_lower || has_hint);
        let tested = || self.words.iter().filter(|word| is_tested(word));
        let misses = self.misses(english, is_tested);
        if has_hint && 3 * misses <= tested().count() {
            return Some(LanguageSet::from_iter([english]));
        }
        let knows_all = |language: &&Language| tested().all(|word| word.is_in(language));
        // The first word's capital may be its sentence's. If English lacks it, the collection decides.
        (misses == 0).then(|| match self.words[0].is_in(english) {
            true => among.iter().filter(knows_all).collect(),
            false => among,
        })
    }

    /// How many of the words that pass the test the language lacks.
    fn misses(&self, language: &Language, test: impl Fn(&Word<'_>) -> bool) -> usize {
        let tested = self.words.iter().filter(|word| test(word));
        tested.filter(|word| !word.is_in(language)).count()
    }

    /// The languages that lack the fewest words. A telling word counts twice.
    fn likeliest(&self, among: LanguageSet) -> Vec<&'static Language> {
        let all_telling: usize = self.telling.0.iter().sum();
        let (mut likeliest, mut least) = (Vec::new(), usize::MAX);
        for language in among.iter() {
            let unknown = self.words.iter().filter(|word| !word.is_in(language));
            // A language that is already behind needs no further look-ups.
            let unknown = unknown.take(least.saturating_add(1)).count();
            let misses = unknown + all_telling - self.telling.of_language(language);
            if misses < least {
                (likeliest, least) = (Vec::new(), misses);
            }
            likeliest.extend((misses == least).then_some(language));
        }
        likeliest
    }

    /// Whether one language is clearly ahead. Names alone do not put it there, as an English
    /// headline may be mostly foreign names.
    fn prefers(&self, one: &Language, other: &Language) -> bool {
        let lead = |test: fn(&Word<'_>) -> bool| {
            self.misses(other, test)
                .saturating_sub(self.misses(one, test))
        };
        one != other
            && lead(|word| !word.is_capital) > 0
            && lead(|word| word.text.len() > 1) + self.telling.of_language(one) >= CONVINCING
    }
}
