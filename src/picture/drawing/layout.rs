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
const MAX_TITLE_LINES: usize = 5;
const MAX_CAPTION_LINES: usize = 12;

/// The room that some scenes need. The frames of a replay share one canvas, so nothing jumps.
pub struct Canvas {
    side: usize,
    width: f32,
    gutter: f32,
    title_lines: usize,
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
            title_lines: 1,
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
            canvas.title_lines = canvas.title_lines.max(canvas.title(scene).len());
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
        let above = ABOVE_TILEMAP + (self.title_lines - 1) as f32 * LINE;
        let viewport = Viewport {
            left: (self.gutter + spare_width / 2.0) as u32,
            top: (above + spare_height / 2.0) as u32,
            cell: cell as u32,
        };
        let legend_top = above + self.tilemap_height + BELOW_TILEMAP;
        let caption_top = legend_top + self.legend_lines as f32 * LEGEND_LINE;

        let height = caption_top + self.caption_lines as f32 * LINE + MARGIN - 6.0;
        let mut drawing = tilemap::drawing(scene, viewport, [self.width as u32, height as u32]);
        drawing.groups.extend(self.legend(&scene.legend, legend_top));
        drawing.groups.push(stacked(self.caption(scene), caption_top + BODY + 2.0));
        drawing.groups.push(stacked(self.title(scene), MARGIN + TITLE - 4.0));
        drawing
    }

    fn text_width(&self) -> f32 {
        self.width - 2.0 * MARGIN
    }

    /// A long title is first set smaller, then wrapped, and only then cut.
    fn title(&self, scene: &Scene) -> Vec<Text> {
        let width = Face::new(true).width(&scene.title, 1.0);
        let size = (self.text_width() / width).floor().clamp(BODY, TITLE);
        shortened(self.lines(&scene.title, size, 0.0, true), MAX_TITLE_LINES)
    }

    /// The caption, and then the explanation.
    fn caption(&self, scene: &Scene) -> Vec<Text> {
        let caption = scene.caption().flat_map(|line| self.lines(line, BODY, 0.0, false));
        let mut lines = shortened(caption.collect(), MAX_CAPTION_LINES);
        for Section { heading, rows } in &scene.explanation {
            lines.extend(self.lines(heading, BODY, 0.0, true));
            lines.extend(rows.iter().flat_map(|row| self.lines(row, BODY, INDENT, false)));
        }
        lines
    }

    /// Wraps words into lines, which have yet to be [`stacked`].
    fn lines(&self, words: &str, size: f32, indent: f32, bold: bool) -> Vec<Text> {
        let lines = wrapped(words, Face::new(bold), size, self.text_width() - indent);
        let text =
            |line: &String| Text { bold, ..Text::new(line, MARGIN + indent, 0.0, size, BLACK) };
        lines.iter().map(text).collect()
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

/// Sets lines one below the other, from the first one's baseline.
fn stacked(lines: Vec<Text>, baseline: f32) -> Group {
    let set = |(line, text)| Shape::Text(Text { baseline: baseline + line as f32 * LINE, ..text });
    Group::unmoved(lines.into_iter().enumerate().map(set).collect())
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
