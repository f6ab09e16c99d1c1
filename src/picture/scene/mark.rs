//! What stands on the cells of a tilemap.

use super::palette::Ink;
use crate::picture::icons::Icon;

/// A cell of a tilemap, counted from its top-left one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
}

/// The columns and rows by which each eighth of a turn from the top leads on.
pub const STEPS: [(i32, i32); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// A figure centred on a cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mark {
    pub figure: Figure,
    pub ink: Ink,
    pub at: Cell,
    /// Clockwise from upright, in eighths of a turn.
    pub turn: u8,
    /// Its width in cells: more than one where cells are too small to show a figure.
    pub size: u16,
    /// What a terminal prints in its place, if anything.
    pub letter: Option<char>,
}

impl Mark {
    pub fn new(figure: impl Into<Figure>, ink: Ink, at: Cell) -> Mark {
        Mark { figure: figure.into(), ink, at, turn: 0, size: 1, letter: None }
    }

    pub fn turned(self, eighths: u8) -> Mark {
        Mark { turn: eighths, ..self }
    }

    pub fn sized(self, size: u16) -> Mark {
        Mark { size, ..self }
    }

    pub fn lettered(self, letter: char) -> Mark {
        Mark { letter: Some(letter), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Icon(Icon),
    /// A path's way through one cell: bit `n` is a line from its centre towards the neighbour
    /// that lies `n` eighths of a turn from the top.
    Track(u8),
    /// As a track, but dotted.
    Dots(u8),
    /// An arrow to the cell that lies so many columns and rows away.
    Arrow(i32, i32),
    /// A thin line to the centre of the cell that lies so many columns and rows away.
    Line(i32, i32),
    /// A small icon in one of a cell's four corners.
    Inset(Icon, u8),
    Label(String),
    /// A cell's number, set so that one of so many characters would fit. A terminal prints it whole.
    Number {
        value: i64,
        digits: u8,
    },
}

/// A figure covers those of the layers before its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// The tint of a whole cell.
    Ground,
    /// Dotted paths.
    Dots,
    /// Solid paths.
    Track,
    /// Things that do not move.
    Fixture,
    /// Arrows between cells.
    Arrow,
    /// Things that move.
    Actor,
    /// Labels, and signs about what lies below.
    Sign,
}

impl Figure {
    pub fn layer(&self) -> Layer {
        match self {
            Figure::Icon(icon) => icon.layer,
            Figure::Dots(_) => Layer::Dots,
            Figure::Track(_) | Figure::Line(..) => Layer::Track,
            Figure::Arrow(..) => Layer::Arrow,
            Figure::Inset(..) | Figure::Label(_) | Figure::Number { .. } => Layer::Sign,
        }
    }
}

impl From<Icon> for Figure {
    fn from(icon: Icon) -> Figure {
        Figure::Icon(icon)
    }
}
