//! All that is known of one term, as integer sums that merge in any order.

use serde::{Deserialize, Serialize};

use super::Gather;
use super::context::{BREAK, Flags, NEIGHBOUR_BINS, NEIGHBOUR_CLASSES};
use super::example::ExamplePlaces;
use super::readings::Readings;
use super::record::Record;
use crate::corpus::Token;
use crate::stats::Posting;
use crate::storage::sparse;

const FLAGS: usize = <Flags as bitflags::Flags>::FLAGS.len();

/// What stands on one side of a term.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Side {
    /// How often the neighbour has each class; the last count is of breaks.
    #[serde(with = "sparse")]
    pub classes: [u32; NEIGHBOUR_CLASSES],
    /// How often the neighbouring word falls into each bin of hashes.
    #[serde(with = "sparse")]
    bins: [u32; NEIGHBOUR_BINS],
}

impl Side {
    /// About how often the commonest neighbour stands there.
    pub fn commonest(&self) -> u32 {
        self.bins.iter().fold(0, |most, &count| most.max(count))
    }

    /// About how many different neighbours there are, up to the number of bins.
    pub fn distinct(&self) -> u32 {
        self.bins.iter().map(|&count| u32::from(count > 0)).sum()
    }
}

/// A term's greatest counts in any one document. They show that some document is about it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct DocumentCounts {
    pub anywhere: u32,
    /// In a document that has it in its opening but outside prose, as in a title.
    pub under_title: u32,
    /// In a document that has it in its opening.
    pub under_abstract: u32,
    /// In the opening itself.
    pub in_abstract: u32,
}

impl DocumentCounts {
    fn raise(&mut self, other: &Self) {
        self.anywhere = self.anywhere.max(other.anywhere);
        self.under_title = self.under_title.max(other.under_title);
        self.under_abstract = self.under_abstract.max(other.under_abstract);
        self.in_abstract = self.in_abstract.max(other.in_abstract);
    }
}

#[derive(Clone, Debug, Default)]
struct Current {
    document: u32,
    count: u32,
    early: u32,
    is_in_title: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct TermStatistics {
    pub cf: u32,
    pub df: u32,
    /// The documents that hold it twice or more.
    pub repeating: u32,
    pub best_document: DocumentCounts,
    /// How many occurrences have each of the [`Flags`].
    #[serde(with = "sparse")]
    pub flags: [u32; FLAGS],
    /// Before it and after it.
    pub sides: [Side; 2],
    /// The sentences and the lines that hold it, each as one of 64 bits that its hash chooses.
    surroundings: [u64; 2],
    pub readings: Readings,
    pub acronyms: Readings,
    /// Empty without [`Gather::postings`].
    pub postings: Vec<Posting>,
    /// Empty without [`Gather::example`].
    #[serde(skip)]
    pub examples: ExamplePlaces,
    /// The document whose records are being added, which is not yet counted in df.
    #[serde(skip)]
    current: Option<Current>,
}

fn add_each<const N: usize>(sums: &mut [u32; N], more: &[u32; N]) {
    for (sum, count) in sums.iter_mut().zip(more) {
        *sum += count;
    }
}

impl TermStatistics {
    /// Forgets the term, and keeps the memory of its readings for the next one.
    pub(super) fn clear(&mut self) {
        let mut readings = std::mem::take(&mut self.readings);
        readings.clear();
        *self = Self {
            readings,
            ..Self::default()
        };
    }

    /// Adds records of the term. Those of one document must come together, and
    /// [`TermStatistics::end_document`] after the last.
    pub(super) fn add(&mut self, records: &[Record<'_>], gather: Gather) {
        self.cf += records.len() as u32;
        for together in records.chunk_by(|a, b| a.header().document == b.header().document) {
            let document = together[0].header().document;
            if (self.current.as_ref()).is_some_and(|open| open.document != document) {
                self.end_document(gather);
            }
            let current = self.current.get_or_insert_default();
            current.document = document;
            current.count += together.len() as u32;
            let flags = together.iter().map(|record| record.header().flags());
            for flags in flags.take_while(|flags| flags.contains(Flags::EARLY)) {
                current.early += 1;
                current.is_in_title |= !flags.contains(Flags::IN_PROSE);
            }
        }
        for record in records {
            let (header, flags) = (record.header(), record.header().flags());
            let has = |bit: usize| u32::from(flags.bits() & (1 << bit) != 0);
            add_each(&mut self.flags, &std::array::from_fn(has));
            for (index, side) in self.sides.iter_mut().enumerate() {
                let class = header.classes[index];
                side.classes[usize::from(class)] += 1;
                side.bins[usize::from(header.bins[index])] += u32::from(class != BREAK);
                self.surroundings[index] |= 1 << header.surroundings[index];
            }
            let (tokens, acronym) = record.tokens_and_acronym();
            let is_running = flags & (Flags::IN_PROSE | Flags::STARTS_SENTENCE) == Flags::IN_PROSE;
            (self.readings).add(tokens, 1, is_running.into(), header.words);
            if let Some(acronym) = acronym {
                self.acronyms.add(&[acronym], 1, 0, 1);
            }
        }
        if gather.example {
            records.iter().for_each(|&record| self.examples.add(record));
        }
    }

    pub(super) fn end_document(&mut self, gather: Gather) {
        let Some(Current {
            document,
            count,
            early,
            is_in_title,
        }) = self.current.take()
        else {
            return;
        };
        self.df += 1;
        self.repeating += u32::from(count > 1);
        self.best_document.raise(&DocumentCounts {
            anywhere: count,
            under_title: count * u32::from(is_in_title),
            under_abstract: count * u32::from(early > 0),
            in_abstract: early,
        });
        if gather.postings {
            self.postings.push(Posting { document, count });
        }
    }

    /// Replaces each of its tokens, to suit another vocabulary.
    pub fn renumber(&mut self, mut new: impl FnMut(Token) -> Token) {
        let tokens = self.readings.tokens_mut().chain(self.acronyms.tokens_mut());
        tokens.for_each(|token| *token = new(*token));
    }

    /// Adds the statistics from other documents.
    pub fn merge(&mut self, other: &Self) {
        self.cf += other.cf;
        self.df += other.df;
        self.repeating += other.repeating;
        self.best_document.raise(&other.best_document);
        add_each(&mut self.flags, &other.flags);
        for (index, side) in self.sides.iter_mut().enumerate() {
            add_each(&mut side.classes, &other.sides[index].classes);
            add_each(&mut side.bins, &other.sides[index].bins);
            self.surroundings[index] |= other.surroundings[index];
        }
        self.readings.merge(&other.readings);
        self.acronyms.merge(&other.acronyms);
        self.postings.extend(&other.postings);
    }

    /// How many occurrences have the flag.
    pub fn with(&self, flag: Flags) -> u32 {
        self.flags[flag.bits().trailing_zeros() as usize]
    }

    /// An estimate of cf in which copies of a sentence or line count once.
    pub fn varied_cf(&self) -> f32 {
        /// With more bits set than this, a mask says no more than "many".
        const SATURATED: u32 = 52;
        let [sentences, lines] = self.surroundings.map(u64::count_ones);
        let bits = sentences.min(lines);
        // Close to -64 ln(1 - bits/64), the number of distinct hashes that sets so many bits.
        let distinct = bits as f32 * (1.0 + bits as f32 / (128.0 - 1.45 * bits as f32));
        if bits > SATURATED {
            self.cf as f32
        } else {
            distinct.min(self.cf as f32)
        }
    }
}
