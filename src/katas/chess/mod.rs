//! Chess.

mod explanation;
mod fields;
mod game;
mod games;
mod history;
mod icons;
pub mod input;
mod loading;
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
    POSITION = "chess::position": "A position cannot occur in a game, such as one in which the side that is not to move is in check.",
    GAME = "chess::game": "A tag, a comment or a variation is broken, or a text holds no game or more than one.",
    NOTATION = "chess::notation": "A word is not a move in the notation that is in use.",
    MOVE_NUMBER = "chess::move_number": "A warning: a move's number gives it to the side that is not to move.",
    ILLEGAL = "chess::illegal_move": "The position does not allow a move.",
    AMBIGUOUS = "chess::ambiguous_move": "Several legal moves fit what was written.",
    DEPTH = "limit::chess_depth": "`perft` and `mate_in` look at most 32 moves ahead.",
}

pub const PACKAGE: Package = Package {
    title: "Chess",
    builtins: &[
        pieces::BUILTINS,
        games::BUILTINS,
        loading::BUILTINS,
        fields::BOARD,
        fields::SMALL_VALUES,
    ],
    codes: &[CODES],
    types: &[
        Type::of_enum::<Square>(),
        Type::of_enum::<Role>(),
        Type::of_enum::<Piece>(),
        Type::of_enum::<Status>(),
        Type::of_object::<Board>(),
        Type::of_object::<loading::StoredGame>(),
    ],
    constructors: &[(Rule::piece_name, values::piece)],
};

/// Refuses a board on which the side that is not to move is in check, as a FEN is refused.
#[inline]
fn possible(board: &Board) -> Result<&Board> {
    board.check_on_waiting_side().map_or(Ok(board), |reason| Err(impossible(board, &reason)))
}

#[cold]
fn impossible(board: &Board, reason: &str) -> Fault {
    let waiting = board.turn().opponent();
    let help = match board.checkers().next() {
        None => format!("write `set turn {waiting}` if {waiting} is to move"),
        Some(_) => "both kings cannot be in check at once".to_owned(),
    };
    let fault = Fault::new(POSITION, format!("the position cannot occur: {reason}"));
    fault.note(format!("position: {}", board.fen())).help(help)
}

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
