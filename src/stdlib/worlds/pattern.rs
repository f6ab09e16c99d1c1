//! The rectangles that `paint` takes: a picture made of letters, or a list of rows.

use crate::diagnostic::Code;
use crate::vm::prelude::*;

/// What one world's patterns are made of, and the help for mistakes in them.
pub trait Cell: for<'v> FromValue<'v> {
    const CODE: Code;
    const HOW_TO_WRITE: Key;
    const HOW_TO_FILL: Key;
    /// Says what each letter means.
    const LETTERS: Key;

    fn from_letter(letter: char) -> Option<Self>;
}

/// A rectangle of cells, row by row from the top.
pub struct Pattern<C> {
    pub width: usize,
    pub cells: Vec<C>,
}

impl<C: Cell> FromValue<'_> for Pattern<C> {
    fn from_value(value: &Value) -> Result<Self> {
        match value {
            Value::Text(_) => Pattern::of_picture(value.to()?),
            _ if let Some(rows) = value.items() => Pattern::of_rows(&rows),
            _ => Err(value.is_not(message!(a_pattern_of_cells)).help(C::HOW_TO_WRITE)),
        }
    }
}

impl<C: Cell> Pattern<C> {
    const EMPTY: Self = Pattern { width: 0, cells: Vec::new() };

    fn of_picture(picture: &str) -> Result<Self> {
        let (mut pattern, mut start, mut rows) = (Self::EMPTY, 0, 0);
        for line in picture.split_inclusive('\n') {
            if !line.trim().is_empty() {
                let whole_line = start..start + line.trim_end().len();
                let row = letters(line, start)?;
                pattern.push(rows, row).map_err(|fault| fault.within(whole_line))?;
                rows += 1;
            }
            start += line.len();
        }
        Ok(pattern)
    }

    fn of_rows(rows: &[Value]) -> Result<Self> {
        // Rows can be one list many times over, so a pattern may be far larger than its value.
        let cells = rows.len() as u128 * rows.first().and_then(Value::length).unwrap_or(0);
        limits::check_size(Bounded::Pattern, cells)?;
        let mut pattern = Self::EMPTY;
        for (y, row) in rows.iter().enumerate() {
            let read = |(x, cell): (usize, &Value)| {
                let label = || message!(cell_is, y, x, value = cell.brief());
                cell.to().map_err(|fault| fault.label(label()))
            };
            let row = match row {
                _ if let Some(cells) = row.items() => {
                    limits::use_fuel(cells.len())?;
                    cells.iter().enumerate().map(read).collect::<Result<_>>()?
                }
                Value::Text(_) => {
                    letters(row.to()?, 0).map_err(|it| it.label(message!(in_row, y)))?
                }
                _ => {
                    let label = message!(row_is, y, value = row.brief());
                    return Err(row.is_not(key!(a_row)).label(label).help(C::HOW_TO_WRITE));
                }
            };
            pattern.push(y, row)?;
        }
        Ok(pattern)
    }

    fn push(&mut self, index: usize, row: Vec<C>) -> Result<()> {
        if index > 0 && row.len() != self.width {
            return Err(Fault::new(C::CODE, message!(rows_differ))
                .label(message!(row_length, y = index, cells = row.len(), width = self.width))
                .help(C::HOW_TO_FILL));
        }
        self.width = row.len();
        self.cells.extend(row);
        Ok(())
    }
}

/// The cells in a line of a picture, which starts at that byte. Spaces do not count.
fn letters<C: Cell>(line: &str, start: usize) -> Result<Vec<C>> {
    let cell = |(at, letter): (usize, char)| {
        C::from_letter(letter).ok_or_else(|| {
            Fault::new(
                C::CODE,
                message!(letter_not_a_cell, letter = letter.escape_debug().to_string()),
            )
            .within(start + at..start + at + letter.len_utf8())
            .help(C::LETTERS)
        })
    };
    let letters = line.char_indices().filter(|(_, letter)| !letter.is_whitespace());
    limits::use_fuel(letters.clone().count())?;
    letters.map(cell).collect()
}
