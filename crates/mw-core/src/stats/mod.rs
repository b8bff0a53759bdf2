//! How a term's counts spread over documents: models, measures and weights.
//!
//! This module is pure numbers. A term is a [`Histogram`], or a slice of [`Posting`]s together
//! with the collection's [`Lengths`].
//!
//! ```
//! use mw_core::stats::{Histogram, Model, TermFit};
//!
//! let histogram: Histogram = "1850,127,50,12,2,0,2,0,1".parse()?;
//! let fit = TermFit::of_histogram(histogram);
//! assert!(fit.models[&Model::G].errors.gross < fit.models[&Model::Poisson].errors.gross);
//! # Ok::<(), mw_core::stats::HistogramError>(())
//! ```

mod compare;
mod fit;
mod goodness;
mod histogram;
mod length_sums;
mod lengths;
mod measures;
mod models;
mod solve;
mod weights;
mod zipf;

pub use compare::{
    Band, Comparison, Duel, HeldOut, HeldOutModel, HeldOutSums, InSample, InSampleModel,
    InSampleSums, Part, compare, compare_held_out,
};
pub use fit::{Fit, TermFit};
pub use goodness::{ChiSquare, Errors};
pub use histogram::{Bin, Histogram, HistogramError, Posting};
pub use lengths::Lengths;
pub use measures::{Frequency, Measures, c_value, g_squared, log_ratio, simple_maths};
pub use models::{Model, Parameters, Status};
pub use weights::{InformationModel, TermWeight, Weighting};
pub use zipf::{RankPoint, SpectrumPoint, Zipf};
