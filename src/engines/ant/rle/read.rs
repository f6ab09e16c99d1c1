//! An RLE file as a grid.

use std::ops::Range;

use super::{MAX_RLE_CELLS, RULE_COMMENT, check_values, golly_origin, meaning, name, values};
use crate::engines::ant::walker::Pose;
use crate::engines::ant::{Error, Grid, ReadError, Rect, Rule, Size};
use crate::engines::{Point, ProgressCallback};

const HEADER: &str = "an RLE file starts like `x = 3, y = 2, rule = Langtons-Ant`";
const CELLS: &str =
    "a cell is `.` or a letter, perhaps after a count; `$` ends a row and `!` the pattern";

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
        let file = File(text);
        let (mut grid, corner, body) = file.header()?;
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
                    grid.put(grid.ants().len(), None, Pose { position, heading, state })?;
                }
                painted += 1;
                if painted % CELLS_PER_REPORT == 0 {
                    progress(painted)?;
                }
            }
            Ok(())
        })?;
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

/// The whole text, from which each of its parts knows its place.
#[derive(Clone, Copy)]
struct File<'a>(&'a str);

impl<'a> File<'a> {
    fn span(self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.0.as_ptr().addr();
        start..start + part.len()
    }

    fn error_at(self, part: &str, message: impl Into<String>, hint: &str) -> ReadError {
        ReadError::new(self.span(part), message, hint)
    }

    /// Moves an error in a part of the text to its place in the whole.
    fn locate(self, part: &str, error: ReadError) -> ReadError {
        ReadError { span: self.span(&part[error.span]), ..error }
    }

    fn number<T: std::str::FromStr>(self, part: &str, hint: &str) -> Result<T, ReadError> {
        part.trim()
            .parse()
            .map_err(|_| self.error_at(part, "expected a whole number in range", hint))
    }

    /// An empty grid with the file's settings, the pattern's top-left cell, and the text of its
    /// cells.
    fn header(self) -> Result<(Grid, Point, &'a str), ReadError> {
        let (mut position, mut spelled) = (None, None);
        let lines = self.0.trim_start_matches('\u{feff}').split(['\n', '\r']).map(str::trim);
        for line in lines.filter(|line| !line.is_empty()) {
            if let Some(rule) = line.strip_prefix(RULE_COMMENT) {
                spelled = rule.parse().ok();
            } else if let Some(fields) = line.strip_prefix("#CXRLE") {
                position = self.position(fields)?.or(position);
            } else if line.starts_with("[M2]") {
                return Err(self.error_at(
                    line,
                    "this is a macrocell file",
                    "save it from Golly as RLE",
                ));
            } else if !line.starts_with('#') {
                let (grid, corner) = self.settings(line, position, spelled)?;
                return Ok((grid, corner, &self.0[self.span(line).end..]));
            }
        }
        Err(self.error_at(&self.0[..0], "the file has no pattern", HEADER))
    }

    fn position(self, fields: &str) -> Result<Option<Point>, ReadError> {
        const HINT: &str = "the top-left cell is written like `#CXRLE Pos=-3,4`";
        let Some(pair) = fields.split_whitespace().find_map(|it| it.strip_prefix("Pos=")) else {
            return Ok(None);
        };
        let (x, y) =
            pair.split_once(',').ok_or_else(|| self.error_at(pair, "expected x,y", HINT))?;
        Ok(Some(Point::new(self.number(x, HINT)?, self.number(y, HINT)?)))
    }

    fn settings(
        self,
        line: &'a str,
        position: Option<Point>,
        spelled: Option<Rule>,
    ) -> Result<(Grid, Point), ReadError> {
        let mut fields = line.splitn(3, ',');
        let mut field = |key: &str| {
            let (found, value) = fields.next()?.split_once('=')?;
            found.trim().eq_ignore_ascii_case(key).then(|| value.trim())
        };
        let (Some(width), Some(height)) = (field("x"), field("y")) else {
            return Err(self.error_at(line, "expected the header of an RLE file", HEADER));
        };
        let Some(rule) = field("rule") else {
            let message = "the header names no rule, which to Golly means the Game of Life";
            return Err(self.error_at(line, message, "end it with `, rule = Langtons-Ant`"));
        };
        let (width, height): (u64, u64) =
            (self.number(width, HEADER)?, self.number(height, HEADER)?);
        let mut grid = self.empty_grid(rule, spelled)?;

        // Golly centres a pattern that has no position, if the grid has edges.
        let centred = golly_origin(grid.size().and(Some(Size { width, height })));
        let (position, origin) = (position.unwrap_or(centred), golly_origin(grid.size()));
        let corner =
            Point::new(position.x.saturating_sub(origin.x), position.y.saturating_sub(origin.y));
        if width > 0 && height > 0 {
            let last = |first: i64, side: u64| first.saturating_add_unsigned(side - 1);
            let max = Point::new(last(corner.x, width), last(corner.y, height));
            self.check_inside(&grid, [corner, max], self.span(line))?;
            grid.universe.include(Rect { min: corner, max });
        }
        Ok((grid, corner))
    }

