//! Made-up English whose vocabulary keeps growing by Heaps' law, with some counts known in advance.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;

/// n words hold about n to this power distinct ones. News has 0.5, and the web more.
const GROWTH: f64 = 0.6;

/// Half of all uses go to about twice this many words.
const COMMON_WORDS: f64 = 1000.0;

/// The pairs among so many of the commonest words are counted.
const COUNTED_WORDS: u64 = 50;

const BETWEEN_PHRASES: [&str; 8] = ["of", "in the", "and", "is", "for a", "with", "to", "that"];

/// What was written.
#[derive(Default)]
pub struct Written {
    pub words: u64,
    pub distinct_words: usize,
    /// The cf, the df and the last document of each counted pair.
    pairs: HashMap<String, [u64; 3]>,
}

/// Two syllables or more, with an ending that is no English inflection.
fn spell(rank: u64, text: &mut String) {
    const CONSONANTS: &[u8; 11] = b"bdfgkmnptvz";
    const VOWELS: &[u8; 4] = b"aiou";
    let mut rest = rank + 44;
    while rest > 0 {
        let syllable = (rest % 44) as usize;
        text.extend([CONSONANTS[syllable / 4], VOWELS[syllable % 4]].map(char::from));
        rest /= 44;
    }
    text.push('k');
}

/// From a Zipf-Mandelbrot law without a last word, whose exponent is 1 / [`GROWTH`].
fn draw_rank(random: &mut Rng) -> u64 {
    let tail = (1.0 - random.f64()).powf(-GROWTH / (1.0 - GROWTH));
    (COMMON_WORDS * (tail - 1.0)).min(1e15) as u64
}

/// Writes JSON Lines with at least so many bytes of text.
pub fn write(path: &Path, bytes: u64) -> Result<Written> {
    let (mut file, mut random) = (BufWriter::new(File::create(path)?), Rng::with_seed(1));
    let (mut written, mut seen) = (Written::default(), std::collections::HashSet::new());
    let (mut text, mut total, mut document) = (String::new(), 0, 0);
    while total < bytes {
        text.clear();
        document += 1;
        for _ in 0..random.usize(20..400) {
            let mut counted_before = None;
            for _ in 0..[1, 1, 1, 2, 2, 2, 3, 4][random.usize(..8)] {
                let (rank, start) = (draw_rank(&mut random), text.len() + 1);
                text.push(' ');
                spell(rank, &mut text);
                written.words += 1;
                seen.insert(rank);
                let counted = (rank < COUNTED_WORDS).then_some((rank, start));
                if let (Some((other, from)), Some(_)) = (counted_before, counted)
                    && other != rank
                {
                    let [cf, df, last] = written.pairs.entry(text[from..].into()).or_default();
                    (*cf, *df, *last) = (*cf + 1, *df + u64::from(*last != document), document);
                }
                counted_before = counted;
            }
            if random.usize(..6) == 0 {
                text += ". The";
            } else {
                text.extend([" ", BETWEEN_PHRASES[random.usize(..8)]]);
            }
        }
        writeln!(file, r#"{{"text": "The{text} end."}}"#)?;
        total += text.len() as u64;
    }
    file.flush()?;
    written.distinct_words = seen.len();
    Ok(written)
}

impl Written {
    /// Fails unless the TSV list has every counted pair that repeats, with its cf and df. Gives
    /// the number of those pairs, and of all terms.
    pub fn check(&self, list: &Path) -> Result<(usize, usize)> {
        let (mut checked, mut terms) = (0, 0);
        for line in BufReader::new(File::open(list)?).lines().skip(1) {
            let line = line?;
            let (term, counts) = line.split_once('\t').context("a row has several cells")?;
            terms += 1;
            if let Some([cf, df, _]) = self.pairs.get(term) {
                ensure!(
                    counts.starts_with(&format!("{cf}\t{df}\t")),
                    "{term} has cf {cf} and df {df}, but its row is {counts}"
                );
                checked += 1;
            }
        }
        let expected = self.pairs.values().filter(|[cf, ..]| *cf > 1).count();
        ensure!(
            checked == expected,
            "{checked} of {expected} pairs are listed"
        );
        Ok((checked, terms))
    }
}
