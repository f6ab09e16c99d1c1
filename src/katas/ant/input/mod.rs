//! The `ant` format: a matrix, the ant's place in it, and a number of steps.

mod drawing;
mod row;

use pest::Parser;
use pest::iterators::Pair;

use crate::diagnostic::Diagnostic;
use crate::engines::Point;
use crate::engines::ant::{Grid, MAX_ROWS_CELLS, Size};
use crate::katas::input::{
    ANSWER_TOO_LARGE, INPUT_MATRIX, INPUT_NUMBER, INPUT_START, MISPLACED_LINE, Result, Snippet,
};
use crate::language::{Key, key, message};
use row::Style;

const SHAPE: Key = key!(ant_input.help);

/// How many steps are taken between two looks at the size of the answer.
const STEPS_AT_ONCE: u64 = 1 << 16;

#[derive(pest_derive::Parser)]
#[grammar = "grammar/inputs/common.pest"]
#[grammar = "grammar/inputs/ant.pest"]
struct Grammar;

/// Gives the matrix after the steps, grown if the ant left it, and the ant's place in that matrix.
pub fn solve(input: Snippet) -> Result<String> {
    input.check_comments()?;
    let mut reader = Reader { input, rest: input, grid: Grid::default(), first_row: None, rows: 0 };
    reader.matrix()?;
    let ant = reader.ant()?;
    let (steps, steps_text) = reader.steps()?;

    let mut grid = reader.grid;
    let rows = walk(&mut grid, ant, steps).ok_or_else(|| {
        let message = message!(ant_answer_too_large, max_rows_cells = MAX_ROWS_CELLS);
        (steps_text.error(ANSWER_TOO_LARGE, message, message!(ant_answer_too_large.label)))
            .help(message!(ant_answer_too_large.help))
    })?;
    let (ant, origin) = (&grid.ants()[ant], grid.bounds().expect("the matrix has cells").min);
    let (x, y) = (ant.position().x - origin.x, ant.position().y - origin.y);
    Ok(format!("{rows:?}\n{x} {y} {}\n", ant.heading()))
}

/// The rows after that many steps, unless they grow too large.
fn walk(grid: &mut Grid, ant: usize, mut steps: u64) -> Option<Vec<Vec<u8>>> {
    let fits = |size: Size| size.width * size.height <= MAX_ROWS_CELLS;
    while steps > 0 && fits(grid.bounds()?.size()) {
        grid.step(ant, steps.min(STEPS_AT_ONCE), &mut |_| Ok(())).ok()?;
        steps -= steps.min(STEPS_AT_ONCE);
    }
    grid.rows().ok()
}

struct Reader<'a> {
    input: Snippet<'a>,
    rest: Snippet<'a>,
    grid: Grid,
    /// The first row and its number of cells, which every row must have.
    first_row: Option<(Snippet<'a>, i64)>,
    rows: i64,
}

