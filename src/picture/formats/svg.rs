//! A drawing as SVG. It uses no ids or styles, so any number of them can stand in one page.

use std::fmt::{self, Display, Formatter};

use tiny_skia::{Path, PathSegment, Point};

use crate::picture::drawing::{
    self, Anchor, Bar, Canvas, Drawing, Group, SAMPLE, Shape, Text, Viewport,
};
use crate::picture::html::escape;
use crate::picture::scene::palette::PAPER;
use crate::picture::scene::{LegendEntry, Scene, Tilemap};

/// The length of a tilemap's longer side, in pixels.
const SIDE: usize = 720;

const ROUND: &str = r#"stroke-linecap="round" stroke-linejoin="round""#;

pub fn svg(scene: &Scene) -> String {
    let drawing = Canvas::new(std::slice::from_ref(scene), SIDE).draw(scene);
    fmt::from_fn(|out| document(out, &scene.title, &scene.alternative_text(), &drawing)).to_string()
}

/// Only the tilemap, for a page that sets the scene's words itself.
pub fn tilemap(scene: &Scene, side: usize) -> String {
    let (drawing, words) = (drawing::tilemap::alone(scene, side), scene.description.join("; "));
    fmt::from_fn(|out| document(out, &scene.title, &words, &drawing)).to_string()
}

/// The sample in a legend's entry, for a page.
pub fn sample(entry: &LegendEntry) -> impl Display {
    fmt::from_fn(move |out| {
        write!(out, r#"<svg viewBox="0 0 {SAMPLE} {SAMPLE}" aria-hidden="true" {ROUND}>"#)?;
        drawing::sample(entry, 0.0, 0.0).iter().try_for_each(|one| group(out, one))?;
        write!(out, "</svg>")
    })
}

fn elements(shapes: &[Shape]) -> impl Display {
    fmt::from_fn(move |out| shapes.iter().try_for_each(|one| shape(out, one)))
}

fn document(out: &mut Formatter, title: &str, description: &str, drawing: &Drawing) -> fmt::Result {
    let Drawing { width, height, .. } = drawing;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif" {ROUND}>"#
    )?;
    writeln!(out, "<title>{}</title>", escape(title))?;
    writeln!(out, "<desc>{}</desc>", escape(description))?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="{PAPER}"/>"#)?;
    cells(out, drawing.tilemap, drawing.viewport)?;
    for same in drawing.bars.chunk_by(|one, next| one.ink == next.ink) {
        write!(out, r#"<path fill="{}" d=""#, same[0].ink)?;
        for Bar { left, top, width, height, .. } in same {
            write!(out, "M{left} {top}h{width}v{height}h-{width}z")?;
        }
        writeln!(out, r#""/>"#)?;
    }
    drawing.groups.iter().try_for_each(|one| group(out, one))?;
    writeln!(out, "</svg>")
}

/// The first tile is one rectangle, and each other tile is one path of all its runs.
fn cells(
    out: &mut Formatter,
    Tilemap { layout, cells }: &Tilemap,
    viewport: Viewport,
) -> fmt::Result {
    let mut paths = vec![String::new(); layout.tiles.len()];
    paths[0] = format!("M0 0h{}v{}H0z", layout.columns, layout.rows);
    for (y, row) in cells.chunks(layout.columns).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(u8::eq) {
            if run[0] != 0 {
                paths[usize::from(run[0])] += &format!("M{x} {y}h{0}v1h-{0}z", run.len());
            }
            x += run.len();
        }
    }
    let Viewport { left, top, cell } = viewport;
    writeln!(
        out,
        r#"<g transform="translate({left} {top}) scale({cell})" shape-rendering="crispEdges">"#
    )?;
    for (tile, path) in layout.tiles.iter().zip(paths).filter(|(_, path)| !path.is_empty()) {
        writeln!(out, r#"<path fill="{}" d="{path}"/>"#, tile.ink)?;
    }
    writeln!(out, "</g>")
}

fn group(out: &mut Formatter, Group { transform: t, shapes }: &Group) -> fmt::Result {
    if t.is_identity() {
        return writeln!(out, "{}", elements(shapes));
    }
    let matrix = [t.sx, t.ky, t.kx, t.sy, t.tx, t.ty].map(|n| rounded(n, 10_000.0).to_string());
    writeln!(out, r#"<g transform="matrix({})">{}</g>"#, matrix.join(" "), elements(shapes))
}

fn shape(out: &mut Formatter, shape: &Shape) -> fmt::Result {
    match shape {
        Shape::Text(words) => text(out, words),
        Shape::Path { path, fill, stroke } => {
            match fill {
                Some(ink) => write!(out, r#"<path fill="{ink}""#)?,
                None => write!(out, r#"<path fill="none""#)?,
            }
            if let Some((ink, width)) = stroke {
                write!(out, r#" stroke="{ink}" stroke-width="{width}""#)?;
            }
            write!(out, r#" d="{}"/>"#, path_data(path))
        }
    }
}

fn text(out: &mut Formatter, text: &Text) -> fmt::Result {
    let (x, y) = (rounded(text.x, 10.0), rounded(text.baseline, 10.0));
    write!(out, r#"<text x="{x}" y="{y}" font-size="{}" fill="{}""#, text.size, text.ink)?;
    out.write_str(match text.anchor {
        Anchor::Start => "",
        Anchor::Middle => r#" text-anchor="middle""#,
        Anchor::End => r#" text-anchor="end""#,
    })?;
    let weight = if text.bold { r#" font-weight="bold""# } else { "" };
    write!(out, "{weight}>{}</text>", escape(&text.words))
}

pub fn path_data(path: &Path) -> impl Display {
    let at = |p: Point| {
        fmt::from_fn(move |out| write!(out, "{} {}", rounded(p.x, 10.0), rounded(p.y, 10.0)))
    };
    fmt::from_fn(move |out| {
        path.segments().try_for_each(|segment| match segment {
            PathSegment::MoveTo(to) => write!(out, "M{}", at(to)),
            PathSegment::LineTo(to) => write!(out, "L{}", at(to)),
            PathSegment::QuadTo(by, to) => write!(out, "Q{} {}", at(by), at(to)),
            PathSegment::CubicTo(a, b, to) => write!(out, "C{} {} {}", at(a), at(b), at(to)),
            PathSegment::Close => write!(out, "Z"),
        })
    })
}

/// Adding zero turns a negative zero into a plain one.
fn rounded(number: f32, parts: f64) -> f64 {
    (f64::from(number) * parts).round() / parts + 0.0
}
