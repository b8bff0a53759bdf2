//! One thread's ids of short words, so that most tokens never take the vocabulary's lock.

use prefetch_index::prefetch_index;

const LONGEST: usize = 14;

const MOST_SLOTS: usize = 1 << 16;

/// A word lies within this many slots of its own; past that it displaces another.
const REACH: usize = 4;

/// For each length, ones in so many bytes.
const MASKS: [u128; LONGEST + 1] = {
    let (mut masks, mut len) = ([0; LONGEST + 1], 0);
    while len <= LONGEST {
        masks[len] = (1 << (8 * len)) - 1;
        len += 1;
    }
    masks
};

/// A word's bytes, tag and length in two integers.
#[derive(Clone, Copy, Default)]
pub(crate) struct ShortWord(u64, u64);

impl ShortWord {
    /// The first `len` bytes of `text`, if they are few enough.
    #[inline(always)]
    pub fn new(text: &[u8], len: usize, tag: u8) -> Option<Self> {
        (1..=LONGEST).contains(&len).then(|| {
            let bytes = text
                .first_chunk::<16>()
                .copied()
                .unwrap_or_else(|| padded(text));
            let packed = u128::from_le_bytes(bytes) & MASKS[len];
            Self(
                packed as u64,
                (packed >> 64) as u64 | u64::from(tag) << 48 | (len as u64) << 56,
            )
        })
    }

    #[inline(always)]
    fn is_in(self, &[low, high, _]: &[u64; 3]) -> bool {
        (low ^ self.0) | (high ^ self.1) == 0
    }

    /// Hands `take` its text and its tag.
    #[cold]
    pub fn unpack(self, take: impl FnOnce(&str, u8)) {
        let bytes = (u128::from(self.1) << 64 | u128::from(self.0)).to_le_bytes();
        let text = str::from_utf8(&bytes[..usize::from(bytes[15])]);
        take(
            text.expect("the bytes are those of a whole string"),
            bytes[LONGEST],
        );
    }
}

#[cold]
fn padded(text: &[u8]) -> [u8; 16] {
    let mut bytes = [0; 16];
    bytes[..text.len()].copy_from_slice(text);
    bytes
}

pub(crate) struct WordCache {
    /// A [`ShortWord`], then its id; zeros where empty.
    slots: Vec<[u64; 3]>,
    shift: u32,
}

impl WordCache {
    /// A cache that suits text of this length.
    pub fn for_bytes(bytes: usize) -> Self {
        let slots = bytes.clamp(1 << 8, MOST_SLOTS).next_power_of_two();
        Self {
            slots: vec![[0; 3]; slots + REACH],
            shift: u64::BITS - slots.ilog2(),
        }
    }

    pub fn suits(&self, bytes: usize) -> bool {
        self.slots.len() >= bytes.min(MOST_SLOTS)
    }

    /// Asks for the memory of the words' slots, so that all of it arrives together.
    #[inline(always)]
    pub fn prefetch(&self, words: impl Iterator<Item = ShortWord>, homes: &mut [u32]) {
        let (slots, shift) = (&self.slots[..], self.shift);
        for (ShortWord(low, high), home) in words.zip(homes) {
            let mixed = low ^ high.wrapping_mul(0xff51_afd7_ed55_8ccd);
            *home = (mixed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> shift) as u32;
            prefetch_index(slots, *home as usize);
        }
    }

    /// The word's id, if the cache has it. `home` is what [`WordCache::prefetch`] gave.
    #[inline(always)]
    pub fn id(&self, word: ShortWord, home: u32) -> Option<u32> {
        let near = &self.slots[home as usize..][..REACH];
        near.iter()
            .find(|slot| word.is_in(slot))
            .map(|&[.., id]| id as u32)
    }

    pub fn insert(&mut self, word: ShortWord, home: u32, id: u32) {
        let near = &mut self.slots[home as usize..][..REACH];
        // The last slot is the one displaced, which spares the frequent words that came first.
        let free = near
            .iter()
            .position(|slot| slot[1] == 0 || word.is_in(slot));
        near[free.unwrap_or(REACH - 1)] = [word.0, word.1, id.into()];
    }
}
