//! Persistent collections, which make a snapshot of a world cheap.
//!
//! Each is a shallow tree. A clone shares all of it, and a change copies only the shared nodes on the
//! way to one leaf.

mod map;
mod ordered_set;
mod sliceable;
#[cfg(test)]
mod tests;
mod vector;

pub use map::Map;
pub use ordered_set::OrderedSet;
pub use sliceable::Sliceable;
pub use vector::Vector;
