//! Measures and outlines text in a bundled font, so that a picture is the same on every machine.
//!
//! The font is as wide as Helvetica and Arial, so one layout also serves the real text of an SVG.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId, OutlineCurve};
use tiny_skia::{Path, PathBuilder, Point, Transform};
use unicode_normalization::UnicodeNormalization;

static FACES: LazyLock<[FontRef; 2]> = LazyLock::new(|| {
    let regular = include_bytes!("../../../fonts/Arimo-Regular.ttf").as_slice();
    let bold = include_bytes!("../../../fonts/Arimo-Bold.ttf").as_slice();
    [regular, bold].map(|file| FontRef::try_from_slice(file).expect("the bundled font is valid"))
});

#[derive(Clone, Copy)]
pub struct Face(&'static FontRef<'static>);

impl Face {
    pub fn new(bold: bool) -> Face {
        Face(&FACES[usize::from(bold)])
    }

    pub fn width(self, text: &str, size: f32) -> f32 {
        let units: f32 = self.glyphs(text).map(|glyph| self.0.h_advance_unscaled(glyph)).sum();
        units * self.scale(size)
    }

    /// The outline of a line of text that starts at the origin, on its baseline, with `y` growing
    /// down.
    pub fn outline(self, text: &str, size: f32) -> Option<Path> {
        let (mut path, mut pen) = (PathBuilder::new(), 0.0);
        for glyph in self.glyphs(text) {
            for curve in self.0.outline(glyph).into_iter().flat_map(|outline| outline.curves) {
                append(&mut path, &curve, pen);
            }
            pen += self.0.h_advance_unscaled(glyph);
        }
        path.finish()?.transform(Transform::from_scale(self.scale(size), -self.scale(size)))
    }

    /// A character that the font lacks gets its first glyph, which is a box.
    fn glyphs(self, text: &str) -> impl Iterator<Item = GlyphId> {
        let letters = text.nfc().map(|letter| if letter.is_whitespace() { ' ' } else { letter });
        letters.map(|letter| self.0.glyph_id(letter))
    }

    fn scale(self, size: f32) -> f32 {
        size / self.0.units_per_em().expect("the bundled font has a size")
    }
}

/// The width of a line of regular text.
pub fn width(text: &str, size: f32) -> f32 {
    Face::new(false).width(text, size)
}

/// Adds a curve of the glyph at `pen`. One that does not continue the last starts a new contour.
fn append(path: &mut PathBuilder, curve: &OutlineCurve, pen: f32) {
    use OutlineCurve::{Cubic, Line, Quad};
    let (Line(start, _) | Quad(start, ..) | Cubic(start, ..)) = curve;
    if path.last_point() != Some(Point::from_xy(pen + start.x, start.y)) {
        path.move_to(pen + start.x, start.y);
    }
    match curve {
        Line(_, to) => path.line_to(pen + to.x, to.y),
        Quad(_, by, to) => path.quad_to(pen + by.x, by.y, pen + to.x, to.y),
        Cubic(_, a, b, to) => path.cubic_to(pen + a.x, a.y, pen + b.x, b.y, pen + to.x, to.y),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_faces_have_the_letters_of_european_languages() {
        let letters = ('!'..='~').chain("¿¡ñÁüçßøłőșğ«»“”–…×·€→λΩжЯ".chars());
        for font in &*FACES {
            let missing: String = letters.clone().filter(|&c| font.glyph_id(c).0 == 0).collect();
            assert_eq!(missing, "");
        }
    }

    #[test]
    fn widths_are_those_of_helvetica() {
        assert_eq!(width("0", 1000.0).round(), 556.0);
        assert_eq!(Face::new(true).width("A ", 1000.0).round(), 722.0 + 278.0);
    }

    #[test]
    fn an_accent_may_be_a_character_of_its_own() {
        let face = Face::new(false);
        assert_eq!(face.outline("n\u{303}", 10.0), face.outline("ñ", 10.0));
        assert_ne!(face.outline("n", 10.0), face.outline("ñ", 10.0));
    }

    #[test]
    fn a_character_that_the_font_lacks_is_drawn_as_a_box() {
        let face = Face::new(false);
        assert!(face.outline("火", 10.0).is_some());
        assert_eq!(face.outline("火", 10.0), face.outline("水", 10.0));
    }
}
