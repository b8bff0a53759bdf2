//! Which terms lie inside which.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::PagedTerms;
use super::term::{Nesting, Term};
use crate::corpus::{Token, Vocabulary};
use crate::language::Run;
use crate::stats::c_value;
use crate::storage::{Key, KeyTable};
use crate::{Error, Result};

/// The keys of all runs of whole words in a term, its own among them.
pub(crate) fn runs<'a>(
    vocabulary: &'a Vocabulary,
    tokens: &'a [Token],
) -> impl Iterator<Item = Key> + 'a {
    (0..tokens.len()).flat_map(move |start| {
        tokens[start..].iter().scan(Run::default(), |run, token| {
            *run = run.then(&vocabulary.spellings[token.word()]);
            Some(run.key())
        })
    })
}

impl Nesting {
    pub(crate) fn new(vocabulary: &Vocabulary, tokens: &[Token]) -> Self {
        let key = vocabulary.key(tokens);
        let mut parts: Vec<Key> = runs(vocabulary, tokens)
            .filter(|&part| part != key)
            .collect();
        parts.sort_unstable();
        parts.dedup();
        Self {
            key,
            words: tokens.len() as u32,
            size: vocabulary.size(tokens),
            parts,
        }
    }
}

/// Each term that occurs, with its index.
fn nestings(terms: &[Term]) -> Result<Vec<(usize, &Nesting)>> {
    let occurring = terms.iter().enumerate().filter(|(_, term)| term.cf > 0);
    let nested =
        occurring.map(|(index, term)| Some((index, term.details.as_ref()?.nesting.as_deref()?)));
    (nested.collect::<Option<_>>()).ok_or(Error::NotGathered("nesting"))
}

/// For each of `terms`, the indices of those among `longer` that hold it, in order. It is an error
/// unless all come with [`crate::Wanted::nesting`].
pub fn containers(terms: &[Term], longer: &[Term]) -> Result<Vec<Vec<u32>>> {
    let keys = nestings(terms)?.into_iter();
    let indices: FxHashMap<Key, usize> = keys.map(|(index, term)| (term.key, index)).collect();
    let mut containers = vec![Vec::new(); terms.len()];
    for (index, nesting) in nestings(longer)? {
        for &shorter in nesting.parts.iter().filter_map(|part| indices.get(part)) {
            containers[shorter].push(index as u32);
        }
    }
    Ok(containers)
}

/// The C-value of each term (Frantzi, Ananiadou and Mima 2000), with the other terms as the
/// longer candidates. It needs what [`containers`] needs.
pub fn c_values(terms: &PagedTerms) -> Result<Vec<f64>> {
    let each = |visit: &mut dyn FnMut(usize, u64, &Nesting)| {
        let mut first = 0;
        for chunk in terms.chunks() {
            let chunk = chunk?;
            for (index, nesting) in nestings(&chunk)? {
                visit(first + index, chunk[index].cf.into(), nesting);
            }
            first += chunk.len();
        }
        Ok::<_, Error>(())
    };
    let (mut indices, mut sizes) = (KeyTable::with_room_for(terms.len()), BTreeSet::new());
    each(&mut |index, _, nesting| {
        indices.insert(nesting.key, index as u32);
        sizes.insert(nesting.size);
    })?;
    // For each term, its uses inside longer ones, and how many those are.
    let mut nested = vec![(0u32, 0u32); terms.len()];
    let mut values = vec![0.0; terms.len()];
    // The longest come first, since a term's own uses are those that no longer term has.
    for &size in sizes.iter().rev() {
        each(&mut |index, cf, nesting| {
            if nesting.size != size {
                return;
            }
            let (uses, containers) = nested[index];
            values[index] = c_value(nesting.words as _, cf, uses.into(), containers.into());
            for shorter in nesting.parts.iter().filter_map(|&part| indices.get(part)) {
                let (their_uses, their_containers) = &mut nested[shorter as usize];
                *their_uses = their_uses.saturating_add(cf.saturating_sub(uses.into()) as u32);
                *their_containers += 1;
            }
        })?;
    }
    Ok(values)
}
