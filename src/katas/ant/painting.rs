//! `paint`, and the ways to write colours down.

use super::GridEdit;
use super::{COLOUR, PATTERN, refusal};
use crate::engines::ant::{Grid, MAX_COLOURS};
use crate::geometry::Point;
use crate::text::counted;
use crate::vm::prelude::*;

pub const COLOURS: &str = "a colour is `white`, `black` or a number from 0 to 254";
const MATRIX: &str =
    "write rows of colours such as `[[0, 1], [1, 0]]`, or a picture of `.` and `#`";

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "paint grid ROWS\npaint grid ROWS at TOP_LEFT",
        about: "Paints a rectangle, from (0, 0) unless `at` shifts it. The rows are lists of colours or \
                of booleans, or the lines of a picture in which `.` is white, `#` is black and a \
                digit is that colour.",
        example: "paint grid [[0, 1], [1, 0]]\npaint grid \"#.#\" at (2, 1)\n\
                  print grid.rows  # [[0, 1, 0, 0, 0], [1, 0, 1, 0, 1]]",
        kind: Command(
            Rule::paint_grid,
            &[literal::<Pattern>(Rule::item), literal::<Point>(Rule::position)],
            paint_grid,
        ),
    },
    Builtin {
        usage: "paint COLOUR at POSITION, POSITION…",
        about: "Paints single cells. A colour is `white` (0), `black` (1) or any colour's number.",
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
    let Pattern { width, colours } = call.get(Rule::item)?;
    let corner: Point = call.optional(Rule::position)?.unwrap_or_default();
    let Some(last) = colours.len().checked_sub(1) else { return Ok(()) };
    let cell = |index: usize| {
        let (column, row) = ((index % width) as i64, (index / width) as i64);
        Point::new(corner.x.saturating_add(column), corner.y.saturating_add(row))
    };
    // A pattern that does not fit leaves the grid as it was.
    let fits = [corner, cell(last)].map(|cell| call.world::<Grid>().check_inside(cell));
    fits.into_iter().try_for_each(|fits| fits.map_err(|it| refusal(it).label("does not fit")))?;
    for (index, &colour) in colours.iter().enumerate() {
        limits::use_fuel(1)?;
        paint(call, cell(index), colour)?;
    }
    Ok(())
}

struct Colour(u8);

impl FromValue<'_> for Colour {
    fn from_value(value: &Value) -> Result<Colour> {
        let number = match value {
            Value::Bool(is_black) => i64::from(*is_black),
            _ => value.as_number().ok_or_else(|| value.is_not("a colour").help(COLOURS))?,
        };
        let colour = u8::try_from(number).ok().filter(|&colour| usize::from(colour) < MAX_COLOURS);
        colour
            .map(Colour)
            .ok_or_else(|| Fault::new(COLOUR, format!("there is no colour {number}")).help(COLOURS))
    }
}

/// A rectangle of colours, row by row.
#[derive(Default)]
struct Pattern {
    width: usize,
    colours: Vec<u8>,
}

impl FromValue<'_> for Pattern {
    fn from_value(value: &Value) -> Result<Pattern> {
        match value {
            Value::Text(_) => Pattern::of_picture(value.to()?),
            Value::List(rows) | Value::Tuple(rows) => Pattern::of_rows(rows),
            _ => Err(value.is_not("a list of rows or a picture").help(MATRIX)),
        }
    }
}

impl Pattern {
    fn of_picture(picture: &str) -> Result<Pattern> {
        let (mut pattern, mut start, mut rows) = (Pattern::default(), 0, 0);
        for line in picture.split_inclusive('\n') {
            if !line.trim().is_empty() {
                let whole_line = start..start + line.trim_end().len();
                let row = letters(line, start)?;
                pattern.push(rows, &row).map_err(|fault| fault.within(whole_line))?;
                rows += 1;
            }
            start += line.len();
        }
        Ok(pattern)
    }

    fn of_rows(rows: &[Value]) -> Result<Pattern> {
        // Rows can be one list many times over, so a pattern may be far larger than its value.
        let cells = rows.len() as u128 * rows.first().and_then(Value::length).unwrap_or(0);
        limits::check_size("pattern", cells, "cells", limits::MAX_VALUE_BYTES)?;
        let mut pattern = Pattern::default();
        for (y, row) in rows.iter().enumerate() {
            let colour = |(x, cell): (usize, &Value)| {
                let label = || format!("row {y}, column {x} is {}", cell.brief());
                cell.to().map(|Colour(colour)| colour).map_err(|fault| fault.label(label()))
            };
            let row = match row {
                Value::List(cells) | Value::Tuple(cells) => {
                    cells.iter().enumerate().map(colour).collect::<Result<_>>()?
                }
                Value::Text(_) => {
                    letters(row.to()?, 0).map_err(|it| it.label(format!("in row {y}")))?
                }
                _ => {
                    let label = format!("row {y} is {}", row.brief());
                    return Err(row.is_not("a row").label(label).help(MATRIX));
                }
            };
            pattern.push(y, &row)?;
        }
        Ok(pattern)
    }

    fn push(&mut self, index: usize, row: &[u8]) -> Result<()> {
        if index > 0 && row.len() != self.width {
            let (cells, width) = (counted(row.len(), "cell"), self.width);
            return Err(Fault::new(PATTERN, "the rows differ in length")
                .label(format!("row {index} has {cells}, and row 0 has {width}"))
                .help("fill the shorter rows up with white: `0`, or `.` in a picture"));
        }
        limits::use_fuel(row.len())?;
        self.width = row.len();
        self.colours.extend(row);
        Ok(())
    }
}

/// The colours in a line of a picture, which starts at that byte. Spaces do not count.
fn letters(line: &str, start: usize) -> Result<Vec<u8>> {
    let colour = |(at, letter): (usize, char)| match letter {
        '.' => Ok(0),
        '#' => Ok(1),
        '0'..='9' => Ok(letter as u8 - b'0'),
        _ => Err(Fault::new(PATTERN, format!("`{}` is not a cell", letter.escape_debug()))
            .within(start + at..start + at + letter.len_utf8())
            .help("in a picture `.` is white, `#` is black, and a digit is that colour")),
    };
    line.char_indices().filter(|(_, letter)| !letter.is_whitespace()).map(colour).collect()
}
