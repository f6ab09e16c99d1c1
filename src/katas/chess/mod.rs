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
    SQUARE = "chess::square": code_chess_square,
    PLACE = "chess::place": code_chess_place,
    NO_KING = "chess::no_king": code_chess_no_king,
    FEN = "chess::fen": code_chess_fen,
    POSITION = "chess::position": code_chess_position,
    GAME = "chess::game": code_chess_game,
    NOTATION = "chess::notation": code_chess_notation,
    MOVE_NUMBER = "chess::move_number": code_chess_move_number,
    ILLEGAL = "chess::illegal_move": code_chess_illegal_move,
    AMBIGUOUS = "chess::ambiguous_move": code_chess_ambiguous_move,
    DEPTH = "limit::chess_depth": code_limit_chess_depth,
}

pub const PACKAGE: Package = Package {
    title: key!(chapter_chess),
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
    board.check_on_waiting_side().map_or(Ok(board), |reason| Err(impossible(board, reason)))
}

#[cold]
fn impossible(board: &Board, reason: Message) -> Fault {
    let waiting = board.turn().opponent();
    let help = match board.checkers().next() {
        None => message!(waiting_side_in_check.in_script, colour = waiting.to_string(), waiting),
        Some(_) => message!(waiting_side_in_check.both),
    };
    let fault = Fault::new(POSITION, message!(impossible_position, reason));
    fault.note(message!(position_note, fen = board.fen())).help(help)
}

/// The fault of asking about a king that the board lacks.
#[cold]
pub fn no_king(board: &Board, NoKing(side): NoKing) -> Fault {
    let other = side.opponent();
    let help = if board.pieces().next().is_none() {
        message!(no_king.empty_board)
    } else if board.king(other).is_some() {
        let king = Piece { colour: side, role: Role::King };
        message!(no_king.pass_the_turn, king, other = board.turn().opponent().to_string())
    } else {
        message!(no_king.place_one, colour = side.to_string(), square = side.pick("E1", "E8"))
    };
    let label = match side == board.turn() {
        true => message!(no_king.to_move, side),
        false => message!(no_king.to_be_mated, side),
    };
    Fault::new(NO_KING, message!(no_king, side)).label(label).help(help)
}
