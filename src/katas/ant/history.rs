//! What can be done to a grid, and how a replay tells it.

use std::ops::Range;

use super::colours;
use super::scene::name;
use crate::engines::ant::{Error, Grid, Rule, Size};
use crate::geometry::{Heading, Point};
use crate::language::{Language, key, message};
use crate::picture::captions;
use crate::progress::{ProgressCallback, Stopped};
use crate::stdlib::display::replay::{Event, Replayable};
use crate::vm::worlds::Edit;

/// A call of one of [`Grid`]'s methods that succeeded.
#[derive(Clone, Debug)]
pub enum GridEdit {
    Rule(Rule),
    Resize(Option<Size>),
    Paint(Point, u8),
    Place(Option<Box<str>>, Point, Heading),
    PlaceAnother(Point, Heading),
    Step(usize, u64),
    StepAll(u64),
}

impl Edit for GridEdit {
    fn moves(&self) -> Option<u64> {
        match *self {
            GridEdit::Step(_, steps) | GridEdit::StepAll(steps) => Some(steps),
            _ => None,
        }
    }

    fn merge(&mut self, next: &GridEdit) -> bool {
        let (steps, more) = match (self, next) {
            (GridEdit::Step(ant, steps), GridEdit::Step(same, more)) if ant == same => {
                (steps, more)
            }
            (GridEdit::StepAll(steps), GridEdit::StepAll(more)) => (steps, more),
            _ => return false,
        };
        steps.checked_add(*more).map(|sum| *steps = sum).is_some()
    }
}

impl Replayable for Grid {
    fn advance(
        &mut self,
        edit: &GridEdit,
        moves: Range<u64>,
        language: Language,
        progress: ProgressCallback,
    ) -> Result<Option<Event>, Stopped> {
        match apply(self, edit, moves.end - moves.start, language, progress) {
            Err(Error::Stopped(stopped)) => Err(stopped),
            result => Ok(result.ok().flatten().map(Event::from)),
        }
    }
}

fn apply(
    grid: &mut Grid,
    edit: &GridEdit,
    steps: u64,
    language: Language,
    progress: ProgressCallback,
) -> Result<Option<String>, Error> {
    let placed = |grid: &Grid, index, at: Point| {
        message!(grid_event.placed, name = name(grid, index, language), at).text(language)
    };
    Ok(Some(match *edit {
        GridEdit::Rule(ref rule) => {
            grid.set_rule(rule.clone());
            key!(grid_event.rule).text(language).to_owned()
        }
        GridEdit::Resize(size) => {
            grid.set_size(size)?;
            key!(edges_change).text(language).to_owned()
        }
        GridEdit::Paint(at, colour) => {
            grid.paint(at, colour)?;
            let colour = colours::name(colour.into(), language);
            message!(grid_event.painted, at, colour).text(language)
        }
        GridEdit::Place(ref name, at, heading) => {
            let index = grid.place_ant(name.as_deref(), at, heading)?;
            placed(grid, index, at)
        }
        GridEdit::PlaceAnother(at, heading) => {
            let index = grid.add_ant(at, heading)?;
            placed(grid, index, at)
        }
        GridEdit::Step(index, _) if index >= grid.ant_vector().len() => return Ok(None),
        GridEdit::Step(index, _) => step(grid, index, steps, language, progress)?,
        GridEdit::StepAll(_) => match grid.ant_vector().len() {
            0 => return Ok(None),
            1 => step(grid, 0, steps, language, progress)?,
            _ => {
                grid.step_all(steps, progress)?;
                key!(grid_event.all_step).text(language).to_owned()
            }
        },
    }))
}

fn step(
    grid: &mut Grid,
    index: usize,
    steps: u64,
    language: Language,
    progress: ProgressCallback,
) -> Result<String, Error> {
    grid.step(index, steps - 1, progress)?;
    let before = grid.ant_vector()[index].clone();
    let found = colours::name(grid.colour(before.position()).into(), language);
    grid.step(index, 1, progress)?;
    let left = colours::name(grid.colour(before.position()).into(), language);
    let turn = match grid.ant_vector()[index].heading() {
        heading if heading == before.heading() => key!(ant_turn.none).text(language),
        heading if heading == before.heading().right() => key!(ant_turn.right).text(language),
        heading if heading == before.heading().left() => key!(ant_turn.left).text(language),
        _ => key!(ant_turn.back).text(language),
    };
    let (name, number) =
        (name(grid, index, language), captions::grouped(before.steps() + 1, language));
    Ok(message!(grid_event.step, number, found, name, turn, left).text(language))
}
