//! `paint`, and the ways to write colours down.

use super::GridEdit;
use super::{COLOUR, PATTERN, refusal};
use crate::diagnostic::Code;
use crate::engines::ant::{Grid, MAX_COLOURS};
use crate::geometry::Point;
use crate::stdlib::worlds::{Cell, Pattern};
use crate::vm::prelude::*;

pub const COLOURS: Key = key!(no_such_colour.help);

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "paint grid ROWS\npaint grid ROWS at TOP_LEFT",
        about: key!(about_paint_grid),
        example: "paint grid [[0, 1], [1, 0]]\npaint grid \"#.#\" at (2, 1)\n\
                  print grid.rows  # [[0, 1, 0, 0, 0], [1, 0, 1, 0, 1]]",
        kind: Command(
            Rule::paint_grid,
            &[literal::<Pattern<Colour>>(Rule::item), literal::<Point>(Rule::position)],
            paint_grid,
        ),
    },
    Builtin {
        usage: "paint COLOUR at POSITION, POSITION…",
        about: key!(about_paint_cells),
        example: "paint black at (40, 2), (41, 2)\nprint grid.count  # 2",
        kind: Command(
            Rule::paint_cells,
            &[literal::<Colour>(Rule::colour), literal::<Point>(Rule::position)],
            |call| {
                let Colour(colour) = call.get(Rule::colour)?;
                for position in call.all(Rule::position) {
                    let point = call.get(position)?;
                    paint(call, point, colour).map_err(|fault| fault.blame(position))?;
                }
                Ok(())
            },
        ),
    },
];

fn paint(call: &mut Call, point: Point, colour: u8) -> Result<()> {
    call.world_mut::<Grid>().paint(point, colour).map_err(refusal)?;
    call.record::<Grid>(|_| GridEdit::Paint(point, colour));
    Ok(())
}

fn paint_grid(call: &mut Call) -> Result<()> {
    let Pattern { width, cells: colours } = call.get(Rule::item)?;
    let corner: Point = call.optional(Rule::position)?.unwrap_or_default();
    let Some(last) = colours.len().checked_sub(1) else { return Ok(()) };
    let cell = |index: usize| {
        let (column, row) = ((index % width) as i64, (index / width) as i64);
        Point::new(corner.x.saturating_add(column), corner.y.saturating_add(row))
    };
    // A pattern that does not fit leaves the grid as it was.
    let fits = [corner, cell(last)].map(|cell| call.world::<Grid>().check_inside(cell));
    fits.into_iter().try_for_each(|fits| {
        fits.map_err(|it| refusal(it).label(message!(pattern_does_not_fit)))
    })?;
    for (index, Colour(colour)) in colours.into_iter().enumerate() {
        limits::use_fuel(1)?;
        paint(call, cell(index), colour)?;
    }
    Ok(())
}

struct Colour(u8);

impl FromValue<'_> for Colour {
    fn from_value(value: &Value) -> Result<Colour> {
        let number = match value {
            _ if let Some(is_black) = value.as_bool() => is_black.into(),
            _ => value.as_number().ok_or_else(|| value.is_not(key!(a_colour)).help(COLOURS))?,
        };
        let colour = u8::try_from(number).ok().filter(|&colour| usize::from(colour) < MAX_COLOURS);
        colour
            .map(Colour)
            .ok_or_else(|| Fault::new(COLOUR, message!(no_such_colour, number)).help(COLOURS))
    }
}

impl Cell for Colour {
    const CODE: Code = PATTERN;
    const HOW_TO_WRITE: Key = key!(how_to_paint.write);
    const HOW_TO_FILL: Key = key!(how_to_paint.fill);
    const LETTERS: Key = key!(how_to_paint.letters);

    fn from_letter(letter: char) -> Option<Colour> {
        match letter {
            '.' => Some(Colour(0)),
            '#' => Some(Colour(1)),
            _ => letter.to_digit(10).map(|digit| Colour(digit as u8)),
        }
    }
}
