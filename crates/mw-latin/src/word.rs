//! A written word, with what is known of each of its hyphenated parts.

use mw_core::Matching;
use mw_core::language::{Stem, Units, stem};

use crate::Data;
use crate::analysis::{Analysis, Part};
use crate::lexicon::fold;

/// Words are of one family if their stems start with so many of the same letters.
const FAMILY_LETTERS: usize = 6;

pub(crate) struct Word<'a> {
    /// Without the stop of an abbreviation.
    pub written: &'a str,
    pub folded: String,
    /// At least one.
    pub parts: Vec<Part>,
    /// The whole word, if it has a hyphen and the lexicon lists it so.
    whole: Option<Analysis>,
}

impl<'a> Word<'a> {
    pub fn new(data: &Data, word: &'a str) -> Self {
        let stopless = word.strip_suffix('.').filter(|rest| !rest.is_empty());
        let written = stopless.unwrap_or(word);
        let folded = fold(written);
        // Only an é after a hyphen is not folded yet.
        let part = |text: &str| match text.starts_with('é') {
            true => data.analyse(&fold(text)),
            false => data.analyse(text),
        };
        let texts = folded.split('-').filter(|text| !text.is_empty());
        let mut parts: Vec<Part> = texts.map(part).collect();
        if parts.is_empty() {
            parts.push(part(&folded));
        }
        let whole = (parts.len() > 1).then(|| data.listed(&folded)).flatten();
        Self {
            written,
            folded,
            parts,
            whole,
        }
    }

    pub fn last(&self) -> &Part {
        &self.parts[self.parts.len() - 1]
    }

    /// The analysis that decides its class.
    pub fn analysis(&self) -> &Analysis {
        self.whole.as_ref().unwrap_or(&self.last().analysis)
    }

    /// Its lemma's uses in a billion words, if the lexicon has the word as a whole.
    pub fn frequency(&self) -> u32 {
        let is_whole = self.parts.len() == 1 || self.whole.is_some();
        u32::from(is_whole) * self.analysis().entry.frequency
    }

    /// How many words it is made of.
    pub fn words(&self) -> u8 {
        let words = |part: &Part| 1 + part.compound.as_ref().map_or(0, |cut| cut.modifier.parts);
        self.parts.iter().map(words).fold(0, u8::saturating_add)
    }

    pub fn stems(&self, data: &Data) -> [Stem; 2] {
        let (first, last) = (&self.parts[0], self.last());
        let first = (first.compound.as_ref())
            .map_or(&first.analysis.entry.lemma, |cut| &cut.modifier.first);
        let last =
            (last.compound.as_ref()).map_or(&last.analysis.entry.lemma, |cut| &cut.head.lemma);
        let of = |lemma: &str| {
            let own = data.stem(lemma);
            let start = own.char_indices().nth(FAMILY_LETTERS);
            // A short abbreviation, as in "EU-beleid", joins words that have nothing in common.
            Stem::from(lemma.len() > 2) * stem(start.map_or(&own, |(end, _)| &own[..end]))
        };
        if first == last {
            [of(first); 2]
        } else {
            [of(first), of(last)]
        }
    }

    /// Spells the word into `units`, and says how many there are.
    ///
    /// An adjective agrees with its noun, so every word is matched by its lemma, not the head alone.
    pub fn spell(&self, data: &Data, matching: Matching, units: &mut Units) -> u8 {
        let lemmas = self.parts.iter().map(|part| &part.analysis.entry.lemma);
        match matching {
            Matching::Exact => units.push(self.written),
            Matching::Caseless => units.push(&self.written.to_lowercase()),
            Matching::Lemma => return lemmas.map(|lemma| units.push(lemma)).count() as u8,
            Matching::Stem => {
                return lemmas.map(|lemma| units.push(&data.stem(lemma))).count() as u8;
            }
        }
        1
    }
}
