//! Fuzzing: what must hold for any input, and a seeded fuzzer that `cargo test` can run.
//!
//! The coverage-guided fuzzers in the folder `fuzz` call the same targets.

#[cfg(test)]
mod mutation;
pub mod targets;

#[cfg(test)]
pub use mutation::{Dice, generated, mutations};
