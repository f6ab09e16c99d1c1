//! A rover, and how it obeys its commands.

use std::sync::Arc;

use super::terrain::Terrain;
use super::{Command, Edges, RoverError};
use crate::engines::{Heading, Point};
use crate::persistent::Vector;

/// A rover on a [`Plateau`](super::Plateau). A clone is cheap, however long the trail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rover {
    name: Option<Arc<str>>,
    state: State,
    trail: Vector<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct State {
    position: Point,
    heading: Heading,
    blocked_by: Option<Point>,
    lost: bool,
    skipped_at_walls: u64,
    skipped_at_scents: u64,
}

/// What came of one command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The rover turned on the spot.
    Turned,
    /// It moved to the next cell.
    Moved,
    /// It left by one edge and came back by the opposite one.
    Wrapped,
    /// The move would have hit the wall, and was skipped.
    SkippedAtWall,
    /// The move would have lost the rover, and the scent of an earlier one saved it.
    SkippedAtScent,
    /// An obstacle or another rover stands on this cell. The rest of the drive is dropped.
    Blocked(Point),
    /// The rover fell off a cliff, now or earlier. It obeys nothing more.
    Lost,
}

impl Outcome {
    /// Whether the commands after this one are dropped.
    pub const fn ends_drive(self) -> bool {
        matches!(self, Outcome::Blocked(_) | Outcome::Lost)
    }
}

impl Rover {
    pub(super) fn new(name: Option<Arc<str>>, position: Point, heading: Heading) -> Rover {
        let state = State {
            position,
            heading,
            blocked_by: None,
            lost: false,
            skipped_at_walls: 0,
            skipped_at_scents: 0,
        };
        let mut trail = Vector::default();
        trail.push(position);
        Rover { name, state, trail }
    }

    /// The name that it was placed under, if any.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Where it stands, or the cell that it fell from.
    pub fn position(&self) -> Point {
        self.state.position
    }

    /// Where it faces.
    pub fn heading(&self) -> Heading {
        self.state.heading
    }

    /// The cell of the obstacle or rover that cut its last drive short.
    pub fn blocked_by(&self) -> Option<Point> {
        self.state.blocked_by
    }

    /// Whether it fell off a cliff.
    pub fn is_lost(&self) -> bool {
        self.state.lost
    }

    /// How many moves it has skipped at a wall since it was placed.
    pub fn skipped_at_walls(&self) -> u64 {
        self.state.skipped_at_walls
    }

    /// How many moves it has skipped at a scent since it was placed.
    pub fn skipped_at_scents(&self) -> u64 {
        self.state.skipped_at_scents
    }

    /// The cell that it was placed on, then the cell after each move.
    pub fn trail(&self) -> impl DoubleEndedIterator<Item = Point> + Clone {
        self.trail.iter().copied()
    }

    pub(crate) fn trail_vector(&self) -> &Vector<Point> {
        &self.trail
    }

    /// How many moves it has made since it was placed.
    pub fn moves(&self) -> u64 {
        self.trail.len() as u64 - 1
    }

    /// Begins a drive, which forgets what blocked the last one.
    pub(super) fn start(&mut self) -> &mut Rover {
        self.state.blocked_by = None;
        self
    }

    /// Obeys some commands until one ends the drive, and says what came of the last.
    #[inline]
    pub(super) fn drive(
        &mut self,
        commands: &[Command],
        terrain: &mut Terrain,
        has_rover: impl Fn(Point) -> bool,
    ) -> Result<Outcome, RoverError> {
        let (mut commands, mut last) = (commands.iter(), Ok(Outcome::Turned));
        self.trail.extend(std::iter::from_fn(|| {
            loop {
                last = self.state.obey(*commands.next()?, terrain, &has_rover);
                match last.ok().filter(|outcome| !outcome.ends_drive())? {
                    Outcome::Moved | Outcome::Wrapped => return Some(self.state.position),
                    _ => {}
                }
            }
        }));
        last
    }
}

impl State {
    #[inline]
    fn obey(
        &mut self,
        command: Command,
        terrain: &mut Terrain,
        has_rover: impl Fn(Point) -> bool,
    ) -> Result<Outcome, RoverError> {
        let State { position, heading, lost, .. } = *self;
        if lost {
            return Ok(Outcome::Lost);
        }
        let direction = match command {
            Command::Left => return Ok(self.face(heading.left())),
            Command::Right => return Ok(self.face(heading.right())),
            Command::Forward => heading,
            Command::Backward => heading.opposite(),
        };
        let (target, outcome) = match (terrain.neighbour(position, direction), terrain.size) {
            (Some(target), _) => (target, Outcome::Moved),
            (None, None) => return Err(RoverError::TooFar(position)),
            (None, Some(size)) => match terrain.edges {
                Edges::Wrapping => (size.across_from(position, direction), Outcome::Wrapped),
                Edges::Walled => {
                    self.skipped_at_walls += 1;
                    return Ok(Outcome::SkippedAtWall);
                }
                Edges::Cliffs => return Ok(self.meet_cliff(terrain)),
            },
        };
        if terrain.obstacles.contains(&target) || has_rover(target) {
            self.blocked_by = Some(target);
            return Ok(Outcome::Blocked(target));
        }
        self.position = target;
        Ok(outcome)
    }

    fn face(&mut self, heading: Heading) -> Outcome {
        self.heading = heading;
        Outcome::Turned
    }

    fn meet_cliff(&mut self, terrain: &mut Terrain) -> Outcome {
        let first_to_fall = terrain.scents.insert(self.position);
        if first_to_fall {
            self.lost = true;
            Outcome::Lost
        } else {
            self.skipped_at_scents += 1;
            Outcome::SkippedAtScent
        }
    }
}
