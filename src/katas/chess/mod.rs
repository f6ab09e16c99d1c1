//! Chess.

mod explanation;
mod fields;
mod games;
mod history;
mod icons;
pub mod input;
mod names;
mod pieces;
mod scene;
mod text_error;
mod values;
mod world;

use history::BoardEdit;

use crate::diagnostic::codes;
use crate::engines::chess::{Board, NoKing, Piece, Role, Square, Status};
use crate::vm::builtin::Package;
use crate::vm::prelude::*;

codes! {
    SQUARE = "chess::square": "A string does not name one of the 64 squares.",
    PLACE = "chess::place": "A piece cannot stand there: the square is taken, its side has a king already, or it is a pawn on the first or last rank.",
    NO_KING = "chess::no_king": "A question is about the king of a side that has none.",
    FEN = "chess::fen": "A text cannot be read as a FEN.",
    POSITION = "chess::position": "A FEN is well written, but its position cannot occur.",
    GAME = "chess::game": "A tag, a comment or a variation is broken, or a text holds no game or more than one.",
    NOTATION = "chess::notation": "A word is not a move in the notation that is in use.",
    ILLEGAL = "chess::illegal_move": "The position does not allow a move.",
    AMBIGUOUS = "chess::ambiguous_move": "Several legal moves fit what was written.",
    DEPTH = "limit::chess_depth": "`perft` and `mate_in` look at most 32 moves ahead.",
}

pub const PACKAGE: Package = Package {
    title: "Chess",
    builtins: &[pieces::BUILTINS, games::BUILTINS, fields::BOARD, fields::SMALL_VALUES],
    codes: &[CODES],
    types: &[
        Type::of_enum::<Square>(),
        Type::of_enum::<Role>(),
        Type::of_enum::<Piece>(),
        Type::of_enum::<Status>(),
        Type::of_object::<Board>(),
    ],
    constructors: &[(Rule::piece_name, values::piece)],
};

/// The fault of asking about a king that the board lacks.
#[cold]
pub fn no_king(board: &Board, NoKing(side): NoKing) -> Fault {
    let other = side.opponent();
    let help = if board.pieces().next().is_none() {
        "the board is empty: fill it with `set pieces`, `set board` or `play`".to_owned()
    } else if board.king(other).is_some() {
        format!("place a {side} king, or write `set turn {}`", board.turn().opponent())
    } else {
        format!("place one, as in `place {side} king at {}`", side.pick("E1", "E8"))
    };
    let label = if side == board.turn() { "is to move" } else { "is the side to be mated" };
    Fault::new(NO_KING, NoKing(side).to_string()).label(format!("{side} {label}")).help(help)
}
