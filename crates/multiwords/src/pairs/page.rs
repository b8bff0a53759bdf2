//! Gathers the page on which pairs are reviewed.

use super::{Pair, PairList, Translation};
use crate::report::review::for_page;

impl PairList {
    /// The page on which the pairs are reviewed.
    pub fn page(&self, title: &str) -> mw_report::PairReport {
        let translation = |Translation {
                               text,
                               segments,
                               example,
                           }: &Translation| mw_report::Translation {
            text: text.clone(),
            segments: *segments,
            example: [&example.source, &example.target]
                .map(|side| (side.text.clone(), side.term.clone())),
        };
        let pair = |(pair, entries): (&Pair, &Vec<usize>)| mw_report::Pair {
            text: pair.source.clone(),
            segments: pair.source_segments,
            score: pair.score.into(),
            translations: (pair.translations.iter().filter(|found| found.segments > 0))
                .map(translation)
                .collect(),
            entries: entries.clone(),
        };
        mw_report::PairReport {
            id: self.review.id,
            title: title.into(),
            language: self.source.language.code.into(),
            target: self.target.tag.clone(),
            segments: self.segments,
            total_pairs: self.total,
            pairs: self
                .pairs
                .iter()
                .zip(&self.review.page_entries)
                .map(pair)
                .collect(),
            glossary: for_page(self.review.decisions.clone()),
        }
    }
}
