//! The 64 squares.

use std::fmt;

/// A square of the board. Squares are ordered A1, B1, … H8, and print as `A1`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// The square on a file and a rank, both counted from 0, if it is on the board.
    pub fn new(file: u8, rank: u8) -> Option<Square> {
        (file < 8 && rank < 8).then(|| Square::at(file, rank))
    }

    /// Reads a name such as `e4`, in either case.
    pub fn from_name(name: &str) -> Option<Square> {
        let &[file, rank] = name.as_bytes() else { return None };
        Square::new(file.to_ascii_lowercase().checked_sub(b'a')?, rank.checked_sub(b'1')?)
    }

    /// Every square, in order.
    pub fn all() -> impl DoubleEndedIterator<Item = Square> + ExactSizeIterator + Clone {
        (0..64).map(Square)
    }

    /// The column, from 0 for A to 7 for H.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    /// The row, from 0 for white's first rank to 7 for black's.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 / 8
    }

    /// The name as moves and FEN spell it: `e4`.
    pub(crate) fn lower_case(self) -> String {
        format!("{}{}", self.file_letter(), self.rank_digit())
    }

    pub(crate) fn file_letter(self) -> char {
        char::from(b'a' + self.file())
    }

    pub(crate) fn rank_digit(self) -> char {
        char::from(b'1' + self.rank())
    }

    #[inline]
    pub(super) const fn at(file: u8, rank: u8) -> Square {
        Square(rank * 8 + file)
    }

    #[inline]
    pub(crate) const fn from_index(index: u32) -> Square {
        Square(index as u8)
    }

    /// The mask changes nothing, and spares every table look-up its bounds check.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        (self.0 & 63) as usize
    }

    /// The square `step` places later in the order, which the caller knows to be on the board.
    #[inline]
    pub(super) const fn offset(self, step: i8) -> Square {
        Square(self.0.wrapping_add_signed(step))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.lower_case().to_ascii_uppercase())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
