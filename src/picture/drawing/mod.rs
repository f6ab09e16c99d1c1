//! A scene laid out on a canvas: shapes in pixels, which SVG writes down and PNG and GIF paint.

pub mod figures;
mod layout;
pub mod lettering;
pub mod outline;
pub mod tilemap;
mod wrapping;

pub use layout::{Canvas, SAMPLE, sample};
use tiny_skia::{Path, Transform};

use super::scene::Tilemap;
use super::scene::palette::Ink;

/// The size of coordinates, and of the words of a legend.
const SMALL: f32 = 14.0;

/// Its parts are drawn in this order, on white paper.
pub struct Drawing<'a> {
    pub width: u32,
    pub height: u32,
    pub tilemap: &'a Tilemap,
    pub viewport: Viewport,
    pub bars: Vec<Bar>,
    pub groups: Vec<Group>,
}

/// A rectangle of whole pixels: a line between cells, or a side of the tilemap's frame.
pub struct Bar {
    pub left: u32,
    pub top: u32,
    pub width: u32,
    pub height: u32,
    pub ink: Ink,
}

/// Where a tilemap lies on its canvas. Whole pixels keep every cell sharp.
#[derive(Clone, Copy)]
pub struct Viewport {
    pub left: u32,
    pub top: u32,
    pub cell: u32,
}

/// Shapes that are moved, turned and scaled together.
pub struct Group {
    pub transform: Transform,
    pub shapes: Vec<Shape>,
}

impl Group {
    fn unmoved(shapes: Vec<Shape>) -> Group {
        Group { transform: Transform::identity(), shapes }
    }
}

pub enum Shape {
    /// Strokes have a width, and round ends and corners.
    Path {
        path: Path,
        fill: Option<Ink>,
        stroke: Option<(Ink, f32)>,
    },
    Text(Text),
}

impl Shape {
    pub fn filled(path: Path, ink: Ink) -> Shape {
        Shape::Path { path, fill: Some(ink), stroke: None }
    }

    pub fn stroked(path: Path, ink: Ink, width: f32) -> Shape {
        Shape::Path { path, fill: None, stroke: Some((ink, width)) }
    }
}

pub struct Text {
    pub words: String,
    pub x: f32,
    pub baseline: f32,
    pub size: f32,
    pub ink: Ink,
    pub anchor: Anchor,
    pub bold: bool,
}

/// Which part of a line of text lies at its `x`.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Text {
    fn new(words: &str, x: f32, baseline: f32, size: f32, ink: Ink) -> Text {
        Text { words: words.to_owned(), x, baseline, size, ink, anchor: Anchor::Start, bold: false }
    }

    fn anchored(self, anchor: Anchor) -> Text {
        Text { anchor, ..self }
    }
}
