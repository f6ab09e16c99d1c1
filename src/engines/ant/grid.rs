//! The public interface to the cells and the ants.

use std::sync::Arc;

use super::event_log::{Event, EventLog};
use super::universe::{Movers, Universe};
use super::walker::Pose;
use super::{Ant, Error, MAX_COLOURS, MAX_COORDINATE, MAX_STEPS, Rect, Rule, Size};
use crate::engines::{Heading, Point, ProgressCallback};
use crate::persistent::{Map, Vector};

/// The most cells that [`Grid::rows`] returns.
pub const MAX_ROWS_CELLS: u64 = 10_000_000;

/// Coloured cells, a rule, and the ants that follow it. The default is endless, white and empty,
/// with the rule `RL`.
///
/// A colour is a number, and 0 is white. A clone shares its cells until either side changes them.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    pub(super) universe: Universe,
    pub(super) event_log: EventLog,
    by_name: Map<Arc<str>, usize>,
    /// Whether some cell may have a colour that the rule lacks. That is no error until an ant
    /// steps, so that cells and rule can be set in either order.
    colours_unchecked: bool,
}

impl Grid {
    /// The rule that all its ants follow.
    pub fn rule(&self) -> &Rule {
        &self.universe.rule
    }

    /// Changes the rule. Under a new rule every ant starts again in state 0.
    pub fn set_rule(&mut self, rule: Rule) {
        if rule != self.universe.rule {
            self.colours_unchecked |= rule.colours() < self.universe.rule.colours();
            self.universe.rule = rule;
            self.event_log = EventLog::default();
            self.universe.change_ants(|ant| ant.pose.state = 0);
        }
    }

    /// The size at which it wraps, or `None` if it is endless.
    pub fn size(&self) -> Option<Size> {
        self.universe.size
    }

    /// Makes it wrap around the cells from (0, 0) to (width - 1, height - 1), or makes it endless.
    ///
    /// # Errors
    /// If the size is impossible, or leaves out a part of [`bounds`](Self::bounds).
    pub fn set_size(&mut self, size: Option<Size>) -> Result<(), Error> {
        if let Some(size) = size {
            let sides = 1..=MAX_COORDINATE.unsigned_abs();
            if !sides.contains(&size.width) || !sides.contains(&size.height) {
                return Err(Error::BadSize(size));
            }
            let mut corners = self.bounds().into_iter().flat_map(|rect| [rect.min, rect.max]);
            if let Some(corner) = corners.find(|&corner| !size.rect().contains(corner)) {
                return Err(Error::Outside(corner, size));
            }
        }
        if size != self.size() {
            self.universe.size = size;
            self.event_log = EventLog::default();
        }
        Ok(())
    }

    /// Removes every colour and ant, and keeps the rule and the size.
    pub fn clear(&mut self) {
        let universe =
            Universe { rule: self.rule().clone(), size: self.size(), ..Universe::default() };
        *self = Grid { universe, ..Grid::default() };
    }

    /// The colour of a cell. A wrapping grid repeats in every direction.
    pub fn colour(&self, point: Point) -> u8 {
        self.universe.cells.colour(self.size().map_or(point, |size| size.wrap(point)))
    }

    /// Checks that a cell may be painted or stood on.
    ///
    /// # Errors
    /// If it lies outside a wrapping grid, or beyond [`MAX_COORDINATE`].
    pub fn check_inside(&self, point: Point) -> Result<(), Error> {
        match self.size() {
            _ if self.universe.extent().contains(point) => Ok(()),
            Some(size) => Err(Error::Outside(point, size)),
            None => Err(Error::TooFar(point)),
        }
    }

    /// Gives a cell a colour.
    ///
    /// # Errors
    /// If the cell is outside the grid, or no rule could have that colour.
    pub fn paint(&mut self, point: Point, colour: u8) -> Result<(), Error> {
        self.check_inside(point)?;
        if usize::from(colour) >= MAX_COLOURS {
            return Err(Error::NoSuchColour(colour));
        }
        self.colours_unchecked |= usize::from(colour) >= self.rule().colours();
        self.universe.paint(point, colour);
        self.event_log.note(|| Event::Paint(point, colour));
        Ok(())
    }

    /// How many cells are not white.
    pub fn count(&self) -> u128 {
        self.universe.cells.count()
    }

    /// The smallest rectangle that holds every cell painted or stood on, white ones too.
    pub fn bounds(&self) -> Option<Rect> {
        self.universe.bounds
    }

    /// The colours within [`bounds`](Self::bounds), top row first.
    ///
    /// # Errors
    /// If there are more than [`MAX_ROWS_CELLS`].
    pub fn rows(&self) -> Result<Vec<Vec<u8>>, Error> {
        let Some(bounds) = self.bounds() else { return Ok(Vec::new()) };
        let size = bounds.size();
        if size.width.saturating_mul(size.height) > MAX_ROWS_CELLS {
            return Err(Error::TooBigForRows(size));
        }
        let mut rows = vec![vec![0; size.width as usize]; size.height as usize];
        let Ok(()) = self.universe.cells.to_tree().scan(&mut |point, colour| {
            rows[(point.y - bounds.min.y) as usize][(point.x - bounds.min.x) as usize] = colour;
            Ok::<(), std::convert::Infallible>(())
        });
        Ok(rows)
    }

