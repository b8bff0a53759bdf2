//! Gives each selected term a number: the place of its key in a hash table.

use prefetch_index::prefetch_index;
use serde::{Deserialize, Serialize};

use crate::Key;

/// The key of no units, which no term has.
const VACANT: Key = Key([0; 3]);

/// Up to this many keys get twice their room, for speed; further ones a third more, for memory.
const ROOMY_KEYS: usize = 1 << 21;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Numbering {
    slots: Vec<Key>,
}

impl Numbering {
    pub fn with_room_for(keys: usize) -> Self {
        let spare = (keys + 2 * keys.min(ROOMY_KEYS)) / 3 + 1;
        Self {
            slots: vec![VACANT; keys + spare],
        }
    }

    pub fn extend(&mut self, keys: &[Key]) {
        for (index, &key) in keys.iter().enumerate() {
            if let Some(&later) = keys.get(index + 16) {
                self.prefetch(later);
            }
            let place = self.place(key);
            self.slots[place] = key;
        }
    }

    /// Every number is below this.
    pub fn bound(&self) -> usize {
        self.slots.len()
    }

    #[inline]
    pub fn number(&self, key: Key) -> Option<u32> {
        let place = self.place(key);
        (self.slots[place] != VACANT).then_some(place as u32)
    }

    #[inline]
    pub fn prefetch(&self, key: Key) {
        prefetch_index(&self.slots, self.home(key));
    }

    #[inline]
    fn home(&self, key: Key) -> usize {
        ((u64::from(key.0[1]) * self.slots.len() as u64) >> u32::BITS) as usize
    }

    /// The slot that holds the key, or the vacant one where it would be.
    #[inline]
    fn place(&self, key: Key) -> usize {
        let mut place = self.home(key);
        while (self.slots[place] != VACANT) & (self.slots[place] != key) {
            place = if place + 1 == self.slots.len() {
                0
            } else {
                place + 1
            };
        }
        place
    }
}
