//! A small language for four classic programming katas: Mars Rover, Langton's Ant, Rocket Bots and
//! checkmate.
//!
//! [`run`] runs a script, and a [`Runner`] does so with a seed, options, input, a limit and files. The
//! [`engines`] are the katas' rules as plain Rust.
//!
//! The default feature `os` has all that needs an operating system. Without it the library builds
//! for WebAssembly.

// Much of the core is there for the command, and the build with all features finds what is truly unused.
#![cfg_attr(not(all(feature = "os", feature = "playground")), allow(dead_code, unused_imports))]

mod analysis;
#[doc(hidden)]
#[cfg(feature = "os")]
pub mod cli;
mod compiler;
mod diagnostic;
mod embedding;
pub mod engines;
#[cfg(feature = "os")]
mod files;
mod formatter;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzz;
mod geometry;
#[cfg(feature = "os")]
mod golden;
mod grading;
mod kata_folder;
mod katas;
mod language;
#[cfg(feature = "os")]
mod lsp;
#[cfg(any(feature = "os", feature = "playground"))]
mod memory;
#[cfg(feature = "os")]
mod outside_bots;
mod parallel;
mod pattern;
mod persistent;
mod picture;
#[doc(hidden)]
#[cfg(feature = "playground")]
pub mod playground;
#[cfg(feature = "os")]
mod process;
mod progress;
mod reference;
mod script;
mod spreadsheet;
mod starter;
mod stdlib;
mod syntax;
mod text;
mod tournament;
mod vm;

pub use embedding::{Diagnostic, Host, Label, Run, Runner, run};
pub use script::Outcome;

/// Runs the examples on the manual's page about this library.
#[cfg(doctest)]
#[doc = include_str!("../docs/embedding.md")]
struct Manual;
