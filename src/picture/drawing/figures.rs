//! The shapes of the figures, each in a box that reaches 50 units from its centre.

use tiny_skia::{PathBuilder, Transform};

use super::outline::outline;
use super::{Anchor, Shape, Text};
use crate::picture::scene::palette::{Ink, PAPER};
use crate::picture::scene::{Figure, STEPS};

/// The side of a cell, in the units of a figure.
pub const CELL: f32 = 100.0;

pub fn shapes(figure: &Figure, ink: Ink) -> Vec<Shape> {
    match figure {
        Figure::Icon(icon) => (icon.shapes)(ink),
        Figure::Track(directions) => track(*directions, ink),
        Figure::Dots(directions) => dots(*directions, ink),
        Figure::Arrow(columns, rows) => arrow(*columns as f32 * CELL, *rows as f32 * CELL, ink),
        Figure::Line(columns, rows) => line(*columns as f32 * CELL, *rows as f32 * CELL, ink),
        Figure::Inset(icon, corner) => inset((icon.shapes)(ink), *corner),
        Figure::Label(words) => label(words, 46.0, ink),
        Figure::Number { value, digits } => {
            label(&value.to_string(), (150.0 / f32::from(*digits)).floor().min(44.0), ink)
        }
    }
}

fn label(words: &str, size: f32, ink: Ink) -> Vec<Shape> {
    let text = Text::new(words, 0.0, (0.35 * size).round(), size, ink).anchored(Anchor::Middle);
    vec![Shape::Text(Text { bold: true, ..text })]
}

/// The points on a cell's border towards which the bits of `directions` lead.
fn exits(directions: u8) -> impl Iterator<Item = (f32, f32)> {
    let taken = (0..8).filter(move |bit| directions & (1 << bit) != 0);
    taken.map(|bit| (STEPS[bit].0 as f32 * CELL / 2.0, STEPS[bit].1 as f32 * CELL / 2.0))
}

fn track(directions: u8, ink: Ink) -> Vec<Shape> {
    let mut path = PathBuilder::new();
    for (x, y) in exits(directions) {
        path.move_to(0.0, 0.0);
        path.line_to(x, y);
    }
    path.finish().map(|path| Shape::stroked(path, ink, 11.0)).into_iter().collect()
}

fn dots(directions: u8, ink: Ink) -> Vec<Shape> {
    let mut path = PathBuilder::new();
    path.push_circle(0.0, 0.0, 4.5);
    for (x, y) in exits(directions) {
        path.push_circle(x * 2.0 / 3.0, y * 2.0 / 3.0, 4.5);
    }
    path.finish().map(|path| Shape::filled(path, ink)).into_iter().collect()
}

fn line(x: f32, y: f32, ink: Ink) -> Vec<Shape> {
    vec![Shape::stroked(outline(&format!("M0,0 L{x},{y}")), ink, 4.0)]
}

/// Shrinks an icon into a corner, which are counted clockwise from the bottom left.
fn inset(shapes: Vec<Shape>, corner: u8) -> Vec<Shape> {
    const SCALE: f32 = 0.42;
    let (x, y) = [(-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0), (1.0, 1.0)][usize::from(corner % 4)];
    let transform = Transform::from_row(SCALE, 0.0, 0.0, SCALE, 30.0 * x, 29.0 * y);
    let shrunk = |shape| match shape {
        Shape::Path { path, fill, stroke } => {
            let stroke = stroke.map(|(ink, width)| (ink, width * SCALE));
            Some(Shape::Path { path: path.transform(transform)?, fill, stroke })
        }
        Shape::Text(_) => None,
    };
    shapes.into_iter().filter_map(shrunk).collect()
}

/// It stops short of both centres, so that what stands there can be seen.
fn arrow(x: f32, y: f32, ink: Ink) -> Vec<Shape> {
    let length = (x * x + y * y).sqrt();
    let (tip, neck) = (length - 32.0, length - 62.0);
    let eastward =
        outline(&format!("M18,-6 L{neck},-6 L{neck},-18 L{tip},0 L{neck},18 L{neck},6 L18,6 Z"));
    let (cosine, sine) = (x / length, y / length);
    let aimed = eastward.transform(Transform::from_row(cosine, sine, -sine, cosine, 0.0, 0.0));
    aimed
        .map(|path| Shape::Path { path, fill: Some(ink), stroke: Some((PAPER, 2.0)) })
        .into_iter()
        .collect()
}
