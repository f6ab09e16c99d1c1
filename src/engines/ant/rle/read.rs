//! An RLE file as a grid.

use std::ops::Range;

use super::header::{File, Header, is_blank};
use super::{MAX_RLE_CELLS, meaning, values};
use crate::engines::ant::walker::Pose;
use crate::engines::ant::{Error, Grid, ReadError};
use crate::engines::{Point, ProgressCallback};
use crate::language::{Key, Message, key, message};

const CELLS: Key = key!(rle_cell.help);

/// How many cells are painted between two progress reports.
const CELLS_PER_REPORT: u64 = 1 << 14;

impl Grid {
    /// Reads one of Golly's RLE files. Its ants come in reading order, and have taken no steps.
    /// The progress callback receives the cells painted so far.
    ///
    /// # Errors
    /// [`Error::Unreadable`] if the text is not a pattern of a rule that kata can run, or
    /// [`Error::Stopped`].
    pub fn from_rle(text: &str, progress: ProgressCallback<'_>) -> Result<Grid, Error> {
        let mut grid = Grid::from_rle_with_steps(text, progress)?;
        grid.universe.change_ants(|ant| ant.steps = 0);
        Ok(grid)
    }

    /// As [`from_rle`](Self::from_rle), but each ant has taken as many steps as `Gen=` says.
    pub(crate) fn from_rle_with_steps(
        text: &str,
        progress: ProgressCallback<'_>,
    ) -> Result<Grid, Error> {
        let file = File(text);
        let Header { mut grid, corner, generation, body } = file.header()?;
        let rule = grid.rule().clone();

        // A few bytes can ask for any number of cells, so they are counted before any is painted.
        let mut total = 0;
        file.runs(body, corner, &mut |run| {
            total = run.length.saturating_add(total);
            file.check(&grid, run, total).map_err(Error::from)
        })?;

        let mut painted = 0;
        file.runs(body, corner, &mut |run| {
            let (colour, ant) = meaning(&rule, run.value);
            for x in (run.start.x..).take(run.length as usize) {
                let position = Point::new(x, run.start.y);
                grid.paint(position, colour)?;
                if let Some((state, heading)) = ant {
                    grid.put(grid.universe.ants.len(), None, Pose { position, heading, state })?;
                }
                painted += 1;
                if painted % CELLS_PER_REPORT == 0 {
                    progress(painted)?;
                }
            }
            Ok(())
        })?;
        grid.universe.change_ants(|ant| ant.steps = generation);
        Ok(grid)
    }
}

/// Cells in a row with one value, which is not 0.
struct Run {
    start: Point,
    length: u64,
    value: usize,
    span: Range<usize>,
}

impl File<'_> {
    fn runs(
        self,
        body: &str,
        corner: Point,
        visit: &mut dyn FnMut(&Run) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (mut next, mut count, mut prefix, mut first) = (corner, None::<u64>, 0, None);
        let offset = self.span(body).start;
        for (at, symbol) in body.char_indices().filter(|(_, symbol)| !is_blank(*symbol)) {
            let span = *first.get_or_insert(offset + at)..offset + at + symbol.len_utf8();
            let length = count.unwrap_or(1);
            let value = match (symbol, prefix) {
                ('0'..='9', 0) => {
                    let digit = u64::from(symbol) - u64::from('0');
                    count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit));
                    continue;
                }
                ('p'..='y', 0) => {
                    prefix = symbol as usize - 'o' as usize;
                    continue;
                }
                ('!', 0) => return Ok(()),
                ('$', 0) => None,
                ('.' | 'b', 0) => Some(0),
                ('o', 0) => Some(1),
                ('A'..='X', _) => Some(24 * prefix + (symbol as usize - 'A' as usize) + 1),
                _ => {
                    let message = message!(rle_cell, symbol = symbol.escape_debug().to_string());
                    return Err(ReadError::new(offset + at..span.end, message, CELLS).into());
                }
            };
            if length == 0 {
                return Err(ReadError::new(span, message!(rle_cell.zero), CELLS).into());
            }
            if let Some(value @ 1..) = value {
                visit(&Run { start: next, length, value, span })?;
            }
            next = match value {
                Some(_) => Point::new(next.x.saturating_add_unsigned(length), next.y),
                None => Point::new(corner.x, next.y.saturating_add_unsigned(length)),
            };
            (count, prefix, first) = (None, 0, None);
        }
        let last = self.0.trim_end();
        let last = &last[last.floor_char_boundary(last.len() - 1)..];
        let hint = key!(rle_no_end.help);
        Err(self.error_at(last, message!(rle_no_end), hint).into())
    }

    /// Checks a run that brings the number of cells to `total`.
    fn check(self, grid: &Grid, run: &Run, total: u64) -> Result<(), ReadError> {
        let error_at =
            |message: Message, hint: Message| ReadError::new(run.span.clone(), message, hint);
        if run.value >= values(grid.rule()) {
            let hint = message!(rle_no_such_value.help, last = values(grid.rule()) - 1);
            return Err(error_at(message!(rle_no_such_value, value = run.value), hint));
        }
        if total > MAX_RLE_CELLS {
            let message = message!(rle_too_many_cells, max_rle_cells = MAX_RLE_CELLS);
            return Err(error_at(message, message!(rle_too_many_cells.help)));
        }
        let end = Point::new(run.start.x.saturating_add_unsigned(run.length - 1), run.start.y);
        self.check_inside(grid, [run.start, end], run.span.clone())
    }
}
