//! Multi-word terms and their distribution over documents.

pub mod stats;
