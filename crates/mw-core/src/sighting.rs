//! The third pass: each occurrence with its surroundings, regrouped by term.

use std::ops::Range;

use bitflags::bitflags;

use crate::acronym;
use crate::discover::{Buffers, Finder, Found, Selection};
use crate::passage::Passage;
use crate::shuffle::{Scatter, bucket_count, gather};
use crate::surroundings::Surroundings;
use crate::token::{Gap, Token};
use crate::vocabulary::Vocabulary;
use crate::{Class, Corpus, Result, Roles};

bitflags! {
    /// What holds of one occurrence.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Marks: u16 {
        /// Its words have the shape of a phrase.
        const PHRASE = 1;
        /// The word before it could modify it.
        const EXTENDS_LEFT = 1 << 1;
        /// The word after it could be its head.
        const EXTENDS_RIGHT = 1 << 2;
        /// Neither holds.
        const FREE = 1 << 3;
        const STARTS_SENTENCE = 1 << 4;
        const ENDS_SENTENCE = 1 << 5;
        /// It fills a pair of brackets or quotation marks.
        const ENCLOSED = 1 << 6;
        /// It ends a paragraph, as a heading does.
        const ENDS_PARAGRAPH = 1 << 7;
        /// The dictionary holds just these words as one compound.
        const COMPOUND = 1 << 8;
        /// It starts or ends inside a compound of the dictionary.
        const CUTS_COMPOUND = 1 << 9;
        /// Its first and last words have capitals.
        const CAPITALISED = 1 << 10;
        /// It stands where a title would.
        const LEADS = 1 << 11;
        /// It stands where an abstract would.
        const EARLY = 1 << 12;
        /// Its sentence has an ordinary length and function words, as no heading or reference has.
        const IN_PROSE = 1 << 13;
        /// The text gives its acronym.
        const DEFINES = 1 << 14;
        /// Only punctuation or conjunctions touch it.
        const LISTED = 1 << 15;
    }
}

/// The neighbours of a term are told apart by hash, in so many bins.
pub(crate) const NEIGHBOUR_BINS: usize = 32;

/// Stands for a break where a neighbour's [`Class`] would be.
pub(crate) const NO_NEIGHBOUR: u8 = 15;

const LEADING_TOKENS: usize = 30;
const EARLY_TOKENS: usize = 200;

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct Sighting {
    term: u32,
    pub document: u32,
    /// The index of its first token in the document.
    pub position: u32,
    marks: u16,
    /// The classes of the words before and after, in four bits each.
    classes: u8,
    len: u8,
    /// The bins of the words before and after.
    pub neighbours: [u8; 2],
    /// Six bits each of the hashes of its sentence and of its line.
    pub surroundings: [u8; 2],
}

const HEADER: usize = size_of::<Sighting>() / size_of::<u32>();

impl Sighting {
    pub fn marks(&self) -> Marks {
        Marks::from_bits_retain(self.marks)
    }

    pub fn classes(&self) -> [u8; 2] {
        [self.classes >> 4, self.classes & 15]
    }
}

/// A sighting, followed by its tokens and then by its acronym if it defines one.
#[derive(Clone, Copy)]
pub(crate) struct Record<'a>(&'a [u32]);

impl<'a> Record<'a> {
    fn first_of(data: &'a [u32]) -> Self {
        let sighting = Self(data).sighting();
        Self(
            &data[..HEADER
                + usize::from(sighting.len)
                + usize::from(sighting.marks().contains(Marks::DEFINES))],
        )
    }

    pub fn sighting(self) -> &'a Sighting {
        bytemuck::from_bytes(bytemuck::cast_slice(&self.0[..HEADER]))
    }

    pub fn tokens_and_acronym(self) -> (&'a [Token], Option<Token>) {
        let (tokens, acronym) =
            bytemuck::cast_slice(&self.0[HEADER..]).split_at(usize::from(self.sighting().len));
        (tokens, acronym.first().copied())
    }
}

/// The sightings of all selected terms, in buckets by term.
pub(crate) struct Sightings {
    scatters: Vec<Scatter>,
    pub buckets: usize,
    terms: usize,
}

