//! Applies the user's glossary to the pairs.

use std::collections::HashSet;

use mw_core::Corpus;
use mw_write::Table;

use super::{Example, Pair, PairList, Quotation, Side, Translation};
use crate::extract::Extraction;
use crate::glossary::{Decision, Glossary, GlossarySummary, GlossaryTable, Matches};
use crate::{Result, Settings};

/// What earlier rounds of review say of the pairs.
#[derive(Debug)]
pub(super) struct Review {
    /// Names the segments.
    pub id: u64,
    /// The user's glossary under the column names of pairs, and each pair's entries in it.
    own: Option<Glossary>,
    entries: Vec<Vec<usize>>,
    absent: Vec<usize>,
    summary: Option<GlossarySummary>,
    /// The same as it was read, with the plain lists.
    pub decisions: Glossary,
    pub page_entries: Vec<Vec<usize>>,
}

/// The glossary with its translations into `target` in the column of that name. A term that is
/// accepted without one is not yet an accepted pair.
fn as_pairs(glossary: &Glossary, target: &Side) -> (Glossary, Option<usize>) {
    let mut own = glossary.clone();
    let mut rename = |names: &[&str], to: &str| {
        let position =
            |name: &&str| (own.columns.iter()).position(|column| column.eq_ignore_ascii_case(name));
        let at = position(&to)
            .filter(|_| to != "target")
            .or_else(|| names.iter().find_map(position))?;
        if let Some(taken) = position(&to).filter(|&taken| taken != at) {
            own.columns[taken].insert_str(0, "glossary_");
        }
        own.columns[at] = to.into();
        Some(at)
    };
    let [tagged, plain] =
        [&*target.tag, target.language.code].map(|tag| format!("translation_{tag}"));
    let translation = rename(&[&tagged, &plain, "translation", "target"], "target");
    rename(&["example"], "source_example");
    rename(&[&format!("example_{}", target.tag)], "target_example");
    for entry in &mut own.entries {
        let is_translated = translation.is_some_and(|at| !entry.cells[at].is_empty());
        if entry.decision() == Some(Decision::Accepted) && !is_translated {
            entry.status.clear();
        }
    }
    (own, translation)
}

/// Puts the reviewer's translation first. One that was typed has no segments and no example.
fn prefer(pair: &mut Pair, text: &str) {
    let nothing = || Quotation {
        text: String::new(),
        term: 0..0,
    };
    let chosen = match pair.translations.iter().position(|own| own.text == text) {
        Some(at) => pair.translations.remove(at),
        None => Translation {
            text: text.into(),
            segments: 0,
            example: Example {
                source: nothing(),
                target: nothing(),
            },
        },
    };
    pair.translations.insert(0, chosen);
}

impl Review {
    /// Cuts the ranked pairs by status, score and number, and also gives how many there were
    /// before the last cut.
    pub fn apply(
        pairs: &mut Vec<Pair>,
        extraction: &Extraction<'_>,
        settings: &Settings,
        [source, target]: &[Side; 2],
        id: u64,
    ) -> Result<(Self, usize)> {
        // An empty corpus has the rules by which spellings are one term.
        let loaded = source.language.load(settings.dictionary.as_deref())?;
        let corpus = Corpus::analyse(loaded, &[""], settings.analysis())?;
        let keys = (source.language, &corpus);
        let matches_of = |glossary, pairs: &[Pair]| {
            Matches::new(
                glossary,
                keys,
                &Vec::from_iter(pairs.iter().map(|pair| &*pair.source)),
            )
        };
        let given = settings.glossary.as_deref();
        let (own, translation) = as_pairs(given.unwrap_or(&Glossary::default()), target);

        let matches = matches_of(&own, pairs)?;
        let mut kept = matches.kept(pairs.iter().map(|pair| pair.score), extraction);
        let total = kept.len();
        kept.truncate(extraction.limit(total));
        let entries = Vec::from_iter(kept.iter().map(|&at| matches.entries(at).to_vec()));
        let mut indices = 0..;
        pairs.retain(|_| {
            indices
                .next()
                .is_some_and(|at| kept.binary_search(&at).is_ok())
        });
        for (pair, entries) in pairs.iter_mut().zip(&entries) {
            let mut chosen = entries
                .iter()
                .filter_map(|&at| own.entries[at].cells.get(translation?));
            if let Some(text) = chosen.find(|text| !text.is_empty()) {
                prefer(pair, text);
            }
        }

        let matched = HashSet::from_iter(matches.matched());
        let decisions = settings.all_decisions(&extraction.rejected);
        let on_page = matches_of(&decisions, pairs)?;
        let review = Self {
            id,
            absent: extraction.absent_entries(&own, &[keys], entries.iter())?,
            entries,
            summary: given.map(|given| GlossarySummary::new(given, &[source.language], &matched)),
            page_entries: (0..pairs.len())
                .map(|at| on_page.entries(at).to_vec())
                .collect(),
            own: given.map(|_| own),
            decisions,
        };
        Ok((review, total))
    }

    /// The table of pairs with the status and the user's columns.
    pub fn table(&self, pairs: impl Table, is_brief: bool) -> impl Table {
        GlossaryTable::new(
            pairs,
            self.own.as_ref(),
            self.entries.iter(),
            &self.absent,
            is_brief,
        )
    }
}

impl PairList {
    /// How the user's glossary matched the terms that were translated, if there is one.
    pub fn summary(&self) -> Option<&GlossarySummary> {
        self.review.summary.as_ref()
    }

    /// The accepted pairs that the table adds at its end, since the texts lack them.
    pub fn absent(&self) -> usize {
        self.review.absent.len()
    }
}
