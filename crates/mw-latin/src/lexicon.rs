//! A language's embedded lexicon: its written forms, in lower case.
//!
//! Each key of the set is a form, a tab, and the bytes of its [`Entry`]. Many forms share those
//! bytes, and the set stores a shared ending once.
//!
//! Public for `cargo xtask build-lexicon`, which writes it.

use fst::raw::Fst;
use mw_core::language::Agreement;

const SEPARATOR: u8 = b'\t';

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
    pub lemma: String,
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

    /// The key under which the lexicon stores it.
    pub fn key(&self, form: &str) -> Vec<u8> {
        let shared = shared_start(form, &self.lemma);
        let frequency = (2.0 * (self.frequency as f32 + 1.0).log2()).round() as u8;
        let cut = (form.len() - shared) as u8;
        let flags = self.agreement.bits() | (ENGLISH * u8::from(self.is_english));
        let fixed = [SEPARATOR, frequency, flags, cut];
        let ending = &self.lemma.as_bytes()[shared..];
        [form.as_bytes(), &fixed, &self.shares, ending].concat()
    }

    fn unpack(form: &str, bytes: &[u8]) -> Option<Self> {
        let (&[frequency, flags, cut], rest) = bytes.split_first_chunk()?;
        let (&shares, ending) = rest.split_first_chunk()?;
        let stem = &form[..form.len() - usize::from(cut)];
        Some(Self {
            shares,
            frequency: (f32::from(frequency) / 2.0).exp2() as u32 - 1,
            is_english: flags & ENGLISH != 0,
            agreement: Agreement::from_bits_truncate(flags),
            lemma: [stem, str::from_utf8(ending).ok()?].concat(),
        })
    }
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

pub(crate) struct Lexicon(Fst<&'static [u8]>);

impl Lexicon {
    pub fn new(bytes: &'static [u8]) -> Self {
        Self(Fst::new(bytes).expect("`cargo xtask build-lexicon` wrote it"))
    }

    /// The entry of a form in lower case.
    pub fn entry(&self, form: &str) -> Option<Entry> {
        let mut node = self.0.root();
        for byte in form.bytes().chain([SEPARATOR]) {
            node = self.0.node(node.transition_addr(node.find_input(byte)?));
        }
        // A form has one entry, so one path leads on from here.
        let mut bytes = Vec::with_capacity(24);
        while !node.is_final() {
            let next = node.transition(0);
            bytes.push(next.inp);
            node = self.0.node(next.addr);
        }
        Entry::unpack(form, &bytes)
    }
}
