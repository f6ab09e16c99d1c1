//! What the viewer can tell of the coming turns. The enemy's paths are secret, so its rockets play no part.

use super::simulation::{Cause, Content, RocketId};
use super::{Arena, Fate, Flight, Shot, Side};
use crate::engines::Point;

/// How a shot would fly.
#[derive(PartialEq)]
pub(crate) struct Forecast {
    pub fate: Fate,
    /// Its slot, and then where it would be after each move.
    pub trail: Vec<Point>,
    /// How many turns it would be in the air.
    pub turns: u8,
    /// Whether it would collide with another rocket, and not with an explosion.
    pub meets_rocket: bool,
}

impl Forecast {
    const WASTED: Forecast =
        Forecast { fate: Fate::Wasted, trail: Vec::new(), turns: 0, meets_rocket: false };
}

impl Arena {
    /// In how many of the coming turns a tile will still burn, unless another rocket explodes there.
    pub(crate) fn burns_for(&self, at: Point) -> u8 {
        let fire = self.mark(at).filter(|mark| mark.content == Content::Fire);
        fire.map_or(0, |fire| fire.until.saturating_sub(self.turn()))
    }

    /// What would become of a shot in the viewer's next volley, given the explosions and the viewer's
    /// rockets in the air.
    pub(crate) fn forecast(&self, shot: Shot) -> Forecast {
        let mut future = self.clone();
        future.simulation.flying.retain(|rocket| rocket.id.side() == self.viewer());
        future.loaded = [None, None];
        future.advance((self.turn() % 2).into());
        if future.is_over() || !future.slots(Side::Bottom)[shot.slot.number()] {
            return Forecast::WASTED;
        }
        let (id, before) = (RocketId::new(future.turn() + 1, self.viewer()), future.turn());
        future.fire(Side::Bottom, shot);
        future.advance(1);
        while !future.is_over() && future.simulation.flying.last().is_some_and(|it| it.id == id) {
            future.advance(1);
        }
        let launch = future.launches.last().expect("the shot has been launched");
        let Flight { fate, trail, .. } = future.flight(launch);
        Forecast { fate, trail, turns: future.turn() - before, meets_rocket: future.met_rocket(id) }
    }

    /// Whether a rocket has collided in this turn, on a tile that was not burning before.
    fn met_rocket(&self, id: RocketId) -> bool {
        let (endings, turn) = (&self.simulation.endings, self.turn());
        let own =
            endings.iter().rfind(|ending| ending.id == id && ending.cause == Cause::Collision);
        own.is_some_and(|own| {
            !endings
                .iter()
                .any(|it| it.cell == own.cell && it.turn < turn && it.burns_until >= turn)
        })
    }
}
