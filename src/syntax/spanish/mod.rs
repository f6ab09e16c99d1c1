//! What someone who thinks in Spanish writes in place of kata's words.
//!
//! None of these words is reserved. They are looked up only to explain a script that is wrong anyway.

mod declared;
mod slip;
#[cfg(test)]
mod tests;
mod translation;
pub mod words;

pub(super) use slip::diagnose;
