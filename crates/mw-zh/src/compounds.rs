//! How often each word builds the nouns of jieba's dictionary (see `data/LICENSE-jieba`).
//!
//! jieba gives a word one tag, and many heads of terms (分析, 率) are not nouns by it. The compounds
//! that a word ends or starts say more. Public for `cargo xtask build-lexicon`, which counts them.

use std::sync::LazyLock;

use fst::Map;

static WORDS: LazyLock<Map<&[u8]>> = LazyLock::new(|| {
    Map::new(&include_bytes!("../data/compounds.fst")[..])
        .expect("`cargo xtask build-lexicon` wrote it")
});

/// A word's part in the dictionary's nouns of three characters or more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Compounds {
    /// How many end with it.
    pub heads: u16,
    /// How many start with it.
    pub modifies: u16,
}

impl Compounds {
    /// The counts as the lexicon stores them.
    pub fn pack(self) -> u64 {
        u64::from(self.heads) << 16 | u64::from(self.modifies)
    }

    pub(crate) fn of(word: &str) -> Self {
        WORDS.get(word).map_or_else(Self::default, |packed| Self {
            heads: (packed >> 16) as u16,
            modifies: packed as u16,
        })
    }
}
