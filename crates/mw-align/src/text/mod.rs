//! One language's side of a translation, as integers.

mod compounds;
mod fingerprint;
mod spelling;
mod word;

use std::ops::Range;

use rustc_hash::FxHashMap;

use self::compounds::FreeWords;
pub(crate) use self::fingerprint::Fingerprint;
pub use self::word::{Boundary, Kind, Word};

/// One language's side of a translation.
pub struct Text {
    pub(crate) tokens: Vec<Token>,
    pub(crate) forms: Vec<Form>,
    /// For each lemma, see [`spelling::cognate`].
    pub(crate) cognates: Vec<u64>,
    /// The first token of each sentence, and then the number of tokens.
    sentences: Vec<u32>,
    /// The first sentence of each unit, and then the number of sentences.
    units: Vec<u32>,
}

/// What is aligned: a word, or a part of a compound.
#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub form: u32,
    /// The number by which it is aligned: that of its lemma, in the order of the text.
    pub lemma: u32,
    pub boundary: Boundary,
    /// Its bytes in its unit.
    pub span: Range<u32>,
}

/// What all tokens with one spelling and kind share.
#[derive(Clone, Copy)]
pub(crate) struct Form {
    pub fingerprint: Fingerprint,
    pub kind: Kind,
}

impl Text {
    /// The text with these units, each given as its words.
    pub fn new(units: &[Vec<Word<'_>>]) -> Self {
        let (mut numbers, mut distinct) = (FxHashMap::default(), Vec::new());
        let number = |word| {
            let &Word { text, kind, .. } = word;
            let number = *numbers.entry((text, kind)).or_insert(distinct.len());
            if number == distinct.len() {
                distinct.push((word, 0));
            }
            distinct[number].1 += 1;
            number as u32
        };
        let numbered: Vec<u32> = units.iter().flatten().map(number).collect();
        let mut free = FreeWords::default();
        distinct
            .iter()
            .for_each(|&(word, count)| free.add(word, count));

        let mut text = Self {
            tokens: Vec::new(),
            forms: Vec::new(),
            cognates: Vec::new(),
            sentences: Vec::new(),
            units: Vec::new(),
        };
        let mut lemmas = FxHashMap::default();
        let cut = |&(word, _): &(&Word<'_>, u32)| text.cut(word, &free, &mut lemmas);
        let parts: Vec<Vec<Token>> = distinct.iter().map(cut).collect();
        let mut numbered = numbered.into_iter();
        for unit in units {
            text.units.push(text.sentences.len() as u32);
            for (index, (word, number)) in unit.iter().zip(&mut numbered).enumerate() {
                if index == 0 || word.boundary >= Boundary::Sentence {
                    text.sentences.push(text.tokens.len() as u32);
                }
                text.push(word, &parts[number as usize]);
            }
        }
        text.units.push(text.sentences.len() as u32);
        text.sentences.push(text.tokens.len() as u32);
        text
    }

    /// The word's tokens, with their spans in the word.
    fn cut(
        &mut self,
        word: &Word<'_>,
        free: &FreeWords,
        lemmas: &mut FxHashMap<u64, u32>,
    ) -> Vec<Token> {
        let parts = free.parts(word);
        let is_whole = parts.len() == 1;
        let token = |part: Range<usize>| {
            let lower = word.text[part.clone()].to_lowercase();
            let lemma = match is_whole {
                true => word.lemma,
                false => free.lemma(&lower).unwrap_or_else(|| spelling::hash(&lower)),
            };
            let number = *lemmas.entry(lemma).or_insert_with(|| {
                self.cognates.push(spelling::cognate(&lower));
                self.cognates.len() as u32 - 1
            });
            let fingerprint = Fingerprint::of_word(&lower, lemma);
            self.forms.push(Form {
                fingerprint,
                kind: word.kind,
            });
            Token {
                form: self.forms.len() as u32 - 1,
                lemma: number,
                boundary: Boundary::Inside,
                span: part.start as u32..part.end as u32,
            }
        };
        parts.into_iter().map(token).collect()
    }

    fn push(&mut self, word: &Word<'_>, parts: &[Token]) {
        let (first, start) = (self.tokens.len(), word.span.start);
        // Where the unit spells the word in other bytes, a part's own bytes are not known.
        let is_verbatim = word.span.len() == word.text.len();
        self.tokens.extend(parts.iter().map(|part| Token {
            span: match is_verbatim {
                true => start + part.span.start..start + part.span.end,
                false => word.span.clone(),
            },
            ..*part
        }));
        self.tokens[first].boundary = word.boundary;
    }

    pub(crate) fn units(&self) -> usize {
        self.units.len() - 1
    }

    pub(crate) fn lemmas(&self) -> usize {
        self.cognates.len()
    }

    pub(crate) fn sentences_of(&self, unit: usize) -> Range<usize> {
        self.units[unit] as usize..self.units[unit + 1] as usize
    }

    pub(crate) fn tokens_of(&self, sentences: Range<usize>) -> Range<usize> {
        self.sentences[sentences.start] as usize..self.sentences[sentences.end] as usize
    }

    pub(crate) fn form(&self, token: &Token) -> &Form {
        &self.forms[token.form as usize]
    }

    /// The bytes of their unit from the first of these tokens to the last.
    pub(crate) fn bytes(&self, tokens: &Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].span.start as usize..self.tokens[tokens.end - 1].span.end as usize
    }
}

/// Tokens of the source and of the target that translate each other. Neither side is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bead {
    pub unit: usize,
    pub tokens: [Range<usize>; 2],
}

/// The source and the target.
pub(crate) type Bitext<'a> = [&'a Text; 2];

impl Bead {
    pub fn sides<'a>(&self, texts: Bitext<'a>) -> [&'a [Token]; 2] {
        [0, 1].map(|side| &texts[side].tokens[self.tokens[side].clone()])
    }

    /// How many pairs of tokens could be linked.
    pub fn cells(&self) -> usize {
        self.tokens[0].len() * self.tokens[1].len()
    }
}
