//! The icons of the pieces.

use crate::picture::icons::{Icon, Shape, body, detail, fill};
use crate::picture::scene::Layer;
use crate::picture::scene::palette::Ink;

pub const KING: Icon = Icon {
    name: "king",
    layer: Layer::Actor,
    shapes: |ink| {
        vec![
            body(
                "M-3,-44 L3,-44 L3,-38 L9,-38 L9,-32 L3,-32 L3,-22 L-3,-22 L-3,-32 L-9,-32 L-9,-38 L-3,-38 Z",
                ink,
            ),
            body("M0,-26 C12,-26,11,-10,0,4 C-11,-10,-12,-26,0,-26 Z", ink),
            body(
                "M-19,29 L-19,17 C-42,0,-32,-20,-16,-16 Q-4,-13,0,0 Q4,-13,16,-16 C32,-20,42,0,19,17 L19,29 Z",
                ink,
            ),
            base(ink),
            detail("M0,2 L0,14 M-17,18 Q0,12,17,18 M-17,29 L17,29", ink),
        ]
    },
};

pub const QUEEN: Icon = Icon {
    name: "queen",
    layer: Layer::Actor,
    shapes: |ink| {
        vec![
            body(
                "M-19,29 L-18,17 L-33,-19 L-16,-1 L-18,-29 L-6,-4 L0,-33 L6,-4 L18,-29 L16,-1 L33,-19 L18,17 L19,29 Z",
                ink,
            ),
            body("O-33,-21,4.5 O-18,-31,4.5 O0,-36,4.5 O18,-31,4.5 O33,-21,4.5", ink),
            base(ink),
            detail("M-16,18 Q0,12,16,18 M-17,29 L17,29", ink),
        ]
    },
};

pub const ROOK: Icon = Icon {
    name: "rook",
    layer: Layer::Actor,
    shapes: |ink| {
        vec![
            body(
                "M-19,29 L-15,-12 L-23,-20 L-23,-36 L-13,-36 L-13,-28 L-5,-28 L-5,-36 L5,-36 L5,-28 \
                 L13,-28 L13,-36 L23,-36 L23,-20 L15,-12 L19,29 Z",
                ink,
            ),
            base(ink),
            detail("M-13,-12 L13,-12 M-17,29 L17,29", ink),
        ]
    },
};

pub const BISHOP: Icon = Icon {
    name: "bishop",
    layer: Layer::Actor,
    shapes: |ink| {
        vec![
            body("M-17,29 Q-9,22,-9,12 L9,12 Q9,22,17,29 Z", ink),
            body(
                "M0,-32 C15,-22,21,-10,18,0 Q16,8,10,12 L-10,12 Q-16,8,-18,0 C-21,-10,-15,-22,0,-32 Z",
                ink,
            ),
            body("O0,-36,5", ink),
            base(ink),
            detail("M8,-18 L-1,-4 M-9,12 L9,12 M-15,29 L15,29", ink),
        ]
    },
};

pub const KNIGHT: Icon = Icon {
    name: "knight",
    layer: Layer::Actor,
    shapes: |ink| {
        vec![
            body(
                "M-18,29 C-18,16,-4,10,-2,-3 C-8,1,-14,1,-19,7 Q-23,11,-27,7 Q-35,6,-33,-2 \
                 C-28,-11,-24,-20,-14,-27 L-15,-39 L-5,-31 L0,-40 L4,-30 C25,-26,28,0,22,29 Z",
                ink,
            ),
            base(ink),
            fill("O-14,-16,2.8 O-28,0,1.6", ink.contrast()),
            detail("M7,-22 C18,-15,19,4,16,21 M-16,29 L19,29", ink),
        ]
    },
};

pub const PAWN: Icon = Icon {
    name: "pawn",
    layer: Layer::Actor,
    shapes: |ink| {
        vec![
            body("M-18,29 C-9,21,-7,9,-6,0 L6,0 C7,9,9,21,18,29 Z", ink),
            body("O0,-18,12", ink),
            body("M-14,1 L14,1 Q15,-7,8,-7 L-8,-7 Q-15,-7,-14,1 Z", ink),
            base(ink),
            detail("M-15,29 L15,29", ink),
        ]
    },
};

/// What every piece stands on.
fn base(ink: Ink) -> Shape {
    body("M-27,40 L27,40 L27,36 U20,29 L-20,29 A-27,36 Z", ink)
}
