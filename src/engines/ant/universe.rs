//! A grid's present state without its log, and the plain stepper that the fast paths must match.

use std::ops::Range;

use super::cells::Cells;
use super::square::Square;
use super::tree::CHUNK_LEVEL;
use super::walker::Observation;
use super::{Ant, Error, Rect, Rule, Size};
use crate::engines::Point;
use crate::persistent::Sliceable;

/// The ants that take part in a run. In each round they step once each, in this order.
pub(super) type Movers = Range<usize>;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Universe {
    pub rule: Rule,
    /// The size at which it wraps.
    pub size: Option<Size>,
    pub cells: Cells,
    /// Holds every cell painted or stood on.
    pub bounds: Option<Rect>,
    pub ants: Sliceable<Ant>,
}

impl Universe {
    /// The cells that an ant may stand on.
    pub fn extent(&self) -> Rect {
        self.size.map_or(Rect::PLANE, Size::rect)
    }

    #[inline]
    pub fn include(&mut self, rect: Rect) {
        self.bounds = Some(self.bounds.map_or(rect, |bounds| bounds.union(rect)));
    }

    pub fn paint(&mut self, point: Point, colour: u8) {
        self.cells.paint(point, colour, self.ants.len());
        self.include(Rect::cell(point));
    }

    /// Puts an ant in the place of the one at `index`, or after the last.
    pub fn place(&mut self, index: usize, ant: Ant) {
        self.include(Rect::cell(ant.position()));
        if index < self.ants.len() { self.ants[index] = ant } else { self.ants.push(ant) }
    }

    pub fn change_ants(&mut self, change: impl Fn(&mut Ant)) {
        (0..self.ants.len()).for_each(|ant| change(&mut self.ants[ant]));
    }

    /// Takes steps one by one, and tells what the ant sees before each. An ant that would leave the
    /// plane stays as it is.
    #[inline]
    pub fn walk(
        &mut self,
        ant: usize,
        steps: u64,
        mut see: impl FnMut(Observation),
    ) -> Result<(), Error> {
        let (extent, ant_count, ant) = (self.extent(), self.ants.len(), &mut self.ants[ant]);
        let bounds = self.bounds.get_or_insert(Rect::cell(ant.position()));
        let end = ant.steps + steps;
        while ant.steps < end {
            let square = Square::around(ant.position(), CHUNK_LEVEL);
            self.cells.edit(square, ant_count, |chunk| {
                while ant.steps < end && square.contains(ant.position()) {
                    let (mut pose, index) = (ant.pose, square.index_of(ant.position()));
                    let colour = chunk.colour(index);
                    see(Observation { colour, heading: pose.heading, state: pose.state });
                    let colour = pose.step(&self.rule, colour);
                    if !bounds.contains(pose.position) {
                        if !extent.contains(pose.position) {
                            let size = self.size.ok_or(Error::TooFar(pose.position))?;
                            pose.position = size.wrap(pose.position);
                        }
                        *bounds = bounds.union(Rect::cell(pose.position));
                    }
                    chunk.paint(index, colour);
                    (ant.pose, ant.steps) = (pose, ant.steps + 1);
                }
                Ok::<(), Error>(())
            })?;
        }
        Ok(())
    }
}
