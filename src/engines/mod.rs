//! The rules of the four katas as plain Rust, with no notion of scripts or terminals.
//!
//! Every world is an ordinary value: cloning one takes a snapshot.

pub mod ant;
pub mod chess;
pub mod rockets;
pub mod rover;

pub use crate::geometry::{Heading, Point};
#[doc(hidden)]
pub use crate::progress::ProgressCallback as Pulse;
pub use crate::progress::{ProgressCallback, Stopped};
