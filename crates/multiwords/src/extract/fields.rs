//! The columns that a term list can be sorted by or given on request.

use std::str::FromStr;

use mw_core::stats::Measures;

use crate::error::by_name;
use crate::{Error, Result};

/// A column of the term list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// The ranking's score.
    Score,
    /// Occurrences.
    Cf,
    /// Documents.
    Df,
    /// The C-value.
    CValue,
    /// Keyness against a reference collection.
    Keyness,
    /// Inverse document frequency.
    Idf,
    /// IDF less what Poisson predicts.
    ResidualIdf,
    /// cf / df.
    Burstiness,
    /// The chance of a second occurrence in a document that has one.
    Adaptation,
    /// Gries's deviation of proportions.
    Dp,
    /// Juilland's D.
    JuillandD,
    /// A sentence that holds the term.
    Example,
}

impl Field {
    /// Every name of a field. A field's first is its column's.
    pub const NAMES: [(&str, Self); 15] = [
        ("score", Self::Score),
        ("cf", Self::Cf),
        ("frequency", Self::Cf),
        ("df", Self::Df),
        ("c_value", Self::CValue),
        ("cvalue", Self::CValue),
        ("keyness", Self::Keyness),
        ("idf", Self::Idf),
        ("residual_idf", Self::ResidualIdf),
        ("ridf", Self::ResidualIdf),
        ("burstiness", Self::Burstiness),
        ("adaptation", Self::Adaptation),
        ("dp", Self::Dp),
        ("juilland_d", Self::JuillandD),
        ("example", Self::Example),
    ];

    /// The column's name.
    pub fn name(self) -> &'static str {
        Self::NAMES
            .iter()
            .find(|(_, field)| *field == self)
            .map_or("", |(name, _)| name)
    }

    pub(super) fn is_measure(self) -> bool {
        matches!(
            self,
            Self::Idf
                | Self::ResidualIdf
                | Self::Burstiness
                | Self::Adaptation
                | Self::Dp
                | Self::JuillandD
        )
    }

    pub(super) fn measure(self, measures: &Measures) -> Option<f64> {
        match self {
            Self::Idf => Some(measures.idf),
            Self::ResidualIdf => Some(measures.residual_idf),
            Self::Burstiness => Some(measures.burstiness),
            Self::Adaptation => Some(measures.adaptation),
            Self::Dp => Some(measures.dp),
            Self::JuillandD => measures.juilland_d,
            _ => None,
        }
    }
}

impl FromStr for Field {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        by_name("column", &Self::NAMES, name)
    }
}
