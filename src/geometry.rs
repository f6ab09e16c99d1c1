//! Points and headings, which rovers and ants share.

use std::fmt;

use crate::language::{Message, ToMessage};

/// A cell of a plane. Each world says which way `y` grows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    /// The column, which grows east.
    pub x: i64,
    /// The row.
    pub y: i64,
}

impl Point {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: i64, y: i64) -> Self {
        Point { x, y }
    }
}

impl ToMessage for Point {
    fn to_message(&self) -> Message {
        self.to_string().into()
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// One of the four compass directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Heading {
    /// Up on every picture.
    North,
    /// Towards greater `x`.
    East,
    /// Down on every picture.
    South,
    /// Towards smaller `x`.
    West,
}

impl Heading {
    /// All four, clockwise from north.
    pub const ALL: [Heading; 4] = [Heading::North, Heading::East, Heading::South, Heading::West];

    /// The heading after that many quarter turns to the right.
    pub const fn turned(self, quarter_turns: u8) -> Heading {
        Heading::ALL[(self as usize + quarter_turns as usize) % 4]
    }

    /// The heading after a quarter turn to the left.
    pub const fn left(self) -> Heading {
        self.turned(3)
    }

    /// The heading after a quarter turn to the right.
    pub const fn right(self) -> Heading {
        self.turned(1)
    }

    /// The heading after half a turn.
    pub const fn opposite(self) -> Heading {
        self.turned(2)
    }

    /// `N`, `E`, `S` or `W`.
    pub const fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }

    /// Reads a letter or a word, in English or Spanish and in any letter case.
    pub fn from_name(name: &str) -> Option<Heading> {
        const NAMES: [&[&str]; 4] = [
            &["n", "north", "norte"],
            &["e", "east", "este"],
            &["s", "south", "sur"],
            &["w", "west", "o", "oeste"],
        ];
        let spells = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
        Heading::ALL.into_iter().find(|&heading| spells(NAMES[heading as usize]))
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}
