//! A grid as an RLE file.

use std::collections::BTreeMap;

use super::{
    MAX_RLE_BYTES, MAX_RLE_CELLS, RULE_COMMENT, ant_value, check_values, golly_origin, name,
};
use crate::engines::Point;
use crate::engines::ant::{Ant, Error, Grid, Rect, Size};

/// The format's own limit on the length of a line of cells.
const LINE_LENGTH: usize = 70;

impl Grid {
    /// The cells, ants, rule and size as an RLE file for Golly. Names and step counts are left out.
    ///
    /// # Errors
    /// If the pattern or its rule is too big for the format, two ants share a cell, or a cell has
    /// a colour that the rule lacks.
    pub fn to_rle(&self) -> Result<String, Error> {
        self.write_rle(0)
    }

    /// As [`to_rle`](Self::to_rle), with `Gen=` if all ants have taken the same number of steps.
    pub(crate) fn to_rle_with_steps(&self) -> Result<String, Error> {
        let mut steps = self.ants().iter().map(Ant::steps);
        self.write_rle(steps.next().filter(|&first| steps.all(|it| it == first)).unwrap_or(0))
    }

    fn write_rle(&self, generation: u64) -> Result<String, Error> {
        let rule = self.rule();
        check_values(rule)?;
        let too_big = Error::TooBigForRle(self.count());
        if self.count() > MAX_RLE_CELLS.into() {
            return Err(too_big);
        }
        self.check_colours()?;

        let mut ants = BTreeMap::new();
        for ant in self.ants() {
            let at = ant.position();
            let value = ant_value(rule, self.colour(at), ant.state(), ant.heading());
            if ants.insert(at, value as u8).is_some() {
                return Err(Error::SharedCell(at));
            }
        }
        let mut cells = self.universe.cells.clone();
        ants.into_iter().for_each(|(at, value)| cells.paint(at, value, 0));

        let corner = self.bounds().map_or(Point::default(), |bounds| bounds.min);
        let mut runs = Runs {
            text: self.header(corner, generation),
            line: 0,
            corner,
            next: corner,
            run: (0, 0),
        };
        cells.to_tree().scan(&mut |point, value| {
            runs.cell(point, value);
            if runs.text.len() > MAX_RLE_BYTES { Err(too_big.clone()) } else { Ok(()) }
        })?;
        runs.end_run();
        runs.write(1, b"!\n");
        if runs.text.len() > MAX_RLE_BYTES { Err(too_big) } else { Ok(runs.text) }
    }

    fn header(&self, corner: Point, generation: u64) -> String {
        let origin = golly_origin(self.size());
        let mut header = format!("#CXRLE Pos={},{}", corner.x + origin.x, corner.y + origin.y);
        if generation > 0 {
            header += &format!(" Gen={generation}");
        }
        header.push('\n');
        let name = name::of(self.rule());
        if name::parse(&name).as_ref() != Ok(self.rule()) {
            header += &format!("{RULE_COMMENT}{}\n", self.rule());
        }
        let Size { width, height } = self.bounds().map_or(Size { width: 0, height: 0 }, Rect::size);
        let torus = self.size().map(|size| format!(":T{},{}", size.width, size.height));
        header + &format!("x = {width}, y = {height}, rule = {name}{}\n", torus.unwrap_or_default())
    }
}

struct Runs {
    text: String,
    /// The length of the last line.
    line: usize,
    corner: Point,
    /// The cell after the last one seen.
    next: Point,
    /// The length and value of the run that is not yet written.
    run: (u64, u8),
}

impl Runs {
    fn cell(&mut self, point: Point, value: u8) {
        if point != self.next || value != self.run.1 {
            self.end_run();
            let from = if point.y == self.next.y { self.next.x } else { self.corner.x };
            self.write(point.y.abs_diff(self.next.y), b"$");
            self.write(point.x.abs_diff(from), b".");
        }
        self.run = (self.run.0 + 1, value);
        self.next = Point::new(point.x + 1, point.y);
    }

    fn end_run(&mut self) {
        let (length, value) = std::mem::take(&mut self.run);
        let Some(index) = value.checked_sub(1) else { return };
        let letters = [b'o' + index / 24, b'A' + index % 24];
        self.write(length, &letters[usize::from(index < 24)..]);
    }

    fn write(&mut self, times: u64, symbol: &[u8]) {
        let count = match times {
            0 => return,
            1 => String::new(),
            _ => times.to_string(),
        };
        let length = count.len() + symbol.len();
        if self.line + length > LINE_LENGTH {
            self.text.push('\n');
            self.line = 0;
        }
        self.text.push_str(&count);
        self.text.extend(symbol.iter().copied().map(char::from));
        self.line += length;
    }
}
