//! The fields and methods of boards, squares and pieces, and the names of the latter two.

use super::{DEPTH, no_king, possible};
use crate::engines::chess::{
    Board, Draw, MAX_DEPTH, Move, Piece, Role, SearchError, Square, Status,
};
use crate::progress::ProgressCallback;
use crate::vm::prelude::*;
use crate::vm::value::{Count, Enum, Map};

pub const BOARD: &[Builtin] = &[
    Builtin {
        usage: "board.status",
        about: key!(about_board_status),
        example: "set pieces { white king at A1; black rook at A5 }\nprint board.status  # check",
        kind: Pure(|call| {
            let board = board(call)?;
            let status = board.status().map_err(|error| no_king(board, error))?;
            possible(board).map(|_| status.into())
        }),
    },
    Builtin {
        usage: "board.draw",
        about: key!(about_board_draw),
        example: "play \"Nf3 Nf6 Ng1 Ng8 \" * 2\nprint board.draw  # threefold repetition",
        kind: Pure(|call| {
            let name = |draw| match draw {
                Draw::Stalemate => "stalemate",
                Draw::InsufficientMaterial => "insufficient material",
                Draw::FiftyMoves => "fifty moves",
                Draw::ThreefoldRepetition => "threefold repetition",
            };
            Ok(possible(board(call)?)?.draw().map(name).into())
        }),
    },
    Builtin {
        usage: "board.turn",
        about: key!(about_board_turn),
        example: "play \"e4\"\nprint board.turn  # black",
        kind: Pure(|call| Ok(board(call)?.turn().into())),
    },
    Builtin {
        usage: "board.fen",
        about: key!(about_board_fen),
        example: "place black king at H8\nprint board.fen  # 7k/8/8/8/8/8/8/8 w - - 0 1",
        kind: Pure(|call| Ok(board(call)?.fen().into())),
    },
    Builtin {
        usage: "board.moves",
        about: key!(about_board_moves),
        example: "set pieces { white king at A1; black rook at A5 }\nprint board.moves.join(\" \")  # Kb1 Kb2",
        kind: Pure(|call| in_san(call, possible(board(call)?)?.legal_moves())),
    },
    Builtin {
        usage: "board.checkers",
        about: key!(about_board_checkers),
        example: "set pieces { white king at A1; black rook at A5 }\nprint board.checkers  # [A5]",
        kind: Pure(|call| Ok(Value::list(board(call)?.checkers()))),
    },
    Builtin {
        usage: "board.pieces",
        about: key!(about_board_pieces),
        example: "place white king at A1\nprint board.pieces  # [A1: white king]",
        kind: Pure(|call| {
            let mut pieces = Map::default();
            for placed in board(call)?.pieces() {
                limits::use_fuel(1)?;
                pieces.insert(placed.square.into(), placed.piece.into())?;
            }
            Ok(pieces.into())
        }),
    },
    Builtin {
        usage: "board[square]",
        about: key!(about_board_at),
        example: "set board \"start\"\nprint board[E1], board[E4]  # white king empty",
        kind: Index(|board, square| Ok(board.to::<&Board>()?.piece_at(square.to()?).into())),
    },
    Builtin {
        usage: "board.perft(depth)",
        about: key!(about_board_perft),
        example: "set board \"start\"\nprint board.perft(3)  # 8902",
        kind: Impure(|call| {
            let sequences = search(call, "`perft`", Board::perft)?;
            Ok(Value::Int(sequences.cast_signed()))
        }),
    },
    Builtin {
        usage: "board.mate_in(moves)",
        about: key!(about_board_mate_in),
        example: "set board \"kbK5/pp6/1P6/8/8/8/8/R7 w\"\nprint board.mate_in(2)[0]  # Ra6",
        kind: Impure(|call| {
            let keys = search(call, "`mate_in`", Board::mate_in)?;
            in_san(call, keys)
        }),
    },
];

#[inline]
fn board<'c>(call: &'c Call) -> Result<&'c Board> {
    call.get(0)
}

fn in_san(call: &Call, moves: Vec<Move>) -> Result<Value> {
    limits::use_fuel(moves.len())?;
    let (board, notation) = (board(call)?, call.worlds().context::<Board>().notation);
    Ok(Value::list(moves.into_iter().map(|legal| board.legal_san(legal, notation))))
}

fn search<T>(
    call: &mut Call,
    name: &str,
    look_ahead: fn(&Board, u32, ProgressCallback) -> Result<T, SearchError>,
) -> Result<T> {
    call.machine.refuse_bots(name)?;
    let (board, Count(depth)) = (possible(board(call)?)?.clone(), call.get(1)?);
    let clamped = u32::try_from(depth).unwrap_or(u32::MAX);
    let found = call.with_progress(None, key!(progress_unit.positions), |_, progress| {
        look_ahead(&board, clamped, progress)
    });
    found.map_err(|error| match error {
        SearchError::Stopped(stopped) => stopped.into(),
        SearchError::NoKing(error) => no_king(&board, error),
        SearchError::TooDeep => Fault::new(DEPTH, message!(search_too_deep, most = MAX_DEPTH))
            .blame(1)
            .label(message!(search_too_deep.label, depth))
            .help(message!(search_too_deep.help, most = MAX_DEPTH)),
    })
}

/// Those of squares, pieces and statuses.
pub const SMALL_VALUES: &[Builtin] = &[
    Builtin {
        usage: "A1 … H8\na1 … h8\nsquares",
        about: key!(about_squares),
        example: "print e4, squares.len()  # E4 64",
        kind: Constants(Square::constants),
    },
    Builtin {
        usage: "square(file, rank)",
        about: key!(about_square),
        example: "print square(5, 4), square(9, 4)  # E4 empty",
        kind: Pure(|call| {
            let line = |number: i64| u8::try_from(number).ok()?.checked_sub(1);
            let lines = line(call.get(0)?).zip(line(call.get(1)?));
            Ok(lines.and_then(|(file, rank)| Square::new(file, rank)).into())
        }),
    },
    Builtin {
        usage: "square.file",
        about: key!(about_square_file),
        example: "print E4.file  # 5",
        kind: Pure(|call| Ok((call.get::<Square>(0)?.file() + 1).into())),
    },
    Builtin {
        usage: "square.rank",
        about: key!(about_square_rank),
        example: "print E4.rank  # 4",
        kind: Pure(|call| Ok((call.get::<Square>(0)?.rank() + 1).into())),
    },
    Builtin {
        usage: "king queen rook bishop knight pawn\nrey dama reina torre alfil caballo peón",
        about: key!(about_piece_kinds),
        example: "print torre negra == black rook  # true",
        kind: Constants(Role::constants),
    },
    Builtin {
        usage: "piece.colour\npiece.color",
        about: key!(about_piece_colour),
        example: "print (black rook).colour  # black",
        kind: Pure(|call| Ok(call.get::<Piece>(0)?.colour.into())),
    },
    Builtin {
        usage: "piece.kind",
        about: key!(about_piece_kind),
        example: "print (black rook).kind  # rook",
        kind: Pure(|call| Ok(call.get::<Piece>(0)?.role.into())),
    },
    Builtin {
        usage: "checkmate check stalemate safe\njaque_mate jaque ahogado ahogada sin_jaque",
        about: key!(about_statuses),
        example: "print jaque_mate == checkmate  # true",
        kind: Constants(Status::constants),
    },
];
