//! A language's embedded lexicon: its written forms, in lower case.
//!
//! Public for `cargo xtask build-lexicon`, which writes it.

use std::collections::BTreeMap;

use compact_str::CompactString;
use mw_core::language::Agreement;

use crate::table::{self, Table, VALUE_BYTES};

/// A bit that [`Agreement`] leaves free.
const ENGLISH: u8 = 1 << 7;

/// The value of a share that stands for all of a form's uses.
pub const ALL_USES: u8 = 15;

/// A way to read a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Reading {
    /// A common noun.
    Noun,
    /// An adjective.
    Adjective,
    /// A past or present participle.
    Participle,
    /// A proper noun.
    Name,
    /// A verb's dictionary form.
    Infinitive,
    /// Any other form of a verb.
    Finite,
    /// An adverb.
    Adverb,
}

impl Reading {
    /// Every reading, in the order of [`Entry::shares`].
    pub const ALL: [Self; 7] = [
        Self::Noun,
        Self::Adjective,
        Self::Participle,
        Self::Name,
        Self::Infinitive,
        Self::Finite,
        Self::Adverb,
    ];

    /// Whether a word that is read so belongs in a noun phrase.
    pub fn is_nominal(self) -> bool {
        self <= Self::Name
    }
}

/// What the lexicon says of one form.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// Its uses in each [`Reading`], out of [`ALL_USES`]. All are 0 if only its frequency is known.
    pub shares: [u8; Reading::ALL.len()],
    /// Its lemma's uses in a billion words of general text. It is stored to within a fifth.
    pub frequency: u32,
    /// Whether English text uses it far more than the language's own does.
    pub is_english: bool,
    /// The genders and numbers that it can have.
    pub agreement: Agreement,
    /// Its dictionary form.
    pub lemma: CompactString,
}

impl Entry {
    /// Its uses in one reading, out of [`ALL_USES`].
    pub fn share(&self, reading: Reading) -> u8 {
        self.shares[reading as usize]
    }

    /// Whether its readings are known.
    pub fn has_readings(&self) -> bool {
        self.shares.iter().any(|&share| share > 0)
    }

    /// The greatest of its shares as a common noun, an adjective and a participle.
    pub(crate) fn nominal_share(&self) -> u8 {
        let [noun, adjective, participle, ..] = self.shares;
        noun.max(adjective).max(participle)
    }

    /// The lemma is stored as a change to the form's ending, so that many forms share the bytes.
    /// There are none if the new ending is too long.
    fn pack(&self, form: &str) -> Option<[u8; VALUE_BYTES]> {
        let shared = shared_start(form, &self.lemma);
        let frequency = (2.0 * (self.frequency as f32 + 1.0).log2()).round() as u8;
        let flags = self.agreement.bits() | (ENGLISH * u8::from(self.is_english));
        let (cut, ending) = (
            (form.len() - shared) as u8,
            &self.lemma.as_bytes()[shared..],
        );
        let packed = [&[frequency, flags, cut][..], &self.shares, ending].concat();
        let mut bytes = [0; VALUE_BYTES];
        bytes.get_mut(..packed.len())?.copy_from_slice(&packed);
        Some(bytes)
    }

    fn unpack(form: &str, bytes: &[u8; VALUE_BYTES]) -> Option<Self> {
        let (&[frequency, flags, cut], rest) = bytes.split_first_chunk()?;
        let (&shares, ending) = rest.split_first_chunk()?;
        let ending = ending.split(|&byte| byte == 0).next()?;
        let mut lemma = CompactString::new(form.get(..form.len().checked_sub(cut.into())?)?);
        lemma.push_str(str::from_utf8(ending).ok()?);
        Some(Self {
            shares,
            frequency: (f32::from(frequency) / 2.0).exp2() as u32 - 1,
            is_english: flags & ENGLISH != 0,
            agreement: Agreement::from_bits_truncate(flags),
            lemma,
        })
    }
}

/// The bytes of a lexicon, unless too many of its entries differ. It lacks the few long forms that
/// part from their lemma near their start, as "umzufunktionieren" does.
pub fn write(entries: &BTreeMap<String, Entry>) -> Option<Vec<u8>> {
    let packed = (entries.iter()).filter_map(|(form, entry)| Some((&form[..], entry.pack(form)?)));
    table::write(packed)
}

/// A word as the lexicon spells it: in lower case, and without what keyboards make hard to type,
/// so that "Energie" is "énergie" and "manoeuvre" is "manœuvre".
pub fn fold(word: &str) -> String {
    let mut lower = word.to_lowercase();
    if lower.starts_with('é') {
        lower.replace_range(..'é'.len_utf8(), "e");
    }
    if lower.contains('œ') {
        lower.replace('œ', "oe")
    } else {
        lower
    }
}

/// The bytes of the whole characters that both words start with.
pub fn shared_start(one: &str, other: &str) -> usize {
    let pairs = one.chars().zip(other.chars());
    let same = pairs.take_while(|(a, b)| a == b);
    same.map(|(c, _)| c.len_utf8()).sum()
}

pub(crate) struct Lexicon(Table<'static>);

impl Lexicon {
    pub fn new(bytes: &'static [u8]) -> Self {
        Self(Table::new(bytes))
    }

    /// The entry of a form in lower case.
    pub fn entry(&self, form: &str) -> Option<Entry> {
        Entry::unpack(form, self.0.get(form)?)
    }
}
