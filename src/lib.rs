//! A small language for four classic programming katas: Mars Rover, Langton's Ant, Rocket Bots and
//! checkmate.
//!
//! The public API is [`run`], which runs a script, and the [`engines`], which are the katas' rules as
//! plain Rust.

#[doc(hidden)]
pub mod cli;
mod compiler;
mod diagnostic;
pub mod engines;
mod files;
mod formatter;
#[cfg(test)]
mod fuzz;
mod geometry;
mod grading;
mod katas;
mod language;
mod lsp;
mod outside_bots;
mod parallel;
mod picture;
mod process;
mod progress;
mod reference;
mod script;
mod stdlib;
mod syntax;
mod text;
mod vm;

pub use script::{Outcome, Run, run};
