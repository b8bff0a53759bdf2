//! Runs the `mw` program as a user would.

mod harness;

mod basics;
mod compare;
mod fit;
mod matrix;
