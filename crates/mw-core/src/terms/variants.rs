//! Links between terms that may be one concept. Their counts stay apart, since that is a
//! terminologist's decision.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::Term;
use crate::language::{Class, Head, Language, Matching, Units};

/// A misspelling is at least this many times rarer than the term that was meant.
const RARER: u32 = 5;

/// In a shorter word, one wrong letter mostly makes another word or an abbreviation.
const SHORTEST_MISSPELT: usize = 5;

/// A term's words in their plain spelling, with the head last.
struct Outline {
    words: Vec<String>,
    /// The one word that the language's dictionary lacks, if there is just one.
    doubtful: Option<usize>,
}

impl Outline {
    fn new(language: &dyn Language, term: &Term) -> Self {
        let mut units = Units::default();
        let (mut words, mut unknown, mut links) = (Vec::new(), Vec::new(), Vec::new());
        for word in term
            .text()
            .split([' ', '-'])
            .filter(|word| !word.is_empty())
        {
            let described = language.describe(word, 0, Matching::Exact, &mut units);
            if described.general_frequency == 0 && !described.class.is_function_word() {
                unknown.push(words.len());
            }
            let can_link = !words.is_empty() && term.text().contains(' ');
            match described.class {
                Class::Determiner if !links.is_empty() => {}
                Class::Preposition if can_link => links.push(words.len()),
                // "du" holds its preposition, and the "A" of "class A share" is no article.
                Class::Determiner if can_link && word.starts_with(char::is_lowercase) => {
                    links.push(words.len());
                }
                _ => words.push(language.plain_spelling(word)),
            }
        }
        // "rate of flow" becomes "flow rate".
        if let ([link], Head::Last) = (&links[..], language.pattern().head()) {
            words.rotate_left(*link);
        }
        let doubtful = (unknown.len() == 1 && links.is_empty()).then(|| unknown[0]);
        Self { words, doubtful }
    }

    /// The joined words as they are, and without each one letter of word `index` but its first.
    /// Two words share one of these if they differ by a letter or by a swap of two.
    fn near_spellings(&self, index: usize) -> Vec<String> {
        let word = &self.words[index];
        if word.len() < SHORTEST_MISSPELT || !word.chars().all(char::is_lowercase) {
            return Vec::new();
        }
        let (before, after) = (
            self.words[..index].concat(),
            self.words[index + 1..].concat(),
        );
        let without = |(at, c): (usize, char)| {
            [&before, &word[..at], &word[at + c.len_utf8()..], &after].concat()
        };
        let shorter = word.char_indices().skip(1).map(without);
        shorter.chain([self.words.concat()]).collect()
    }
}

/// For each term, the indices of the others that differ from it in spelling (colour, color), in
/// spacing (file system, filesystem), in order (rate of flow, flow rate) or by a slip.
pub fn variants(language: &dyn Language, terms: &[Term]) -> Vec<Vec<u32>> {
    let outlines: Vec<Outline> =
        (terms.par_iter().map(|term| Outline::new(language, term))).collect();
    let mut links = vec![Vec::new(); terms.len()];
    let mut link = |a: usize, b: usize| {
        links[a].push(b as u32);
        links[b].push(a as u32);
    };

    let mut alike: FxHashMap<String, Vec<usize>> = FxHashMap::default();
    let mut doubtful: FxHashMap<String, Vec<usize>> = FxHashMap::default();
    for (index, outline) in outlines.iter().enumerate() {
        let earlier = alike.entry(outline.words.concat()).or_default();
        earlier.iter().for_each(|&other| link(index, other));
        earlier.push(index);
        for spelling in outline
            .doubtful
            .map_or(Vec::new(), |word| outline.near_spellings(word))
        {
            doubtful.entry(spelling).or_default().push(index);
        }
    }
    for (common, outline) in outlines
        .iter()
        .enumerate()
        .filter(|&(at, _)| terms[at].cf >= RARER)
    {
        let spellings = (0..outline.words.len()).flat_map(|word| outline.near_spellings(word));
        for &rare in spellings
            .filter_map(|spelling| doubtful.get(&spelling))
            .flatten()
        {
            if terms[rare].cf <= terms[common].cf / RARER {
                link(rare, common);
            }
        }
    }
    for others in &mut links {
        others.sort_unstable();
        others.dedup();
    }
    links
}
