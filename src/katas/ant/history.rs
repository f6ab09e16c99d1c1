//! What can be done to a grid, and how a replay tells it.

use std::ops::Range;

use super::colours;
use super::scene::name;
use crate::engines::ant::{Error, Grid, Rule, Size};
use crate::geometry::{Heading, Point};
use crate::language::Language;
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
    let placed = |grid: &Grid, index, at| {
        format!("{} {} {at}", name(grid, index, language), language.pick("is placed at", "va a"))
    };
    Ok(Some(match *edit {
        GridEdit::Rule(ref rule) => {
            grid.set_rule(rule.clone());
            language.pick("the rule changes", "cambia la regla").to_owned()
        }
        GridEdit::Resize(size) => {
            grid.set_size(size)?;
            language.pick("the edges change", "cambian los bordes").to_owned()
        }
        GridEdit::Paint(at, colour) => {
            grid.paint(at, colour)?;
            let colour = colours::name(colour.into(), language);
            format!("{at} {} {colour}", language.pick("is painted", "se pinta de"))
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
                language.pick("each ant takes a step", "cada hormiga da un paso").to_owned()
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
        heading if heading == before.heading() => language.pick("goes straight on", "sigue recto"),
        heading if heading == before.heading().right() => {
            language.pick("turns right", "gira a la derecha")
        }
        heading if heading == before.heading().left() => {
            language.pick("turns left", "gira a la izquierda")
        }
        _ => language.pick("turns back", "da media vuelta"),
    };
    let (name, number) =
        (name(grid, index, language), captions::grouped(before.steps() + 1, language));
    Ok(language.pick(
        format!("step {number}: on {found}, {name} {turn} and leaves {left}"),
        format!("paso {number}: sobre {found}, {name} {turn} y deja {left}"),
    ))
}
