//! What is particular to Japanese. The suite for all languages is in the `multiwords` crate.

mod cache;
mod terms;
