//! The one model between the worlds and the formats.
//!
//! A scene is a tilemap of coloured cells, marks that stand on those cells, and words. It knows
//! nothing of rovers or pixels: each world makes scenes, and each format draws them.

mod axis;
mod mark;
pub mod palette;

pub use axis::Axis;
pub use mark::{Cell, Figure, Layer, Mark, STEPS};
use palette::Ink;
use serde::Serialize;

use super::icons::HIGHLIGHT;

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
