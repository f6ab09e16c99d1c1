//! The one model between the worlds and the formats.
//!
//! A scene is a tilemap of coloured cells, marks that stand on those cells, and words. It knows
//! nothing of rovers or pixels: each world makes scenes, and each format draws them.

mod axis;
pub mod palette;

pub use axis::Axis;
use palette::Ink;
use serde::Serialize;

use super::icons::{HIGHLIGHT, Icon};

/// A world at one moment.
#[derive(Clone, Debug)]
pub struct Scene {
    pub title: String,
    /// What a plain picture's title says that its reader cannot do without. It becomes a note if
    /// the script gives another title.
    pub premise: Option<String>,
    /// In a replay, what has just happened, a line each.
    pub event: Option<String>,
    /// The state of the world in words, a line each.
    pub notes: Vec<String>,
    pub tilemap: Tilemap,
    pub marks: Vec<Mark>,
    pub legend: Vec<LegendEntry>,
    /// What there is to see, a phrase each, for those who cannot see it.
    pub description: Vec<String>,
    /// Why things are as they are. A still picture and a page have room for it.
    pub explanation: Vec<Section>,
    /// The cell that a zoomed view follows.
    pub focus: Option<Cell>,
    /// What a page lists of this frame among the turning points of a replay.
    pub hits: Vec<Hit>,
}

/// A sentence, and those that go into its details.
#[derive(Clone, Debug, Serialize)]
pub struct Section {
    pub heading: String,
    pub rows: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Hit {
    pub words: String,
    /// The colour of whoever made it.
    pub ink: Ink,
}

impl Scene {
    /// A scene with nothing on its tilemap and nothing to say.
    pub fn new(title: String, tilemap: Tilemap) -> Scene {
        Scene {
            title,
            premise: None,
            event: None,
            notes: Vec::new(),
            tilemap,
            marks: Vec::new(),
            legend: Vec::new(),
            description: Vec::new(),
            explanation: Vec::new(),
            focus: None,
            hits: Vec::new(),
        }
    }

    /// The marks in the order in which they are drawn.
    pub fn marks_in_drawing_order(&self) -> Vec<&Mark> {
        let mut marks: Vec<&Mark> = self.marks.iter().collect();
        marks.sort_by_key(|mark| mark.figure.layer());
        marks
    }

    /// All that a still picture tells after its title, for a screen reader.
    pub fn alternative_text(&self) -> String {
        let sections = self.explanation.iter();
        let explanation = sections.flat_map(|part| [&part.heading].into_iter().chain(&part.rows));
        let phrases = self.notes.iter().chain(&self.description).chain(explanation);
        phrases.map(String::as_str).collect::<Vec<_>>().join("; ")
    }

    /// The notes, and then the event, whose number of lines varies from frame to frame.
    pub fn caption(&self) -> impl Iterator<Item = &str> {
        let event = self.event.iter().flat_map(|event| event.lines());
        self.notes.iter().map(String::as_str).chain(event)
    }
}

/// A rectangle of cells, never empty.
#[derive(Clone, Debug)]
pub struct Tilemap {
    pub layout: TilemapLayout,
    /// Indexes into the layout's tiles, row by row from the top.
    pub cells: Vec<u8>,
}

/// All of a tilemap but what its cells hold.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TilemapLayout {
    pub columns: usize,
    pub rows: usize,
    pub across: Axis,
    pub down: Axis,
    pub tiles: Vec<CellStyle>,
    /// The lines between cells, which are drawn where cells are large enough.
    pub ruling: Option<Ink>,
    /// Whether a terminal packs two rows into a line, and only tells the first tile from the rest.
    pub is_dense: bool,
}

/// One way that a cell can look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CellStyle {
    pub ink: Ink,
    pub letter: char,
}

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

/// An entry of the legend. A terminal lists those whose mark has a letter.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LegendEntry {
    pub mark: Mark,
    /// The ground on which the sample stands.
    pub ground: Ink,
    pub meaning: String,
}

impl LegendEntry {
    /// What a colour of cell means.
    pub fn of_ink(ink: Ink, meaning: &str) -> LegendEntry {
        let mark = Mark::new(HIGHLIGHT, ink, Cell::default());
        LegendEntry { mark, ground: ink, meaning: meaning.to_owned() }
    }

    /// The same for a cell that a terminal tells by its letter.
    pub fn of_tile(CellStyle { ink, letter }: CellStyle, meaning: &str) -> LegendEntry {
        let entry = LegendEntry::of_ink(ink, meaning);
        LegendEntry { mark: entry.mark.lettered(letter), ..entry }
    }
}