impl<'a> Reader<'a> {
    /// Moves past any gap, and then past the rule if it matches there.
    fn take(&mut self, rule: Rule) -> Option<Pair<'a, Rule>> {
        if rule != Rule::gap {
            self.take(Rule::gap);
        }
        let pair = Grammar::parse(rule, self.rest.text).ok()?.next()?;
        self.rest = self.rest.part(&self.rest.text[pair.as_str().len()..]);
        Some(pair)
    }

    fn take_snippet(&mut self, rule: Rule) -> Option<Snippet<'a>> {
        self.take(rule).map(|pair| self.input.matched(&pair))
    }

    fn skip_labels(&mut self) -> Result<()> {
        std::iter::from_fn(|| self.take_snippet(Rule::label)).try_for_each(Snippet::check_label)
    }

    fn matrix(&mut self) -> Result<()> {
        if let Some(text) = drawing::before_ant(self.input) {
            for line in text.lines() {
                drawing::rows(line)?
                    .into_iter()
                    .try_for_each(|row| self.add_row(row, Style::Drawn))?;
            }
            if self.rows > 0 {
                self.rest = self.input.part(&self.input.text[text.text.len()..]);
                return Ok(());
            }
        }
        self.skip_labels()?;
        if let Some(start) = self.take_snippet(Rule::matrix_start) {
            while let Some(row) = self.take_snippet(Rule::list_row) {
                self.add_row(row, Style::List)?;
            }
            if self.take(Rule::matrix_end).is_none() {
                let help = key!(ant_matrix.unclosed);
                let error = self.expected(key!(ant_input_part.row), help);
                return Err(error
                    .label(start.character_at(0).span(), message!(ant_matrix.opening))
                    .into());
            }
        } else {
            while let Some(row) = self.take_snippet(Rule::plain_row) {
                self.add_row(row.trim(), Style::Plain)?;
            }
        }
        if self.rows == 0 {
            Err(self.expected(key!(ant_input_part.matrix), SHAPE).into())
        } else {
            Ok(())
        }
    }

    fn add_row(&mut self, row: Snippet<'a>, style: Style) -> Result<()> {
        let mut width = 0;
        for cell in row::cells(row, style) {
            let colour = row::colour(cell?, style)?;
            self.grid.paint(Point::new(width, self.rows), colour).expect("the grid is endless");
            width += 1;
        }
        self.rows += 1;
        let (first, expected) = *self.first_row.get_or_insert((row, width));
        let complaint = |message, help| {
            row.error(INPUT_MATRIX, message, message!(ant_matrix.this_row)).help(help)
        };
        if width == 0 {
            Err(complaint(message!(ant_matrix.empty_row), SHAPE).into())
        } else if width != expected {
            let message = message!(ant_matrix.ragged, expected, width);
            let help = if style == Style::Plain {
                key!(ant_matrix.ragged_or_ant_help)
            } else {
                key!(ant_matrix.ragged_help)
            };
            Err(complaint(message, help).label(first.span(), message!(ant_matrix.first_row)).into())
        } else {
            Ok(())
        }
    }

    fn ant(&mut self) -> Result<usize> {
        self.skip_labels()?;
        let ant =
            self.take(Rule::ant).ok_or_else(|| self.expected(key!(ant_input_part.ant), SHAPE))?;
        let mut parts = ant.into_inner();
        let (point, word) = parts.next().zip(parts.next()).expect("an ant has two parts");
        let place = self.input.matched(&point);
        let (position, heading) = (self.input.point(point)?, self.input.matched(&word).heading()?);
        let matrix = self.grid.bounds().expect("the matrix has cells");
        if !matrix.contains(position) {
            let message = message!(ant_start, position, corner = matrix.max);
            let help = message!(ant_start.help);
            return Err(place
                .error(INPUT_START, message, message!(ant_start.label))
                .help(help)
                .into());
        }
        Ok(self.grid.add_ant(position, heading).expect("the grid is endless"))
    }

    fn steps(&mut self) -> Result<(u64, Snippet<'a>)> {
        self.skip_labels()?;
        let steps = self
            .take(Rule::steps)
            .ok_or_else(|| self.expected(key!(ant_input_part.steps), SHAPE))?;
        let number = self.input.matched(&steps.into_inner().next().expect("steps are a number"));
        let count = u64::try_from(number.integer()?).map_err(|_| {
            let message = message!(ant_steps_backwards);
            number
                .error(INPUT_NUMBER, message, message!(input_number.negative))
                .help(message!(ant_steps_backwards.help))
        })?;
        self.take(Rule::gap);
        if let Some(found) = self.next_line() {
            let message = message!(ant_input.goes_on, found = found.quoted());
            let error = found.error(MISPLACED_LINE, message, message!(ant_input.label));
            return Err(error.help(message!(ant_input.goes_on_help)).into());
        }
        Ok((count, number))
    }

    fn next_line(&self) -> Option<Snippet<'a>> {
        self.rest.lines().next().map(Snippet::trim)
    }

    /// The complaint that what comes next, which is not a gap, is not the thing named.
    fn expected(&self, what: Key, help: Key) -> Diagnostic {
        let Some(found) = self.next_line() else {
            return self.input.lacks(what, help);
        };
        let message = message!(ant_input.unexpected, what, found = found.quoted());
        found.error(MISPLACED_LINE, message, message!(ant_input.label)).help(help)
    }
}
