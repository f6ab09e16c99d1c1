//! The rovers' world.

use std::sync::Arc;

use super::terrain::Terrain;
use super::{Edges, Rover, RoverError, Size};
use crate::engines::{Heading, Point};
use crate::persistent::{Map, OrderedSet, Sliceable, Vector};

/// The ground and the rovers on it. The default is endless and empty.
///
/// No two things share a cell, except that a rover may stand on a goal. A lost rover keeps its place
/// in [`rovers`](Self::rovers), but is in nobody's way. A clone shares all that neither side changes.
#[derive(Clone, Debug, Default)]
pub struct Plateau {
    pub(super) terrain: Terrain,
    pub(super) rovers: Sliceable<Rover>,
    pub(super) by_cell: Map<Point, usize>,
    by_name: Map<Arc<str>, usize>,
    last_unnamed: Option<usize>,
}

impl Plateau {
    /// Its size, or `None` if it is endless.
    pub fn size(&self) -> Option<Size> {
        self.terrain.size
    }

    /// What its edges do, or `None` if it is endless.
    pub fn edges(&self) -> Option<Edges> {
        self.terrain.size.map(|_| self.terrain.edges)
    }

    /// Gives it a size and edges, unless that would leave a rover, an obstacle or a goal outside.
    /// Scents mark the old cliffs, so any change wipes them.
    pub fn resize(&mut self, size: Size, edges: Edges) -> Result<(), RoverError> {
        let things = self.rovers.iter().map(Rover::position).chain(self.obstacles());
        if let Some(point) = things.chain(self.goals()).find(|&point| !size.contains(point)) {
            return Err(RoverError::LeftOutside(point));
        }
        self.set_bounds(Some(size), edges);
        Ok(())
    }

    /// Takes its edges away, and their scents with them.
    pub fn make_endless(&mut self) {
        self.set_bounds(None, Edges::default());
    }

    fn set_bounds(&mut self, size: Option<Size>, edges: Edges) {
        if (size, edges) != (self.terrain.size, self.terrain.edges) {
            self.terrain.scents = OrderedSet::default();
        }
        (self.terrain.size, self.terrain.edges) = (size, edges);
    }

    /// Removes rovers, obstacles, goals and scents. The size and the edges stay.
    pub fn clear(&mut self) {
        *self = self.cleared();
    }

    /// An empty plateau with this one's size and edges.
    pub fn cleared(&self) -> Plateau {
        Plateau { terrain: self.terrain.bare(), ..Plateau::default() }
    }

    /// Removes obstacles, goals and scents. The rovers stay.
    pub(crate) fn clear_terrain(&mut self) {
        self.terrain = self.terrain.bare();
    }

    /// Whether the cell exists.
    pub(crate) fn contains(&self, point: Point) -> bool {
        self.terrain.check_inside(point).is_ok()
    }

    /// The obstacles, in the order placed.
    pub fn obstacles(&self) -> impl ExactSizeIterator<Item = Point> + '_ {
        self.terrain.obstacles.items().iter().copied()
    }

    pub(crate) fn obstacle_vector(&self) -> &Vector<Point> {
        self.terrain.obstacles.items()
    }

    /// Whether an obstacle lies on the cell.
    pub fn has_obstacle(&self, point: Point) -> bool {
        self.terrain.obstacles.contains(&point)
    }

    /// The cells to reach, in the order placed. They are in nobody's way.
    pub fn goals(&self) -> impl ExactSizeIterator<Item = Point> + '_ {
        self.terrain.goals.items().iter().copied()
    }

    pub(crate) fn goal_vector(&self) -> &Vector<Point> {
        self.terrain.goals.items()
    }

    /// Whether the cell is a goal.
    pub fn has_goal(&self, point: Point) -> bool {
        self.terrain.goals.contains(&point)
    }

    /// The cells that rovers fell from, in the order of their falls.
    pub fn scents(&self) -> impl ExactSizeIterator<Item = Point> + '_ {
        self.terrain.scents.items().iter().copied()
    }

    /// Whether a rover fell from the cell.
    pub fn has_scent(&self, point: Point) -> bool {
        self.terrain.scents.contains(&point)
    }

    /// The rovers, in the order placed. Other methods name a rover by its index here.
    pub fn rovers(&self) -> &[Rover] {
        self.rovers.as_slice()
    }

    /// Unlike [`rovers`](Self::rovers), this copies nothing in a snapshot.
    pub(crate) fn rover_vector(&self) -> &Vector<Rover> {
        &self.rovers
    }

    /// The rover that stands on the cell.
    pub fn rover_at(&self, point: Point) -> Option<usize> {
        self.by_cell.get(&point).copied()
    }

    /// The rover of that name, or for `None` the latest one placed without a name.
    pub fn find(&self, name: Option<&str>) -> Option<usize> {
        name.map_or(self.last_unnamed, |name| self.by_name.get(name).copied())
    }

    /// Puts an obstacle on a cell that has no rover and no goal.
    pub fn place_obstacle(&mut self, point: Point) -> Result<(), RoverError> {
        self.terrain.check_inside(point)?;
        if let Some(index) = self.rover_at(point) {
            return Err(RoverError::OnRover { point, index });
        }
        if self.has_goal(point) {
            return Err(RoverError::OnGoal(point));
        }
        self.terrain.obstacles.insert(point);
        Ok(())
    }

    /// Makes a goal of a cell that has no obstacle.
    pub fn place_goal(&mut self, point: Point) -> Result<(), RoverError> {
        self.terrain.check_free(point)?;
        self.terrain.goals.insert(point);
        Ok(())
    }

    /// Places a new rover instead of the one that [`find`](Self::find) gives for the name, or
    /// after the others if there is none. Returns its index.
    pub fn place(
        &mut self,
        name: Option<&str>,
        position: Point,
        heading: Heading,
    ) -> Result<usize, RoverError> {
        self.put(self.find(name).unwrap_or(self.rovers.len()), name, position, heading)
    }

    /// Adds a rover without a name, whatever is there already. Returns its index.
    pub fn place_another(
        &mut self,
        position: Point,
        heading: Heading,
    ) -> Result<usize, RoverError> {
        self.put(self.rovers.len(), None, position, heading)
    }

    fn put(
        &mut self,
        index: usize,
        name: Option<&str>,
        point: Point,
        heading: Heading,
    ) -> Result<usize, RoverError> {
        self.terrain.check_free(point)?;
        if let Some(other) = self.rover_at(point).filter(|&other| other != index) {
            return Err(RoverError::OnRover { point, index: other });
        }
        let name = name.map(Arc::<str>::from);
        match &name {
            Some(name) => self.by_name.insert(name.clone(), index),
            None => self.last_unnamed = Some(index),
        }
        let rover = Rover::new(name, point, heading);
        if index == self.rovers.len() {
            self.rovers.push(rover);
        } else {
            self.vacate(index);
            self.rovers[index] = rover;
        }
        self.occupy(index);
        Ok(index)
    }

    pub(super) fn vacate(&mut self, index: usize) {
        let rover = &self.rovers[index];
        if !rover.is_lost() {
            self.by_cell.remove(&rover.position());
        }
    }

    pub(super) fn occupy(&mut self, index: usize) {
        let rover = &self.rovers[index];
        if !rover.is_lost() {
            self.by_cell.insert(rover.position(), index);
        }
    }
}

/// The two maps follow from the rovers.
impl PartialEq for Plateau {
    fn eq(&self, other: &Plateau) -> bool {
        (&self.terrain, &self.rovers, self.last_unnamed)
            == (&other.terrain, &other.rovers, other.last_unnamed)
    }
}

impl Eq for Plateau {}
