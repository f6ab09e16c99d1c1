//! The strip of the plane that a highway keeps to.

use crate::engines::ant::universe::Universe;
use crate::engines::{Point, ProgressCallback, Stopped};

pub(in crate::engines::ant) struct Lane {
    /// The highway's displacement or its opposite, so that parallel lanes point the same way.
    along: Point,
    /// The least and the greatest cross product of one of its cells with `along`.
    edges: [i128; 2],
}

impl Lane {
    /// The lane of an ant that is on a highway with a period of up to `longest`.
    pub fn of(
        universe: &Universe,
        ant: usize,
        longest: u64,
        progress: ProgressCallback<'_>,
    ) -> Result<Option<Lane>, Stopped> {
        let Some((lap, shift)) = super::find(universe, ant, longest, progress)? else {
            return Ok(None);
        };
        let (along, mut pose) = (shift.max(shift.times(-1)), universe.ants[ant].pose);
        let mut edges = [i128::MAX, i128::MIN];
        for observation in lap {
            let across = cross(pose.position, along);
            edges = [edges[0].min(across), edges[1].max(across)];
            pose.step(&universe.rule, observation.colour);
        }
        Ok(Some(Lane { along, edges }))
    }

    /// Whether the two run side by side, and share no cell.
    pub fn is_beside(&self, other: &Lane) -> bool {
        let scaled = |lane: &Lane, by: &Lane| {
            lane.edges.map(|edge| edge * i128::from(by.along.x.abs() + by.along.y.abs()))
        };
        let ([low, high], [other_low, other_high]) = (scaled(self, other), scaled(other, self));
        cross(self.along, other.along) == 0 && (high < other_low || other_high < low)
    }
}

fn cross(a: Point, b: Point) -> i128 {
    i128::from(a.x) * i128::from(b.y) - i128::from(a.y) * i128::from(b.x)
}
