//! Compiles a pattern into a deterministic automaton, by Glushkov's construction and then the
//! subset construction.

use itertools::{Itertools, iproduct};
use rustc_hash::FxHashMap;
use strum::VariantArray;

use super::PatternError;
use super::parse::Expression;
use super::slot::{Condition, Slot, Subject, Test};
use crate::language::{Class, Roles};

/// One bit for each of the pattern's slots.
type Slots = u128;

/// Stands for all the words that a pattern cannot tell apart.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Kind(u16);

/// What the words so far amount to. The lowest bit says whether they are a phrase. The others
/// number the set of slots that the next word could fill, with 0 for the empty set.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct State(u8);

impl State {
    /// No word yet.
    pub const START: Self = Self(2);

    #[inline]
    pub fn is_phrase(self) -> bool {
        self.0 & 1 != 0
    }

    /// Whether more words could make a phrase.
    #[inline]
    pub fn goes_on(self) -> bool {
        self.0 > 1
    }

    /// Whether the words are a phrase or the start of one.
    #[inline]
    pub fn is_alive(self) -> bool {
        self.0 != 0
    }
}

/// The slots that can fill the two ends of an expression, and whether it matches no words at all.
#[derive(Clone, Copy, Default)]
struct Ends {
    first: Slots,
    last: Slots,
    may_be_empty: bool,
}

/// The slots of a pattern, each with those that may follow it.
#[derive(Default)]
struct Graph {
    slots: Vec<Slot>,
    followers: Vec<Slots>,
}

fn members(slots: Slots) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(slots), |rest| Some(rest & rest.wrapping_sub(1)));
    (rests.take_while(|&rest| rest != 0)).map(|rest| rest.trailing_zeros() as usize)
}

impl Graph {
    fn add(&mut self, expression: &Expression) -> Result<Ends, PatternError> {
        let mut ends = Ends::default();
        match expression {
            Expression::Word(slot) => {
                let bit = Slots::checked_shl(1, self.slots.len() as u32).ok_or_else(too_long)?;
                (ends.first, ends.last) = (bit, bit);
                self.slots.push(slot.clone());
                self.followers.push(0);
            }
            Expression::Sequence(parts) => {
                ends.may_be_empty = true;
                for part in parts {
                    let next = self.add(part)?;
                    self.link(ends.last, next.first);
                    ends.first |= if ends.may_be_empty { next.first } else { 0 };
                    ends.last = next.last | if next.may_be_empty { ends.last } else { 0 };
                    ends.may_be_empty &= next.may_be_empty;
                }
            }
            Expression::Choice(choices) => {
                for choice in choices {
                    let other = self.add(choice)?;
                    ends.first |= other.first;
                    ends.last |= other.last;
                    ends.may_be_empty |= other.may_be_empty;
                }
            }
            Expression::Optional(inner) => {
                ends = self.add(inner)?;
                ends.may_be_empty = true;
            }
            Expression::OneOrMore(inner) => {
                ends = self.add(inner)?;
                self.link(ends.last, ends.first);
            }
        }
        Ok(ends)
    }

    fn link(&mut self, from: Slots, to: Slots) {
        members(from).for_each(|slot| self.followers[slot] |= to);
    }

    /// The slots whose `conditions` the word meets.
    fn passed(&self, word: Subject, conditions: fn(&Slot) -> &[Condition]) -> Slots {
        let meets = |&(test, answer): &Condition| test.holds(word) == answer;
        let slots = self.slots.iter();
        let passed = slots.positions(|slot| conditions(slot).iter().all(meets));
        passed.map(|slot| 1 << slot).sum()
    }
}

fn too_long() -> PatternError {
    PatternError("it has too many parts; join its choices with roles".into())
}

#[derive(Debug)]
pub(super) struct Automaton {
    /// The roles that the pattern tests.
    roles: Roles,
    kinds: FxHashMap<Subject, Kind>,
    /// The next state, by kind and then by state.
    table: Vec<[State; 256]>,
}

/// Every word that a pattern can meet, if it tests these roles and has so many words in quotes.
fn possible_words(roles: Roles, quoted: usize) -> impl Iterator<Item = Subject> {
    let (roles, classes) = (roles.iter().powerset(), Class::VARIANTS.iter().copied());
    let unquoted = roles.map(|roles| (Roles::from_iter(roles), None));
    let quoted = (0..quoted).map(|index| (Roles::empty(), Some(index)));
    iproduct!(unquoted.chain(quoted), classes, [false, true]).map(
        |((roles, quoted), class, is_capital)| Subject {
            class,
            roles,
            is_capital,
            quoted,
        },
    )
}

impl Automaton {
    pub fn new(expression: &Expression, quoted: usize) -> Result<Self, PatternError> {
        let mut graph = Graph::default();
        let whole = graph.add(expression)?;
        let conditions =
            (graph.slots.iter()).flat_map(|slot| slot.word.iter().chain(&slot.word_before));
        let roles = Roles::from_iter(conditions.map(|&(test, _)| match test {
            Test::Roles(roles) => roles,
            _ => Roles::empty(),
        }));

        // For each kind: the slots that it can fill, and those that it can come before.
        let (mut abilities, mut numbers) = (Vec::new(), FxHashMap::default());
        let mut kinds = FxHashMap::default();
        for word in possible_words(roles, quoted) {
            let fills = graph.passed(word, |slot| &slot.word);
            let precedes = graph.passed(word, |slot| &slot.word_before);
            let number = *numbers.entry((fills, precedes)).or_insert_with(|| {
                abilities.push((fills, precedes));
                abilities.len() - 1
            });
            let kind = Kind(number.try_into().map_err(|_| too_long())?);
            kinds.insert(word, kind);
        }

        // A slot with a test on the word before it cannot open a phrase.
        let opening = members(whole.first).filter(|&slot| graph.slots[slot].word_before.is_empty());
        let mut sets: Vec<Slots> = vec![0, opening.map(|slot| 1 << slot).sum()];
        let mut table = vec![[State::default(); 256]; abilities.len()];
        let mut number = 1;
        while let Some(&open) = sets.get(number) {
            for (row, &(fills, precedes)) in table.iter_mut().zip(&abilities) {
                let filled = open & fills;
                let next = members(filled).fold(0, |all, slot| all | graph.followers[slot]);
                let earlier = sets.iter().position(|&set| set == next & precedes);
                let target = earlier.unwrap_or(sets.len());
                sets.extend(earlier.is_none().then_some(next & precedes));
                let state = 2 * target + usize::from(filled & whole.last != 0);
                row[2 * number..][..2].fill(State(state.try_into().map_err(|_| too_long())?));
            }
            number += 1;
        }
        Ok(Self {
            roles,
            kinds,
            table,
        })
    }

    pub fn kind(&self, word: Subject) -> Kind {
        let roles = word.roles & self.roles;
        self.kinds[&Subject { roles, ..word }]
    }

    #[inline(always)]
    pub fn step(&self, state: State, word: Kind) -> State {
        self.table[usize::from(word.0)][usize::from(state.0)]
    }
}
