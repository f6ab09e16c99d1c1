//! What can be done to a plateau, and how a replay tells it.

use std::ops::Range;

use crate::engines::rover::{Command, Edges, Outcome, Plateau, RoverError, Size};
use crate::geometry::{Heading, Point};
use crate::language::{Key, Language, key, message};
use crate::picture::captions;
use crate::progress::{ProgressCallback, Stopped};
use crate::stdlib::display::replay::{Event, Replayable};
use crate::vm::worlds::Edit;

/// A call of one of [`Plateau`]'s methods that succeeded.
#[derive(Clone, Debug)]
pub enum PlateauEdit {
    Resize(Option<(Size, Edges)>),
    Obstacle(Point),
    Goal(Point),
    Place(Option<Box<str>>, Point, Heading),
    PlaceAnother(Point, Heading),
    Drive(usize, Vec<Command>),
}

impl Edit for PlateauEdit {
    fn moves(&self) -> Option<u64> {
        match self {
            PlateauEdit::Drive(_, commands) => Some(commands.len() as u64),
            _ => None,
        }
    }

    fn weight(&self) -> usize {
        self.moves().map_or(1, |commands| commands.max(1) as usize)
    }
}

impl Replayable for Plateau {
    fn advance(
        &mut self,
        edit: &PlateauEdit,
        moves: Range<u64>,
        language: Language,
        progress: ProgressCallback,
    ) -> Result<Option<Event>, Stopped> {
        let resized = || key!(edges_change).text(language).to_owned();
        let lands = |plateau: &Plateau, index, at: Point| {
            message!(plateau_event.lands, name = name(plateau, index), at).text(language)
        };
        let words = match *edit {
            PlateauEdit::Resize(Some((size, edges))) => {
                self.resize(size, edges).ok().map(|()| resized())
            }
            PlateauEdit::Resize(None) => {
                self.make_endless();
                Some(resized())
            }
            PlateauEdit::Obstacle(at) => self
                .place_obstacle(at)
                .ok()
                .map(|()| message!(plateau_event.obstacle, at).text(language)),
            PlateauEdit::Goal(at) => {
                self.place_goal(at).ok().map(|()| message!(plateau_event.goal, at).text(language))
            }
            PlateauEdit::Place(ref name, at, heading) => {
                self.place(name.as_deref(), at, heading).ok().map(|index| lands(self, index, at))
            }
            PlateauEdit::PlaceAnother(at, heading) => {
                self.place_another(at, heading).ok().map(|index| lands(self, index, at))
            }
            PlateauEdit::Drive(index, ref commands) => {
                let moves = moves.start as usize..moves.end as usize;
                match drive(self, index, commands, moves, language, progress) {
                    Err(RoverError::Stopped(stopped)) => return Err(stopped),
                    result => result.ok().flatten(),
                }
            }
        };
        Ok(words.map(Event::from))
    }
}

fn name(plateau: &Plateau, index: usize) -> String {
    captions::called(
        plateau.rover_vector()[index].name(),
        "rover",
        index,
        plateau.rover_vector().len(),
    )
}

fn drive(
    plateau: &mut Plateau,
    index: usize,
    commands: &[Command],
    moves: Range<usize>,
    language: Language,
    progress: ProgressCallback,
) -> Result<Option<String>, RoverError> {
    let rover = plateau.rover_vector().get(index).ok_or(RoverError::NoSuchRover(index))?;
    if rover.is_lost() || (moves.start > 0 && rover.blocked_by().is_some()) {
        return Ok(None);
    }
    for at in moves.clone() {
        if at % 65_536 == 65_535 {
            progress(at as u64)?;
        }
        let outcome = plateau.apply(index, commands[at])?;
        if at + 1 == moves.end || outcome.ends_drive() {
            let [number, all] =
                [at + 1, commands.len()].map(|n| captions::grouped(n as u64, language));
            let (name, letter) = (name(plateau, index), commands[at].letter());
            let deed = deed(commands[at], outcome);
            let words = message!(plateau_event.command, letter, number, all, name, deed);
            return Ok(Some(words.text(language)));
        }
    }
    Ok(None)
}

fn deed(command: Command, outcome: Outcome) -> Key {
    match (outcome, command) {
        (Outcome::Turned, Command::Left) => key!(rover_deed.left),
        (Outcome::Turned, _) => key!(rover_deed.right),
        (Outcome::Moved, Command::Backward) => key!(rover_deed.back),
        (Outcome::Moved, _) => key!(rover_deed.forward),
        (Outcome::Wrapped, _) => key!(rover_deed.wraps),
        (Outcome::SkippedAtWall, _) => key!(rover_deed.wall),
        (Outcome::SkippedAtScent, _) => key!(rover_deed.scent),
        (Outcome::Blocked(_), _) => key!(rover_deed.blocked),
        (Outcome::Lost, _) => key!(rover_deed.lost),
    }
}
