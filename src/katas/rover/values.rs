//! The plateau, its rovers and its obstacles as values.

use super::PlateauEdit;
use super::commands::EDGES;
use crate::engines::rover::{Plateau, Rover};
use crate::geometry::{Heading, Point};
use crate::language::Language;
use crate::picture::Frames;
use crate::picture::captions;
use crate::progress::Stopped;
use crate::stdlib::display::replay::replay;
use crate::stdlib::worlds::Entity;

use crate::vm::prelude::*;
use crate::vm::value::{Differences, Enum, Misuse, Object, enum_type};
use crate::vm::view::{View, WorldView};
use crate::vm::worlds::{World, Worlds};

impl World for Plateau {
    type Edit = PlateauEdit;
    type Context = ();

    fn clear(worlds: &mut Worlds) {
        worlds.replace(worlds.get::<Plateau>().cleared());
    }
}

impl WorldView for Plateau {
    fn replay(&self, worlds: &Worlds, frames: Frames) -> Result<(), Stopped> {
        replay(self, worlds, frames)
    }

    fn has_cell(&self, cell: Point) -> Option<bool> {
        Some(self.contains(cell))
    }
}

impl Object for Plateau {
    const NAME: &str = "plateau";
    const NOUN: Key = key!(a_plateau);

    /// Scripts print this in English whatever their language, and people's golden files hold it.
    fn display(&self, _language: Language) -> String {
        let ground = self.size().zip(self.edges()).map_or("endless".into(), |(size, edges)| {
            format!("{} by {} {}", size.width(), size.height(), EDGES[edges as usize].0)
        });
        let rovers = self.rover_vector().len();
        format!("plateau {ground}, {rovers} rover{}", if rovers == 1 { "" } else { "s" })
    }

    fn equals(&self, other: &Plateau) -> bool {
        self == other
    }

    fn view(&self) -> View<'_> {
        View::World(self)
    }

    fn contains(&self, cell: &Value) -> Option<Result<bool>> {
        Some(cell.to().map(|cell| self.contains(cell)))
    }

    fn differences(&self, expected: &Plateau, report: &mut Differences) {
        let corner = |plateau: &Plateau| plateau.size().map(|size| size.top_right());
        report.compare(|| message!(differing.corner), corner(self), corner(expected));
        report.compare(
            || message!(differing.rovers),
            self.rover_vector().len(),
            expected.rover_vector().len(),
        );
        for (index, (actual, expected)) in self.rovers().iter().zip(expected.rovers()).enumerate() {
            report.compare(
                || format!("rovers[{index}].position").into(),
                actual.position(),
                expected.position(),
            );
            report.compare(
                || format!("rovers[{index}].heading").into(),
                actual.heading(),
                expected.heading(),
            );
            let moves = [actual, expected].map(|rover| rover.moves() as i64);
            report.compare(|| message!(differing.trail, index), moves[0], moves[1]);
        }
        for cell in self.obstacles().chain(expected.obstacles()) {
            let what = || message!(differing.obstacle, cell);
            report.compare(what, self.has_obstacle(cell), expected.has_obstacle(cell));
        }
        for cell in self.goals().chain(expected.goals()) {
            let what = || message!(differing.goal, cell);
            report.compare(what, self.has_goal(cell), expected.has_goal(cell));
        }
    }
}

impl Object for Entity<Rover> {
    const NAME: &str = "rover";
    const NOUN: Key = key!(a_rover);

    fn display(&self, language: Language) -> String {
        let pose = captions::pose(self.position(), self.heading(), language);
        match self.blocked_by() {
            _ if self.is_lost() => message!(rover_state.lost, pose).text(language),
            Some(cell) => message!(rover_state.blocked, pose, cell).text(language),
            None => pose,
        }
    }

    /// A rover that has come back equals its former self, whatever way it took.
    fn equals(&self, other: &Self) -> bool {
        self.pose() == other.pose() && self.is_lost() == other.is_lost()
    }

    fn view(&self) -> View<'_> {
        View::Within(key!(seen_within.plateau))
    }

    fn pose(&self) -> Option<(Point, Heading)> {
        Some((self.position(), self.heading()))
    }

    fn advice(misuse: Misuse) -> Option<Key> {
        Self::comparison_advice(misuse)
    }
}

/// What `plateau[point]` gives for a cell with an obstacle.
#[derive(Clone, Copy)]
pub struct Obstacle;

enum_type!(Obstacle);

impl Enum for Obstacle {
    const NAME: &str = "obstacle";
    const NOUN: Key = key!(an_obstacle);
    const COMPARES_WITH_ANYTHING: bool = true;

    fn ordinal(self) -> u8 {
        0
    }

    fn from_ordinal(_ordinal: u8) -> Obstacle {
        Obstacle
    }

    fn display(self, language: Language) -> String {
        key!(plateau_legend.obstacle).text(language).into()
    }

    fn constants() -> Vec<(String, Value)> {
        named([("obstacle obstáculo", Obstacle)])
    }
}
