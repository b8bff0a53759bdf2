//! Sorts more than fits in memory: in runs that go to the workspace, and are merged at the end.

use std::cmp::Ordering;

use itertools::Itertools;
use parking_lot::Mutex;
use rayon::prelude::*;

use super::{Pageable, Paged, Workspace};
use crate::Result;

/// Takes items from any number of threads, and gives the first of them in order. No two items may
/// be equal in that order, or the result would depend on the threads.
pub struct Sorter<T, F> {
    order: F,
    top: usize,
    workspace: Workspace,
    state: Mutex<State<T>>,
    /// Held while a run is written, so that no more than two are in memory, for any threads.
    writing: Mutex<()>,
}

struct State<T> {
    held: Vec<T>,
    held_bytes: usize,
    runs: Vec<Paged<T>>,
    taken: usize,
}

impl<T: Pageable, F: Fn(&T, &T) -> Ordering + Sync> Sorter<T, F> {
    /// A sorter that keeps the `top` first items.
    pub fn new(order: F, top: usize, workspace: &Workspace) -> Self {
        let state = State {
            held: Vec::new(),
            held_bytes: 0,
            runs: Vec::new(),
            taken: 0,
        };
        Self {
            order,
            top,
            workspace: workspace.clone(),
            state: Mutex::new(state),
            writing: Mutex::default(),
        }
    }

    /// Moves the items in.
    pub fn append(&self, items: &mut Vec<T>) -> Result<()> {
        let bytes: usize = items.iter().map(T::bytes).sum();
        let mut state = self.state.lock();
        state.taken += items.len();
        state.held_bytes += bytes;
        state.held.append(items);
        // Half, because the other threads fill the next run while this one is written.
        if state.held_bytes <= self.workspace.budget() / 2 {
            return Ok(());
        }
        let writing = self.writing.lock();
        state.held_bytes = 0;
        let mut full = std::mem::take(&mut state.held);
        drop(state);
        full.sort_unstable_by(&self.order);
        let mut run = Paged::default();
        run.extend(full.into_iter().take(self.top).map(Ok), &self.workspace)?;
        drop(writing);
        self.state.lock().runs.push(run);
        Ok(())
    }

    /// How many items it was given.
    pub fn taken(&self) -> usize {
        self.state.lock().taken
    }

    /// What `keep` makes of each of the first items, in order.
    pub fn finish<U: Pageable>(self, keep: impl Fn(T) -> U) -> Result<Paged<U>> {
        let State {
            mut held, mut runs, ..
        } = self.state.into_inner();
        held.par_sort_unstable_by(&self.order);
        held.truncate(self.top);
        if runs.is_empty() {
            return Ok(Vec::from_iter(held.into_iter().map(keep)).into());
        }
        runs.push(held.into());
        let comes_first = |a: &Result<T>, b: &Result<T>| match (a, b) {
            (Ok(a), Ok(b)) => (self.order)(a, b).is_lt(),
            _ => a.is_err(),
        };
        let merged = runs.into_iter().map(Paged::into_items);
        let merged = merged.kmerge_by(comes_first).take(self.top);
        let mut all = Paged::default();
        all.extend(merged.map_ok(keep), &self.workspace)?;
        Ok(all)
    }
}
