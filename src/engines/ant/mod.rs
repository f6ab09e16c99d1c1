//! Langton's Ant and turmites, on a grid where `y` grows south.
//!
//! ```
//! use kata::engines::ant::Grid;
//! use kata::engines::{Heading, Point};
//!
//! let mut grid = Grid::default();
//! let ant = grid.add_ant(Point::new(0, 0), Heading::North)?;
//! grid.step(ant, 11_000, &mut |_| Ok(()))?;
//! assert_eq!(grid.count(), 834);
//! # Ok::<(), kata::engines::ant::Error>(())
//! ```

mod cells;
mod error;
mod event_log;
mod grid;
mod highway;
mod overview;
mod rect;
mod rle;
mod rule;
mod run;
mod square;
mod tree;
mod turmite;
mod universe;
mod walker;

pub use error::{Error, ReadError};
pub use event_log::MAX_REMEMBERED_EVENTS;
pub use grid::{Grid, MAX_ROWS_CELLS};
pub use highway::{Highway, MAX_HIGHWAY_PERIOD};
pub(crate) use overview::Shade;
pub use rect::{MAX_COORDINATE, Rect, Size};
pub use rle::{MAX_RLE_BYTES, MAX_RLE_CELLS};
pub use rule::{MAX_COLOURS, MAX_STATES, Rule};
pub use walker::{Ant, MAX_STEPS};
