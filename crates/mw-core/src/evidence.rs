//! All that is known of one term, as integer sums that merge in any order.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::sighting::{Marks, NEIGHBOUR_BINS, NO_NEIGHBOUR, Record};
use crate::stats::Posting;
use crate::token::Token;

/// One way in which a term is written and cut into words.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Reading {
    pub tokens: SmallVec<[Token; 6]>,
    pub count: u32,
    pub is_phrase: bool,
}

/// What stands on one side of a term.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Side {
    pub classes: [u32; 16],
    pub neighbours: [u32; NEIGHBOUR_BINS],
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Evidence {
    pub cf: u32,
    pub df: u32,
    /// The documents that hold it twice or more.
    pub repeating: u32,
    pub largest_count: u32,
    /// How many occurrences have each of the [`Marks`].
    pub marks: [u32; 16],
    pub sides: [Side; 2],
    /// One bit, by hash, for each sentence and for each line that holds it.
    pub surroundings: [u64; 2],
    pub readings: Vec<Reading>,
    pub acronyms: Vec<Reading>,
    /// Empty unless they were asked for.
    pub postings: Vec<Posting>,
}

fn add_reading(readings: &mut Vec<Reading>, tokens: &[Token], count: u32, is_phrase: bool) {
    let is_it = |reading: &&mut Reading| reading.tokens.iter().eq(tokens);
    match readings.iter_mut().find(is_it) {
        Some(reading) => reading.count += count,
        None => readings.push(Reading {
            tokens: tokens.into(),
            count,
            is_phrase,
        }),
    }
}

fn add_each<const N: usize>(sums: &mut [u32; N], more: &[u32; N]) {
    sums.iter_mut()
        .zip(more)
        .for_each(|(sum, count)| *sum += count);
}

impl Evidence {
    /// Replaces the evidence with that of a term's records, keeping its buffers.
    pub fn gather(&mut self, records: &[Record<'_>], keep_postings: bool) {
        let mut readings = std::mem::take(&mut self.readings);
        readings.clear();
        *self = Self {
            cf: records.len() as u32,
            readings,
            ..Self::default()
        };
        for in_document in records.chunk_by(|a, b| a.sighting().document == b.sighting().document) {
            let count = in_document.len() as u32;
            self.df += 1;
            self.repeating += u32::from(count > 1);
            self.largest_count = self.largest_count.max(count);
            if keep_postings {
                self.postings.push(Posting {
                    document: in_document[0].sighting().document,
                    count,
                });
            }
        }
        for record in records {
            let sighting = record.sighting();
            let marks = u32::from(sighting.marks().bits());
            add_each(
                &mut self.marks,
                &std::array::from_fn(|bit| u32::from(marks & (1 << bit) != 0)),
            );
            for (index, class) in sighting.classes().into_iter().enumerate() {
                let side = &mut self.sides[index];
                side.classes[usize::from(class)] += 1;
                side.neighbours[usize::from(sighting.neighbours[index])] +=
                    u32::from(class != NO_NEIGHBOUR);
                self.surroundings[index] |= 1 << sighting.surroundings[index];
            }
            let (tokens, acronym) = record.tokens_and_acronym();
            add_reading(
                &mut self.readings,
                tokens,
                1,
                sighting.marks().contains(Marks::PHRASE),
            );
            if let Some(acronym) = acronym {
                add_reading(&mut self.acronyms, &[acronym], 1, false);
            }
        }
    }

    /// Adds the evidence from other documents, whose words `renumber` maps to this side's.
    pub fn merge(&mut self, other: &Self, renumber: impl Fn(Token) -> Token) {
        self.cf += other.cf;
        self.df += other.df;
        self.repeating += other.repeating;
        self.largest_count = self.largest_count.max(other.largest_count);
        add_each(&mut self.marks, &other.marks);
        for (index, side) in self.sides.iter_mut().enumerate() {
            add_each(&mut side.classes, &other.sides[index].classes);
            add_each(&mut side.neighbours, &other.sides[index].neighbours);
            self.surroundings[index] |= other.surroundings[index];
        }
        for (readings, more) in [
            (&mut self.readings, &other.readings),
            (&mut self.acronyms, &other.acronyms),
        ] {
            for reading in more {
                let tokens: SmallVec<[Token; 6]> =
                    reading.tokens.iter().copied().map(&renumber).collect();
                add_reading(readings, &tokens, reading.count, reading.is_phrase);
            }
        }
        self.postings.extend(&other.postings);
    }

    pub fn marked(&self, mark: Marks) -> u32 {
        self.marks[mark.bits().trailing_zeros() as usize]
    }
}
