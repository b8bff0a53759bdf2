//! The identity of a term: a fingerprint of its units, whatever the words they were cut into.
//!
//! A unit is a part of a hyphenated word, or one Chinese character. The fingerprint is a
//! polynomial in the units' 128-bit hashes, so that of a run follows from those of its words, and
//! two machines agree on it without sharing word ids. A key keeps 94 bits: among a billion
//! distinct runs, two share a key with a probability below 1e-10.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_128;

const BASE: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;

const POWERS: [u128; 256] = {
    let mut powers = [1u128; 256];
    let mut exponent = 1;
    while exponent < powers.len() {
        powers[exponent] = powers[exponent - 1].wrapping_mul(BASE);
        exponent += 1;
    }
    powers
};

/// What all the spellings of one term share.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    bytemuck::Pod,
    bytemuck::Zeroable,
)]
#[repr(transparent)]
pub struct Key(pub(crate) [u32; 3]);

impl Key {
    /// The low bits of the last part are zero, so that a census can keep its marks there.
    pub(crate) const SPARE_BITS: u32 = 0b11;

    #[inline]
    pub(crate) fn of_hash(hash: u128) -> Self {
        let part = |shift: u32| (hash >> shift) as u32;
        Self([part(96), part(64), part(32) & !Self::SPARE_BITS])
    }

    pub(crate) fn hash64(self) -> u64 {
        u64::from(self.0[1]) << 32 | u64::from(self.0[2] >> 2 ^ self.0[0] << 8)
    }
}

impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.hash64());
    }
}

/// The fingerprints of a run of units.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Run {
    /// With the last unit as it is matched inside a term.
    inner: u128,
    /// With the last unit as it is matched where it is the head.
    head: u128,
}

/// A word as a run of units.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[repr(Rust, packed(4))]
pub(crate) struct Spelling {
    run: Run,
    units: u8,
    follows_head: bool,
}

impl Spelling {
    /// The run of this word alone.
    #[inline]
    pub fn run(&self) -> Run {
        self.run
    }

    pub fn key(&self) -> Key {
        self.run().key()
    }
}

impl Run {
    #[inline]
    pub fn then(self, word: &Spelling) -> Self {
        let before = if word.follows_head {
            self.head
        } else {
            self.inner
        };
        let shifted = before.wrapping_mul(POWERS[usize::from(word.units)]);
        Self {
            inner: shifted.wrapping_add(word.run.inner),
            head: shifted.wrapping_add(word.run.head),
        }
    }

    #[inline]
    pub fn key(self) -> Key {
        Key::of_hash(self.head)
    }
}

/// Takes the units of one word from [`crate::Language::describe`].
#[derive(Debug, Default)]
pub struct Units {
    pub(crate) spelling: Spelling,
    pub(crate) first: u32,
    pub(crate) last: u32,
    /// The neighbouring units inside this word and earlier ones.
    pub(crate) joints: Vec<(u32, u32)>,
}

impl Units {
    /// Adds a unit that is matched the same way wherever it stands.
    pub fn push(&mut self, key: &str) {
        self.add(key, key, false);
    }

    /// Adds a unit that is matched as `head` where it heads a term, as a plural is by its singular.
    pub fn push_inflected(&mut self, key: &str, head: &str) {
        self.add(key, head, false);
    }

    /// Adds a unit that makes a head of the one before it, as "of" does.
    pub fn push_link(&mut self, key: &str) {
        self.add(key, key, true);
    }

    pub(crate) fn next_word(&mut self) {
        (self.spelling, self.first, self.last) = Default::default();
    }

    fn add(&mut self, key: &str, head_key: &str, follows_head: bool) {
        let inner = xxh3_128(key.as_bytes());
        let head = if key == head_key {
            inner
        } else {
            xxh3_128(head_key.as_bytes())
        };
        let unit = Spelling {
            run: Run { inner, head },
            units: 1,
            follows_head,
        };
        let word = &mut self.spelling;
        if word.units == 0 {
            (*word, self.first) = (unit, head as u32);
        } else {
            self.joints.push((self.last, head as u32));
            word.run = { word.run }.then(&unit);
            word.units = word.units.saturating_add(1);
        }
        self.last = head as u32;
    }
}
