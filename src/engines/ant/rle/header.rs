//! The lines of an RLE file that come before its cells.

use std::ops::Range;

use super::{RULE_COMMENT, check_values, golly_origin, name};
use crate::engines::Point;
use crate::engines::ant::{Grid, MAX_STEPS, ReadError, Rect, Rule, Size};
use crate::language::{Key, Message, ToMessage, key, message};
use crate::text::is_invisible;

const HEADER: Key = key!(rle_header.help);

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

    pub fn error_at(self, part: &str, message: impl Into<Message>, hint: Key) -> ReadError {
        ReadError::new(self.span(part), message, hint)
    }

    /// Moves an error in a part of the text to its place in the whole.
    fn locate(self, part: &str, error: ReadError) -> ReadError {
        ReadError { span: self.span(&part[error.span]), ..error }
    }

    fn number<T: std::str::FromStr>(self, part: &str, hint: Key) -> Result<T, ReadError> {
        part.trim().parse().map_err(|_| self.error_at(part, message!(rle_header.bad_number), hint))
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
                return Err(self.error_at(line, message!(rle_macrocell), key!(rle_macrocell.help)));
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
        Err(self.error_at(&self.0[..0], message!(rle_header.no_pattern), HEADER))
    }

    fn position(self, fields: &str) -> Result<Option<Point>, ReadError> {
        const HINT: Key = key!(rle_position.help);
        let Some(pair) = fields.split_whitespace().find_map(|it| it.strip_prefix("Pos=")) else {
            return Ok(None);
        };
        let (x, y) = pair
            .split_once(',')
            .ok_or_else(|| self.error_at(pair, message!(rle_position), HINT))?;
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
            return Err(self.error_at(line, message!(rle_header.missing), HEADER));
        };
        let Some(rule) = field("rule") else {
            let message = message!(rle_no_rule);
            return Err(self.error_at(line, message, key!(rle_no_rule.help)));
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
        const HINT: Key = key!(rle_shape.help);
        let (name, edges) = text.split_once(':').map_or((text, None), |(a, b)| (a, Some(b)));
        let rule = match spelled.filter(|rule| name::of(rule).eq_ignore_ascii_case(name)) {
            Some(rule) => rule,
            None => name::parse(name).map_err(|error| self.locate(name, error))?,
        };
        check_values(&rule).map_err(|error| {
            self.error_at(name, error.to_message(), key!(rle_rule.too_big_help))
        })?;
        let mut grid = Grid::default();
        grid.set_rule(rule);
        let Some(edges) = edges else { return Ok(grid) };
        let refuse = |shape: Key| self.error_at(edges, message!(rle_shape, shape), HINT);
        let sides = match edges.chars().next().map(|letter| letter.to_ascii_uppercase()) {
            Some('T') if edges.contains(['+', '-']) => {
                return Err(refuse(key!(rle_shape.shifted_torus)));
            }
            Some('T') => &edges[1..],
            Some('P') => return Err(refuse(key!(rle_shape.plane))),
            Some('K') => return Err(refuse(key!(rle_shape.klein_bottle))),
            Some('C') => return Err(refuse(key!(rle_shape.cross_surface))),
            Some('S') => return Err(refuse(key!(rle_shape.sphere))),
            _ => return Err(refuse(key!(rle_shape.other))),
        };
        let (width, height) = sides.split_once(',').unwrap_or((sides, sides));
        let size = Size { width: self.number(width, HINT)?, height: self.number(height, HINT)? };
        if size.width == 0 || size.height == 0 {
            return Err(refuse(key!(rle_shape.tube)));
        }
        grid.set_size(Some(size))
            .map_err(|error| self.error_at(sides, error.to_message(), HINT))?;
        Ok(grid)
    }

    pub fn check_inside(
        self,
        grid: &Grid,
        ends: [Point; 2],
        span: Range<usize>,
    ) -> Result<(), ReadError> {
        ends.into_iter().try_for_each(|end| grid.check_inside(end)).map_err(|error| {
            ReadError::new(span, error.to_message(), message!(rle_position.outside))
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
