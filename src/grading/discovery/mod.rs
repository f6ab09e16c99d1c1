//! Chooses how to call a solution, from the functions and classes that a runner lists.
//!
//! An entry point is chosen by names and types alone. Names do not say whether a heading is `"N"`,
//! `"north"` or an enum, so each entry point has several spellings, and [`probe`] finds one to which
//! the solution reacts. No step compares an answer with the right one. Nothing here uses files or
//! processes.

mod arguments;
mod call;
mod classes;
mod dialect;
mod entries;
mod forms;
mod free_rovers;
mod loops;
mod objects;
mod outline;
pub mod probe;
mod records;
mod roles;
mod suggestion;
mod task;
#[cfg(test)]
mod tests;
mod usage;

pub use call::Call;
pub use dialect::Dialect;
pub use entries::{Entry, entries};
pub use outline::Outline;
pub use suggestion::suggestion;
pub use task::{Kata, Task};
