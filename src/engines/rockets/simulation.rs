//! The rockets in the air and the fires that they leave: the inner loop of every tournament.

use super::cell::Cell;
use super::{Arena, Rules, Side};

/// How many turns an explosion burns after the one in which it happens.
const BURN_TURNS: u8 = 5;

/// A rocket's place in the order of launching: two to a volley, whether or not both sides fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RocketId(u8);

impl RocketId {
    pub fn new(turn: u8, side: Side) -> RocketId {
        RocketId(turn - 1 + side as u8)
    }

    pub fn side(self) -> Side {
        Side::BOTH[usize::from(self.0 % 2)]
    }

    pub fn turn(self) -> u8 {
        self.0 / 2 * 2 + 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rocket {
    pub id: RocketId,
    pub cell: Cell,
    /// The moves still to fly are `next..end` of the arena's digits.
    pub next: u16,
    pub end: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// It is on a slot, or elsewhere outside the arena.
    Outside,
    OutOfMoves,
    Collision,
}

/// The end of one rocket's flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ending {
    pub id: RocketId,
    pub cause: Cause,
    pub cell: Cell,
    pub turn: u8,
    /// The last turn on which it burns, which is 0 outside the arena.
    pub burns_until: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Nothing,
    Border,
    Fire,
    Rocket,
}

/// What a cell holds up to and including a turn. Marks expire by themselves, so no turn has to
/// clear the board, and its cost depends only on the number of rockets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))]
pub(super) struct Mark {
    pub content: Content,
    pub until: u8,
    pub id: RocketId,
}

impl Mark {
    const NOTHING: Mark = Mark { content: Content::Nothing, until: 0, id: RocketId(0) };
    const BORDER: Mark = Mark { content: Content::Border, until: u8::MAX, id: RocketId(0) };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Simulation {
    pub marks: [Mark; 256],
    /// In the order of launching.
    pub flying: Vec<Rocket>,
    /// In the order of their turns.
    pub endings: Vec<Ending>,
}

impl Simulation {
    pub fn new(rules: Rules) -> Simulation {
        Simulation { marks: Simulation::empty(rules), flying: Vec::new(), endings: Vec::new() }
    }

    pub fn clear(&mut self, rules: Rules) {
        self.marks = Simulation::empty(rules);
        self.flying.clear();
        self.endings.clear();
    }

    fn empty(rules: Rules) -> [Mark; 256] {
        let mut marks = [Mark::BORDER; 256];
        for y in 0..rules.rows() {
            let row = Cell::new(0, y as i8).index();
            marks[row..][..usize::from(Arena::COLUMNS)].fill(Mark::NOTHING);
        }
        marks
    }

    /// Moves every rocket, and returns the endings of this turn.
    pub fn fly(&mut self, turn: u8, digits: &[u8], rules: Rules) -> &[Ending] {
        let earlier = self.endings.len();
        let mut flying = std::mem::take(&mut self.flying);
        let mut kept = 0;
        let mut overtaken = false;
        for index in 0..flying.len() {
            let mut rocket = flying[index];
            if rocket.next == rocket.end {
                overtaken |= self.end(rocket, Cause::OutOfMoves, turn, rules);
                continue;
            }
            let id = rocket.id;
            rocket.cell = rocket.cell.moved(digits[usize::from(rocket.next)], id.side());
            rocket.next += 1;
            let mark = &mut self.marks[rocket.cell.index()];
            if mark.until >= turn {
                overtaken |= self.end(rocket, Cause::Collision, turn, rules);
                continue;
            }
            *mark = Mark { content: Content::Rocket, until: turn, id };
            flying[kept] = rocket;
            kept += 1;
        }
        flying.truncate(kept);
        if overtaken {
            flying.retain(|rocket| self.marks[rocket.cell.index()].content == Content::Rocket);
        }
        self.flying = flying;
        &self.endings[earlier..]
    }

    /// Ends a flight, and says whether that took along a rocket that had already moved.
    fn end(&mut self, rocket: Rocket, cause: Cause, turn: u8, rules: Rules) -> bool {
        let Rocket { id, cell, .. } = rocket;
        let mark = self.marks[cell.index()];
        if mark.content == Content::Border {
            self.endings.push(Ending { id, cause: Cause::Outside, cell, turn, burns_until: 0 });
            return false;
        }
        let takes_along = mark.content == Content::Rocket && mark.until == turn;
        if takes_along {
            self.explode(mark.id, Cause::Collision, cell, turn, rules);
        }
        self.explode(id, cause, cell, turn, rules);
        takes_along
    }

    fn explode(&mut self, id: RocketId, cause: Cause, cell: Cell, turn: u8, rules: Rules) {
        let lingers = rules == Rules::Contest
            && cause == Cause::Collision
            && self.was_launched_first(id, cell, turn);
        let burns_until = turn + BURN_TURNS + u8::from(lingers);
        self.endings.push(Ending { id, cause, cell, turn, burns_until });
        let mark = &mut self.marks[cell.index()];
        *mark = Mark { content: Content::Fire, until: mark.until.max(burns_until), id };
    }

    /// Rockets move in the order of launching, so any earlier one on this cell is burning by now.
    fn was_launched_first(&self, id: RocketId, cell: Cell, turn: u8) -> bool {
        let recent = |ending: &&Ending| ending.turn + BURN_TURNS + 1 >= turn;
        let is_earlier =
            |ending: &Ending| ending.cell == cell && ending.burns_until >= turn && ending.id < id;
        !self.endings.iter().rev().take_while(recent).any(is_earlier)
    }
}
