//! What the machines send each other, and how it adds up.

use std::io::{Read, Write};

use lz4_flex::frame::{FrameDecoder, FrameEncoder};
use mw_core::cluster::{CandidateFilter, WordCounts};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::fit::TermCounts;
use crate::{Error, Result};

/// Leads every message: hashes and layouts may differ between versions.
const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "\n");

/// A value as compact bytes.
pub trait Message: Serialize + DeserializeOwned {
    /// The bytes to send.
    fn encode(&self) -> Vec<u8> {
        let plain = postcard::to_vec(self).expect("a message's sequences know their lengths");
        let mut encoder = FrameEncoder::new(Vec::from(VERSION));
        encoder
            .write_all(&plain)
            .and_then(|()| Ok(encoder.finish()?))
            .expect("writing to memory succeeds")
    }

    /// The value that the same version of this crate encoded.
    fn decode(bytes: &[u8]) -> Result<Self> {
        let decode = || {
            let mut plain = Vec::new();
            FrameDecoder::new(bytes.strip_prefix(VERSION.as_bytes())?)
                .read_to_end(&mut plain)
                .ok()?;
            postcard::from_bytes(&plain).ok()
        };
        decode().ok_or_else(|| {
            Error::Invalid(format!(
                "another machine's message is damaged or not from multiwords {}; install one version on all",
                VERSION.trim_end()
            ))
        })
    }
}

impl<T: Serialize + DeserializeOwned> Message for T {}

/// What one partition found. Neighbours merge in any grouping, as long as their order is kept.
pub trait Merge: Sized {
    /// What this and the partitions just after it found together.
    fn merge(self, later: Self) -> Result<Self>;
}

/// One value for each language of the plan.
impl<T: Merge> Merge for Vec<T> {
    fn merge(self, later: Self) -> Result<Self> {
        let pairs = self.into_iter().zip(later);
        pairs.map(|(own, later)| own.merge(later)).collect()
    }
}

impl Merge for CandidateFilter {
    fn merge(self, later: Self) -> Result<Self> {
        Ok(Self::merge(self, &later)?)
    }
}

/// What ranking needs to know of one language's documents, besides the terms' own counts.
#[derive(Debug, Serialize, Deserialize)]
pub struct Totals {
    pub(super) words: WordCounts,
    pub(super) tokens: u64,
    /// Each document's, if postings are wanted.
    pub(super) lengths: Vec<u32>,
}

impl Merge for Totals {
    fn merge(mut self, later: Self) -> Result<Self> {
        self.lengths.extend(later.lengths);
        Ok(Self {
            words: self.words.merge(later.words),
            tokens: self.tokens + later.tokens,
            lengths: self.lengths,
        })
    }
}

impl Merge for TermCounts {
    fn merge(mut self, later: Self) -> Result<Self> {
        self.lengths.extend(later.lengths);
        for (postings, more) in self.postings.iter_mut().zip(later.postings) {
            postings.extend(more);
        }
        Ok(self)
    }
}
