//! Moving the rovers of a plateau.

use super::terrain::next_cell;
use super::{Command, Edges, Outcome, Plateau, Rover, RoverError};
use crate::engines::{Point, ProgressCallback};

const COMMANDS_PER_REPORT: usize = 1 << 16;

impl Plateau {
    /// The cell in front of a rover, which lies outside at any edge but a wrapping one.
    pub(crate) fn ahead_of(&self, rover: &Rover) -> Result<Point, RoverError> {
        let (from, heading) = (rover.position(), rover.heading());
        match (self.terrain.neighbour(from, heading), self.size(), self.edges()) {
            (None, Some(size), Some(Edges::Wrapping)) => Ok(size.across_from(from, heading)),
            _ => next_cell(from, heading).ok_or(RoverError::TooFar(from)),
        }
    }

    /// Gives a rover its commands, until one of them [ends the drive](Outcome::ends_drive).
    /// A lost rover ignores them. After an error the rover stays as far as it got.
    pub fn drive(
        &mut self,
        index: usize,
        commands: &[Command],
        progress: ProgressCallback,
    ) -> Result<(), RoverError> {
        self.while_moving(index, |Plateau { terrain, rovers, by_cell, .. }| {
            let rover = rovers[index].start();
            for (number, stretch) in commands.chunks(COMMANDS_PER_REPORT).enumerate() {
                if number > 0 {
                    progress((number * COMMANDS_PER_REPORT) as u64)?;
                }
                if rover.drive(stretch, terrain, |to| by_cell.get(&to).is_some())?.ends_drive() {
                    break;
                }
            }
            Ok(())
        })
    }

    /// Gives a rover a drive of one command, and says what came of it.
    pub fn apply(&mut self, index: usize, command: Command) -> Result<Outcome, RoverError> {
        self.while_moving(index, |Plateau { terrain, rovers, by_cell, .. }| {
            rovers[index].start().drive(&[command], terrain, |to| by_cell.get(&to).is_some())
        })
    }

    /// Takes a rover off the map of cells while it moves, so that it is never in its own way.
    fn while_moving<T>(
        &mut self,
        index: usize,
        moves: impl FnOnce(&mut Plateau) -> Result<T, RoverError>,
    ) -> Result<T, RoverError> {
        if index >= self.rovers.len() {
            return Err(RoverError::NoSuchRover(index));
        }
        self.vacate(index);
        let result = moves(self);
        self.occupy(index);
        result
    }
}
