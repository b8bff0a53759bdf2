//! The distinct words of a collection, each described once.

use compact_str::CompactString;
use prefetch_index::prefetch_index;
use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_128_with_seed;

use super::context::ClassRule;
use super::word::Facts;
use super::{MAX_DISTINCT_WORDS, Token, Word};
use crate::language::{Agreement, Class, Language, Matching, Run, Spelling, Stem, Units};
use crate::storage::{Key, KeyTable};
use crate::text::Gap;
use crate::{Error, Result};

/// Added to the tag of a word in its second class.
const OTHER_USE: u8 = 1 << 7;

/// A lemma's general frequency and its stems.
pub(crate) type LemmaFacts = (u32, [Stem; 2]);

/// Its lists are indexed by word id, unless they say otherwise.
#[derive(Clone, Debug, Default)]
pub(crate) struct Vocabulary {
    pub words: Vec<Word>,
    pub spellings: Vec<Spelling>,
    pub facts: Vec<Facts>,
    pub tags: Vec<u8>,
    /// The pairs of neighbouring units inside words.
    pub inner_bigrams: Vec<(u32, u32)>,
    /// For each lemma, the id of its first word.
    pub lemmas: Vec<u32>,
    texts: String,
    text_ends: Vec<usize>,
    /// By [`word_key`]. It is freed once no more words are added.
    ids: KeyTable<u32>,
}

/// What tells a word from all others.
pub(super) fn word_key(text: &str, tag: u8) -> Key {
    Key::of_hash(xxh3_128_with_seed(text.as_bytes(), tag.into()))
}

impl Vocabulary {
    #[inline]
    pub fn text(&self, word: usize) -> &str {
        let before = word.checked_sub(1);
        &self.texts[before.map_or(0, |before| self.text_ends[before])..self.text_ends[word]]
    }

    #[inline]
    pub fn word(&self, token: Token) -> &Word {
        &self.words[token.word()]
    }

    /// Starts loading what a term with these tokens is judged and written by.
    #[inline]
    pub fn prefetch(&self, tokens: &[Token]) {
        for token in tokens {
            prefetch_index(&self.words, token.word());
            prefetch_index(&self.text_ends, token.word());
        }
    }

    /// Fails once there are more words than a token has room for.
    pub fn check_size(&self) -> Result<()> {
        if self.text_ends.len() > MAX_DISTINCT_WORDS {
            Err(Error::TooManyWords(MAX_DISTINCT_WORDS))
        } else {
            Ok(())
        }
    }

    /// The word's id. It is added if it is new.
    pub fn add(&mut self, text: &str, tag: u8) -> u32 {
        self.id(word_key(text, tag), text, tag)
    }

    /// The same for a word whose [`word_key`] is known.
    pub(super) fn id(&mut self, key: Key, text: &str, tag: u8) -> u32 {
        let id = self.ids.get_or_insert(key, self.tags.len() as u32);
        if self.ids.len() > self.tags.len() {
            self.push_text(text, tag);
        }
        id
    }

