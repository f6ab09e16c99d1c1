//! Proves that a lap, which is one period of a highway, repeats.
//!
//! A lap needs certain colours in the cells that it visits, and leaves others there. Each later lap
//! does the same one displacement further on, so a cell only ever matters to the cells on its own
//! line in that direction. Along each line, a cell's needs are met first by the grid as it is now,
//! and from then on by what the next cell ahead leaves behind. The foremost cell has none ahead,
//! and needs white for ever.

use foldhash::HashMap;

use super::ray::Rays;
use crate::engines::Point;
use crate::engines::ant::universe::Universe;
use crate::engines::ant::walker::Observation;

pub(super) const FOR_EVER: u64 = u64::MAX;

struct Visit {
    cell: Point,
    /// Names its line: the cell of that line which is nearest to the ant.
    line: Point,
    /// How many displacements it lies beyond that one.
    rank: i64,
    needs: u8,
    leaves: u8,
}

/// How many times in a row the ant is sure to see `lap`, and how far each lap takes it. The lap
/// must be what it sees next, and must end in the heading and state in which it begins.
pub(super) fn examine(universe: &Universe, ant: usize, lap: &[Observation]) -> (u64, Point) {
    let (visits, shift) = visits(universe, ant, lap);
    if shift == Point::default() {
        return (1, shift);
    }
    let tree = universe.cells.to_tree();
    let mut rays = Rays::new(&tree, shift);
    let mut laps = FOR_EVER;
    for line in visits.chunk_by(|a, b| a.line == b.line) {
        for (visit, ahead) in line.iter().zip(&line[1..]) {
            let gap = ahead.rank.abs_diff(visit.rank);
            let cell = |lap: u64| visit.cell.shifted(shift.times(lap as i64));
            let unmet =
                (1..gap.min(laps)).find(|&lap| universe.cells.colour(cell(lap)) != visit.needs);
            laps = laps.min(unmet.or((ahead.leaves != visit.needs).then_some(gap)).unwrap_or(laps));
        }
        laps = match line.last() {
            Some(foremost @ Visit { needs: 0, .. }) if laps > 1 => {
                rays.first_hit(foremost.cell).map_or(laps, |hit| hit.min(laps))
            }
            _ => return (1, shift),
        };
    }
    (laps, shift)
}

/// The cells of a lap, line by line and from back to front, and the lap's displacement.
fn visits(universe: &Universe, ant: usize, lap: &[Observation]) -> (Vec<Visit>, Point) {
    let mut pose = universe.ants[ant].pose;
    let mut colours = HashMap::default();
    for observation in lap {
        let (_, leaves) = colours.entry(pose.position).or_insert((observation.colour, 0));
        *leaves = pose.step(&universe.rule, observation.colour);
    }
    let origin = universe.ants[ant].position();
    let shift = pose.position.relative_to(origin);
    let visit = |(cell, (needs, leaves)): (Point, _)| {
        let offset = cell.relative_to(origin);
        let rank = match shift.x.abs() > shift.y.abs() {
            true => offset.x.div_euclid(shift.x),
            false => offset.y.checked_div_euclid(shift.y).unwrap_or(0),
        };
        Visit { cell, line: offset.relative_to(shift.times(rank)), rank, needs, leaves }
    };
    let mut visits: Vec<Visit> = colours.into_iter().map(visit).collect();
    visits.sort_unstable_by_key(|visit| (visit.line, visit.rank));
    (visits, shift)
}
