//! Gradient boosting of the ranker's trees under the logistic loss. It is seeded, so a rerun
//! writes the same ranker.

use mw_core::training::{DEPTH, Tree, UNIT};
use rayon::prelude::*;

/// How many trees there are, and the share of each one's best step that it takes.
#[derive(Clone, Copy)]
pub struct Schedule {
    pub trees: usize,
    pub learning_rate: f32,
}

/// The L2 penalty on a leaf's value.
const SHRINKAGE: f32 = 25.0;
/// Each question is chosen from so few features, each with a threshold that is drawn at random.
/// That spreads the ranking over many questions, and helps it carry over to other fields.
const OFFERED_FEATURES: usize = 12;

/// Values are cut to this many bins for each feature.
const BINS: usize = 16;

pub struct Sample {
    pub features: Vec<u8>,
    pub is_term: bool,
    /// How much it counts in the loss.
    pub weight: f32,
}

/// One feature of all samples.
struct Column {
    feature: usize,
    /// A sample's bin is the number of thresholds that its value is above.
    thresholds: Vec<u8>,
    bins: Vec<u8>,
}

impl Column {
    /// Cuts at quantiles of the terms and of the rest, since terms are few and lie in the tails.
    fn new(samples: &[&Sample], feature: usize) -> Self {
        let mut thresholds = Vec::new();
        for (is_term, cuts) in [(true, BINS * 3 / 4), (false, BINS / 4)] {
            let of_kind = samples.iter().filter(|sample| sample.is_term == is_term);
            let mut values: Vec<u8> = of_kind.map(|sample| sample.features[feature]).collect();
            values.sort_unstable();
            thresholds.extend((1..cuts).filter_map(|cut| values.get(cut * values.len() / cuts)));
        }
        thresholds.push(0);
        thresholds.sort_unstable();
        thresholds.dedup();
        let bins = samples
            .iter()
            .map(|sample| {
                thresholds.partition_point(|&limit| sample.features[feature] > limit) as u8
            })
            .collect();
        Self {
            feature,
            thresholds,
            bins,
        }
    }

    /// The gain of splitting every leaf at the threshold with this index.
    fn gain(&self, threshold: usize, leaves: &[u8], slopes: &[Slope]) -> f32 {
        let mut sums = [Slope::default(); 1 << DEPTH];
        for ((&leaf, &bin), &slope) in leaves.iter().zip(&self.bins).zip(slopes) {
            sums[usize::from(split(leaf, bin, threshold))].add(slope);
        }
        sums.iter().map(|sum| sum.gradient * sum.step()).sum()
    }
}

/// A sample's leaf after one more question.
fn split(leaf: u8, bin: u8, threshold: usize) -> u8 {
    2 * leaf + u8::from(usize::from(bin) > threshold)
}

#[derive(Clone, Copy, Default)]
struct Slope {
    gradient: f32,
    curvature: f32,
}

impl Slope {
    fn add(&mut self, other: Self) {
        self.gradient += other.gradient;
        self.curvature += other.curvature;
    }

    fn step(self) -> f32 {
        self.gradient / (self.curvature + SHRINKAGE)
    }
}

/// Trees over these features. The first holds only the prior.
pub fn fit(samples: &[&Sample], features: Vec<usize>, schedule: Schedule) -> Vec<Tree> {
    let columns: Vec<Column> = features
        .into_par_iter()
        .map(|feature| Column::new(samples, feature))
        .collect();
    let weight_of = |is_term: bool| {
        samples
            .iter()
            .filter(|sample| sample.is_term == is_term)
            .map(|sample| sample.weight)
            .sum::<f32>()
    };
    let prior = ((weight_of(true) / weight_of(false)).ln() * UNIT) as i16;
    let mut log_odds = vec![f32::from(prior) / UNIT; samples.len()];
    let mut random = fastrand::Rng::with_seed(1);
    let mut trees = vec![Tree {
        questions: [(0, 0); DEPTH],
        leaves: [prior; 1 << DEPTH],
    }];
    for _ in 0..schedule.trees {
        let slope = |(sample, log_odds): (&&Sample, &f32)| {
            let probability = 1.0 / (1.0 + (-log_odds).exp());
            Slope {
                gradient: sample.weight * (f32::from(sample.is_term) - probability),
                curvature: sample.weight * probability * (1.0 - probability),
            }
        };
        let slopes: Vec<Slope> = samples.par_iter().zip(&log_odds).map(slope).collect();
        let mut leaves = vec![0u8; samples.len()];
        let questions = std::array::from_fn(|_| {
            let offered = random.choose_multiple(&columns, OFFERED_FEATURES);
            let offered: Vec<_> = (offered.into_iter())
                .map(|column| (column, random.usize(..column.thresholds.len())))
                .collect();
            let gains = offered.into_par_iter().map(|(column, threshold)| {
                (column.gain(threshold, &leaves, &slopes), column, threshold)
            });
            let best = gains
                .collect::<Vec<_>>()
                .into_iter()
                .max_by(|a, b| a.0.total_cmp(&b.0));
            let (_, column, threshold) = best.expect("there are features");
            for (leaf, &bin) in leaves.iter_mut().zip(&column.bins) {
                *leaf = split(*leaf, bin, threshold);
            }
            (column.feature, column.thresholds[threshold])
        });
        let mut sums = [Slope::default(); 1 << DEPTH];
        leaves
            .iter()
            .zip(&slopes)
            .for_each(|(&leaf, &slope)| sums[usize::from(leaf)].add(slope));
        let tree = Tree {
            questions,
            leaves: sums.map(|sum| {
                (schedule.learning_rate * sum.step().clamp(-4.0, 4.0) * UNIT).round() as i16
            }),
        };
        log_odds
            .iter_mut()
            .zip(&leaves)
            .for_each(|(sum, &leaf)| *sum += f32::from(tree.leaves[usize::from(leaf)]) / UNIT);
        trees.push(tree);
    }
    trees
}
