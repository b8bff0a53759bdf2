//! jieba's dictionary (see `data/LICENSE-jieba`), and its way of cutting text by word frequencies.
//!
//! The crate jieba-rs builds its index at each start, which takes as long as mining 3 MB of text.
//! This one is built by `cargo xtask build-lexicon`, and gives the same words.

use std::iter::repeat_n;
use std::sync::LazyLock;

use crawdad::Trie;
use smallvec::SmallVec;

pub(crate) static DICTIONARY: LazyLock<Dictionary> = LazyLock::new(Dictionary::load);

pub(crate) struct Dictionary {
    /// Gives each word the index of its entry, which many words share.
    words: Trie,
    entries: Vec<Entry>,
    /// For each entry, the logarithm of its share of all counts.
    log_probabilities: Vec<f64>,
    log_total: f64,
}

#[derive(Clone, Copy)]
struct Entry {
    count: u32,
    tag: &'static str,
}

/// The likeliest way to cut the text from one character to its end.
#[derive(Clone, Copy)]
struct Route {
    log_probability: f64,
    /// The characters in its first word.
    length: usize,
}

impl Dictionary {
    fn load() -> Self {
        const BUILT: &str = "`cargo xtask build-lexicon` wrote it";
        let (total, lines) = (include_str!("../data/entries.txt").split_once('\n')).expect(BUILT);
        let log_total = total.parse::<f64>().expect(BUILT).ln();
        let entry = |line: &'static str| {
            let (count, tag) = line.split_once(' ')?;
            let count = count.parse().ok()?;
            Some(Entry { count, tag })
        };
        let entries: Vec<Entry> = (lines.lines().map(entry).collect::<Option<_>>()).expect(BUILT);
        let log_probability = |entry: &Entry| f64::from(entry.count).ln() - log_total;
        Self {
            words: Trie::deserialize_from_slice(include_bytes!("../data/words.trie")).0,
            log_probabilities: entries.iter().map(log_probability).collect(),
            entries,
            log_total,
        }
    }

    pub fn has(&self, word: &str) -> bool {
        self.entry(word).is_some()
    }

    fn entry(&self, word: &str) -> Option<Entry> {
        let index = self.words.exact_match(word.chars())?;
        Some(self.entries[index as usize])
    }

    /// Hands `take` the likeliest words of a text without spaces, each with its number of
    /// characters. A character that starts no word stands alone.
    #[inline]
    pub fn cut<'a>(&self, mut text: &'a str, mut take: impl FnMut(&'a str, usize)) {
        let characters: SmallVec<char, 64> = text.chars().collect();
        let end = Route {
            log_probability: 0.0,
            length: 0,
        };
        let mut routes: SmallVec<Route, 64> = repeat_n(end, characters.len() + 1).collect();
        let (characters, routes) = (&characters[..], &mut routes[..]);
        for start in (0..characters.len()).rev() {
            let mut best = Route {
                log_probability: f64::NEG_INFINITY,
                length: 0,
            };
            for (entry, length) in
                (self.words).common_prefix_search(characters[start..].iter().copied())
            {
                let log_probability =
                    self.log_probabilities[entry as usize] + routes[start + length].log_probability;
                // In a tie, the longer word wins.
                if log_probability >= best.log_probability {
                    best = Route {
                        log_probability,
                        length,
                    };
                }
            }
            if best.length == 0 {
                best = Route {
                    log_probability: routes[start + 1].log_probability - self.log_total,
                    length: 1,
                };
            }
            routes[start] = best;
        }
        let mut start = 0;
        while let length @ 1.. = routes[start].length {
            let bytes = characters[start..start + length]
                .iter()
                .map(|c| c.len_utf8())
                .sum();
            let word;
            (word, text) = text.split_at(bytes);
            take(word, length);
            start += length;
        }
    }

    pub fn words<'a>(&self, text: &'a str) -> SmallVec<&'a str, 8> {
        let mut words = SmallVec::new();
        self.cut(text, |word, _| words.push(word));
        words
    }

    /// The word's tag, and its own count or the one that it would need to be cut as one word if that
    /// is higher. An entry that is too rare to beat its own parts has no tag.
    pub fn look_up(&self, word: &str) -> (Option<&'static str>, u32) {
        let (entry, parts) = (self.entry(word), self.words(word));
        let count = |entry: Option<Entry>| entry.map_or(1, |entry| entry.count);
        let add = |sum: f64, part| sum + f64::from(count(part)).ln() - self.log_total;
        let (tag, log_probability) = match parts[..] {
            [_] => (entry.map(|entry| entry.tag), add(0.0, entry)),
            _ => (
                None,
                parts.iter().map(|part| self.entry(part)).fold(0.0, add),
            ),
        };
        let needed = (log_probability + self.log_total).exp() as u32 + 1;
        (tag, count(entry).max(needed))
    }
}

#[cfg(test)]
mod tests {
    use jieba_rs::Jieba;
    use mw_core::text::is_unspaced;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    static JIEBA: LazyLock<Jieba> = LazyLock::new(Jieba::new);

    fn assert_as_jieba(run: &str) {
        let words = JIEBA.cut(run, false).into_iter().map(|token| token.word);
        assert_eq!(DICTIONARY.words(run)[..], Vec::from_iter(words));
        for word in DICTIONARY.words(run) {
            let tag = (JIEBA.has_word(word)).then(|| JIEBA.tag(word, false)[0].tag);
            assert_eq!(
                DICTIONARY.look_up(word),
                (tag, JIEBA.suggest_freq(word) as u32)
            );
        }
    }

    #[test]
    fn the_sample_is_cut_as_jieba_cuts_it() {
        crate::SAMPLE
            .split(|c| !is_unspaced(c))
            .for_each(assert_as_jieba);
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_characters_are_cut_as_jieba_cuts_them(run in "([一-龥㐀-㐏]|[的一是在不了有和人这中大为上个国]{1,5}){0,40}") {
            assert_as_jieba(&run);
        }
    }
}
