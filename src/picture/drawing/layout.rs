//! Where the title, the tilemap, its coordinates, the legend and the caption go.

use std::f32::consts::FRAC_1_SQRT_2;

use tiny_skia::{Path, PathBuilder, Rect, Transform};

use super::lettering::Face;
use super::wrapping::{shortened, wrapped};
use super::{Anchor, Bar, Drawing, Group, Shape, Text, Viewport, figures, lettering};
use crate::picture::scene::palette::{BLACK, FRAME, GREY};
use crate::picture::scene::{LegendEntry, Mark, Scene, TilemapLayout};

const MARGIN: f32 = 28.0;
const TITLE: f32 = 24.0;
const BODY: f32 = 17.0;
const SMALL: f32 = 14.0;
const LINE: f32 = 25.0;
const SAMPLE: f32 = 26.0;
const LEGEND_LINE: f32 = 34.0;
const ABOVE_TILEMAP: f32 = MARGIN + TITLE + 18.0;
const BELOW_TILEMAP: f32 = 40.0;
const NARROWEST: f32 = 560.0;
const LARGEST_CELL: usize = 96;
const SMALLEST_RULED_CELL: u32 = 8;
const MAX_CAPTION_LINES: usize = 12;

/// The room that some scenes need. The frames of a replay share one canvas, so nothing jumps.
pub struct Canvas {
    side: usize,
    width: f32,
    gutter: f32,
    tilemap_height: f32,
    legend_lines: usize,
    caption_lines: usize,
}

impl Canvas {
    /// The longer side of a tilemap comes as near to `side` pixels as whole cells allow.
    pub fn new(scenes: &[Scene], side: usize) -> Canvas {
        let mut canvas = Canvas {
            side,
            width: NARROWEST,
            gutter: 0.0,
            tilemap_height: 0.0,
            legend_lines: 0,
            caption_lines: 0,
        };
        let mut tilemap_width = 0.0_f32;
        for Scene { tilemap, .. } in scenes {
            let cell = canvas.cell(&tilemap.layout) as f32;
            for tick in tilemap.layout.down.ticks(tilemap.layout.rows, |_| 2.0 * SMALL / cell) {
                canvas.gutter =
                    canvas.gutter.max(lettering::width(&tick.label, SMALL).ceil() + 8.0);
            }
            tilemap_width = tilemap_width.max(cell * tilemap.layout.columns as f32);
            canvas.tilemap_height = canvas.tilemap_height.max(cell * tilemap.layout.rows as f32);
        }
        canvas.width = canvas.width.max(tilemap_width + canvas.gutter + 2.0 * MARGIN);
        for scene in scenes {
            let legend_lines = canvas.flow(&scene.legend).last().map_or(0, |&(line, _)| line + 1);
            canvas.legend_lines = canvas.legend_lines.max(legend_lines);
            canvas.caption_lines = canvas.caption_lines.max(canvas.caption(scene).len());
        }
        canvas
    }

