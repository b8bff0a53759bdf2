//! Runs the stages in order, to find a corpus's terms.

use crate::Result;
use crate::candidates::{
    CandidateFilter, Frequent, Method, Selection, Usages, UserTerms, Words, frequent_phrases,
};
use crate::corpus::{Corpus, Tokenizer, Vocabulary};
use crate::occurrences::collect;
use crate::rank::{Ranker, Ranking, Rows, Scorer, WordStatistics};
use crate::storage::{Paged, Sorter, Workspace};
use crate::terms::{PagedTerms, Term, Terms, Wanted, acronym_claims, settle_acronyms};

/// What to extract.
#[derive(Clone, Copy, Debug)]
pub struct Options<'a> {
    /// How terms are found.
    pub method: Method,
    /// How many words a term may have.
    pub words: Words,
    /// The fewest occurrences of a listed term. A known term needs one.
    pub min_count: u32,
    /// The lowest score of a listed term.
    pub min_score: f32,
    /// Terms that hold one of these are left out, unless they are known.
    pub stop_words: &'a [String],
    /// These terms are left out.
    pub rejected: &'a [String],
    /// The further facts to gather.
    pub wanted: Wanted,
    /// A ranking in place of the language's own.
    pub ranker: Option<&'a Ranker>,
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self {
            method: Method::Phrases,
            words: Words::default(),
            min_count: 2,
            min_score: 0.0,
            stop_words: &[],
            rejected: &[],
            wanted: Wanted::default(),
            ranker: None,
        }
    }
}

impl Corpus<'_> {
    /// Finds, counts and ranks the terms.
    pub fn extract(&self, options: &Options<'_>) -> Result<Terms> {
        extract(self, options, usize::MAX, &Workspace::default())?.map(Paged::into_vec)
    }

    /// The `top` best terms of [`Corpus::extract`]. A list that is too long for the budget of the
    /// corpus's workspace goes to its overflow.
    pub fn extract_paged(&self, options: &Options<'_>, top: usize) -> Result<Terms<PagedTerms>> {
        extract(self, options, top, &self.workspace)
    }
}

/// The rows go to `workspace`.
fn extract(
    corpus: &Corpus<'_>,
    options: &Options<'_>,
    top: usize,
    workspace: &Workspace,
) -> Result<Terms<PagedTerms>> {
    let (tokenizer, vocabulary) = (&corpus.tokenizer, &*corpus.vocabulary);
    let known = UserTerms::new(tokenizer, &tokenizer.known_terms)?;

    let (filter, usages) = scan(corpus, options, corpus.tokens())?;
    let phrases = frequent_phrases(corpus, &filter, options.min_count)?;
    let occurring_once = phrases.hidden;
    // Both are mostly work for one thread.
    let (selection, ranking) = rayon::join(
        || select(filter, phrases, &known),
        || {
            let words = usages.map(|usages| WordStatistics::new(vocabulary, usages));
            ranking(tokenizer, vocabulary, words, &known, options)
        },
    );
    let ranking = ranking?;
    let records = collect(corpus, &selection?)?;

    let sorter = Sorter::new(Term::rank_order, top, workspace);
    let threads = records.fold(options.wanted.into(), |rows: &mut Rows, _, statistics| {
        ranking.add(rows, statistics, statistics.examples.best(corpus)?);
        rows.pass_on_if_many(&sorter)
    })?;
    let (mut rest, below_minimum) = ranking.finish(threads);
    let claims = acronym_claims(&rest);
    settle_acronyms(&mut rest, claims);
    sorter.append(&mut rest)?;
    Ok(Terms {
        total: sorter.taken(),
        terms: sorter.finish(|term| term)?,
        hidden: occurring_once + below_minimum,
    })
}

/// The candidate scan, into a filter for a collection of so many tokens.
pub(crate) fn scan(
    corpus: &Corpus<'_>,
    options: &Options<'_>,
    tokens: u64,
) -> Result<(CandidateFilter, Option<Usages>)> {
    let mut filter = CandidateFilter::new(tokens, corpus.language().sizes(), options.words);
    let usages = options.method.source().scan(corpus, &mut filter)?;
    Ok((filter, usages))
}

pub(crate) fn select(
    mut filter: CandidateFilter,
    phrases: Frequent,
    known: &UserTerms<'_>,
) -> Result<Selection> {
    known.add_to(&mut filter)?;
    Selection::new(filter, phrases)
}

pub(crate) fn ranking<'a>(
    tokenizer: &Tokenizer<'a>,
    vocabulary: &'a Vocabulary,
    words: Option<WordStatistics>,
    known: &UserTerms<'_>,
    options: &Options<'a>,
) -> Result<Ranking<'a>> {
    let keys = |terms| UserTerms::new(tokenizer, terms).map(|terms| terms.key_set());
    let scorer = |words| Scorer::new(tokenizer.language, vocabulary, &words, options.ranker);
    Ok(Ranking {
        language: tokenizer.language,
        words: options.words,
        vocabulary,
        scorer: words.map(scorer).transpose()?,
        wanted: options.wanted,
        min_count: options.min_count,
        min_score: options.min_score,
        known: known.key_set(),
        stop_words: keys(options.stop_words)?,
        rejected: keys(options.rejected)?,
    })
}
