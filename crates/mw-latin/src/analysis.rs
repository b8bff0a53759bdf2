//! What one word is: by the lexicon, or else by its last part, or else by its ending.

use compact_str::CompactString;

use crate::Data;
use crate::compounds::Compound;
use crate::lexicon::{ALL_USES, Entry, Reading};

/// An ending says nothing unless so many letters stand before it.
const SHORTEST_STEM: usize = 3;

/// A word without a hyphen.
pub(crate) struct Analysis {
    pub entry: Entry,
    /// Whether its readings come from its ending alone.
    pub is_guess: bool,
}

/// What stands between a word's hyphens.
pub(crate) struct Part {
    pub analysis: Analysis,
    pub compound: Option<Compound>,
}

impl Data {
    /// The analysis of a folded word whose readings the lexicon has.
    pub(crate) fn listed(&self, word: &str) -> Option<Analysis> {
        let entry = self.lexicon.entry(word).filter(Entry::has_readings)?;
        Some(Analysis {
            entry,
            is_guess: false,
        })
    }

    /// Analyses a folded word, and cuts it if it is a compound.
    pub(crate) fn analyse(&self, word: &str) -> Part {
        let mut listed = self.lexicon.entry(word).unwrap_or_default();
        let is_function_word = self.grammar.function_words.contains_key(word);
        if is_function_word {
            // French "a" is no "avoir", and Spanish "para" no "parar".
            listed.lemma = word.into();
        }
        if listed.has_readings() || is_function_word {
            return Part {
                compound: self.compound_lemma(&listed),
                analysis: Analysis {
                    entry: listed,
                    is_guess: false,
                },
            };
        }
        let is_head = |head: &Entry| {
            (head.share(Reading::Noun) > 0 || head.nominal_share() > 1)
                && head.frequency > listed.frequency / 2
        };
        let compound = (!listed.is_english)
            .then(|| self.compound(word, is_head))
            .flatten();
        let is_guess = compound.is_none();
        let (shares, lemma) = match &compound {
            Some(compound) => {
                // A compound whose last part can be a noun or a verb is the noun.
                let is_kept = |reading| reading < Reading::Name || compound.modifier.parts == 0;
                let shares = Reading::ALL
                    .map(|reading| compound.head.share(reading) * u8::from(is_kept(reading)));
                (
                    shares,
                    CompactString::new(&word[..compound.cut]) + &compound.head.lemma,
                )
            }
            None => self.guess(word),
        };
        // All its forms are as common as its lemma is.
        let of_lemma = (lemma != word)
            .then(|| self.lexicon.entry(&lemma))
            .flatten();
        let frequency = of_lemma
            .map_or(0, |entry| entry.frequency)
            .max(listed.frequency);
        let entry = Entry {
            shares,
            frequency,
            lemma,
            agreement: (compound.as_ref()).map_or(listed.agreement, |cut| cut.head.agreement),
            ..listed
        };
        Part {
            compound: compound.filter(|compound| compound.explains(&entry)),
            analysis: Analysis { entry, is_guess },
        }
    }

    fn guess(&self, word: &str) -> ([u8; Reading::ALL.len()], CompactString) {
        let mut cuts = word.char_indices().skip(SHORTEST_STEM);
        let found = cuts.find_map(|(cut, _)| Some((cut, self.grammar.endings.get(&word[cut..])?)));
        let (reading, lemma) = match found {
            Some((cut, ending)) => (
                ending.reading,
                CompactString::new(&word[..cut]) + &ending.lemma,
            ),
            None => (Reading::Noun, word.into()),
        };
        (
            Reading::ALL.map(|any| ALL_USES * u8::from(any == reading)),
            lemma,
        )
    }
}
