//! Runs the stages that find given terms in a corpus.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::candidates::{TermSet, UserTerms, Words};
use crate::corpus::Corpus;
use crate::occurrences::{
    Gather, Match, Occurrence, TermStatistics, Wildcard, collect, map_matches,
};
use crate::stats::Posting;
use crate::storage::{Key, Pageable, Paged, Sorter};
use crate::terms::{PagedTerms, Term, Wanted, main_reading};
use crate::{Error, Result};

/// Postings go to the shared sorter for so many terms at a time.
const HELD_TERMS: usize = 1024;

impl Pageable for Vec<Posting> {
    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self[..])
    }
}

impl Corpus<'_> {
    /// Makes terms ready to be found. It is an error if one holds no word of the language.
    ///
    /// Punctuation in a term is matched only if the corpus was analysed with the term as known.
    pub fn term_set(&self, terms: &[impl AsRef<str> + Sync]) -> Result<TermSet> {
        TermSet::new(&self.tokenizer, terms.len(), std::iter::once(Ok(terms)))
    }

    /// The same for the terms of a list.
    pub fn term_set_of(&self, terms: &PagedTerms) -> Result<TermSet> {
        TermSet::new(&self.tokenizer, terms.len(), terms.chunks())
    }

    /// Counts the given terms, whether or not extraction would find them, and gives them in the
    /// same order. One that never occurs is shown as it was given. See [`Corpus::term_set`].
    pub fn count(&self, terms: &[impl AsRef<str> + Sync], wanted: Wanted) -> Result<Vec<Term>> {
        let set = self.term_set(terms)?;
        let describe = |found: &mut Vec<_>, number, statistics: &mut TermStatistics| {
            let (language, vocabulary) = (self.tokenizer.language, &*self.vocabulary);
            let tokens = &main_reading(vocabulary, statistics, Words::ALL).tokens;
            let term = Term::new(language, vocabulary, statistics, tokens, wanted);
            found.push((number, term.with_example(statistics.examples.best(self)?)));
            Ok(())
        };
        let threads = collect(self, &set.selection)?.fold(wanted.into(), describe)?;
        let mut counted = vec![None; terms.len()];
        for (number, term) in threads.into_iter().flatten() {
            counted[set.index(number)] = Some(term);
        }
        set.copy_to_spellings(&mut counted);
        let each = counted.into_iter().zip(terms);
        Ok(each
            .map(|(term, text)| term.unwrap_or_else(|| Term::absent(text.as_ref())))
            .collect())
    }

    /// Each term's cf.
    pub fn frequencies(&self, terms: &TermSet) -> Result<Vec<u32>> {
        let counts: Vec<_> = (0..terms.len()).map(|_| AtomicU32::new(0)).collect();
        self.map_matches(terms, |_, matches| {
            (matches.iter()).for_each(|found| _ = counts[found.term].fetch_add(1, Relaxed));
            Ok(())
        })?;
        let mut counts: Vec<u32> = counts.into_iter().map(AtomicU32::into_inner).collect();
        terms.copy_to_spellings(&mut counts);
        Ok(counts)
    }

    /// The index and the postings of each term that occurs, in order and within the memory budget.
    pub fn postings(&self, terms: &TermSet) -> Result<Paged<(u32, Vec<Posting>)>> {
        let by_index = |a: &(u32, Vec<Posting>), b: &(u32, Vec<Posting>)| a.0.cmp(&b.0);
        let sorter = Sorter::new(by_index, usize::MAX, &self.workspace);
        let keep = |held: &mut Vec<_>, number, statistics: &mut TermStatistics| {
            let postings = &mut statistics.postings;
            postings.sort_unstable_by_key(|posting| posting.document);
            let spellings = terms.spellings(terms.index(number));
            held.extend(spellings.map(|index| (index as u32, postings.clone())));
            match held.len() {
                ..HELD_TERMS => Ok(()),
                _ => sorter.append(held),
            }
        };
        let gather = Gather {
            postings: true,
            example: false,
        };
        for mut held in collect(self, &terms.selection)?.fold(gather, keep)? {
            sorter.append(&mut held)?;
        }
        sorter.finish(|postings| postings)
    }

    /// Whether each text holds a word of the corpus's language, as a term to count must.
    pub fn can_count(&self, terms: &[impl AsRef<str> + Sync]) -> Result<Vec<bool>> {
        let keys = UserTerms::new(&self.tokenizer, terms)?.keys;
        Ok(keys.iter().map(Option::is_some).collect())
    }

    /// A number for each text, which two texts share just if they are spellings of one term. A
    /// text without a word of the corpus's language has none.
    pub fn keys(&self, terms: &[impl AsRef<str> + Sync]) -> Result<Vec<Option<u128>>> {
        let number = |Key([a, b, c])| bytemuck::cast([a, b, c, 0]);
        let keys = UserTerms::new(&self.tokenizer, terms)?.keys;
        Ok(keys.into_iter().map(|key| key.map(number)).collect())
    }

    /// For each term, its cf occurrences in the order of the text. It is an error unless the
    /// corpus has kept its text.
    pub fn occurrences(&self, terms: &[impl AsRef<str> + Sync]) -> Result<Vec<Vec<Occurrence>>> {
        let set = self.term_set(terms)?;
        let documents = self.map_matches(&set, |_, matches| {
            let span = |found: &Match| match found.bytes.is_empty() {
                true => Err(Error::TextNotKept),
                false => Ok((found.term, found.bytes.clone())),
            };
            matches.iter().map(span).collect::<Result<Vec<_>>>()
        })?;
        let mut by_term = vec![Vec::new(); terms.len()];
        for (document, spans) in (0..).zip(documents) {
            for (term, span) in spans {
                by_term[term].push(Occurrence { document, span });
            }
        }
        set.copy_to_spellings(&mut by_term);
        Ok(by_term)
    }

    /// What `each` makes of every document, given its number and the terms' occurrences in it,
    /// in the order of their starts.
    pub fn map_matches<T: Send>(
        &self,
        terms: &TermSet,
        each: impl Fn(u32, &[Match]) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        map_matches(self, terms, each)
    }

    /// The same for a query with stars: `each` gets the bytes that each occurrence covers. It is an
    /// error unless the corpus has kept its text.
    pub fn map_wildcard<T: Send>(
        &self,
        query: &Wildcard,
        each: impl Fn(u32, Vec<Range<usize>>) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let literals = self.term_set(query.literals())?;
        let search = query.search(self, &literals);
        self.map_matches(&literals, |document, literals| {
            each(document, search.in_document(document, literals)?)
        })
    }
}
