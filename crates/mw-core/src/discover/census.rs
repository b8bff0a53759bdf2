//! The second pass: which phrases there are, and which of them occur more than once.

use serde::{Deserialize, Serialize};

use super::survey::Scope;
use super::windows::{Buffers, Scanner};
use crate::shuffle::{Scatter, bucket_count, gather};
use crate::workspace::Block;
use crate::{Corpus, Key, Result, Workspace};

/// A key, with marks in its spare bits.
type Entry = [u32; 3];

/// The run has the shape of a phrase somewhere.
const PHRASE: u32 = 1;
const REPEATED: u32 = 2;

fn key_of(entry: Entry) -> Key {
    Key([entry[0], entry[1], entry[2] & !Key::SPARE_BITS])
}

/// The runs of words in a part of a collection. Those of several parts merge in any order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Census {
    /// Sorted by key. Kept as bytes, since a variable-length encoding would only enlarge hashes.
    entries: Vec<[u8; 12]>,
}

impl Census {
    /// The census of both parts together.
    pub fn merge(mut self, other: &Self) -> Self {
        self.entries.extend(&other.entries);
        let key = |bytes: &[u8; 12]| key_of(bytemuck::cast(*bytes));
        self.entries.sort_by_key(key);
        self.entries.dedup_by(|later, earlier| {
            let is_same = key(later) == key(earlier);
            if is_same {
                *earlier =
                    bytemuck::cast(combine(bytemuck::cast(*earlier), bytemuck::cast(*later)));
            }
            is_same
        });
        self
    }

    pub(super) fn choose(&self, min_count: u32) -> Result<Chosen> {
        let (mut chosen, entries) = (Chosen::default(), self.entries.iter());
        chosen.consider(
            entries.copied().map(bytemuck::cast),
            min_count,
            &Workspace::default(),
        )?;
        Ok(chosen)
    }
}

fn combine(entry: Entry, again: Entry) -> Entry {
    [entry[0], entry[1], entry[2] | again[2] | REPEATED]
}

/// The phrases that may reach the minimum count, and how many others there are.
#[derive(Default)]
pub(super) struct Chosen {
    pub keys: Vec<Block>,
    pub hidden: u64,
}

impl Chosen {
    pub fn count(&self) -> usize {
        self.keys.iter().map(Block::len).sum::<usize>() * size_of::<u32>() / size_of::<Key>()
    }

    fn consider(
        &mut self,
        entries: impl Iterator<Item = Entry>,
        min_count: u32,
        workspace: &Workspace,
    ) -> Result<()> {
        let mut keys = Vec::new();
        for entry in entries {
            let is_phrase = entry[2] & PHRASE != 0;
            let is_enough = (entry[2] & REPEATED != 0) | (min_count <= 1);
            self.hidden += u64::from(is_phrase & !is_enough);
            if is_phrase & is_enough {
                keys.push(key_of(entry).0);
            }
        }
        keys.shrink_to_fit();
        self.keys.push(workspace.keep(keys.into_flattened())?);
        Ok(())
    }
}

/// Folds the repeats of each key into one entry.
#[derive(Default)]
struct Distinct {
    /// Open addressing; a slot holds an index into `entries`, plus one.
    slots: Vec<u32>,
    entries: Vec<Entry>,
}

impl Distinct {
    fn of(&mut self, pieces: &[impl AsRef<[u32]>]) -> &[Entry] {
        let records = || pieces.iter().map(|piece| piece.as_ref().as_chunks::<3>().0);
        let mask = (3 * records().map(<[Entry]>::len).sum::<usize>()).next_power_of_two() - 1;
        self.slots.clear();
        self.slots.resize(mask + 1, 0);
        self.entries.clear();
        for &record in records().flatten() {
            let mut slot = record[1] as usize & mask;
            while let Some(entry) = (self.slots[slot] as usize)
                .checked_sub(1)
                .map(|index| &mut self.entries[index])
            {
                if key_of(*entry) == key_of(record) {
                    *entry = combine(*entry, record);
                    break;
                }
                slot = (slot + 1) & mask;
            }
            if self.slots[slot] == 0 {
                self.entries.push(record);
                self.slots[slot] = self.entries.len() as u32;
            }
        }
        &self.entries
    }
}

impl Corpus<'_> {
    /// The census of this part of a collection, within the merged scope of all parts.
    pub fn census(&self, scope: &Scope) -> Result<Census> {
        let parts = self.each_distinct_run(scope, |all: &mut Vec<Entry>, entries| {
            all.extend(entries);
            Ok(())
        })?;
        let mut entries = parts.concat();
        entries.sort_unstable();
        Ok(Census {
            entries: entries.into_iter().map(bytemuck::cast).collect(),
        })
    }

    /// [`Census::choose`] without ever holding the whole census.
    pub(super) fn choose(&self, scope: &Scope, min_count: u32) -> Result<Chosen> {
        let parts = self.each_distinct_run(scope, |chosen: &mut Chosen, entries| {
            chosen.consider(entries.iter().copied(), min_count, &self.workspace)
        })?;
        let all = parts.into_iter().reduce(|mut all, part| {
            all.keys.extend(part.keys);
            Chosen {
                hidden: all.hidden + part.hidden,
                ..all
            }
        });
        Ok(all.unwrap_or_default())
    }

    fn each_distinct_run<S: Default + Send>(
        &self,
        scope: &Scope,
        take: impl Fn(&mut S, &[Entry]) -> Result<()> + Sync,
    ) -> Result<Vec<S>> {
        if scope.repeats.is_some() {
            return Ok(Vec::new());
        }
        let buckets = bucket_count(self.tokens());
        let scanner = Scanner::new(&scope.joints, self);
        let start = || (Scatter::new(buckets), Buffers::default());
        let parts = self.fold_shards(start, |(scatter, buffers), shard| {
            shard.each_passage(&self.vocabulary, |passage| {
                scanner.scan(passage, buffers, |windows| {
                    for window in windows {
                        let Key([first, second, third]) = window.key;
                        let mark = PHRASE * u32::from(window.place.is_phrase);
                        scatter.buckets[first as usize & (buckets - 1)].extend_from_slice(&[
                            first,
                            second,
                            third | mark,
                        ]);
                    }
                });
                scatter.count_passage(passage, &self.workspace)
            })
        })?;
        let scatters: Vec<Scatter> = parts.into_iter().map(|(scatter, _)| scatter).collect();
        let states = self.workspace.fold(
            buckets,
            <(S, Distinct)>::default,
            |(state, distinct), bucket| take(state, distinct.of(&gather(&scatters, bucket)?)),
        )?;
        Ok(states.into_iter().map(|(state, _)| state).collect())
    }
}
