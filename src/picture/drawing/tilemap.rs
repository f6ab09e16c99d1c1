//! A tilemap's part of a drawing: its lines, its coordinates and its marks.

use std::f32::consts::FRAC_1_SQRT_2;

use tiny_skia::Transform;

use super::{Anchor, Bar, Drawing, Group, SMALL, Shape, Text, Viewport, figures, lettering};
use crate::picture::scene::palette::{FRAME, GREY};
use crate::picture::scene::{Mark, Scene, TilemapLayout};

const LARGEST_CELL: usize = 96;
const SMALLEST_RULED_CELL: u32 = 8;

/// The room around a tilemap that is drawn by itself, into which its coordinates may reach.
const EDGE: u32 = 10;

/// A cell's side, for which the tilemap's longer side is as near to `side` pixels as can be.
pub fn cell(layout: &TilemapLayout, side: usize) -> usize {
    let cells = layout.columns.max(layout.rows);
    ((side + cells / 2) / cells).clamp(1, LARGEST_CELL)
}

/// The width that the rows' numbers need.
pub fn gutter(layout: &TilemapLayout, cell: usize) -> f32 {
    let ticks = layout.down.ticks(layout.rows, |_| 2.0 * SMALL / cell as f32);
    ticks.iter().map(|tick| lettering::width(&tick.label, SMALL).ceil() + 8.0).fold(0.0, f32::max)
}

/// A scene without its title, legend and caption.
pub fn alone(scene: &Scene, side: usize) -> Drawing<'_> {
    let layout = &scene.tilemap.layout;
    let cell = cell(layout, side);
    let left = gutter(layout, cell) as u32 + EDGE / 2;
    let size = [
        left + (cell * layout.columns) as u32 + EDGE,
        2 * EDGE + (cell * layout.rows) as u32 + SMALL as u32,
    ];
    drawing(scene, Viewport { left, top: EDGE, cell: cell as u32 }, size)
}

/// A drawing of that width and height, with nothing on it but the tilemap.
pub fn drawing(scene: &Scene, viewport: Viewport, [width, height]: [u32; 2]) -> Drawing<'_> {
    let (layout, cell) = (&scene.tilemap.layout, viewport.cell as f32);
    let mut groups = vec![Group::unmoved(coordinates(layout, viewport))];
    groups.extend(scene.marks_in_drawing_order().into_iter().map(|mark| {
        let centre = |edge: u32, index: i32| edge as f32 + (index as f32 + 0.5) * cell;
        let (x, y) = (centre(viewport.left, mark.at.column), centre(viewport.top, mark.at.row));
        figure(mark, x, y, cell * f32::from(mark.size))
    }));
    let bars = bars(layout, viewport);
    Drawing { width, height, tilemap: &scene.tilemap, viewport, bars, groups }
}

/// The lines between cells, and the frame around them.
fn bars(layout: &TilemapLayout, Viewport { left, top, cell }: Viewport) -> Vec<Bar> {
    let (columns, rows) = (layout.columns as u32, layout.rows as u32);
    let (left, top, width, height) = (left - 1, top - 1, cell * columns + 2, cell * rows + 2);
    let upright = |x, ink| Bar { left: left + x, top, width: 1, height, ink };
    let level = |y, ink| Bar { left, top: top + y, width, height: 1, ink };
    let mut bars = Vec::new();
    if let Some(ink) = layout.ruling.filter(|_| cell >= SMALLEST_RULED_CELL) {
        bars.extend((1..columns).map(|column| upright(column * cell, ink)));
        bars.extend((1..rows).map(|row| level(row * cell, ink)));
    }
    bars.extend([0, width - 1].map(|x| upright(x, FRAME)));
    bars.extend([0, height - 1].map(|y| level(y, FRAME)));
    bars
}

fn coordinates(layout: &TilemapLayout, viewport: Viewport) -> Vec<Shape> {
    let (left, top, cell) = (viewport.left as f32, viewport.top as f32, viewport.cell as f32);
    let height = cell * layout.rows as f32;
    let mut shapes = Vec::new();
    let label = |words: &str, x, y, anchor| {
        Shape::Text(Text::new(words, x, y, SMALL, GREY).anchored(anchor))
    };
    for tick in
        layout.across.ticks(layout.columns, |words| (lettering::width(words, SMALL) + 18.0) / cell)
    {
        shapes.push(label(
            &tick.label,
            left + tick.at * cell,
            top + height + SMALL + 6.0,
            Anchor::Middle,
        ));
    }
    for tick in layout.down.ticks(layout.rows, |_| 2.0 * SMALL / cell) {
        shapes.push(label(&tick.label, left - 8.0, top + tick.at * cell + 5.0, Anchor::End));
    }
    shapes
}

pub fn figure(mark: &Mark, x: f32, y: f32, side: f32) -> Group {
    const SINES: [f32; 8] =
        [0.0, FRAC_1_SQRT_2, 1.0, FRAC_1_SQRT_2, 0.0, -FRAC_1_SQRT_2, -1.0, -FRAC_1_SQRT_2];
    let sine_of = |eighths: u8| SINES[usize::from(eighths % 8)] * side / figures::CELL;
    let (sine, cosine) = (sine_of(mark.turn), sine_of(mark.turn + 2));
    Group {
        transform: Transform::from_row(cosine, sine, 0.0 - sine, cosine, x, y),
        shapes: figures::shapes(&mark.figure, mark.ink),
    }
}
