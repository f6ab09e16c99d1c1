//! Squares, pieces and statuses as a script's values.

use super::SQUARE;
use super::names::status_name;
use crate::engines::chess::{Colour, Piece, Role, Square, Status};
use crate::language::{Language, ToMessage};
use crate::vm::prelude::*;
use crate::vm::value::{Enum, Misuse, enum_type};

enum_type!(Square);

impl Enum for Square {
    const NAME: &str = "square";
    const NOUN: Key = key!(a_square);

    #[inline]
    fn ordinal(self) -> u8 {
        self.index() as u8
    }

    #[inline]
    fn from_ordinal(ordinal: u8) -> Square {
        Square::from_index(ordinal.into())
    }

    fn display(self, _language: Language) -> String {
        self.to_string()
    }

    fn constants() -> Vec<(String, Value)> {
        let names = |square: Square| [square.to_string(), square.lower_case()];
        let each = Square::all().flat_map(|it| names(it).map(|name| (name, it.into())));
        each.chain([("squares".to_owned(), Value::list(Square::all()))]).collect()
    }
}

enum_type!(Role);

impl Enum for Role {
    const NAME: &str = "kind";
    const NOUN: Key = key!(a_kind_of_piece);

    #[inline]
    fn ordinal(self) -> u8 {
        self as u8
    }

    #[inline]
    fn from_ordinal(ordinal: u8) -> Role {
        Role::ALL[usize::from(ordinal)]
    }

    fn display(self, language: Language) -> String {
        self.name().text(language).to_owned()
    }

    fn constants() -> Vec<(String, Value)> {
        let names = [
            "king rey",
            "queen dama reina",
            "rook torre",
            "bishop alfil",
            "knight caballo",
            "pawn peón",
        ];
        named(names.into_iter().zip(Role::ALL))
    }
}

enum_type!(Piece);

impl Enum for Piece {
    const NAME: &str = "piece";
    const NOUN: Key = key!(a_piece);

    #[inline]
    fn ordinal(self) -> u8 {
        self.colour.ordinal() * 8 + self.role.ordinal()
    }

    #[inline]
    fn from_ordinal(ordinal: u8) -> Piece {
        Piece { colour: Colour::from_ordinal(ordinal / 8), role: Role::from_ordinal(ordinal % 8) }
    }

    fn display(self, language: Language) -> String {
        self.to_message().text(language)
    }

    fn constants() -> Vec<(String, Value)> {
        Vec::new()
    }

    fn advice(misuse: Misuse) -> Option<Key> {
        match misuse {
            Misuse::ComparedWith(other) if other == Type::of_enum::<Role>() => {
                Some(key!(compare_piece.kind))
            }
            Misuse::ComparedWith(other) if other == Type::of_enum::<Colour>() => {
                Some(key!(compare_piece.colour))
            }
            _ => None,
        }
    }
}

enum_type!(Status);

impl Enum for Status {
    const NAME: &str = "status";
    const NOUN: Key = key!(a_status);

    #[inline]
    fn ordinal(self) -> u8 {
        self as u8
    }

    #[inline]
    fn from_ordinal(ordinal: u8) -> Status {
        [Status::Safe, Status::Check, Status::Checkmate, Status::Stalemate][usize::from(ordinal)]
    }

    fn display(self, language: Language) -> String {
        status_name(self).text(language).to_owned()
    }

    fn constants() -> Vec<(String, Value)> {
        named([
            ("checkmate jaque_mate", Status::Checkmate),
            ("check jaque", Status::Check),
            ("stalemate ahogado ahogada", Status::Stalemate),
            ("safe sin_jaque", Status::Safe),
        ])
    }
}

/// Builds `white king`, or as Spanish has it `rey blanco`.
pub fn piece(words: &[Value]) -> Result<Value> {
    let in_order = |colour: &Value, role: &Value| {
        Some(Piece { colour: colour.as_enum()?, role: role.as_enum()? })
    };
    let (first, second) = (&words[0], &words[1]);
    in_order(first, second).or_else(|| in_order(second, first)).map(Value::from).ok_or_else(|| {
        Fault::new(fault::TYPE, message!(not_a_piece))
            .label(message!(not_a_piece.label, first = first.kind(), second = second.kind()))
            .help(message!(not_a_piece.help))
    })
}

impl FromValue<'_> for Square {
    #[inline]
    fn from_value(value: &Value) -> Result<Square> {
        value.as_enum().map_or_else(|| square_spelled(value), Ok)
    }

    fn prepared(self) -> Option<Value> {
        Some(self.into())
    }
}

#[inline(never)]
fn square_spelled(value: &Value) -> Result<Square> {
    const HELP: Key = key!(not_a_square.help);
    match value {
        Value::Text(text) => Square::from_name(text.trim()).ok_or_else(|| {
            Fault::new(SQUARE, message!(not_a_square, value = value.brief())).help(HELP)
        }),
        Value::SmallTuple(_) | Value::Tuple(_) => {
            Err(value.is_not(key!(a_square)).help(message!(not_a_square.tuple)))
        }
        _ => Err(value.is_not(key!(a_square)).help(HELP)),
    }
}

impl FromValue<'_> for Piece {
    #[inline]
    fn from_value(value: &Value) -> Result<Piece> {
        value
            .as_enum()
            .ok_or_else(|| value.is_not(key!(a_piece)).help(message!(not_a_piece.incomplete)))
    }
}
