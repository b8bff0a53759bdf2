//! The singleton filter: a pass that tells the phrases which occur once from the rest.
//!
//! Most phrases occur once, and the usual minimum count hides them. Finding that out from their
//! keys alone is much cheaper than counting them in full.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{CandidateFilter, Scanner, ScannerBuffers};
use crate::Result;
use crate::corpus::Corpus;
use crate::storage::{Block, Key, Partitioner, Partitions, Workspace, raw};

/// A run's key, with the two flags below in its spare bits.
type Entry = [u32; 3];

/// Somewhere the run has the shape of a term, and the right number of words.
const PHRASE: u32 = 1;
const REPEATED: u32 = 2;

fn key_of(entry: Entry) -> Key {
    Key([entry[0], entry[1], entry[2] & !Key::SPARE_BITS])
}

/// Whether a distinct run is to be counted, and whether it is a phrase that is left out.
fn judge(entry: Entry, min_count: u32) -> (bool, bool) {
    let is_phrase = entry[2] & PHRASE != 0;
    let is_enough = (entry[2] & REPEATED != 0) | (min_count <= 1);
    (is_phrase & is_enough, is_phrase & !is_enough)
}

/// The distinct runs among some, each with the flags of all its copies.
#[derive(Default)]
struct Distinct(FxHashMap<Key, u32>);

impl Distinct {
    fn add(&mut self, runs: &[Entry]) {
        for &run in runs {
            let seen = self.0.entry(key_of(run));
            (seen.and_modify(|last| *last |= run[2] | REPEATED)).or_insert(run[2]);
        }
    }

    fn drain(&mut self) -> impl Iterator<Item = Entry> {
        (self.0.drain()).map(|(Key([first, second, _]), last)| [first, second, last])
    }
}

/// One bucket's runs of words in one part of a collection, and whether each repeats there.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SingletonFilter(#[serde(with = "raw")] Vec<Entry>);

/// Those runs of a [`SingletonFilter`] that are to be counted.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SelectedKeys {
    #[serde(with = "raw")]
    keys: Vec<Key>,
    /// How many of the others are phrases.
    pub(crate) hidden: u64,
}

impl SingletonFilter {
    /// The runs of this part, among the candidates of all parts. `listed` are always counted.
    pub(crate) fn by_bucket(
        corpus: &Corpus<'_>,
        filter: &CandidateFilter,
        listed: &[Key],
        buckets: usize,
    ) -> Result<Vec<Self>> {
        let threads = each_distinct_run(corpus, filter, |all: &mut Vec<Entry>, distinct| {
            all.extend(distinct.drain());
            Ok(())
        })?;
        let chosen =
            |&Key([first, second, third]): &Key| [first, second, third | PHRASE | REPEATED];
        let mut filters = vec![Self::default(); buckets];
        for entry in (threads.into_iter().flatten()).chain(listed.iter().map(chosen)) {
            filters[key_of(entry).bucket(buckets)].0.push(entry);
        }
        Ok(filters)
    }

    /// Takes one bucket's filter of each part, and gives each part its answer.
    pub fn select(parts: &[Self], min_count: u32) -> Vec<SelectedKeys> {
        let mut distinct = Distinct::default();
        (distinct.0).reserve(parts.iter().map(|part| part.0.len()).sum());
        parts.iter().for_each(|part| distinct.add(&part.0));
        let answer = |part: &Self| {
            let mut selected = SelectedKeys::default();
            for &entry @ [first, second, _] in &part.0 {
                let key = key_of(entry);
                let (is_counted, is_hidden) = judge([first, second, distinct.0[&key]], min_count);
                selected.keys.extend(is_counted.then_some(key));
                selected.hidden += u64::from(is_hidden);
            }
            selected
        };
        parts.iter().map(answer).collect()
    }
}

/// The phrases that may reach the minimum count, and how many others there are.
#[derive(Default)]
pub(crate) struct Frequent {
    pub(super) keys: Vec<Block>,
    pub hidden: u64,
}

impl Frequent {
    pub(super) fn count(&self) -> usize {
        self.keys.iter().map(Block::len).sum::<usize>() * size_of::<u32>() / size_of::<Key>()
    }

    /// What the buckets have selected for one part.
    pub fn of(selected: Vec<SelectedKeys>, workspace: &Workspace) -> Result<Self> {
        let block = |answer: SelectedKeys| {
            Block::new(bytemuck::pod_collect_to_vec(&answer.keys), workspace)
        };
        Ok(Self {
            keys: selected.into_iter().map(block).collect::<Result<_>>()?,
            hidden: 0,
        })
    }

    fn add(&mut self, runs: &mut Distinct, min_count: u32, workspace: &Workspace) -> Result<()> {
        let mut keys = Vec::new();
        for entry in runs.drain() {
            let (is_counted, is_hidden) = judge(entry, min_count);
            self.hidden += u64::from(is_hidden);
            if is_counted {
                keys.push(key_of(entry).0);
            }
        }
        keys.shrink_to_fit();
        (self.keys).push(Block::new(keys.into_flattened(), workspace)?);
        Ok(())
    }
}

/// The frequent phrases of a whole collection, found without ever holding all of its runs.
pub(crate) fn frequent_phrases(
    corpus: &Corpus<'_>,
    filter: &CandidateFilter,
    min_count: u32,
) -> Result<Frequent> {
    if !filter.takes_phrases {
        return Ok(Frequent::default());
    }
    let threads = each_distinct_run(corpus, filter, |frequent: &mut Frequent, runs| {
        frequent.add(runs, min_count, &corpus.workspace)
    })?;
    Ok(Frequent {
        hidden: threads.iter().map(|thread| thread.hidden).sum(),
        keys: threads.into_iter().flat_map(|thread| thread.keys).collect(),
    })
}

/// Hands `take` the distinct runs that pass the filter, one partition at a time, to drain.
fn each_distinct_run<S: Default + Send>(
    corpus: &Corpus<'_>,
    filter: &CandidateFilter,
    take: impl Fn(&mut S, &mut Distinct) -> Result<()> + Sync,
) -> Result<Vec<S>> {
    let phrase = PHRASE * u32::from(filter.takes_phrases);
    let partitions = Partitioner::partitions_for(corpus.tokens());
    let scanner = Scanner::new(&filter.bigrams, corpus);
    let start = || (Partitioner::new(partitions), ScannerBuffers::default());
    let threads = corpus.fold_shards(start, |(records, buffers), shard| {
        shard.each_passage(&corpus.vocabulary, scanner.longest_term(), |passage| {
            scanner.scan(passage, buffers, |windows| {
                for window in windows {
                    let Key([first, second, third]) = window.key;
                    let flag = phrase * u32::from(window.place.is_run_of(filter.words));
                    (records.buffer(first)).extend_from_slice(&[first, second, third | flag]);
                }
            });
            records.flush_if_full(passage.own, &corpus.workspace)
        })
    })?;
    let records: Partitions = threads.into_iter().map(|(records, _)| records).collect();
    let sum = |(state, distinct): &mut (S, Distinct), partition| {
        for piece in records.pieces(partition) {
            distinct.add(piece?.as_chunks().0);
        }
        take(state, distinct)
    };
    let states = corpus.workspace.fold(partitions, Default::default, sum)?;
    Ok(states.into_iter().map(|(state, _)| state).collect())
}
