//! The sides and their pieces. All of them print in English.

use std::fmt;

use super::Square;

/// One of the two sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Colour {
    /// Starts on ranks 1 and 2, and moves first.
    #[default]
    White,
    /// Starts on ranks 7 and 8.
    Black,
}

impl Colour {
    /// The other side.
    #[inline]
    pub const fn opponent(self) -> Colour {
        self.pick(Colour::Black, Colour::White)
    }

    #[inline]
    pub(crate) const fn pick<T: Copy>(self, white: T, black: T) -> T {
        match self {
            Colour::White => white,
            Colour::Black => black,
        }
    }

    /// The board's rank that is this side's `nth`, counted from 0.
    #[inline]
    pub(super) const fn rank(self, nth: u8) -> u8 {
        self.pick(nth, 7 - nth)
    }

    /// How far a pawn's step moves it in the order of squares.
    #[inline]
    pub(super) const fn forward(self) -> i8 {
        self.pick(8, -8)
    }
}

/// What kind of piece something is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Role {
    /// Moves one square, and never into check.
    King,
    /// Moves as a rook or a bishop.
    Queen,
    /// Moves along ranks and files.
    Rook,
    /// Moves along diagonals.
    Bishop,
    /// Jumps two squares one way and one the other.
    Knight,
    /// Moves forward, and captures diagonally.
    Pawn,
}

impl Role {
    /// Every role, in order.
    pub const ALL: [Role; 6] =
        [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];

    pub(super) const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

    /// The English capital that FEN and SAN use.
    pub(crate) const fn letter(self) -> char {
        b"KQRBNP"[self as usize] as char
    }
}

/// A piece, wherever it stands. It prints as `white king`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Piece {
    /// Whose it is.
    pub colour: Colour,
    /// What it is.
    pub role: Role,
}

impl Piece {
    /// The letter in a FEN: a capital for white, and a small letter for black.
    pub const fn letter(self) -> char {
        let capital = self.role.letter();
        self.colour.pick(capital, capital.to_ascii_lowercase())
    }
}

/// A piece and the square it stands on. It prints as `bishop on b4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    /// The piece.
    pub piece: Piece,
    /// Where it stands.
    pub square: Square,
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name().in_english())
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name().in_english())
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.colour, self.role)
    }
}

impl fmt::Display for Placed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} on {}", self.piece.role, self.square.lower_case())
    }
}
