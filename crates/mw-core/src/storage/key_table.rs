//! A hash table of [`Key`]s with open addressing. Unlike in the standard one, a key's place can be
//! asked for, and serves as its number.

use prefetch_index::prefetch_index;

use super::Key;

/// The table has two slots a key for this many keys, which is fast, and four slots for every
/// three further keys, which saves memory.
const ROOMY_KEYS: usize = 1 << 21;

const VACANT: Key = Key([0; 3]);

#[derive(Clone, Debug)]
pub(crate) struct KeyTable<V = ()> {
    slots: Vec<(Key, V)>,
    len: usize,
    room: usize,
}

/// The key with a spare bit set, so that it never equals [`VACANT`].
#[inline]
fn marked(Key([first, second, third]): Key) -> Key {
    Key([first, second, third | 1])
}

impl<V: Copy + Default> Default for KeyTable<V> {
    fn default() -> Self {
        Self::with_room_for(0)
    }
}

impl<V: Copy + Default> KeyTable<V> {
    pub fn with_room_for(room: usize) -> Self {
        let spare = (room + 2 * room.min(ROOMY_KEYS)) / 3 + 1;
        let slots = vec![(VACANT, V::default()); room + spare];
        Self {
            slots,
            len: 0,
            room,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The key's value, which is `value` if the key is new.
    #[inline]
    pub fn get_or_insert(&mut self, key: Key, value: V) -> V {
        let place = self.insert(key, value);
        self.slots[place].1
    }

    pub fn get(&self, key: Key) -> Option<V> {
        self.place(key).map(|place| self.slots[place as usize].1)
    }

    /// Adds the key with this value unless it is there, and gives its place. Past its room the
    /// table grows, and places change.
    #[inline]
    pub fn insert(&mut self, key: Key, value: V) -> usize {
        let mut place = self.probe(key);
        if self.slots[place].0 == VACANT {
            if self.len == self.room {
                self.grow();
                place = self.probe(key);
            }
            self.slots[place] = (marked(key), value);
            self.len += 1;
        }
        place
    }

    pub fn key_at(&self, place: u32) -> Key {
        let Key([first, second, third]) = self.slots[place as usize].0;
        Key([first, second, third & !Key::SPARE_BITS])
    }

    #[cold]
    fn grow(&mut self) {
        let old = std::mem::replace(self, Self::with_room_for(2 * self.room + 256));
        for (key, value) in old.slots.into_iter().filter(|&(key, _)| key != VACANT) {
            self.get_or_insert(key, value);
        }
    }

    /// In no order, and with a spare bit set.
    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.slots
            .iter()
            .map(|&(key, _)| key)
            .filter(|&key| key != VACANT)
    }

    /// Every place is below this.
    pub fn places(&self) -> usize {
        self.slots.len()
    }

    #[inline]
    pub fn place(&self, key: Key) -> Option<u32> {
        let place = self.probe(key);
        (self.slots[place].0 != VACANT).then_some(place as u32)
    }

    /// The place of each key. Asking for all the slots first lets the CPU load them side by side.
    #[inline]
    pub fn places_of(
        &self,
        keys: impl Iterator<Item = Key> + Clone,
    ) -> impl Iterator<Item = Option<u32>> {
        (keys.clone()).for_each(|key| prefetch_index(&self.slots, self.home(key)));
        keys.map(|key| self.place(key))
    }

    #[inline]
    fn home(&self, key: Key) -> usize {
        ((u64::from(key.0[1]) * self.slots.len() as u64) >> u32::BITS) as usize
    }

    /// The slot that holds the key, or the vacant one where it would be.
    #[inline]
    fn probe(&self, key: Key) -> usize {
        let mut place = self.home(key);
        while (self.slots[place].0 != VACANT) & (self.slots[place].0 != marked(key)) {
            place = if place + 1 == self.slots.len() {
                0
            } else {
                place + 1
            };
        }
        place
    }
}

impl KeyTable {
    pub fn extend(&mut self, keys: &[Key]) {
        for &key in keys {
            self.get_or_insert(key, ());
        }
    }
}
