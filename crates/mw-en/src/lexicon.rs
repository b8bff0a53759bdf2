//! The embedded lexicon: every form of every one-word lemma in WordNet.
//!
//! Public for `cargo xtask build-lexicon`, which writes it.

use std::borrow::Cow;
use std::sync::LazyLock;

use fst::{IntoStreamer, Map, Streamer};

static FORMS: LazyLock<Map<&[u8]>> = LazyLock::new(|| {
    Map::new(&include_bytes!("../data/wordnet.fst")[..])
        .expect("`cargo xtask build-lexicon` wrote it")
});

/// The value of a share that stands for all of a form's uses.
pub const ALL_USES: u8 = 15;

/// The regular plural endings, each with what the singular has in its place.
pub const PLURAL_ENDINGS: [(&str, &str); 3] = [("s", ""), ("es", ""), ("ies", "y")];

/// The [`Entry::plural`] of a form whose singular is stored under [`irregular_prefix`].
pub const IRREGULAR: u8 = PLURAL_ENDINGS.len() as u8 + 1;

macro_rules! entry {
    ($($(#[$doc:meta])* $field:ident: $bits:literal,)*) => {
        /// What WordNet says of one written form.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct Entry {
            $($(#[$doc])* pub $field: u8,)*
        }

        impl Entry {
            /// The entry as the lexicon stores it. A value too large for its bits is capped.
            pub fn pack(self) -> u64 {
                let fields = [$((self.$field, $bits)),*];
                fields.iter().rev().fold(0, |packed, &(value, bits)| packed << bits | u64::from(value).min((1 << bits) - 1))
            }

            fn unpack(mut packed: u64) -> Self {
                let mut take = |bits: u32| {
                    let value = packed & ((1 << bits) - 1);
                    packed >>= bits;
                    value as u8
                };
                Self { $($field: take($bits),)* }
            }
        }
    };
}

entry! {
    /// Its uses as a noun, out of [`ALL_USES`].
    noun: 4,
    /// Its uses as a verb.
    verb: 4,
    /// Its uses as an adjective.
    adjective: 4,
    /// Its uses as an adverb.
    adverb: 4,
    /// 0 for a singular, one more than an index into [`PLURAL_ENDINGS`], or [`IRREGULAR`].
    plural: 3,
    /// 1 if it can be a past participle.
    participle: 1,
    /// 1 if it is a proper noun in all its senses.
    proper: 1,
    /// 1 if it is an adjective that means "of some noun", as "cardiac" does.
    relational: 1,
    /// WordNet's lexicographer file of its first sense as a noun; 0 if it is none.
    category: 5,
    /// Twice the binary logarithm of one more than its lemma's senses.
    senses: 4,
    /// Likewise of its lemma's uses in WordNet's glosses.
    glosses: 5,
    /// Likewise of its lemma's uses in a billion words of books.
    books: 6,
    /// Likewise of the compound nouns that end with its lemma.
    heads: 4,
    /// Likewise of the compound nouns that hold it elsewhere.
    modifies: 4,
}

/// An irregular plural is also stored as this prefix followed by its singular.
pub fn irregular_prefix(plural: &str) -> String {
    format!("={plural}=")
}

/// The entry of a form in lower case.
pub fn entry(form: &str) -> Option<Entry> {
    FORMS.get(form).map(Entry::unpack)
}

/// The singular of a form in lower case that has this entry.
pub(crate) fn singular(form: &str, entry: Option<Entry>) -> Cow<'_, str> {
    match entry.map_or_else(|| guess_plural(form), |entry| entry.plural) {
        0 => form.into(),
        IRREGULAR => {
            let prefix = irregular_prefix(form);
            let mut keys = FORMS.range().gt(&prefix).into_stream();
            keys.next().map_or(form.into(), |(key, _)| {
                String::from_utf8_lossy(&key[prefix.len()..])
                    .into_owned()
                    .into()
            })
        }
        regular => {
            let (ending, replacement) = PLURAL_ENDINGS[usize::from(regular) - 1];
            let stem = &form[..form.len() - ending.len()];
            if replacement.is_empty() {
                stem.into()
            } else {
                format!("{stem}{replacement}").into()
            }
        }
    }
}

/// The [`Entry::plural`] of a word that WordNet lacks.
fn guess_plural(form: &str) -> u8 {
    let ends_with_any = |endings: &[&str]| endings.iter().any(|ending| form.ends_with(ending));
    if form.len() < 4
        || !form.ends_with('s')
        || ends_with_any(&["ss", "us", "is", "ics", "'s", ".s"])
    {
        0
    } else if form.ends_with("ies") {
        3
    } else if ends_with_any(&["sses", "shes", "ches", "xes"]) {
        2
    } else {
        1
    }
}
