//! Compact forms of the arrays that machines send each other, for `#[serde(with = "…")]`.

/// Hashes and bits as they lie in memory. A variable-length encoding would only enlarge them.
pub(crate) mod raw {
    use bytemuck::Pod;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<T: Pod, S: Serializer>(values: &[T], out: S) -> Result<S::Ok, S::Error> {
        out.serialize_bytes(bytemuck::cast_slice(values))
    }

    pub fn deserialize<'a, T: Pod, D: Deserializer<'a>>(input: D) -> Result<Vec<T>, D::Error> {
        let bytes = <&[u8]>::deserialize(input)?;
        if !bytes.len().is_multiple_of(size_of::<T>()) {
            return Err(Error::custom("an array is cut short"));
        }
        Ok(bytemuck::pod_collect_to_vec(bytes))
    }
}

/// Up to 32 counts that are mostly zero, as a mask and the others.
pub(crate) mod sparse {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use smallvec::SmallVec;

    type Counts = SmallVec<u32, 8>;

    fn places(mut mask: u32) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let place = (mask != 0).then(|| mask.trailing_zeros() as usize);
            mask &= mask.wrapping_sub(1);
            place
        })
    }

    pub fn serialize<const N: usize, S: Serializer>(
        counts: &[u32; N],
        out: S,
    ) -> Result<S::Ok, S::Error> {
        const { assert!(N <= u32::BITS as usize) };
        let mask = (0..N).fold(0, |mask, place| {
            mask | u32::from(counts[place] > 0) << place
        });
        let others: Counts = places(mask).map(|place| counts[place]).collect();
        (mask, others).serialize(out)
    }

    pub fn deserialize<'a, const N: usize, D: Deserializer<'a>>(
        input: D,
    ) -> Result<[u32; N], D::Error> {
        let (mask, others) = <(u32, Counts)>::deserialize(input)?;
        let mut counts = [0; N];
        for (place, count) in places(mask).take_while(|&place| place < N).zip(others) {
            counts[place] = count;
        }
        Ok(counts)
    }
}
