//! The grid, its ants and their highways as values.

use super::{GridEdit, golly};
use crate::engines::ant::{Ant, Grid, Highway, MAX_COORDINATE};
use crate::geometry::{Heading, Point};
use crate::language::Language;
use crate::picture::Frames;
use crate::picture::captions;
use crate::progress::Stopped;
use crate::stdlib::display::replay::replay;
use crate::stdlib::worlds::Entity;

use crate::vm::prelude::*;
use crate::vm::value::{Differences, Misuse, Object};
use crate::vm::view::{View, WorldView};
use crate::vm::worlds::{World, Worlds};

impl World for Grid {
    type Edit = GridEdit;
    type Context = ();

    fn clear(worlds: &mut Worlds) {
        worlds.edit::<Grid>().clear();
    }
}

impl WorldView for Grid {
    fn replay(&self, worlds: &Worlds, frames: Frames) -> Result<(), Stopped> {
        replay(self, worlds, frames)
    }

    fn has_cell(&self, cell: Point) -> Option<bool> {
        let within = |at: i64, side: Option<u64>| match side {
            Some(side) => u64::try_from(at).is_ok_and(|at| at < side),
            None => (-MAX_COORDINATE..=MAX_COORDINATE).contains(&at),
        };
        let (width, height) = self.size().map(|size| (size.width, size.height)).unzip();
        Some(within(cell.x, width) && within(cell.y, height))
    }

    fn export(&self, name: &str, ending: &str) -> Option<Result<String>> {
        match ending {
            "rle" => Some(golly::pattern(self)),
            "rule" => Some(golly::rule_table(self, name)),
            _ => None,
        }
    }
}

impl Object for Grid {
    const NAME: &str = "grid";
    const NOUN: Key = key!(a_grid);

    /// Scripts print this in English whatever their language, and people's golden files hold it.
    fn display(&self, _language: Language) -> String {
        let ground = self.size().map_or("endless".into(), |size| format!("{size} wrapping"));
        let (rule, count, ants) = (self.rule(), self.count(), self.ant_vector().len());
        let s = if ants == 1 { "" } else { "s" };
        format!("grid {ground}, rule {rule}, {count} coloured, {ants} ant{s}")
    }

    fn equals(&self, other: &Grid) -> bool {
        self == other
    }

    fn view(&self) -> View<'_> {
        View::World(self)
    }

    fn contains(&self, cell: &Value) -> Option<Result<bool>> {
        Some(cell.to().map(|cell| self.check_inside(cell).is_ok()))
    }

    fn differences(&self, expected: &Grid, report: &mut Differences) {
        report.compare(
            || message!(differing.rule),
            self.rule().to_string(),
            expected.rule().to_string(),
        );
        report.compare(
            || message!(differing.ants),
            self.ant_vector().len(),
            expected.ant_vector().len(),
        );
        for (index, (actual, expected)) in self.ants().iter().zip(expected.ants()).enumerate() {
            report.compare(
                || format!("ants[{index}].position").into(),
                actual.position(),
                expected.position(),
            );
            report.compare(
                || format!("ants[{index}].heading").into(),
                actual.heading(),
                expected.heading(),
            );
        }
        for cell in self.differences(expected, Differences::MAX_LINES + 1) {
            report.compare(
                || message!(differing.cell, cell),
                self.colour(cell),
                expected.colour(cell),
            );
        }
    }

    fn advice(misuse: Misuse) -> Option<Key> {
        matches!(misuse, Misuse::ComparedWith(Type::List)).then_some(key!(compare_rows))
    }
}

impl Object for Entity<Ant> {
    const NAME: &str = "ant";
    const NOUN: Key = key!(an_ant);

    fn display(&self, language: Language) -> String {
        captions::pose(self.position(), self.heading(), language)
    }

    /// An ant that has come back equals its former self, whatever way it took.
    fn equals(&self, other: &Self) -> bool {
        self.pose() == other.pose() && self.state() == other.state()
    }

    fn view(&self) -> View<'_> {
        View::Within(key!(seen_within.grid))
    }

    fn pose(&self) -> Option<(Point, Heading)> {
        Some((self.position(), self.heading()))
    }

    fn advice(misuse: Misuse) -> Option<Key> {
        Self::comparison_advice(misuse)
    }
}

impl Object for Highway {
    const NAME: &str = "highway";
    const NOUN: Key = key!(a_highway);

    fn display(&self, language: Language) -> String {
        let Highway { period, displacement, start, .. } = *self;
        let highway = message!(highway_value, period, displacement);
        match start {
            Some(start) => message!(highway_value.with_start, highway, start).text(language),
            None => highway.text(language),
        }
    }

    fn equals(&self, other: &Highway) -> bool {
        self == other
    }

    fn view(&self) -> View<'_> {
        View::None
    }
}
