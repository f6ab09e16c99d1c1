//! What can be done to a grid, and how a replay tells it.

use std::ops::Range;

use super::{colours, name};
use crate::engines::ant::{Error, Grid, Rule, Size};
use crate::engines::{Heading, Point, ProgressCallback, Stopped};
use crate::language::Language;
use crate::picture::replay::{Event, Replayable};
use crate::picture::worlds::words;

/// A call of one of [`Grid`]'s methods that succeeded.
#[derive(Clone, Debug)]
pub enum GridInput {
    Rule(Rule),
    Resize(Option<Size>),
    Paint(Point, u8),
    Place(Option<Box<str>>, Point, Heading),
    PlaceAnother(Point, Heading),
    Step(usize, u64),
    StepAll(u64),
}

impl Replayable for Grid {
    type Input = GridInput;

    fn moves(input: &GridInput) -> Option<u64> {
        match *input {
            GridInput::Step(_, steps) | GridInput::StepAll(steps) => Some(steps),
            _ => None,
        }
    }

    fn absorb(input: &mut GridInput, next: &GridInput) -> bool {
        let (steps, more) = match (input, next) {
            (GridInput::Step(ant, steps), GridInput::Step(same, more)) if ant == same => {
                (steps, more)
            }
            (GridInput::StepAll(steps), GridInput::StepAll(more)) => (steps, more),
            _ => return false,
        };
        steps.checked_add(*more).map(|sum| *steps = sum).is_some()
    }

    fn advance(
        &mut self,
        input: &GridInput,
        moves: Range<u64>,
        language: Language,
        progress: ProgressCallback,
    ) -> Result<Option<Event>, Stopped> {
        match apply(self, input, moves.end - moves.start, language, progress) {
            Err(Error::Stopped(stopped)) => Err(stopped),
            told => Ok(told.ok().flatten().map(Event::from)),
        }
    }
}

fn apply(
    grid: &mut Grid,
    input: &GridInput,
    steps: u64,
    language: Language,
    progress: ProgressCallback,
) -> Result<Option<String>, Error> {
    let placed = |grid: &Grid, index, at| {
        format!("{} {} {at}", name(grid, index, language), language.pick("is placed at", "va a"))
    };
    Ok(Some(match *input {
        GridInput::Rule(ref rule) => {
            grid.set_rule(rule.clone());
            language.pick("the rule changes", "cambia la regla").to_owned()
        }
        GridInput::Resize(size) => {
            grid.set_size(size)?;
            language.pick("the edges change", "cambian los bordes").to_owned()
        }
        GridInput::Paint(at, colour) => {
            grid.paint(at, colour)?;
            let colour = colours::name(colour.into(), language);
            format!("{at} {} {colour}", language.pick("is painted", "se pinta de"))
        }
        GridInput::Place(ref name, at, heading) => {
            let index = grid.place_ant(name.as_deref(), at, heading)?;
            placed(grid, index, at)
        }
        GridInput::PlaceAnother(at, heading) => {
            let index = grid.add_ant(at, heading)?;
            placed(grid, index, at)
        }
        GridInput::Step(index, _) if index >= grid.ants().len() => return Ok(None),
        GridInput::Step(index, _) => step(grid, index, steps, language, progress)?,
        GridInput::StepAll(_) => match grid.ants().len() {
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
    let before = grid.ants()[index].clone();
    let found = colours::name(grid.colour(before.position()).into(), language);
    grid.step(index, 1, progress)?;
    let left = colours::name(grid.colour(before.position()).into(), language);
    let turn = match grid.ants()[index].heading() {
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
        (name(grid, index, language), words::grouped(before.steps() + 1, language));
    Ok(language.pick(
        format!("step {number}: on {found}, {name} {turn} and leaves {left}"),
        format!("paso {number}: sobre {found}, {name} {turn} y deja {left}"),
    ))
}