impl Sightings {
    /// Visits each term of a bucket that occurs. The records of one document are adjacent.
    /// `foresee` gets a term's words some turns earlier, to fetch their memory.
    pub fn each_term(
        &self,
        bucket: usize,
        foresee: impl Fn(Token),
        mut visit: impl FnMut(u32, &[Record<'_>]) -> Result<()>,
    ) -> Result<()> {
        let pieces = gather(&self.scatters, bucket)?;
        let place = |record: &Record<'_>| record.sighting().term as usize >> self.buckets.ilog2();
        let mut records =
            Vec::with_capacity(pieces.iter().map(|piece| piece.len() / (HEADER + 2)).sum());
        let mut starts = vec![0; self.terms / self.buckets + 2];
        for mut rest in pieces.iter().map(|piece| &piece[..]) {
            while !rest.is_empty() {
                let record = Record::first_of(rest);
                starts[place(&record) + 1] += 1;
                rest = &rest[record.0.len()..];
                records.push(record);
            }
        }
        (1..starts.len()).for_each(|index| starts[index] += starts[index - 1]);
        let mut sorted = records.clone();
        for record in records {
            sorted[starts[place(&record)]] = record;
            starts[place(&record)] += 1;
        }
        let mut start = 0;
        starts.dedup();
        for (index, &end) in starts.iter().enumerate() {
            if let Some(later) = starts.get(index + 2).and_then(|&start| sorted.get(start)) {
                later
                    .tokens_and_acronym()
                    .0
                    .iter()
                    .copied()
                    .for_each(&foresee);
            }
            if let group @ [first, ..] = &sorted[std::mem::replace(&mut start, end)..end] {
                visit(first.sighting().term, group)?;
            }
        }
        Ok(())
    }
}

impl Corpus<'_> {
    pub(crate) fn sight(&self, selection: &Selection) -> Result<Sightings> {
        let vocabulary = &*self.vocabulary;
        let terms = selection.numbering.places();
        let buckets = bucket_count(self.tokens()).min(terms.next_power_of_two());
        let finder = Finder::new(selection, self);
        let states = self.fold_shards(
            || {
                (
                    Scatter::new(buckets),
                    Buffers::default(),
                    Surroundings::default(),
                )
            },
            |(scatter, buffers, surroundings), shard| {
                shard.each_passage(vocabulary, |passage| {
                    let occurrences = finder.occurrences(passage, buffers);
                    if !occurrences.is_empty() {
                        surroundings.describe(passage);
                    }
                    for found in occurrences {
                        let bucket = &mut scatter.buckets[found.term as usize & (buckets - 1)];
                        record(vocabulary, passage, found, surroundings, bucket);
                    }
                    scatter.count_passage(passage, &self.workspace)
                })
            },
        )?;
        Ok(Sightings {
            scatters: states.into_iter().map(|(scatter, ..)| scatter).collect(),
            buckets,
            terms,
        })
    }
}

/// Appends the [`Record`] of an occurrence.
#[inline]
fn record(
    vocabulary: &Vocabulary,
    passage: Passage<'_>,
    found: &Found,
    surroundings: &Surroundings,
    bucket: &mut Vec<u32>,
) {
    let window = found.range();
    let (mut marks, classes, neighbours) = observe(passage, &window);
    let acronym = acronym::defined(vocabulary, passage.tokens, &window);
    let (surroundings, is_prose) = surroundings.of(window.start);
    marks.set(Marks::PHRASE, found.place.is_phrase);
    marks.set(Marks::DEFINES, acronym.is_some());
    marks.set(Marks::IN_PROSE, is_prose);
    let own = &passage.tokens[window.start..][..window.len().min(u8::MAX.into())];
    let sighting = Sighting {
        term: found.term,
        document: passage.document,
        position: (passage.offset + window.start) as u32,
        marks: marks.bits(),
        classes,
        len: own.len() as u8,
        neighbours,
        surroundings,
    };
    bucket.extend_from_slice(&bytemuck::cast::<_, [u32; HEADER]>(sighting));
    bucket.push(own[0].keeping(Gap::empty()).0);
    for token in &own[1..] {
        bucket.push(token.keeping(Gap::SPACE).0);
    }
    if let Some(token) = acronym {
        bucket.push(token.keeping(Gap::empty()).0);
    }
}

#[inline]
fn observe(passage: Passage<'_>, window: &Range<usize>) -> (Marks, u8, [u8; 2]) {
    let Passage {
        tokens,
        words,
        offset,
        ..
    } = passage;
    let first = tokens[window.start];
    let next = tokens.get(window.end).copied().unwrap_or(passage.next);
    let side = |index: usize, is_apart: bool| {
        let word = &words[index.min(words.len() - 1)];
        let seen = (
            word.class as u8,
            word.roles,
            (word.identity() as usize % NEIGHBOUR_BINS) as u8,
        );
        std::hint::select_unpredictable(is_apart, (NO_NEIGHBOUR, Roles::empty(), 0), seen)
    };
    let (class_before, roles_before, bin_before) =
        side(window.start.saturating_sub(1), first.follows(Gap::BREAK));
    let (class_after, roles_after, bin_after) = side(window.end, next.follows(Gap::BREAK));
    let (extends_left, extends_right) = (
        // A suffix starts no phrase, yet it ends a word that does.
        roles_before.contains(Roles::FIRST) | roles_before.contains(Roles::INNER | Roles::NOUN),
        roles_after.contains(Roles::LAST),
    );
    let cuts_compound = first.follows(Gap::FUSED) | next.follows(Gap::FUSED);
    let is_fused = tokens[window.start + 1..window.end]
        .iter()
        .fold(true, |all, token| all & token.follows(Gap::FUSED));
    let separates = |class: u8| (class == NO_NEIGHBOUR) | (class == Class::Conjunction as u8);
    let marks = [
        (Marks::EXTENDS_LEFT, extends_left),
        (Marks::EXTENDS_RIGHT, extends_right),
        (Marks::FREE, !extends_left & !extends_right),
        (Marks::STARTS_SENTENCE, first.follows(Gap::SENTENCE)),
        (Marks::ENDS_SENTENCE, next.follows(Gap::SENTENCE)),
        (
            Marks::ENCLOSED,
            first.follows(Gap::OPEN) & next.follows(Gap::CLOSE),
        ),
        (Marks::ENDS_PARAGRAPH, next.follows(Gap::PARAGRAPH)),
        (Marks::COMPOUND, is_fused & !cuts_compound),
        (Marks::CUTS_COMPOUND, cuts_compound),
        (
            Marks::CAPITALISED,
            words[window.start].case.is_capital() & words[window.end - 1].case.is_capital(),
        ),
        (Marks::LEADS, offset + window.start < LEADING_TOKENS),
        (Marks::EARLY, offset + window.start < EARLY_TOKENS),
        (
            Marks::LISTED,
            separates(class_before) & separates(class_after),
        ),
    ];
    let bits = marks.into_iter().fold(0, |bits, (mark, holds)| {
        bits | (mark.bits() * u16::from(holds))
    });
    (
        Marks::from_bits_retain(bits),
        class_before << 4 | class_after,
        [bin_before, bin_after],
    )
}
