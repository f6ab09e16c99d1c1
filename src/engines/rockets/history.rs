//! What an arena's log tells: each rocket's flight, and the arena at any earlier turn.

use super::arena::Launch;
use super::cell::Cell;
use super::simulation::{Cause, Ending};
use super::{Arena, Path, Shot, Side, Slot};
use crate::engines::Point;

/// What became of a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// It is still in the air.
    Flying,
    /// Its slot was already destroyed, so it never flew.
    Wasted,
    /// It destroyed that slot of that side, which may be its own.
    Destroyed(Side, Slot),
    /// It left the arena and did no harm, if only because the slot that it hit was gone already.
    Missed,
    /// It exploded at the end of its path or its fuel.
    OutOfMoves,
    /// It exploded on meeting another rocket or an explosion.
    Collided,
}

/// One shot, from its launch to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flight {
    /// Who fired it.
    pub side: Side,
    /// The slot and the path, which is cut to the rules' fuel.
    pub shot: Shot,
    /// The turn of its volley.
    pub launched: u8,
    /// The turn on which its fate was sealed, unless it is still flying.
    pub ended: Option<u8>,
    /// What became of it.
    pub fate: Fate,
    /// Its slot, and then where it was after each move. The last may lie outside the arena.
    pub trail: Vec<Point>,
}

impl Arena {
    /// Every shot so far, in the order of launching.
    pub fn flights(&self) -> Vec<Flight> {
        self.launches.iter().map(|launch| self.flight(launch)).collect()
    }

    /// The arena after each turn so far, starting with the empty one of turn 0.
    pub fn replay(&self) -> impl Iterator<Item = Arena> {
        let mut launches = self.launches.iter().peekable();
        let mut arena = Arena::new(self.rules());
        arena.set_viewer(self.viewer());
        arena.names.clone_from(&self.names);
        (0..=self.turn()).map(move |turn| {
            while let Some(launch) = launches.next_if(|launch| launch.id.turn() == turn) {
                arena.fire(self.seat(launch.id.side()), self.shot(launch));
            }
            arena.advance(u64::from(turn > 0));
            arena.clone()
        })
    }

    /// The arena as it was after an earlier turn, or `None` if that turn is still to come.
    pub fn at_turn(&self, turn: u8) -> Option<Arena> {
        self.replay().nth(turn.into())
    }

    fn shot(&self, launch: &Launch) -> Shot {
        let digits = &self.digits[launch.moves.start.into()..launch.moves.end.into()];
        Shot { slot: launch.slot, path: Path::from_digits(digits) }
    }

    pub(super) fn flight(&self, launch: &Launch) -> Flight {
        let (seat, launched) = (launch.id.side(), launch.id.turn());
        let ending = self.simulation.endings.iter().find(|ending| ending.id == launch.id);
        let (fate, ended, turns_flown) = match ending {
            _ if launch.wasted => (Fate::Wasted, Some(launched), 0),
            Some(ending) => (self.fate(ending), Some(ending.turn), ending.turn + 1 - launched),
            None => (Fate::Flying, None, self.turn() + 1 - launched),
        };
        let shot = self.shot(launch);
        let mut cell = Cell::of_slot(seat, launch.slot, self.rules());
        let mut trail = vec![self.turned(cell.point())];
        for &digit in shot.path.digits().iter().take(turns_flown.into()) {
            cell = cell.moved(digit, seat);
            trail.push(self.turned(cell.point()));
        }
        Flight { side: self.seat(seat), shot, launched, ended, fate, trail }
    }

    fn fate(&self, ending: &Ending) -> Fate {
        let first_there = || self.simulation.endings.iter().find(|other| other.cell == ending.cell);
        match (ending.cause, ending.cell.target(self.rules())) {
            (Cause::OutOfMoves, _) => Fate::OutOfMoves,
            (Cause::Collision, _) => Fate::Collided,
            (Cause::Outside, Some((seat, slot))) if first_there() == Some(ending) => {
                Fate::Destroyed(self.seat(seat), slot)
            }
            (Cause::Outside, _) => Fate::Missed,
        }
    }
}
