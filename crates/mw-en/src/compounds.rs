//! WordNet's nouns of several words, such as "money laundering", as fingerprints.
//!
//! Public for `cargo xtask build-lexicon`, which writes them.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;
use xxhash_rust::xxh3::xxh3_64;

/// Four bytes of a hash.
pub type Fingerprint = [u8; 4];

static COMPOUNDS: LazyLock<FxHashSet<u32>> = LazyLock::new(|| {
    let (all, _) = include_bytes!("../data/compounds.bin").as_chunks();
    all.iter().copied().map(u32::from_be_bytes).collect()
});

/// The same for any case, for hyphen or space, and for a regular plural.
pub fn fingerprint(term: &str) -> Fingerprint {
    of_plain(&plain(term))
}

fn plain(term: &str) -> SmallVec<u8, 64> {
    let mut plain = SmallVec::from(term.as_bytes());
    for byte in &mut plain {
        *byte = if matches!(byte, b'-' | b'_') {
            b' '
        } else {
            byte.to_ascii_lowercase()
        };
    }
    plain
}

fn of_plain(mut stem: &[u8]) -> Fingerprint {
    for [one, other] in [b"ss", b"ee", b"iy"] {
        while let [rest @ .., last] = stem
            && (last == one || last == other)
        {
            stem = rest;
        }
    }
    (xxh3_64(stem) as u32).to_be_bytes()
}

/// 2 if WordNet lists the term, 1 if it lists its first or last two words, and otherwise 0.
pub(crate) fn attestation(term: &str) -> u8 {
    let is_listed = |words: &[u8]| COMPOUNDS.contains(&u32::from_be_bytes(of_plain(words)));
    let plain = plain(term);
    if is_listed(&plain) {
        return 2;
    }
    let gaps = || memchr::memchr2_iter(b' ', b'-', term.as_bytes());
    let ends = gaps().nth(1).zip(gaps().nth_back(1));
    u8::from(
        ends.is_some_and(|(end, start)| is_listed(&plain[start + 1..]) || is_listed(&plain[..end])),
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
