//! A drawing as pixels, and those as a PNG file.

use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, Pixmap, Stroke, Transform};

use crate::picture::drawing::lettering::Face;
use crate::picture::drawing::{Anchor, Bar, Canvas, Drawing, Shape, Text};
use crate::picture::scene::Scene;
use crate::picture::scene::palette::Ink;
use crate::text::printable_line;

/// The length of a tilemap's longer side in a PNG, before it is magnified.
const SIDE: usize = 720;

/// A PNG has twice the pixels of its layout each way, which keeps it sharp on a projector.
const MAGNIFICATION: u32 = 2;

pub fn png(scene: &Scene) -> Vec<u8> {
    let pixels = paint(&Canvas::new(std::slice::from_ref(scene), SIDE).draw(scene), MAGNIFICATION);
    let opaque: Vec<[u8; 3]> =
        pixels.data().as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_filter(png::Filter::Up);
    let write = || {
        encoder.add_itxt_chunk("Title".into(), printable_line(&scene.title))?;
        encoder.add_itxt_chunk("Description".into(), printable_line(&scene.alternative_text()))?;
        let mut writer = encoder.write_header()?;
        writer.write_image_data(opaque.as_flattened())?;
        writer.finish()
    };
    write().expect("writing to memory cannot fail");
    file
}

pub fn paint(drawing: &Drawing, magnification: u32) -> Pixmap {
    let pixels = Pixmap::new(drawing.width * magnification, drawing.height * magnification);
    let mut pixels = pixels.expect("a sheet is neither empty nor huge");
    pixels.fill(Color::WHITE);
    paint_cells(&mut pixels, drawing, magnification as usize);
    drawing.bars.iter().for_each(|bar| paint_bar(&mut pixels, bar, magnification));
    for group in &drawing.groups {
        let transform = group.transform.post_scale(magnification as f32, magnification as f32);
        for shape in &group.shapes {
            match shape {
                Shape::Text(text) => paint_text(&mut pixels, text, transform),
                Shape::Path { path, fill, stroke } => {
                    if let Some(ink) = fill {
                        pixels.fill_path(path, &brush(*ink), FillRule::Winding, transform, None);
                    }
                    if let Some((ink, width)) = stroke {
                        paint_stroke(&mut pixels, path, *ink, *width, transform);
                    }
                }
            }
        }
    }
    pixels
}

/// Cells lie on whole pixels, so they are copied in, which is far quicker than filling squares.
fn paint_cells(
    pixels: &mut Pixmap,
    Drawing { tilemap, viewport, .. }: &Drawing,
    magnification: usize,
) {
    let [left, top, cell] =
        [viewport.left, viewport.top, viewport.cell].map(|n| n as usize * magnification);
    let width = pixels.width() as usize;
    let mut lines = pixels.data_mut().as_chunks_mut::<4>().0.chunks_mut(width).skip(top);
    for row in tilemap.cells.chunks(tilemap.layout.columns) {
        let colours = row.iter().flat_map(|&tile| {
            let [red, green, blue] = tilemap.layout.tiles[usize::from(tile)].ink.rgb;
            std::iter::repeat_n([red, green, blue, 255], cell)
        });
        let colours: Vec<[u8; 4]> = colours.collect();
        for line in lines.by_ref().take(cell) {
            line[left..left + colours.len()].copy_from_slice(&colours);
        }
    }
}

fn paint_bar(pixels: &mut Pixmap, bar: &Bar, magnification: u32) {
    let [left, top, width, height] =
        [bar.left, bar.top, bar.width, bar.height].map(|n| (n * magnification) as usize);
    let ([red, green, blue], stride) = (bar.ink.rgb, pixels.width() as usize);
    for line in pixels.data_mut().as_chunks_mut().0.chunks_mut(stride).skip(top).take(height) {
        line[left..left + width].fill([red, green, blue, 255]);
    }
}

fn paint_text(pixels: &mut Pixmap, text: &Text, transform: Transform) {
    let face = Face::new(text.bold);
    let Some(outline) = face.outline(&text.words, text.size) else { return };
    let before = match text.anchor {
        Anchor::Start => 0.0,
        Anchor::Middle => face.width(&text.words, text.size) / 2.0,
        Anchor::End => face.width(&text.words, text.size),
    };
    let transform = transform.pre_translate(text.x - before, text.baseline);
    pixels.fill_path(&outline, &brush(text.ink), FillRule::Winding, transform, None);
}

fn paint_stroke(pixels: &mut Pixmap, path: &Path, ink: Ink, width: f32, transform: Transform) {
    let stroke =
        Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    pixels.stroke_path(path, &brush(ink), &stroke, transform, None);
}

fn brush(Ink { rgb: [red, green, blue], .. }: Ink) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}
