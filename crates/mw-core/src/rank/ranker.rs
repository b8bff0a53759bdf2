//! A fitted ranking: a sum of small trees that ask the same question at each node of a level.
//!
//! Such trees need no branches, so a batch of terms goes through them in vector registers.

use std::fmt;
use std::str::FromStr;

use super::features::{FEATURES, feature_names};

/// The questions in each tree.
pub const DEPTH: usize = 4;

/// A leaf of this value adds one to the log-odds. Integer leaves sum alike on every machine.
pub const UNIT: f32 = 1024.0;

pub(super) const BATCH: usize = 64;

pub(super) type Columns = [[u8; BATCH]; FEATURES];

/// One tree of a [`Ranker`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    /// Each asks whether a feature is above a threshold. The first answer is the highest bit of
    /// the leaf's index.
    pub questions: [(u8, u8); DEPTH],
    /// In [`UNIT`]s.
    pub leaves: [i16; 1 << DEPTH],
}

/// Gives the log-odds that a phrase is a term. As text it is one tree a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ranker {
    /// The trees, whose leaves are summed.
    pub trees: Vec<Tree>,
}

impl Ranker {
    pub(super) fn log_odds(&self, columns: &Columns) -> [f32; BATCH] {
        let mut sums = [0i32; BATCH];
        for tree in &self.trees {
            let mut leaves = [0u8; BATCH];
            for &(feature, threshold) in &tree.questions {
                for (leaf, &value) in leaves.iter_mut().zip(&columns[usize::from(feature)]) {
                    *leaf = 2 * *leaf + u8::from(value > threshold);
                }
            }
            for (sum, &leaf) in sums.iter_mut().zip(&leaves) {
                *sum += i32::from(tree.leaves[usize::from(leaf) % (1 << DEPTH)]);
            }
        }
        sums.map(|sum| sum as f32 / UNIT)
    }
}

impl fmt::Display for Ranker {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = feature_names();
        for tree in &self.trees {
            let questions = tree
                .questions
                .map(|(feature, threshold)| format!("{}>{threshold}", names[usize::from(feature)]));
            writeln!(
                out,
                "{} {}",
                questions.join(" "),
                tree.leaves.map(|leaf| leaf.to_string()).join(" ")
            )?;
        }
        Ok(())
    }
}

impl FromStr for Ranker {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let features: rustc_hash::FxHashMap<String, u8> =
            feature_names().into_iter().zip(0..).collect();
        let tree = |line: &str| {
            let mut fields = line.split(' ');
            let mut tree = Tree {
                questions: [(0, 0); DEPTH],
                leaves: [0; 1 << DEPTH],
            };
            for question in &mut tree.questions {
                let (name, threshold) = fields.next()?.split_once('>')?;
                *question = (*features.get(name)?, threshold.parse().ok()?);
            }
            for leaf in &mut tree.leaves {
                *leaf = fields.next()?.parse().ok()?;
            }
            fields.next().is_none().then_some(tree)
        };
        let trees = text.lines().map(|line| {
            tree(line).ok_or_else(|| format!("{line:?} is not a tree over today's features"))
        });
        Ok(Self {
            trees: trees.collect::<Result<_, _>>()?,
        })
    }
}
