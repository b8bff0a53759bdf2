//! What tells one sentence or line from another, so that boilerplate can be recognised.

use std::ops::Range;

use crate::corpus::Passage;
use crate::language::Class;
use crate::text::Gap;

const PROSE_TOKENS: Range<u32> = 6..70;
const PROSE_TOKENS_PER_FUNCTION_WORD: u32 = 6;

/// Sums over a passage's tokens up to some point.
#[derive(Clone, Copy, Default)]
struct Sums {
    hash: u32,
    tokens: u32,
    function_words: u32,
}

/// The sentences and lines of one passage. A line also ends with its sentence, or all the uses in
/// an unwrapped paragraph would look like copies of one line.
#[derive(Default)]
pub(super) struct Surroundings {
    /// For each token, the numbers of its sentence and of its line, from 1.
    numbers: Vec<[u32; 2]>,
    /// The sums at the end of each sentence and the hash at the end of each line, after a zero.
    sentences: Vec<Sums>,
    lines: Vec<u32>,
}

impl Surroundings {
    /// Numbers are left out of the hashes, as they are all that changes from one page header to
    /// the next.
    #[inline(never)]
    pub fn describe(&mut self, Passage { tokens, words, .. }: Passage<'_>) {
        let room = self.numbers.len().max(tokens.len() + 1);
        self.numbers.resize(room, [0; 2]);
        self.sentences.resize(room, Sums::default());
        self.lines.resize(room, 0);
        let (sentences, lines) = (&mut self.sentences[..], &mut self.lines[..]);
        let mut sums = Sums::default();
        // The first token starts a sentence and a line here, whatever its gap says.
        let mut sentence = u32::from(!tokens[0].follows(Gap::SENTENCE));
        let mut line = sentence * u32::from(!tokens[0].follows(Gap::LINE));
        for ((token, word), numbers) in tokens.iter().zip(words).zip(&mut self.numbers) {
            sums.hash = sums
                .hash
                .wrapping_add(word.identity() * u32::from(word.class != Class::Number));
            sums.tokens += 1;
            sums.function_words += u32::from(word.class.is_function_word());
            sentence += u32::from(token.follows(Gap::SENTENCE));
            line += u32::from(token.follows(Gap::LINE) | token.follows(Gap::SENTENCE));
            *numbers = [sentence, line];
            (sentences[sentence as usize], lines[line as usize]) = (sums, sums.hash);
        }
    }

    /// Six bits each of the hashes of a token's sentence and line, and whether that sentence has
    /// an ordinary length and function words.
    #[inline]
    pub fn of(&self, token: usize) -> ([u8; 2], bool) {
        let [sentence, line] = self.numbers[token].map(|number| number as usize);
        let (start, end) = (self.sentences[sentence - 1], self.sentences[sentence]);
        let hashes = [
            end.hash.wrapping_sub(start.hash),
            self.lines[line].wrapping_sub(self.lines[line - 1]),
        ];
        let (len, function_words) = (
            end.tokens - start.tokens,
            end.function_words - start.function_words,
        );
        let is_prose = PROSE_TOKENS.contains(&len)
            & (len <= function_words.saturating_mul(PROSE_TOKENS_PER_FUNCTION_WORD));
        (hashes.map(|hash| (hash >> 26) as u8), is_prose)
    }
}
