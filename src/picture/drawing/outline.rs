//! The notation in which the icons are written.
//!
//! It is SVG's path data, one word to a command, with three commands more:
//!
//! | word | draws |
//! |---|---|
//! | `Mx,y` `Lx,y` `Qx,y,x,y` `Cx,y,x,y,x,y` `Z` | as in SVG |
//! | `Ax,y` | a quarter of an ellipse that sets out across |
//! | `Ux,y` | a quarter of an ellipse that sets out upright |
//! | `Ox,y,r` | a circle |

use tiny_skia::{Path, PathBuilder};

/// Reads one of this crate's own outlines, so a mistake in it is a bug.
pub fn outline(words: &str) -> Path {
    let mut path = PathBuilder::new();
    for word in words.split_whitespace() {
        let (command, numbers) = word.split_at(1);
        let numbers: Vec<f32> = numbers.split(',').flat_map(str::parse).collect();
        let from = path.last_point().unwrap_or_default();
        match (command, &numbers[..]) {
            ("M", &[x, y]) => path.move_to(x, y),
            ("L", &[x, y]) => path.line_to(x, y),
            ("Q", &[x1, y1, x, y]) => path.quad_to(x1, y1, x, y),
            ("C", &[x1, y1, x2, y2, x, y]) => path.cubic_to(x1, y1, x2, y2, x, y),
            ("A", &[x, y]) => path.cubic_to(bend(from.x, x), from.y, x, bend(y, from.y), x, y),
            ("U", &[x, y]) => path.cubic_to(from.x, bend(from.y, y), bend(x, from.x), y, x, y),
            ("O", &[x, y, radius]) => path.push_circle(x, y, radius),
            ("Z", []) => path.close(),
            _ => unreachable!("`{word}` in an outline"),
        }
    }
    path.finish().expect("an outline draws something")
}

/// Where a control point lies on the way from an end of a quarter ellipse to its corner.
fn bend(end: f32, corner: f32) -> f32 {
    end + (corner - end) * 0.58
}
