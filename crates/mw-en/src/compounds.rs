//! WordNet's nouns of several words, such as "money laundering", as sorted fingerprints.
//!
//! Public for `cargo xtask build-lexicon`, which writes them.

use std::sync::LazyLock;

use smallvec::SmallVec;
use xxhash_rust::xxh3::xxh3_64;

/// Big-endian, so that the bytes sort as the numbers do.
pub type Fingerprint = [u8; 4];

static COMPOUNDS: &[Fingerprint] = include_bytes!("../data/compounds.bin").as_chunks().0;

/// For each value of a fingerprint's first [`INDEX_BITS`], where those with it start.
static STARTS: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let mut starts = vec![0; (1 << INDEX_BITS) + 1];
    COMPOUNDS
        .iter()
        .for_each(|&listed| starts[first_bits(listed) + 1] += 1);
    (1..starts.len()).for_each(|index| starts[index] += starts[index - 1]);
    starts
});

const INDEX_BITS: u32 = 13;

fn first_bits(fingerprint: Fingerprint) -> usize {
    (u32::from_be_bytes(fingerprint) >> (u32::BITS - INDEX_BITS)) as usize
}

/// The same for any case, for hyphen or space, and for a regular plural.
pub fn fingerprint(term: &str) -> Fingerprint {
    let stem = term
        .trim_end_matches(['s', 'S'])
        .trim_end_matches(['e', 'E'])
        .trim_end_matches(['i', 'I', 'y', 'Y']);
    let mut plain = SmallVec::<[u8; 64]>::from_slice(stem.as_bytes());
    for byte in &mut plain {
        *byte = if matches!(byte, b'-' | b'_') {
            b' '
        } else {
            byte.to_ascii_lowercase()
        };
    }
    (xxh3_64(&plain) as u32).to_be_bytes()
}

/// 2 if WordNet lists the term, 1 if it lists its first or last two words, and otherwise 0.
pub(crate) fn attestation(term: &str) -> u8 {
    let is_listed = |words: &str| {
        let wanted = fingerprint(words);
        let bits = first_bits(wanted);
        COMPOUNDS[STARTS[bits] as usize..STARTS[bits + 1] as usize].contains(&wanted)
    };
    if is_listed(term) {
        return 2;
    }
    let gaps = || {
        term.bytes()
            .enumerate()
            .filter(|(_, byte)| matches!(byte, b' ' | b'-'))
            .map(|(at, _)| at)
    };
    let ends = gaps().nth(1).zip(gaps().nth_back(1));
    u8::from(
        ends.is_some_and(|(end, start)| is_listed(&term[start + 1..]) || is_listed(&term[..end])),
    )
}

#[cfg(test)]
mod tests {
    use super::attestation;

    #[test]
    fn a_listed_noun_is_attested_in_any_spelling_and_inside_a_longer_term() {
        for term in ["interest rate", "Interest-Rates", "INSURANCE POLICIES"] {
            assert_eq!(attestation(term), 2, "{term}");
        }
        assert_eq!(attestation("real interest rates"), 1);
        assert_eq!(attestation("interest rate swap market"), 1);
        assert_eq!(attestation("green rate"), 0);
    }
}
