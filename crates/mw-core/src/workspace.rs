//! Where the steps keep their working data, and how they share out work.

use std::borrow::Cow;
use std::io;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use crate::{Error, Result};

/// Room outside memory, such as a temporary file.
pub trait Overflow: Send + Sync {
    /// Stores the bytes. Their room is free again once the result is dropped.
    fn put(&self, bytes: &[u8]) -> io::Result<Box<dyn Stored>>;
}

/// Bytes in an [`Overflow`].
pub trait Stored: Send + Sync {
    /// Fills `bytes` with those from `offset` on.
    fn get(&self, offset: usize, bytes: &mut [u8]) -> io::Result<()>;
}

/// The memory budget of a job, and its stop switch. Clones share both.
///
/// The default keeps everything in memory. Work runs on the current rayon pool.
#[derive(Clone, Default)]
pub struct Workspace(Arc<Shared>);

#[derive(Default)]
struct Shared {
    overflow: Option<(usize, Box<dyn Overflow>)>,
    held_bytes: AtomicUsize,
    cancelled: AtomicBool,
}

/// Integers or text, in memory or in the overflow.
pub(crate) struct Block<T = Vec<u32>> {
    workspace: Workspace,
    bytes: usize,
    place: Place<T>,
}

enum Place<T> {
    Memory(T),
    Overflow(Box<dyn Stored>),
}

impl Workspace {
    /// A workspace that moves tokens, text, occurrences and terms to `overflow` once it holds `budget` bytes.
    pub fn with_overflow(budget: usize, overflow: Box<dyn Overflow>) -> Self {
        Self(Arc::new(Shared {
            overflow: Some((budget, overflow)),
            ..Shared::default()
        }))
    }

    /// Makes the running steps, and all later ones, end with [`Error::Cancelled`].
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// Fails once [`Workspace::cancel`] has been called.
    pub fn check(&self) -> Result<()> {
        if self.0.cancelled.load(Relaxed) {
            Err(Error::Cancelled)
        } else {
            Ok(())
        }
    }

    pub(crate) fn keep(&self, data: Vec<u32>) -> Result<Block> {
        self.keep_as(data, |data| bytemuck::cast_slice(data))
    }

    pub(crate) fn keep_text(&self, text: String) -> Result<Block<String>> {
        self.keep_as(text, |text| text.as_bytes())
    }

    fn keep_as<T>(&self, data: T, as_bytes: fn(&T) -> &[u8]) -> Result<Block<T>> {
        let bytes = as_bytes(&data).len();
        let place = match &self.0.overflow {
            Some((budget, overflow)) if self.0.held_bytes.load(Relaxed) + bytes > *budget => {
                Place::Overflow(overflow.put(as_bytes(&data))?)
            }
            _ => {
                self.0.held_bytes.fetch_add(bytes, Relaxed);
                Place::Memory(data)
            }
        };
        let workspace = self.clone();
        Ok(Block {
            workspace,
            bytes,
            place,
        })
    }

    /// Keeps the bytes, with up to three zeros after them.
    pub(crate) fn keep_bytes(&self, bytes: &[u8]) -> Result<Block> {
        let mut data = vec![0u32; bytes.len().div_ceil(size_of::<u32>())];
        bytemuck::cast_slice_mut(&mut data)[..bytes.len()].copy_from_slice(bytes);
        self.keep(data)
    }

    pub(crate) fn budget(&self) -> usize {
        self.0
            .overflow
            .as_ref()
            .map_or(usize::MAX, |&(budget, _)| budget)
    }

    /// Shares the items `0..count` among the threads. Each thread works into one state, so that
    /// large states are built once a thread, where rayon's `fold` builds one for each split.
    pub(crate) fn fold<S: Send>(
        &self,
        count: usize,
        start: impl Fn() -> S + Sync,
        step: impl Fn(&mut S, usize) -> Result<()> + Sync,
    ) -> Result<Vec<S>> {
        let next = AtomicUsize::new(0);
        let work = |_| {
            let mut state = start();
            loop {
                let item = next.fetch_add(1, Relaxed);
                if item >= count {
                    return Ok(state);
                }
                self.check()
                    .and_then(|()| step(&mut state, item))
                    .inspect_err(|_| next.store(count, Relaxed))?;
            }
        };
        (0..rayon::current_num_threads().min(count).max(1))
            .into_par_iter()
            .map(work)
            .collect()
    }
}

impl Block {
    pub fn len(&self) -> usize {
        self.bytes / size_of::<u32>()
    }

    pub fn load(&self) -> Result<Cow<'_, [u32]>> {
        self.load_part(0..self.len())
    }

    pub fn load_part(&self, part: Range<usize>) -> Result<Cow<'_, [u32]>> {
        match &self.place {
            Place::Memory(data) => Ok(Cow::Borrowed(&data[part])),
            Place::Overflow(stored) => {
                let mut data = vec![0u32; part.len()];
                stored.get(
                    part.start * size_of::<u32>(),
                    bytemuck::cast_slice_mut(&mut data),
                )?;
                Ok(Cow::Owned(data))
            }
        }
    }
}

impl Block<String> {
    /// The whole characters within these bytes, and where the first starts.
    pub fn load_part(&self, part: Range<usize>) -> Result<(Cow<'_, str>, usize)> {
        match &self.place {
            Place::Memory(text) => {
                let start = text.ceil_char_boundary(part.start);
                Ok((
                    text[start..text.floor_char_boundary(part.end)].into(),
                    start,
                ))
            }
            Place::Overflow(stored) => {
                let mut bytes = vec![0; part.len()];
                stored.get(part.start, &mut bytes)?;
                let cut_off = bytes.iter().take_while(|&&byte| byte >> 6 == 0b10).count();
                let whole = bytes.utf8_chunks().map(|chunk| chunk.valid());
                Ok((whole.collect(), part.start + cut_off))
            }
        }
    }
}

impl<T> Drop for Block<T> {
    fn drop(&mut self) {
        if let Place::Memory(_) = self.place {
            self.workspace.0.held_bytes.fetch_sub(self.bytes, Relaxed);
        }
    }
}