    /// Reads `NAME` or `NAME:T100,80`.
    fn empty_grid(self, text: &str, spelled: Option<Rule>) -> Result<Grid, ReadError> {
        const HINT: &str = "a grid is endless, or a plain torus such as `:T100,80`";
        let (name, edges) = text.split_once(':').map_or((text, None), |(a, b)| (a, Some(b)));
        let rule = match spelled.filter(|rule| name::of(rule).eq_ignore_ascii_case(name)) {
            Some(rule) => rule,
            None => name::parse(name).map_err(|error| self.locate(name, error))?,
        };
        check_values(&rule).map_err(|error| {
            self.error_at(name, error.to_string(), "use fewer colours or states")
        })?;
        let mut grid = Grid::default();
        grid.set_rule(rule);
        let Some(edges) = edges else { return Ok(grid) };
        let refuse = |shape| self.error_at(edges, format!("kata cannot run ants on {shape}"), HINT);
        let sides = match edges.chars().next().map(|letter| letter.to_ascii_uppercase()) {
            Some('T') if edges.contains(['+', '-']) => return Err(refuse("a shifted torus")),
            Some('T') => &edges[1..],
            Some('P') => return Err(refuse("a bounded plane")),
            Some('K') => return Err(refuse("a Klein bottle")),
            Some('C') => return Err(refuse("a cross-surface")),
            Some('S') => return Err(refuse("a sphere")),
            _ => return Err(refuse("this kind of grid")),
        };
        let (width, height) = sides.split_once(',').unwrap_or((sides, sides));
        let size = Size { width: self.number(width, HINT)?, height: self.number(height, HINT)? };
        if size.width == 0 || size.height == 0 {
            return Err(refuse("an endless tube"));
        }
        grid.set_size(Some(size)).map_err(|error| self.error_at(sides, error.to_string(), HINT))?;
        Ok(grid)
    }

    fn runs(
        self,
        body: &str,
        corner: Point,
        visit: &mut dyn FnMut(&Run) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (mut next, mut count, mut prefix, mut first) = (corner, None::<u64>, 0, None);
        let offset = self.span(body).start;
        for (at, symbol) in body.char_indices().filter(|(_, symbol)| !symbol.is_whitespace()) {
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
                    let message = format!("`{}` is not a cell", symbol.escape_debug());
                    return Err(ReadError::new(offset + at..span.end, message, CELLS).into());
                }
            };
            if length == 0 {
                return Err(ReadError::new(span, "a count cannot be 0", CELLS).into());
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
        let hint = "a pattern ends with `!`, so the file may have been cut short";
        Err(self.error_at(last, "the pattern has no end", hint).into())
    }

    /// Checks a run that brings the number of cells to `total`.
    fn check(self, grid: &Grid, run: &Run, total: u64) -> Result<(), ReadError> {
        let error_at =
            |message: String, hint: String| ReadError::new(run.span.clone(), message, hint);
        if run.value >= values(grid.rule()) {
            let hint = format!("its values go from 0 to {}", values(grid.rule()) - 1);
            return Err(error_at(format!("the rule has no cell value {}", run.value), hint));
        }
        if total > MAX_RLE_CELLS {
            let message = format!("the pattern has more than {MAX_RLE_CELLS} coloured cells");
            return Err(error_at(message, "save a smaller part of it".into()));
        }
        let end = Point::new(run.start.x.saturating_add_unsigned(run.length - 1), run.start.y);
        self.check_inside(grid, [run.start, end], run.span.clone())
    }

    fn check_inside(
        self,
        grid: &Grid,
        ends: [Point; 2],
        span: Range<usize>,
    ) -> Result<(), ReadError> {
        ends.into_iter().try_for_each(|end| grid.check_inside(end)).map_err(|error| {
            ReadError::new(span, error.to_string(), "check the pattern's size and its `Pos=`")
        })
    }
}