    /// Ends the adding of words, and has the language describe them. Doing all at once keeps the
    /// language's dictionary in the CPU's cache.
    ///
    /// A word with two classes gets a second id, which the returned rules choose by its neighbours.
    pub fn describe(&mut self, language: &dyn Language, matching: Matching) -> Vec<ClassRule> {
        const CHUNK: usize = 1 << 10;
        self.ids = KeyTable::default();
        let pattern = language.pattern();
        let mut words = vec![Word::default(); self.tags.len()];
        let mut spellings = vec![Spelling::default(); words.len()];
        let mut facts = vec![Facts::default(); words.len()];
        let mut rules = vec![ClassRule::default(); words.len()];
        let chunks = (
            words.par_chunks_mut(CHUNK),
            spellings.par_chunks_mut(CHUNK),
            facts.par_chunks_mut(CHUNK),
            rules.par_chunks_mut(CHUNK),
        );
        let chunks = chunks.into_par_iter().enumerate();
        let described = chunks.map(|(chunk, (words, spellings, facts, rules))| {
            let (mut units, mut other_uses) = (Units::default(), Vec::new());
            for (index, id) in (chunk * CHUNK..).take(words.len()).enumerate() {
                units.next_word();
                let (text, tag) = (self.text(id), self.tags[id]);
                let description = language.describe(text, tag & !OTHER_USE, matching, &mut units);
                words[index] = Word::new(text, &description, &units, language);
                spellings[index] = units.spelling;
                facts[index] = Facts::new(&description);
                rules[index] = ClassRule::new(&description);
                if let Some(other) = description.other_use {
                    let other = words[index].in_other_use(text, other, pattern);
                    // A word from another machine's vocabulary has been given its class there.
                    match tag & OTHER_USE {
                        0 => other_uses.push((id, other)),
                        _ => words[index] = other,
                    }
                }
            }
            (units.bigrams, other_uses)
        });
        let (bigrams, other_uses): (Vec<_>, Vec<_>) = described.unzip();
        self.inner_bigrams = bigrams.concat();
        (self.words, self.spellings, self.facts) = (words, spellings, facts);
        for (id, word) in other_uses.into_iter().flatten() {
            rules[id].other_word = self.words.len() as u32;
            self.push_text(
                &CompactString::new(self.text(id)),
                self.tags[id] | OTHER_USE,
            );
            self.words.push(word);
            self.spellings.push(self.spellings[id]);
            self.facts.push(self.facts[id]);
        }
        self.number_lemmas();
        rules
    }

    pub(super) fn push_text(&mut self, text: &str, tag: u8) {
        self.texts.push_str(text);
        self.text_ends.push(self.texts.len());
        self.tags.push(tag);
    }

    /// Lemmas are numbered in the order of their first words.
    fn number_lemmas(&mut self) {
        let mut lemmas = KeyTable::with_room_for(self.words.len());
        for (id, word) in self.words.iter_mut().enumerate() {
            word.lemma = lemmas.get_or_insert(self.spellings[id].key(), self.lemmas.len() as u32);
            if lemmas.len() > self.lemmas.len() {
                self.lemmas.push(id as u32);
            }
        }
    }

    /// Each lemma's key.
    pub fn lemma_keys(&self) -> impl Iterator<Item = Key> {
        (self.lemmas.iter()).map(|&word| self.spellings[word as usize].key())
    }

    /// A lemma's words can differ in their facts. Taking the greatest, and not the first, keeps the
    /// result apart from the order in which threads met them.
    pub fn lemma_facts(&self) -> Vec<LemmaFacts> {
        let mut lemmas = vec![LemmaFacts::default(); self.lemmas.len()];
        for (word, facts) in self.words.iter().zip(&self.facts) {
            let lemma = &mut lemmas[word.lemma as usize];
            *lemma = (facts.general_frequency, facts.stems).max(*lemma);
        }
        lemmas
    }

    /// The key of the term that the tokens spell.
    pub fn key(&self, tokens: &[Token]) -> Key {
        let extend = |run: Run, token: &Token| run.then(&self.spellings[token.word()]);
        tokens.iter().fold(Run::default(), extend).key()
    }

    pub fn size(&self, tokens: &[Token]) -> u32 {
        let sizes = tokens.iter().map(|&token| self.word(token).size);
        sizes.map(u32::from).sum()
    }

    /// What a phrase's first noun and its adjectives have in common. It is empty if they disagree.
    pub fn agreement(&self, tokens: &[Token]) -> Agreement {
        let (mut common, mut nouns) = (Agreement::all(), 0);
        for &token in tokens {
            let class = self.word(token).class;
            nouns += u8::from(matches!(class, Class::Noun | Class::Name | Class::Unknown));
            // Another noun has a gender of its own, and a preposition rules another case.
            if nouns > 1 || class.is_function_word() {
                break;
            }
            common &= self.facts[token.word()].agreement;
        }
        common
    }

    /// The tokens as they were written, with each stretch of white space as one space.
    pub fn write(&self, tokens: &[Token]) -> CompactString {
        let mut text = CompactString::default();
        for (index, token) in tokens.iter().enumerate() {
            if index > 0 && token.follows(Gap::SPACE) {
                text.push(' ');
            } else if index > 0 && token.follows(Gap::DOT) {
                text.push('・');
            }
            text.push_str(self.text(token.word()));
        }
        text
    }
}
