//! Squares, pieces and statuses as a script's values.

use super::SQUARE;
use crate::engines::chess::{Colour, Piece, Role, Square, Status};
use crate::language::Language;
use crate::picture::explain_board::{spanish_piece, spanish_role, status_name};
use crate::vm::prelude::*;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "A1 … H8\na1 … h8\nsquares",
        about: "The 64 squares, and their list: A1, B1 and so on to H8.",
        example: "print e4, squares.len()  # E4 64",
        kind: Constants(|| {
            let names = |square: Square| [square.to_string(), square.lower_case()];
            let each = Square::all().flat_map(|it| names(it).map(|name| (name, it.into())));
            each.chain([("squares".to_owned(), Value::list(Square::all()))]).collect()
        }),
    },
    Builtin {
        usage: "square(file, rank)",
        about: "The square on a file and a rank, each from 1 to 8, or `empty` off the board.",
        example: "print square(5, 4), square(9, 4)  # E4 empty",
        kind: Pure(|call| {
            let line = |number: i64| u8::try_from(number).ok()?.checked_sub(1);
            let lines = line(call.get(0)?).zip(line(call.get(1)?));
            Ok(lines.and_then(|(file, rank)| Square::new(file, rank)).into())
        }),
    },
    Builtin {
        usage: "square.file",
        about: "Its column, from 1 for A to 8 for H.",
        example: "print E4.file  # 5",
        kind: Pure(|call| Ok((call.get::<Square>(0)?.file() + 1).into())),
    },
    Builtin {
        usage: "square.rank",
        about: "Its row, from 1 to 8.",
        example: "print E4.rank  # 4",
        kind: Pure(|call| Ok((call.get::<Square>(0)?.rank() + 1).into())),
    },
    Builtin {
        usage: "king queen rook bishop knight pawn\nrey dama torre alfil caballo peón",
        about: "The kinds of piece. With a colour, in either order, one makes a piece.",
        example: "print torre negra == black rook  # true",
        kind: Constants(|| {
            let names = [
                "king rey",
                "queen dama",
                "rook torre",
                "bishop alfil",
                "knight caballo",
                "pawn peón",
            ];
            named(names.into_iter().zip(Role::ALL))
        }),
    },
    Builtin {
        usage: "piece.colour\npiece.color",
        about: "Its side.",
        example: "print (black rook).colour  # black",
        kind: Pure(|call| Ok(call.get::<Piece>(0)?.colour.into())),
    },
    Builtin {
        usage: "piece.kind",
        about: "What it is.",
        example: "print (black rook).kind  # rook",
        kind: Pure(|call| Ok(call.get::<Piece>(0)?.role.into())),
    },
    Builtin {
        usage: "checkmate check stalemate safe\njaque_mate jaque ahogado ahogada sin_jaque",
        about: "The values of `board.status`.",
        example: "print jaque_mate == checkmate  # true",
        kind: Constants(|| {
            named([
                ("checkmate jaque_mate", Status::Checkmate),
                ("check jaque", Status::Check),
                ("stalemate ahogado ahogada", Status::Stalemate),
                ("safe sin_jaque", Status::Safe),
            ])
        }),
    },
];

pub fn spell(value: &Value, language: Language) -> Option<String> {
    Some(match *value {
        Value::Square(square) => square.to_string(),
        Value::Role(role) => language.pick(role.to_string(), spanish_role(role).to_owned()),
        Value::Piece(piece) => language.pick(piece.to_string(), spanish_piece(piece)),
        Value::Status(status) => status_name(status, language).to_owned(),
        Value::Board(ref board) => board.fen(),
        _ => return None,
    })
}

impl FromValue<'_> for Square {
    #[inline]
    fn from_value(value: &Value) -> Result<Square> {
        if let Value::Square(square) = *value { Ok(square) } else { square_spelled(value) }
    }

    fn prepared(self) -> Option<Value> {
        Some(self.into())
    }
}

#[inline(never)]
fn square_spelled(value: &Value) -> Result<Square> {
    const HELP: &str = "a square is a letter from A to H and a digit from 1 to 8, such as E4";
    match value {
        Value::Text(text) => Square::from_name(text.trim()).ok_or_else(|| {
            Fault::new(SQUARE, format!("{} is not a square", value.brief())).help(HELP)
        }),
        Value::Tuple(_) => Err(value.is_not("a square").help("`square(5, 4)` is E4")),
        _ => Err(value.is_not("a square").help(HELP)),
    }
}

impl FromValue<'_> for Piece {
    #[inline]
    fn from_value(value: &Value) -> Result<Piece> {
        match *value {
            Value::Piece(piece) => Ok(piece),
            _ => Err(value.is_not("a piece").help("write a colour and a kind: `white king`")),
        }
    }
}

impl FromValue<'_> for Colour {
    fn from_value(value: &Value) -> Result<Colour> {
        match *value {
            Value::Colour(colour) => Ok(colour),
            _ => Err(value.is_not("a colour").help("write `white` or `black`")),
        }
    }
}
