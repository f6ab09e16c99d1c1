//! The icons of the plateau.

use crate::picture::icons::{Icon, body, fill, line};
use crate::picture::scene::Layer;
use crate::picture::scene::palette::{BLACK, PAPER};

pub const ROVER: Icon = Icon {
    name: "rover",
    layer: Layer::Actor,
    shapes: |ink| {
        vec![
            line("M-29,-22 L-29,-12 M29,-22 L29,-12 M-29,3 L-29,11 M29,3 L29,11", BLACK, 13.0),
            line("M-29,26 L-29,34 M29,26 L29,34", BLACK, 13.0),
            body("M0,-44 L23,-24 L23,32 U17,38 L-17,38 A-23,32 L-23,-24 Z", ink),
            fill("M0,-28 L15,-6 L5,-6 L5,24 L-5,24 L-5,-6 L-15,-6 Z", PAPER),
        ]
    },
};

pub const LOST_ROVER: Icon = Icon {
    name: "lost_rover",
    layer: Layer::Arrow,
    shapes: |ink| {
        let hull = "M0,-44 L23,-24 L23,32 U17,38 L-17,38 A-23,32 L-23,-24 Z";
        let cross = "M-11,-10 L11,12 M11,-10 L-11,12";
        vec![fill(hull, PAPER), line(hull, ink, 5.0), line(cross, ink, 7.0)]
    },
};

pub const ROCK: Icon = Icon {
    name: "rock",
    layer: Layer::Fixture,
    shapes: |ink| {
        vec![
            body("M-36,22 L-31,-8 L-14,-30 L14,-33 L33,-10 L37,21 L20,32 L-20,33 Z", ink),
            fill("M-27,-7 L-13,-26 L12,-29 L4,-6 L-14,3 Z", PAPER.over(ink, 35)),
            fill("M30,-8 L34,20 L19,29 L2,30 L15,10 Z", BLACK.over(ink, 25)),
        ]
    },
};

/// A flag in a frame. The frame still shows around a rover that has arrived.
pub const GOAL: Icon = Icon {
    name: "goal",
    layer: Layer::Fixture,
    shapes: |ink| {
        vec![
            line("M-44,-44 L44,-44 L44,44 L-44,44 Z", ink, 6.0),
            body("M-15,-30 L27,-15 L-15,2 Z", ink),
            line("M-16,-31 L-16,31", BLACK, 5.0),
        ]
    },
};
