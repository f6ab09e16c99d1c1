//! The tests that need nothing but Rust.

mod ant;
mod chess;
mod course;
mod grading;
mod kata_folders;
mod language;
mod pictures;
mod released_api;
mod rockets;
mod rover;
mod solve;
#[path = "../support/mod.rs"]
mod support;
mod tooling;
