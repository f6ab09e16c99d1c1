//! The ground: its size, its edges and what lies on it.

use super::RoverError;
use crate::engines::{Heading, Point};
use crate::persistent::OrderedSet;

/// What happens to a rover that drives off a plateau with a size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Edges {
    /// The move is skipped, and the drive goes on.
    #[default]
    Walled,
    /// It comes back on the opposite side.
    Wrapping,
    /// It is lost, and leaves a scent that saves later rovers on that cell.
    Cliffs,
}

/// A rectangle of at least one cell, whose bottom-left cell is (0, 0).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    top_right: Point,
}

impl Size {
    /// The rectangle with that many columns and rows.
    pub fn new(width: i64, height: i64) -> Result<Size, RoverError> {
        Size::up_to(Point::new(width.saturating_sub(1), height.saturating_sub(1)))
    }

    /// The rectangle whose top-right cell is this one.
    pub fn up_to(top_right: Point) -> Result<Size, RoverError> {
        if top_right.x < 0 || top_right.y < 0 {
            return Err(RoverError::NoCells);
        }
        Ok(Size { top_right })
    }

    /// The cell with the greatest coordinates.
    pub const fn top_right(self) -> Point {
        self.top_right
    }

    /// The number of columns.
    pub const fn width(self) -> u64 {
        self.top_right.x as u64 + 1
    }

    /// The number of rows.
    pub const fn height(self) -> u64 {
        self.top_right.y as u64 + 1
    }

    /// Whether the cell lies in the rectangle.
    pub fn contains(self, point: Point) -> bool {
        (0..=self.top_right.x).contains(&point.x) && (0..=self.top_right.y).contains(&point.y)
    }

    /// The cell at which a rover comes back after leaving `from` in that direction.
    pub(super) fn across_from(self, from: Point, direction: Heading) -> Point {
        match direction {
            Heading::North => Point::new(from.x, 0),
            Heading::East => Point::new(0, from.y),
            Heading::South => Point::new(from.x, self.top_right.y),
            Heading::West => Point::new(self.top_right.x, from.y),
        }
    }
}

/// A plateau without its rovers. The sets keep their order so that pictures are reproducible.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Terrain {
    pub size: Option<Size>,
    pub edges: Edges,
    pub obstacles: OrderedSet<Point>,
    pub goals: OrderedSet<Point>,
    pub scents: OrderedSet<Point>,
}

impl Terrain {
    /// The same ground with nothing on it.
    pub fn bare(&self) -> Terrain {
        Terrain { size: self.size, edges: self.edges, ..Terrain::default() }
    }

    /// The next cell in that direction, unless the plateau or the 64-bit integers end first.
    pub fn neighbour(&self, from: Point, direction: Heading) -> Option<Point> {
        next_cell(from, direction).filter(|&to| self.size.is_none_or(|size| size.contains(to)))
    }

    pub fn check_inside(&self, point: Point) -> Result<(), RoverError> {
        match self.size {
            Some(size) if !size.contains(point) => Err(RoverError::Outside { point, size }),
            _ => Ok(()),
        }
    }

    /// Checks that the cell exists and has no obstacle.
    pub fn check_free(&self, point: Point) -> Result<(), RoverError> {
        self.check_inside(point)?;
        if self.obstacles.contains(&point) { Err(RoverError::OnObstacle(point)) } else { Ok(()) }
    }
}

/// The next cell in that direction, unless the 64-bit integers end first.
pub(super) fn next_cell(from: Point, direction: Heading) -> Option<Point> {
    const STEPS: [(i64, i64); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
    let (east, north) = STEPS[direction as usize];
    Some(Point::new(from.x.checked_add(east)?, from.y.checked_add(north)?))
}
