//! The counts of one part of a collection, for when the parts are on different machines.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::discover::{Selection, Usage, Usages};
use crate::evidence::Evidence;
use crate::rank::{Ranking, Rows};
use crate::token::Token;
use crate::vocabulary::Vocabulary;
use crate::{Analysis, Corpus, Language, Method, Options, Result, Terms, Wanted, Workspace};

/// The evidence for each selected term in some documents. It holds words, and no running text.
///
/// [`Corpus::extract`] is these steps in one. Apart, each part's result is merged with the
/// others', in any order, and the merged value goes to every part for the next step:
///
/// 1. [`Corpus::tokens`] and [`Corpus::documents`];
/// 2. [`Corpus::scope`];
/// 3. [`Corpus::census`], and from its merged value [`Selection::new`];
/// 4. [`Corpus::tally`], and from its merged value [`Tally::rank`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    vocabulary: Vocabulary,
    usages: Usages,
    evidence: BTreeMap<u32, Evidence>,
}

impl Corpus<'_> {
    /// Counts the selected terms in this part, whose documents are numbered from `first_document`
    /// in the whole collection.
    pub fn tally(
        &self,
        selection: &Selection,
        method: Method,
        wanted: Wanted,
        first_document: u32,
    ) -> Result<Tally> {
        let usages = if method == Method::Phrases {
            self.survey(method, 0)?.1
        } else {
            Vec::new()
        };
        let parts = self.fold_evidence(
            self.sight(selection)?,
            wanted,
            |_| {},
            |all: &mut Vec<_>, term, evidence, _| {
                evidence
                    .postings
                    .iter_mut()
                    .for_each(|posting| posting.document += first_document);
                all.push((term, std::mem::take(evidence)));
                Ok(())
            },
        )?;
        Ok(Tally {
            vocabulary: (*self.vocabulary).clone(),
            usages,
            evidence: parts.into_iter().flatten().collect(),
        })
    }
}

impl Tally {
    /// The tally of both parts together.
    pub fn merge(mut self, other: &Self) -> Self {
        let ids = self.vocabulary.absorb(&other.vocabulary);
        for (&word, usage) in other.vocabulary.lemmas.iter().zip(&other.usages) {
            self.usages
                .resize(self.vocabulary.lemmas.len(), Usage::default());
            self.usages[self.vocabulary.words[ids[word as usize] as usize].lemma as usize]
                .add(usage);
        }
        for (&term, evidence) in &other.evidence {
            self.evidence
                .entry(term)
                .or_default()
                .merge(evidence, |token| Token::new(ids[token.word()], token.gap()));
        }
        self
    }

    /// The list that [`Corpus::extract`] gives for all the documents, without examples.
    pub fn rank(
        self,
        language: &dyn Language,
        analysis: &Analysis,
        selection: &Selection,
        options: &Options<'_>,
    ) -> Result<Terms> {
        self.vocabulary.check_size()?;
        let ranking = Ranking::new(language, analysis, options, &self.vocabulary, &self.usages)?;
        let mut rows = Rows::default();
        for mut evidence in self.evidence.into_values() {
            ranking.add(&mut rows, &mut evidence, None);
        }
        ranking
            .finish(
                vec![rows],
                selection.hidden,
                usize::MAX,
                &Workspace::default(),
            )?
            .0
            .in_memory()
    }
}
