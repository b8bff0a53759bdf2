//! How a collection uses each lemma, and how threads sum that.

use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// Each thread has its own sums for so many of the first lemmas, which hold the common ones.
const OWN_LEMMAS: usize = 1 << 18;

/// How a collection uses one lemma.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Usage {
    pub frequency: u64,
    /// One bit for each word, by its hash, that comes before it in a phrase.
    pub partners_before: u64,
    pub partners_after: u64,
    pub documents: u32,
    /// Uses with a capital inside a sentence.
    pub capitalised: u32,
    /// Uses as the last word of a longest phrase.
    pub as_head: u32,
    /// Uses that are a noun phrase of one word.
    pub alone: u32,
    #[serde(skip)]
    pub ends_phrase: bool,
    #[serde(skip)]
    pub last_document: u32,
}

impl Usage {
    pub fn add(&mut self, other: &Self) {
        self.frequency += other.frequency;
        self.partners_before |= other.partners_before;
        self.partners_after |= other.partners_after;
        self.documents += other.documents;
        self.capitalised = self.capitalised.saturating_add(other.capitalised);
        self.as_head = self.as_head.saturating_add(other.as_head);
        self.ends_phrase |= other.ends_phrase;
        self.alone = self.alone.saturating_add(other.alone);
    }
}

/// The usage of each lemma; empty for the paper's method, which ranks by count alone.
pub(crate) type Usages = Vec<Usage>;

/// One thread's sums. A copy of a huge vocabulary for each would fill the memory.
pub(super) struct UsageSums {
    pub first: Vec<Usage>,
    /// Those of the later lemmas, since they were last handed in.
    later: FxHashMap<u32, Usage>,
}

impl UsageSums {
    pub fn new(lemmas: usize) -> Self {
        Self {
            first: vec![Usage::default(); lemmas.min(OWN_LEMMAS)],
            later: FxHashMap::default(),
        }
    }

    #[inline(always)]
    pub fn of(&mut self, lemma: u32) -> &mut Usage {
        #[cold]
        fn of_later(later: &mut FxHashMap<u32, Usage>, lemma: u32) -> &mut Usage {
            later.entry(lemma).or_default()
        }
        (self.first.get_mut(lemma as usize)).unwrap_or_else(|| of_later(&mut self.later, lemma))
    }

    /// Call between documents only.
    pub fn hand_in_later(&mut self, all: &Mutex<Usages>) {
        let mut all = all.lock();
        for (lemma, usage) in self.later.drain() {
            all[lemma as usize].add(&usage);
        }
    }
}

/// Room for the sums that threads hand in: none if they have all lemmas as their own.
pub(super) fn shared_sums(lemmas: usize) -> Mutex<Usages> {
    Mutex::new(vec![
        Usage::default();
        if lemmas > OWN_LEMMAS { lemmas } else { 0 }
    ])
}

/// All the sums together.
pub(super) fn total(shared: Mutex<Usages>, threads: impl Iterator<Item = UsageSums>) -> Usages {
    threads.fold(shared.into_inner(), |mut all, own| {
        if all.is_empty() {
            return own.first;
        }
        all.iter_mut()
            .zip(&own.first)
            .for_each(|(sum, usage)| sum.add(usage));
        all
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn own_and_shared_sums_add_up() {
        for lemmas in [OWN_LEMMAS, OWN_LEMMAS + 2] {
            let shared = shared_sums(lemmas);
            let mut threads = [(); 2].map(|()| UsageSums::new(lemmas));
            for thread in [0, 1, 0] {
                (0..lemmas as u32)
                    .for_each(|lemma| threads[thread].of(lemma).frequency += u64::from(lemma));
                threads[thread].hand_in_later(&shared);
            }
            let sums = total(shared, threads.into_iter());
            assert!(
                sums.iter()
                    .map(|usage| usage.frequency)
                    .eq((0..lemmas as u64).map(|lemma| 3 * lemma))
            );
        }
    }
}
