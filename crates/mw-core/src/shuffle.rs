//! Regroups records from shards into buckets, each small enough to be summed in the cache.

use std::borrow::Cow;

use crate::passage::Passage;
use crate::workspace::Block;
use crate::{Result, Workspace};

/// A thread seals its records once they average this many integers a bucket, which keeps reads
/// from the overflow a few pages long.
const SEAL_PER_BUCKET: usize = 1 << 10;

/// Whether it is time to seal is asked once in so many tokens.
const TOKENS_PER_CHECK: usize = 1 << 15;

/// How many buckets suit a collection of so many tokens: a power of two.
pub(crate) fn bucket_count(tokens: u64) -> usize {
    (tokens as usize >> 15)
        .clamp(1, 1 << 11)
        .next_power_of_two()
}

struct Sealed {
    block: Block,
    /// Where each bucket starts in the block, and where the last one ends.
    bounds: Vec<usize>,
}

/// One thread's records.
pub(crate) struct Scatter {
    pub buckets: Vec<Vec<u32>>,
    sealed: Vec<Sealed>,
    unchecked_tokens: usize,
}

impl Scatter {
    pub fn new(buckets: usize) -> Self {
        Self {
            buckets: vec![Vec::new(); buckets],
            sealed: Vec::new(),
            unchecked_tokens: 0,
        }
    }

    /// Call after each passage. [`gather`] gives a thread's records in the order that they came.
    pub fn count_passage(&mut self, passage: Passage<'_>, workspace: &Workspace) -> Result<()> {
        self.unchecked_tokens += passage.tokens.len();
        if self.unchecked_tokens < TOKENS_PER_CHECK {
            return Ok(());
        }
        self.unchecked_tokens = 0;
        workspace.check()?;
        let len: usize = self.buckets.iter().map(Vec::len).sum();
        if len >= SEAL_PER_BUCKET * self.buckets.len() {
            let (mut data, mut bounds) = (Vec::with_capacity(len), vec![0]);
            for bucket in &mut self.buckets {
                data.append(bucket);
                bounds.push(data.len());
            }
            self.sealed.push(Sealed {
                block: workspace.keep(data)?,
                bounds,
            });
        }
        Ok(())
    }
}

/// All threads' records in one bucket, in pieces.
pub(crate) fn gather(scatters: &[Scatter], bucket: usize) -> Result<Vec<Cow<'_, [u32]>>> {
    let mut pieces = Vec::new();
    for scatter in scatters {
        for Sealed { block, bounds } in &scatter.sealed {
            pieces.push(block.load_part(bounds[bucket]..bounds[bucket + 1])?);
        }
        pieces.push(Cow::Borrowed(scatter.buckets[bucket].as_slice()));
    }
    Ok(pieces)
}
