//! The fingerprint by which a word or a term is known on every machine.

use std::hash::{Hash, Hasher};

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

/// 94 bits of a hash. Among a billion distinct keys, two are equal by chance with a probability
/// below 1e-10.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Pod, Zeroable,
)]
#[repr(transparent)]
pub(crate) struct Key(pub [u32; 3]);

impl Key {
    /// These bits of the last integer are always zero, so a table can keep two flags there.
    pub const SPARE_BITS: u32 = 0b11;

    #[inline]
    pub fn of_hash(hash: u128) -> Self {
        let part = |shift: u32| (hash >> shift) as u32;
        Self([part(96), part(64), part(32) & !Self::SPARE_BITS])
    }

    /// Which of so many buckets it belongs to.
    pub fn bucket(self, buckets: usize) -> usize {
        ((u64::from(self.0[2]) * buckets as u64) >> u32::BITS) as usize
    }
}

impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(u64::from(self.0[1]) << 32 | u64::from(self.0[2]));
    }
}
