//! A hash table that is read in place, from forms to the bytes of their entries.
//!
//! Cutting a compound looks up a dozen strings, most of them in vain, and an automaton walks each
//! letter by letter. Here a look-up reads two places.
//!
//! The forms themselves would not fit, so 47 bits of a hash stand for each. About one string in
//! 400 million is taken for a form that it is not.
//!
//! The file holds, in this order and in little-endian:
//!
//! - for each bucket and for the end, the index of its first slot, as a `u32`
//! - the slots, each with a `u32` of a form's hash and the `u16` number of its value
//! - the distinct values, each padded to [`VALUE_BYTES`]

use std::collections::BTreeMap;

use xxhash_rust::xxh3::xxh3_64;

const BUCKETS: usize = 1 << 15;

/// The size of a value.
pub const VALUE_BYTES: usize = 20;

pub(crate) struct Table<'a> {
    starts: &'a [[u8; 4]],
    slots: &'a [[u8; 6]],
    values: &'a [[u8; VALUE_BYTES]],
}

/// A form's bucket, and what tells it from the others there.
fn hash(form: &str) -> (usize, [u8; 4]) {
    let hash = xxh3_64(form.as_bytes());
    (hash as usize % BUCKETS, ((hash >> 32) as u32).to_le_bytes())
}

/// The bytes of a table, unless it would have more distinct values than a slot can number.
pub(crate) fn write<'a>(
    entries: impl Iterator<Item = (&'a str, [u8; VALUE_BYTES])>,
) -> Option<Vec<u8>> {
    let (mut buckets, mut numbers) = (vec![Vec::new(); BUCKETS], BTreeMap::new());
    let mut values = Vec::new();
    for (form, value) in entries {
        let number = *numbers.entry(value).or_insert_with(|| {
            values.push(value);
            values.len() - 1
        });
        let (bucket, check) = hash(form);
        let [low, high] = u16::try_from(number).ok()?.to_le_bytes();
        buckets[bucket].push([check[0], check[1], check[2], check[3], low, high]);
    }
    let (mut bytes, mut start) = (0u32.to_le_bytes().to_vec(), 0);
    for slots in &buckets {
        start += slots.len() as u32;
        bytes.extend(start.to_le_bytes());
    }
    bytes.extend(buckets.concat().as_flattened());
    bytes.extend(values.as_flattened());
    Some(bytes)
}

impl<'a> Table<'a> {
    /// Takes the bytes that [`write`] gave.
    pub fn new(bytes: &'a [u8]) -> Self {
        let (starts, rest) = bytes.split_at(4 * (BUCKETS + 1));
        let starts = starts.as_chunks().0;
        let (slots, values) = rest.split_at(6 * u32::from_le_bytes(starts[BUCKETS]) as usize);
        Self {
            starts,
            slots: slots.as_chunks().0,
            values: values.as_chunks().0,
        }
    }

    pub fn get(&self, form: &str) -> Option<&'a [u8; VALUE_BYTES]> {
        let (bucket, check) = hash(form);
        let [start, end] =
            [bucket, bucket + 1].map(|at| u32::from_le_bytes(self.starts[at]) as usize);
        let &[.., low, high] = self.slots[start..end]
            .iter()
            .find(|slot| slot[..4] == check)?;
        Some(&self.values[usize::from(u16::from_le_bytes([low, high]))])
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 16, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn it_answers_as_the_map_that_it_was_written_from(
            map in prop::collection::btree_map("[a-cä]{0,6}", 0..9u8, 0..900),
            asked in prop::collection::vec("[a-cä]{0,6}", 200),
        ) {
            let entries = map.iter().map(|(form, &value)| (form.as_str(), [value; VALUE_BYTES]));
            let bytes = write(entries).unwrap();
            let table = Table::new(&bytes);
            for form in map.keys().chain(&asked) {
                prop_assert_eq!(table.get(form).map(|value| &value[0]), map.get(form));
            }
        }
    }
}
