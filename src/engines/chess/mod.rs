//! Chess: the whole game, and the kata's boards on which only one side has a king.
//!
//! ```
//! use kata::engines::chess::{Board, Colour, Piece, Role, Square, Status};
//!
//! let mut board = Board::default();
//! for (colour, role, square) in [
//!     (Colour::White, Role::King, "A1"),
//!     (Colour::Black, Role::Rook, "A5"),
//!     (Colour::Black, Role::Bishop, "D4"),
//!     (Colour::Black, Role::Knight, "D2"),
//! ] {
//!     board.place(Piece { colour, role }, Square::from_name(square).unwrap())?;
//! }
//! assert_eq!(board.status()?, Status::Checkmate);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attacks;
mod bitboard;
mod board;
mod draws;
mod explanation;
mod fen;
#[cfg(test)]
mod fuzz;
mod games;
mod generator;
mod illegal_move;
mod moves;
mod movetext;
mod names;
mod notation;
mod piece;
mod read_error;
mod replay;
mod search;
mod sink;
mod square;
mod status;
mod word;
mod written_move;

pub use board::{Board, PlaceError};
pub(crate) use draws::Draw;
pub use explanation::{Attempt, Check, Explanation, Hindrance, Stuck, Threat};
pub(crate) use games::{GameText, split_games};
pub use moves::{IllegalMove, Move};
pub use piece::{Colour, Piece, Placed, Role};
#[doc(hidden)]
pub use read_error::ReadErrorKind as Fault;
pub use read_error::{ReadError, ReadErrorKind};
pub(crate) use replay::Misnumbered;
pub use replay::Replay;
pub use search::{MAX_DEPTH, SearchError};
pub use square::Square;
pub use status::{NoKing, Status};
pub use written_move::Notation;
