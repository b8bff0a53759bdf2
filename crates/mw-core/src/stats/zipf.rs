//! Zipf's law over all terms, in its usual form and as the paper draws it.

use serde::Serialize;

/// The terms that share one collection frequency, placed by rank.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct RankPoint {
    /// The mean rank of these terms; the commonest term has rank 1.
    pub rank: f64,
    /// Each one's occurrences.
    pub cf: u64,
    /// How many terms there are.
    pub terms: usize,
    /// `cf` as a share of the occurrences of all terms.
    pub frequency: f64,
    /// Rank × frequency, which Zipf's law holds constant.
    pub product: f64,
}

/// The terms that share one collection frequency, placed by that frequency.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct SpectrumPoint {
    /// The paper's "order of count": 1 for the lowest `cf` that a term has, 2 for the next.
    pub rank: usize,
    /// Each term's occurrences.
    pub cf: u64,
    /// How many terms there are.
    pub terms: usize,
    /// `terms` as a share of all terms.
    pub frequency: f64,
    /// Rank × frequency.
    pub product: f64,
}

/// Two views of how occurrences are shared among terms, each with one point for each distinct cf.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Zipf {
    /// The rank-frequency curve, commonest terms first.
    pub ranks: Vec<RankPoint>,
    /// The paper's figures 1 and 2: how many terms occur how often, rarest first.
    pub spectrum: Vec<SpectrumPoint>,
}

impl Zipf {
    /// The curves for terms with these collection frequencies. Zeros are left out.
    pub fn new(frequencies: impl IntoIterator<Item = u64>) -> Self {
        let mut sorted: Vec<u64> = frequencies.into_iter().filter(|&cf| cf > 0).collect();
        sorted.sort_unstable();
        let occurrences: f64 = sorted.iter().map(|&cf| cf as f64).sum();
        let (mut ranks, mut spectrum) = (Vec::new(), Vec::new());
        let mut commoner = sorted.len();
        for (run, order) in sorted.chunk_by(u64::eq).zip(1..) {
            let (cf, terms) = (run[0], run.len());
            commoner -= terms;
            let rank = commoner as f64 + (terms as f64 + 1.0) / 2.0;
            let frequency = cf as f64 / occurrences;
            ranks.push(RankPoint {
                rank,
                cf,
                terms,
                frequency,
                product: rank * frequency,
            });
            let frequency = terms as f64 / sorted.len() as f64;
            spectrum.push(SpectrumPoint {
                rank: order,
                cf,
                terms,
                frequency,
                product: order as f64 * frequency,
            });
        }
        ranks.reverse();
        Self { ranks, spectrum }
    }

    /// The point that holds the term of this rank, from 1; `None` if there are fewer terms.
    pub fn at_rank(&self, rank: usize) -> Option<&RankPoint> {
        let mut passed = 0;
        self.ranks.iter().find(|point| {
            passed += point.terms;
            passed >= rank
        })
    }
}
