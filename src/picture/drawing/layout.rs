//! Where the title, the tilemap, its coordinates, the legend and the caption go.

use tiny_skia::{Path, PathBuilder, Rect};

use super::lettering::Face;
use super::wrapping::{shortened, wrapped};
use super::{Drawing, Group, SMALL, Shape, Text, Viewport, lettering, tilemap};
use crate::picture::scene::palette::{BLACK, FRAME, GREY};
use crate::picture::scene::{LegendEntry, Scene, Section};

const MARGIN: f32 = 28.0;
const TITLE: f32 = 24.0;
const BODY: f32 = 17.0;
const LINE: f32 = 25.0;
pub const SAMPLE: f32 = 26.0;
const LEGEND_LINE: f32 = 34.0;
const ABOVE_TILEMAP: f32 = MARGIN + TITLE + 18.0;
const BELOW_TILEMAP: f32 = 40.0;
const NARROWEST: f32 = 560.0;
const INDENT: f32 = 20.0;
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
        for layout in scenes.iter().map(|scene| &scene.tilemap.layout) {
            let cell = tilemap::cell(layout, side);
            canvas.gutter = canvas.gutter.max(tilemap::gutter(layout, cell));
            tilemap_width = tilemap_width.max((cell * layout.columns) as f32);
            canvas.tilemap_height = canvas.tilemap_height.max((cell * layout.rows) as f32);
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
        let cell = tilemap::cell(layout, self.side);
        let spare_width = self.width - self.gutter - (cell * layout.columns) as f32;
        let spare_height = self.tilemap_height - (cell * layout.rows) as f32;
        let viewport = Viewport {
            left: (self.gutter + spare_width / 2.0) as u32,
            top: (ABOVE_TILEMAP + spare_height / 2.0) as u32,
            cell: cell as u32,
        };
        let legend_top = ABOVE_TILEMAP + self.tilemap_height + BELOW_TILEMAP;
        let caption_top = legend_top + self.legend_lines as f32 * LEGEND_LINE;

        let height = caption_top + self.caption_lines as f32 * LINE + MARGIN - 6.0;
        let mut drawing = tilemap::drawing(scene, viewport, [self.width as u32, height as u32]);
        drawing.groups.extend(self.legend(&scene.legend, legend_top));
        drawing.groups.push(Group::unmoved(self.words(scene, caption_top)));
        drawing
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
        let caption = self.caption(scene).into_iter().enumerate().map(|(line, text)| Text {
            baseline: caption_top + line as f32 * LINE + BODY + 2.0,
            ..text
        });
        caption.chain([title]).map(Shape::Text).collect()
    }

    /// The lines of the caption and then of the explanation, which have yet to be moved down.
    fn caption(&self, scene: &Scene) -> Vec<Text> {
        let lines = |words: &str, indent: f32, bold: bool| {
            wrapped(words, Face::new(bold), BODY, self.text_width() - indent)
        };
        let set = |lines: Vec<String>, indent: f32, bold: bool| {
            let text = move |line: String| Text {
                bold,
                ..Text::new(&line, MARGIN + indent, 0.0, BODY, BLACK)
            };
            lines.into_iter().map(text)
        };
        let caption = scene.caption().flat_map(|line| lines(line, 0.0, false)).collect();
        let mut texts: Vec<Text> = set(shortened(caption, MAX_CAPTION_LINES), 0.0, false).collect();
        for Section { heading, rows } in &scene.explanation {
            texts.extend(set(lines(heading, 0.0, true), 0.0, true));
            texts.extend(rows.iter().flat_map(|row| set(lines(row, INDENT, false), INDENT, false)));
        }
        texts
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
            let meaning = Text::new(&key.meaning, left + SAMPLE + 8.0, top + 18.0, SMALL, GREY);
            sample(key, left, top).into_iter().chain([Group::unmoved(vec![Shape::Text(meaning)])])
        };
        legend.iter().zip(self.flow(legend)).flat_map(entry).collect()
    }
}

/// A legend's sample of a mark on its ground, in a square of [`SAMPLE`] pixels.
pub fn sample(key: &LegendEntry, left: f32, top: f32) -> [Group; 3] {
    let square = || rectangle(left - 0.5, top - 0.5, SAMPLE + 1.0, SAMPLE + 1.0);
    [
        Group::unmoved(vec![Shape::filled(square(), key.ground)]),
        tilemap::figure(&key.mark, left + SAMPLE / 2.0, top + SAMPLE / 2.0, SAMPLE),
        Group::unmoved(vec![Shape::stroked(square(), FRAME, 1.0)]),
    ]
}

fn rectangle(left: f32, top: f32, width: f32, height: f32) -> Path {
    PathBuilder::from_rect(Rect::from_xywh(left, top, width, height).expect("sizes are positive"))
}
