//! What sides, pieces and squares are called in a message.

use super::{Colour, Piece, Placed, Role, Square};
use crate::language::{Key, Message, ToMessage, key, message};

impl Colour {
    pub(crate) const fn name(self) -> Key {
        self.pick(key!(chess_side.white), key!(chess_side.black))
    }
}

impl Role {
    pub(crate) const fn name(self) -> Key {
        match self {
            Role::King => key!(chess_role.king),
            Role::Queen => key!(chess_role.queen),
            Role::Rook => key!(chess_role.rook),
            Role::Bishop => key!(chess_role.bishop),
            Role::Knight => key!(chess_role.knight),
            Role::Pawn => key!(chess_role.pawn),
        }
    }

    /// `a rook`.
    pub(crate) fn indefinite(self) -> Message {
        message!(chess_role.indefinite, role = self)
    }

    /// `the rook`.
    pub(crate) fn definite(self) -> Message {
        message!(chess_role.definite, role = self)
    }
}

impl ToMessage for Colour {
    fn to_message(&self) -> Message {
        self.name().into()
    }
}

impl ToMessage for Role {
    fn to_message(&self) -> Message {
        self.name().into()
    }
}

/// `black rook`.
impl ToMessage for Piece {
    fn to_message(&self) -> Message {
        match self.colour {
            Colour::White => message!(chess_piece.white, role = self.role),
            Colour::Black => message!(chess_piece.black, role = self.role),
        }
    }
}

/// `the rook on a5`, with the square as a move spells it.
impl ToMessage for Placed {
    fn to_message(&self) -> Message {
        message!(chess_piece.placed, role = self.piece.role, square = self.square.lower_case())
    }
}

impl ToMessage for Square {
    fn to_message(&self) -> Message {
        self.to_string().into()
    }
}
