//! `picture(rows)`: any matrix of numbers as something to look at.

mod scale;
mod scene;

use crate::geometry::Point;
use crate::language::Language;
use crate::picture::{Drawable, Frames};
use crate::progress::Stopped;
use crate::vm::prelude::*;
use crate::vm::value::{Differences, Object, Sequence};
use crate::vm::view::{View, WorldView};
use crate::vm::worlds::Worlds;

use super::MATRIX;

const ROWS: Key = key!(matrix_help);

pub const BUILTINS: &[Builtin] = &[Builtin {
    usage: "picture(rows)",
    about: key!(about_picture),
    example: "show picture([[0, 1, 0], [1, 1, 1]])\nshow picture([[3, 14], [15, 92]]) titled \"Visits\"",
    kind: Pure(|call| Ok(call.get::<Matrix>(0)?.into())),
}];

/// A rectangle of at least one cell.
#[derive(PartialEq)]
pub struct Matrix {
    width: usize,
    /// Row by row from the top. `None` is an `empty` cell.
    cells: Vec<Option<i64>>,
    /// These are found once, so that a window on a large matrix costs no more than it shows.
    range: Option<[i64; 2]>,
    ones: usize,
    has_blanks: bool,
}

impl Matrix {
    fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    fn of_rows(rows: impl Iterator<Item = Result<Vec<Option<i64>>>>) -> Result<Matrix> {
        let (mut width, mut cells) = (0, Vec::new());
        for (y, row) in rows.enumerate() {
            let row = row?;
            if y > 0 && row.len() != width {
                return Err(Fault::new(MATRIX, message!(rows_differ))
                    .label(message!(row_length, y, cells = row.len(), width))
                    .help(message!(matrix_help.fill)));
            }
            width = row.len();
            cells.extend(row);
        }
        if cells.is_empty() {
            let fault = Fault::new(MATRIX, message!(matrix_empty));
            return Err(fault.label(message!(matrix_empty.label)).help(ROWS));
        }
        let numbers = || cells.iter().flatten().copied();
        let range = numbers().min().zip(numbers().max()).map(Into::into);
        let (ones, has_blanks) = (numbers().filter(|&n| n == 1).count(), cells.contains(&None));
        Ok(Matrix { width, cells, range, ones, has_blanks })
    }
}

impl FromValue<'_> for Matrix {
    fn from_value(value: &Value) -> Result<Matrix> {
        // Rows can be one list many times over, so a picture may be far larger than its value.
        let check_size = |cells| limits::check_size(Bounded::Picture, cells);
        match value.type_of() {
            Type::Text => {
                check_size(value.length().unwrap_or(0))?;
                let lines = value.to::<&str>()?.lines().filter(|line| !line.trim().is_empty());
                Matrix::of_rows(lines.enumerate().map(|(y, line)| letters(line, y)))
            }
            Type::List | Type::Tuple => {
                let rows: Sequence = value.to()?;
                check_size(rows.len() as u128 * rows.first().and_then(Value::length).unwrap_or(0))?;
                Matrix::of_rows(rows.iter().enumerate().map(|(y, cells)| row(cells, y)))
            }
            _ => Err(value.is_not(message!(a_list_of_rows)).help(ROWS)),
        }
    }
}

fn row(row: &Value, y: usize) -> Result<Vec<Option<i64>>> {
    let cell = |(x, cell): (usize, &Value)| match cell.type_of() {
        Type::Empty => Ok(None),
        Type::Bool => cell.to::<bool>().map(|truth| Some(truth.into())),
        _ => cell.as_number().map(Some).ok_or_else(|| {
            let label = message!(cell_is, y, x, value = cell.brief());
            cell.is_not(key!(a_number)).label(label).help(message!(matrix_help.cell))
        }),
    };
    match row.type_of() {
        Type::Text => letters(row.to()?, y),
        Type::List | Type::Tuple | Type::Range => {
            row.to::<Sequence>()?.iter().enumerate().map(cell).collect()
        }
        _ => {
            Err(row.is_not(key!(a_row)).label(message!(row_is, y, value = row.brief())).help(ROWS))
        }
    }
}

/// The cells of a line, as `paint grid` reads it. Spaces do not count.
fn letters(line: &str, y: usize) -> Result<Vec<Option<i64>>> {
    limits::use_fuel(line.len())?;
    let cell = |letter: char| match letter {
        '.' => Ok(Some(0)),
        '#' => Ok(Some(1)),
        _ if let Some(digit) = letter.to_digit(10) => Ok(Some(digit.into())),
        _ => Err(Fault::new(
            MATRIX,
            message!(letter_not_a_cell, letter = letter.escape_debug().to_string()),
        )
        .label(message!(in_row, y))
        .help(message!(matrix_help.letters))),
    };
    line.chars().filter(|letter| !letter.is_whitespace()).map(cell).collect()
}

impl Object for Matrix {
    const NAME: &str = "picture";
    const NOUN: Key = key!(a_picture);

    fn display(&self, language: Language) -> String {
        let (width, height) = (self.width, self.height());
        message!(matrix_printed, width, height).text(language)
    }

    fn equals(&self, other: &Matrix) -> bool {
        self == other
    }

    fn view(&self) -> View<'_> {
        View::World(self)
    }

    fn differences(&self, expected: &Matrix, report: &mut Differences) {
        report.compare(|| message!(differing.width), self.width, expected.width);
        report.compare(|| message!(differing.height), self.height(), expected.height());
        if self.width == expected.width {
            let pairs = self.cells.iter().zip(&expected.cells).enumerate();
            let unequal = pairs.filter(|(_, (found, wanted))| found != wanted);
            for (at, (&found, &wanted)) in unequal.take(Differences::MAX_LINES + 1) {
                let (y, x) = (at / self.width, at % self.width);
                report.compare(
                    || message!(differing.row_and_column, row = y, column = x),
                    found,
                    wanted,
                );
            }
        }
    }
}

impl WorldView for Matrix {
    fn replay(&self, _worlds: &Worlds, mut frames: Frames) -> Result<(), Stopped> {
        (frames.emit)(self.scene(&mut frames.camera));
        Ok(())
    }

    fn has_cell(&self, Point { x, y }: Point) -> Option<bool> {
        Some((0..self.width as i64).contains(&x) && (0..self.height() as i64).contains(&y))
    }
}
