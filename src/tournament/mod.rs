//! What `kata tournament` does: load bots from scripts and programs, and play each against each.
//! Nothing here prints. Without an operating system there are only the bots of scripts.

#[cfg(feature = "os")]
mod entrants;
#[cfg(feature = "os")]
mod entries;
#[cfg(feature = "os")]
mod loader;
#[cfg(feature = "os")]
mod players;
pub mod results;
mod schedule;
mod scripts;
#[cfg(feature = "os")]
mod top_level;

#[cfg(feature = "os")]
pub use entries::Entries;
pub use schedule::Schedule;
#[cfg(feature = "playground")]
pub use scripts::Scripts;

use crate::diagnostic::{Diagnostic, Sources};

/// Receives each error and warning.
pub type Reporter<'a> = &'a dyn Fn(&Diagnostic, &Sources);