    /// Up to `limit` of the cells that have another colour in `other`, in reading order.
    pub fn differences(&self, other: &Grid, limit: usize) -> Vec<Point> {
        let mut cells =
            self.universe.cells.to_tree().differences(&other.universe.cells.to_tree(), limit);
        cells.sort_by_key(|cell| (cell.y, cell.x));
        cells
    }

    /// The cells that have another colour in `other`, in no order, unless there are more than `limit`.
    /// This is quick for a recent snapshot.
    pub(crate) fn changes_since(&self, other: &Grid, limit: usize) -> Option<Vec<Point>> {
        self.universe.cells.changes_since(&other.universe.cells, limit)
    }

    /// The cell that an ant faces.
    pub(crate) fn ahead_of(&self, ant: &Ant) -> Point {
        self.size().map_or(ant.pose.ahead(), |size| size.wrap(ant.pose.ahead()))
    }

    /// Its ants, in the order placed. Other methods know an ant by its index here.
    pub fn ants(&self) -> &[Ant] {
        self.universe.ants.as_slice()
    }

    /// Unlike [`ants`](Self::ants), this copies nothing in a snapshot.
    pub(crate) fn ant_vector(&self) -> &Vector<Ant> {
        &self.universe.ants
    }

    /// The index of the ant with that name, or of the last one without a name.
    pub fn find_ant(&self, name: Option<&str>) -> Option<usize> {
        match name {
            Some(name) => self.by_name.get(name).copied(),
            None => self.universe.ants.iter().rposition(|ant| ant.name.is_none()),
        }
    }

    /// Places an ant instead of the one that [`find_ant`](Self::find_ant) finds, or else after the
    /// others, and returns its index.
    ///
    /// # Errors
    /// If the cell is outside the grid.
    pub fn place_ant(
        &mut self,
        name: Option<&str>,
        position: Point,
        heading: Heading,
    ) -> Result<usize, Error> {
        let index = self.find_ant(name).unwrap_or(self.universe.ants.len());
        self.put(index, name, Pose { position, heading, state: 0 })
    }

    /// Places one more ant, without a name, and returns its index.
    ///
    /// # Errors
    /// If the cell is outside the grid.
    pub fn add_ant(&mut self, position: Point, heading: Heading) -> Result<usize, Error> {
        self.put(self.universe.ants.len(), None, Pose { position, heading, state: 0 })
    }

    pub(super) fn put(
        &mut self,
        index: usize,
        name: Option<&str>,
        pose: Pose,
    ) -> Result<usize, Error> {
        self.check_inside(pose.position)?;
        let ant = Ant { name: name.map(Into::into), pose, steps: 0 };
        if let Some(name) = &ant.name {
            self.by_name.insert(name.clone(), index);
        }
        self.event_log.note(|| Event::Place(index, ant.clone()));
        self.universe.place(index, ant);
        Ok(index)
    }

    /// Moves one ant, while the others stand still. The progress callback receives the steps taken
    /// so far.
    ///
    /// # Errors
    /// If a cell has a colour that the rule lacks, or the ant's steps would pass [`MAX_STEPS`],
    /// nothing moves. If the ant reaches [`MAX_COORDINATE`] or is asked to stop, it stops there.
    ///
    /// # Panics
    /// If there is no such ant.
    pub fn step(
        &mut self,
        ant: usize,
        steps: u64,
        progress: ProgressCallback<'_>,
    ) -> Result<(), Error> {
        self.run(ant..ant + 1, steps, progress)
    }

    /// Moves all the ants in turn, one step each, `rounds` times. The progress callback receives
    /// the rounds so far, and stops them only between rounds.
    ///
    /// # Errors
    /// As for [`step`](Self::step).
    pub fn step_all(&mut self, rounds: u64, progress: ProgressCallback<'_>) -> Result<(), Error> {
        self.run(0..self.universe.ants.len(), rounds, progress)
    }

    fn run(
        &mut self,
        movers: Movers,
        rounds: u64,
        progress: ProgressCallback<'_>,
    ) -> Result<(), Error> {
        if movers.clone().any(|ant| rounds > MAX_STEPS - self.universe.ants[ant].steps) {
            return Err(Error::TooManySteps);
        }
        if movers.is_empty() {
            return Ok(());
        }
        self.check_colours()?;
        self.colours_unchecked = false;

        let before = self.universe.ants[movers.start].steps;
        self.event_log.start_run(movers.clone(), &self.universe);
        let outcome =
            self.universe.run(movers.clone(), rounds, &mut |steps| progress(steps - before));
        match outcome {
            // At the edge of the plane a round may end halfway, which the event log cannot say.
            Err(Error::TooFar(_)) => self.event_log = EventLog::default(),
            _ => self.event_log.add_rounds(self.universe.ants[movers.start].steps - before),
        }
        outcome
    }

    /// Whether it has no colours but white and black, neither in its rule nor in a cell that was
    /// painted or left by an earlier rule.
    pub(crate) fn is_black_and_white(&self) -> bool {
        let has_others = || self.universe.cells.to_tree().find_colour_from(2).is_some();
        self.rule().colours() <= 2 && !(self.colours_unchecked && has_others())
    }

    /// Checks that the rule has a turn for every cell.
    #[inline]
    pub(super) fn check_colours(&self) -> Result<(), Error> {
        if !self.colours_unchecked {
            return Ok(());
        }
        match self.universe.cells.to_tree().find_colour_from(self.rule().colours() as u8) {
            Some((point, colour)) => Err(Error::ColourWithoutTurn(point, colour)),
            None => Ok(()),
        }
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Grid) -> bool {
        self.universe == other.universe
    }
}