    pub fn draw<'a>(&self, scene: &'a Scene) -> Drawing<'a> {
        let layout = &scene.tilemap.layout;
        let cell = self.cell(layout);
        let spare_width = self.width - self.gutter - (cell * layout.columns) as f32;
        let spare_height = self.tilemap_height - (cell * layout.rows) as f32;
        let viewport = Viewport {
            left: (self.gutter + spare_width / 2.0) as u32,
            top: (ABOVE_TILEMAP + spare_height / 2.0) as u32,
            cell: cell as u32,
        };
        let legend_top = ABOVE_TILEMAP + self.tilemap_height + BELOW_TILEMAP;
        let caption_top = legend_top + self.legend_lines as f32 * LEGEND_LINE;

        let mut groups = vec![unmoved(coordinates(layout, viewport))];
        groups.extend(scene.marks_in_drawing_order().into_iter().map(|mark| {
            let centre = |edge: u32, index: i32| edge as f32 + (index as f32 + 0.5) * cell as f32;
            let (x, y) = (centre(viewport.left, mark.at.column), centre(viewport.top, mark.at.row));
            figure(mark, x, y, cell as f32 * f32::from(mark.size))
        }));
        groups.extend(self.legend(&scene.legend, legend_top));
        groups.push(unmoved(self.words(scene, caption_top)));

        let height = caption_top + self.caption_lines as f32 * LINE + MARGIN - 6.0;
        Drawing {
            width: self.width as u32,
            height: height as u32,
            tilemap: &scene.tilemap,
            viewport,
            bars: bars(layout, viewport),
            groups,
        }
    }

    fn cell(&self, layout: &TilemapLayout) -> usize {
        let cells = layout.columns.max(layout.rows);
        ((self.side + cells / 2) / cells).clamp(1, LARGEST_CELL)
    }

    fn text_width(&self) -> f32 {
        self.width - 2.0 * MARGIN
    }

    fn words(&self, scene: &Scene, caption_top: f32) -> Vec<Shape> {
        // A long title is first set smaller, and then cut.
        let (bold, room) = (Face::new(true), self.text_width());
        let size = (room / bold.width(&scene.title, 1.0)).floor().clamp(BODY, TITLE);
        let title = shortened(wrapped(&scene.title, bold, size, room), 1).concat();
        let title =
            Text { bold: true, ..Text::new(&title, MARGIN, MARGIN + TITLE - 4.0, size, BLACK) };
        let caption = self.caption(scene).into_iter().enumerate().map(|(line, words)| {
            Text::new(&words, MARGIN, caption_top + line as f32 * LINE + BODY + 2.0, BODY, BLACK)
        });
        caption.chain([title]).map(Shape::Text).collect()
    }

    fn caption(&self, scene: &Scene) -> Vec<String> {
        let lines = scene
            .caption()
            .flat_map(|line| wrapped(line, Face::new(false), BODY, self.text_width()));
        shortened(lines.collect(), MAX_CAPTION_LINES)
    }

    /// The line and the left edge of each entry of a legend.
    fn flow(&self, legend: &[LegendEntry]) -> Vec<(usize, f32)> {
        let (mut line, mut pen) = (0, 0.0);
        let viewport = |key: &LegendEntry| {
            let width = SAMPLE + 8.0 + lettering::width(&key.meaning, SMALL).ceil();
            if pen > 0.0 && pen + width > self.text_width() {
                (line, pen) = (line + 1, 0.0);
            }
            let left = MARGIN + pen;
            pen += width + 20.0;
            (line, left)
        };
        legend.iter().map(viewport).collect()
    }

    fn legend(&self, legend: &[LegendEntry], top: f32) -> Vec<Group> {
        let entry = |(key, (line, left)): (&LegendEntry, (usize, f32))| {
            let top = top + line as f32 * LEGEND_LINE;
            let sample = || rectangle(left - 0.5, top - 0.5, SAMPLE + 1.0, SAMPLE + 1.0);
            let meaning = Text::new(&key.meaning, left + SAMPLE + 8.0, top + 18.0, SMALL, GREY);
            [
                unmoved(vec![Shape::filled(sample(), key.ground)]),
                figure(&key.mark, left + SAMPLE / 2.0, top + SAMPLE / 2.0, SAMPLE),
                unmoved(vec![Shape::stroked(sample(), FRAME, 1.0), Shape::Text(meaning)]),
            ]
        };
        legend.iter().zip(self.flow(legend)).flat_map(entry).collect()
    }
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

fn figure(mark: &Mark, x: f32, y: f32, side: f32) -> Group {
    const SINES: [f32; 8] =
        [0.0, FRAC_1_SQRT_2, 1.0, FRAC_1_SQRT_2, 0.0, -FRAC_1_SQRT_2, -1.0, -FRAC_1_SQRT_2];
    let sine_of = |eighths: u8| SINES[usize::from(eighths % 8)] * side / figures::CELL;
    let (sine, cosine) = (sine_of(mark.turn), sine_of(mark.turn + 2));
    Group {
        transform: Transform::from_row(cosine, sine, 0.0 - sine, cosine, x, y),
        shapes: figures::shapes(&mark.figure, mark.ink),
    }
}

fn unmoved(shapes: Vec<Shape>) -> Group {
    Group { transform: Transform::identity(), shapes }
}

fn rectangle(left: f32, top: f32, width: f32, height: f32) -> Path {
    PathBuilder::from_rect(Rect::from_xywh(left, top, width, height).expect("sizes are positive"))
}
