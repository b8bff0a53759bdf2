//! Groups of terms that the user gives.

use std::collections::HashSet;

use mw_core::{Term, Wanted};

use crate::{Collection, Part, Result};

/// Some terms under a name, such as the paper's technical terms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TermGroup {
    /// What the result calls them.
    pub name: String,
    /// Spellings of one term count once.
    pub terms: Vec<String>,
}

/// For each of the collection's parts, the groups that have terms in its language, cut to those.
pub(super) fn by_language(
    groups: &[TermGroup],
    collection: &Collection,
) -> Result<Vec<Vec<TermGroup>>> {
    let mut by_language = vec![Vec::new(); collection.parts.len()];
    let count = |part: &Part, texts: &[&str]| Ok(part.corpus.count(texts, Wanted::default())?);
    for group in groups {
        let found = collection.look_up(&group.terms, count, |term: &Term| term.cf as usize)?;
        for (part, groups) in collection.parts.iter().zip(&mut by_language) {
            let mut seen = HashSet::new();
            let terms: Vec<String> = (found.iter().zip(&group.terms))
                .filter(|((own, term), _)| {
                    own.language == part.language && seen.insert(term.text())
                })
                .map(|(_, given)| given.clone())
                .collect();
            let name = group.name.clone();
            groups.extend((!terms.is_empty()).then_some(TermGroup { name, terms }));
        }
    }
    Ok(by_language)
}
