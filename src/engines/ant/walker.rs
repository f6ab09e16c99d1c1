//! An ant, and its single step.

use std::sync::Arc;

use super::Rule;
use crate::engines::{Heading, Point};

/// The most steps that one ant may take in all, so that the number fits in an `i64`.
pub const MAX_STEPS: u64 = i64::MAX as u64;

/// An ant on a [`Grid`](super::Grid).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ant {
    pub(super) name: Option<Arc<str>>,
    pub(super) pose: Pose,
    pub(super) steps: u64,
}

impl Ant {
    /// The name it was placed under.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The cell it stands on.
    pub fn position(&self) -> Point {
        self.pose.position
    }

    /// The way it faces.
    pub fn heading(&self) -> Heading {
        self.pose.heading
    }

    /// A turmite's state, which starts at 0.
    pub fn state(&self) -> u8 {
        self.pose.state
    }

    /// How many steps it has taken since it was placed.
    pub fn steps(&self) -> u64 {
        self.steps
    }
}

/// All that an ant's future depends on, apart from the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pose {
    pub position: Point,
    pub heading: Heading,
    pub state: u8,
}

/// What an ant observes before a step, which is all that the step depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Observation {
    pub colour: u8,
    pub heading: Heading,
    pub state: u8,
}

impl Pose {
    /// Takes a step from a cell of that colour, and returns the cell's new colour.
    #[inline]
    pub fn step(&mut self, rule: &Rule, colour: u8) -> u8 {
        let action = rule.action(self.state, colour);
        self.heading = self.heading.turned(action.quarter_turns);
        self.state = action.state;
        self.position = self.ahead();
        action.colour
    }

    #[inline]
    pub fn ahead(&self) -> Point {
        const MOVES: [(i64, i64); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
        let (east, south) = MOVES[self.heading as usize];
        Point::new(self.position.x + east, self.position.y + south)
    }
}
