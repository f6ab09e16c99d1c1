//! The lines of an RLE file that come before its cells.

use std::ops::Range;

use super::{RULE_COMMENT, check_values, golly_origin, name};
use crate::engines::Point;
use crate::engines::ant::{Grid, MAX_STEPS, ReadError, Rect, Rule, Size};
use crate::text::is_invisible;

const HEADER: &str = "an RLE file starts like `x = 3, y = 2, rule = Langtons-Ant`";

pub struct Header<'a> {
    /// An empty grid with the file's rule and size.
    pub grid: Grid,
    /// The pattern's top-left cell.
    pub corner: Point,
    /// How many steps each ant has taken.
    pub generation: u64,
    /// The text of the cells.
    pub body: &'a str,
}

/// The whole text, from which each of its parts knows its place.
#[derive(Clone, Copy)]
pub struct File<'a>(pub &'a str);

impl<'a> File<'a> {
    pub fn span(self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.0.as_ptr().addr();
        start..start + part.len()
    }

    pub fn error_at(self, part: &str, message: impl Into<String>, hint: &str) -> ReadError {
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

    pub fn header(self) -> Result<Header<'a>, ReadError> {
        let (mut position, mut spelled, mut generation) = (None, None, 0);
        let lines = self.0.split(['\n', '\r']).map(|line| line.trim_matches(is_blank));
        for line in lines.filter(|line| !line.is_empty()) {
            if let Some(rule) = line.strip_prefix(RULE_COMMENT) {
                spelled = rule.parse().ok();
            } else if let Some(fields) = line.strip_prefix("#CXRLE") {
                position = self.position(fields)?.or(position);
                generation = generation_in(fields).unwrap_or(generation);
            } else if line.starts_with("[M2]") {
                return Err(self.error_at(
                    line,
                    "this is a macrocell file",
                    "save it from Golly as RLE",
                ));
            } else if !line.starts_with('#') {
                let (grid, corner) = self.settings(line, position, spelled)?;
                return Ok(Header {
                    grid,
                    corner,
                    generation,
                    body: &self.0[self.span(line).end..],
                });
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

    pub fn check_inside(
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

pub fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || is_invisible(symbol)
}

/// The number after `Gen=`. Golly also allows negative and larger ones, which no ant can have.
fn generation_in(fields: &str) -> Option<u64> {
    let number = fields.split_whitespace().find_map(|field| field.strip_prefix("Gen="))?;
    number.replace(',', "").parse().ok().filter(|&steps| steps <= MAX_STEPS)
}
