//! The icon of an ant.

use crate::picture::icons::{Icon, fill, line};
use crate::picture::scene::Layer;
use crate::picture::scene::palette::PAPER;

pub const ANT: Icon = Icon {
    name: "ant",
    layer: Layer::Actor,
    shapes: |ink| {
        let legs = "M0,-8 L-19,-16 L-25,-29 M0,-8 L19,-16 L25,-29 M0,-3 L-23,-1 L-34,8 \
                        M0,-3 L23,-1 L34,8 M0,2 L-19,14 L-26,35 M0,2 L19,14 L26,35 \
                        M-4,-31 Q-6,-42,-14,-44 M4,-31 Q6,-42,14,-44";
        let trunk = "O0,-25,11 M0,-16 A8,-4 U0,9 A-8,-4 U0,-16 Z \
                         M0,6 A15,23 Q14,38,0,44 Q-14,38,-15,23 U0,6 Z";
        // The pale edge keeps the ant visible on a cell of any colour.
        let halo = [line(legs, PAPER, 11.0), line(trunk, PAPER, 7.0)];
        halo.into_iter().chain([line(legs, ink, 5.0), fill(trunk, ink)]).collect()
    },
};
