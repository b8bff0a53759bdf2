//! The identity of a term: a fingerprint of its units, whatever the words they were cut into.
//!
//! A unit is a part of a hyphenated word, or one Chinese character. The fingerprint is a
//! polynomial in the units' 128-bit hashes, so that of a run follows from those of its words, and
//! two machines agree on it without sharing word ids.

use xxhash_rust::xxh3::xxh3_128;

use crate::storage::Key;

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

/// The fingerprints of a run of units.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Run {
    /// With the last unit as it is matched inside a term.
    inner: u128,
    /// With the last unit as it is matched where it is the head.
    head: u128,
}

/// A word as a run of units.
#[derive(Clone, Copy, Debug, Default)]
#[repr(Rust, packed(4))]
pub(crate) struct Spelling {
    run: Run,
    units: u8,
    /// Whether the word before it is a head, and so may be inflected.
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
    /// The run with one more word at its end.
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
    /// Hashes of the word's first and last unit.
    pub(crate) first: u32,
    pub(crate) last: u32,
    /// The pairs of neighbouring units inside this word and all earlier ones.
    pub(crate) bigrams: Vec<(u32, u32)>,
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
            self.bigrams.push((self.last, head as u32));
            word.run = { word.run }.then(&unit);
            word.units = word.units.saturating_add(1);
        }
        self.last = head as u32;
    }
}
