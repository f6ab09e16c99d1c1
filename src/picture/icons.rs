//! Icons: the ones that any picture may use, and the means to draw more.
//!
//! An icon is drawn in a box that reaches 50 units from its centre, in the notation of [`outline`].

use std::hash::{Hash, Hasher};

pub use super::drawing::Shape;
pub use super::drawing::outline::outline;
use super::scene::Layer;
use super::scene::palette::{BLACK, Ink, PAPER};

#[derive(Clone, Copy, Debug)]
pub struct Icon {
    /// What tells it from the others.
    pub name: &'static str,
    pub layer: Layer,
    pub shapes: fn(Ink) -> Vec<Shape>,
}

impl PartialEq for Icon {
    fn eq(&self, other: &Icon) -> bool {
        self.name == other.name
    }
}

impl Eq for Icon {}

impl Hash for Icon {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

pub const HIGHLIGHT: Icon = Icon {
    name: "highlight",
    layer: Layer::Ground,
    shapes: |ink| vec![fill("M-50,-50 L50,-50 L50,50 L-50,50 Z", ink)],
};

pub const DOT: Icon =
    Icon { name: "dot", layer: Layer::Fixture, shapes: |ink| vec![fill("O0,0,16", ink)] };

pub const RING: Icon =
    Icon { name: "ring", layer: Layer::Fixture, shapes: |ink| vec![line("O0,0,40", ink, 7.0)] };

pub const CROSS: Icon = Icon {
    name: "cross",
    layer: Layer::Sign,
    shapes: |ink| {
        let cross = "M-15,-15 L15,15 M15,-15 L-15,15";
        vec![line(cross, PAPER, 15.0), line(cross, ink, 9.0)]
    },
};

/// A small cross in a corner, which leaves what stands on the cell in view.
pub const BADGE: Icon = Icon {
    name: "badge",
    layer: Layer::Sign,
    shapes: |ink| {
        vec![
            Shape::Path { path: outline("O32,32,15"), fill: Some(ink), stroke: Some((PAPER, 2.0)) },
            line("M26,26 L38,38 M38,26 L26,38", PAPER, 4.5),
        ]
    },
};

pub const POINTER: Icon = Icon {
    name: "pointer",
    layer: Layer::Actor,
    shapes: |ink| vec![fill("M-40,-8 L6,-8 L6,-24 L42,0 L6,24 L6,8 L-40,8 Z", ink)],
};

pub fn fill(path: &str, ink: Ink) -> Shape {
    Shape::filled(outline(path), ink)
}

pub fn line(path: &str, ink: Ink, width: f32) -> Shape {
    Shape::stroked(outline(path), ink, width)
}

/// A filled shape with a dark edge.
pub fn body(path: &str, ink: Ink) -> Shape {
    Shape::Path { path: outline(path), fill: Some(ink), stroke: Some((BLACK, 3.0)) }
}

/// A thin line on a body of that ink.
pub fn detail(path: &str, ink: Ink) -> Shape {
    line(path, ink.contrast(), 2.5)
}
