//! Rocket Bots: two sides fire rockets along paths of their choosing at each other's three slots.
//!
//! ```
//! use kata::engines::rockets::{Arena, Rules, Shot, Side, Slot};
//!
//! let mut arena = Arena::new(Rules::Standard);
//! arena.fire(Side::Bottom, Shot { slot: Slot::Left, path: "00000000000".parse()? });
//! arena.advance(11);
//! assert_eq!(arena.slots(Side::Top), [true, true, false]);
//! assert_eq!(arena.score(), (4, 2));
//! # Ok::<(), kata::engines::rockets::BadDigit>(())
//! ```

mod arena;
mod cell;
mod duel;
mod forecast;
mod history;
mod path;
mod rules;
mod samples;
mod simulation;
mod standings;
mod tally;
mod tournament;

pub use arena::{Arena, Shot, Tile};
pub use duel::{Players, duel};
pub(crate) use forecast::Forecast;
pub use history::{Fate, Flight};
pub use path::{BadDigit, Path};
pub use rules::{Rules, Side, Slot};
pub(crate) use samples::MAX_SAMPLED_BOTS;
pub(crate) use standings::TypicalDuel;
pub use standings::{Pairing, Standing, Standings};
pub use tournament::{Forfeit, Results, Tournament, TournamentError};
