//! The icons of the arena.

use crate::picture::icons::{Icon, body, fill, line};
use crate::picture::scene::Layer;
use crate::picture::scene::palette::{PAPER, VERMILION, YELLOW};

pub const ROCKET: Icon = Icon {
    name: "rocket",
    layer: Layer::Actor,
    shapes: |ink| {
        vec![
            fill("M-9,24 L9,24 Q8,38,0,49 Q-8,38,-9,24 Z", YELLOW),
            body("M-13,2 L-27,20 L-27,33 L-10,23 Z M13,2 L27,20 L27,33 L10,23 Z", ink),
            body("M0,-47 C19,-28,19,2,12,25 L-12,25 C-19,2,-19,-28,0,-47 Z", ink),
            fill("O0,-13,7", PAPER),
        ]
    },
};

pub const EXPLOSION: Icon = Icon {
    name: "explosion",
    layer: Layer::Actor,
    shapes: |ink| {
        vec![
            fill(&star(48.0, 27.0), VERMILION),
            fill(&star(33.0, 18.0), ink),
            fill("O0,0,10", PAPER),
        ]
    },
};

pub const SLOT: Icon = Icon {
    name: "slot",
    layer: Layer::Fixture,
    shapes: |ink| {
        vec![body(
            "M-30,-42 L30,-42 A42,-30 L42,30 U30,42 L-30,42 A-42,30 L-42,-30 U-30,-42 Z",
            ink,
        )]
    },
};

pub const WRECK: Icon = Icon {
    name: "wreck",
    layer: Layer::Fixture,
    shapes: |ink| {
        vec![
            line(
                "M-28,-39 L28,-39 A39,-28 L39,28 U28,39 L-28,39 A-39,28 L-39,-28 U-28,-39 Z",
                ink,
                4.0,
            ),
            line("M-19,-19 L19,19 M19,-19 L-19,19", ink, 9.0),
        ]
    },
};

/// Twelve rays of uneven length. The directions are written out because sines differ in their
/// last digit from one platform to another.
fn star(outer: f32, inner: f32) -> String {
    const QUARTER: [(f32, f32); 6] =
        [(0.0, 1.0), (0.26, 0.97), (0.44, 0.76), (0.71, 0.71), (0.8, 0.46), (0.97, 0.26)];
    let mut path = String::new();
    for corner in 0..24 {
        let (x, y) = (0..corner / 6).fold(QUARTER[corner % 6], |(x, y), _| (y, -x));
        let reach = if corner % 2 == 0 { outer } else { inner };
        path += &format!("{}{},{} ", if corner == 0 { 'M' } else { 'L' }, x * reach, y * reach);
    }
    path + "Z"
}
