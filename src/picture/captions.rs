//! Wording that several kinds of picture share.

use crate::geometry::{Heading, Point};
use crate::language::{Language, key, message};
use crate::picture::Camera;
use crate::picture::window::{Extent, Window};

/// A scene describes this many rovers or ants, and counts the rest.
pub const MAX_DESCRIBED: usize = 6;

/// A picture with more cells than this is not read out cell by cell.
const MAX_READ_OUT: usize = 400;

/// A number with its digits in threes, once it has more than four.
pub fn grouped(number: impl Into<u128>, language: Language) -> String {
    let mut digits = number.into().to_string();
    if digits.len() > 4 {
        for at in (1..digits.len() - 2).rev().step_by(3) {
            digits.insert_str(at, key!(thousands_separator).text(language));
        }
    }
    digits
}

pub fn black_cells(count: u128, language: Language) -> String {
    message!(black_cells, count = grouped(count, language)).text(language)
}

/// The number in each cell of a window, for a screen reader, or only its size if they are too many.
pub fn rows_in_words(
    window: &Window,
    numbers: impl Iterator<Item = Option<i64>>,
    camera: &Camera,
) -> Vec<String> {
    let language = camera.language;
    let (Extent { min: [left, top], .. }, [width, height]) = (window.extent, window.extent.sides());
    let size = message!(read_out.size, width, height, left, top).text(language);
    if !camera.reads_cells || window.block > 1 || window.columns * window.rows > MAX_READ_OUT {
        return vec![size];
    }
    let blank = || key!(read_out.blank).text(language).to_owned();
    let words: Vec<_> =
        numbers.map(|number| number.map_or_else(blank, |n| n.to_string())).collect();
    let row = |(y, words): (i128, &[String])| {
        let words = words.join(" ");
        message!(read_out.row, y, words).text(language)
    };
    [size].into_iter().chain((top..).zip(words.chunks(window.columns)).map(row)).collect()
}

/// Where a rover or an ant stands, for a screen reader.
pub fn whereabouts(
    name: &str,
    Point { x, y }: Point,
    heading: Heading,
    language: Language,
) -> String {
    message!(read_out.whereabouts, name, x, y, heading = heading.letter()).text(language)
}

/// `(1, 3) N`, as a rover or an ant prints.
pub fn pose(position: Point, heading: Heading, language: Language) -> String {
    let letter = key!(heading_letters).text(language).chars().nth(heading as usize);
    format!("{position} {}", letter.unwrap_or(heading.letter()))
}

pub fn arrow(heading: Heading) -> char {
    ['^', '>', 'v', '<'][heading as usize]
}

/// What one of `all` rovers or ants is called. Those without a name are known as in a script.
pub fn called(name: Option<&str>, kind: &str, index: usize, all: usize) -> String {
    match name {
        Some(name) => name.to_owned(),
        None if all == 1 => kind.to_owned(),
        None => format!("{kind}s[{index}]"),
    }
}

pub fn and_the_rest(all: usize, language: Language) -> Option<String> {
    let rest = all.checked_sub(MAX_DESCRIBED).filter(|rest| *rest > 0)?;
    let rest = grouped(rest as u64, language);
    Some(message!(and_the_rest, rest).text(language))
}

/// Says so if a window leaves out a part of the world, or scales it down. `down` is as for
/// [`Window::layout`].
pub fn window_notes(window: &Window, world: Extent, down: i128, language: Language) -> Vec<String> {
    let mut notes = Vec::new();
    if !window.extent.covers(world) {
        let Extent { min: [left, top], max: [right, bottom] } = window.extent;
        let (low, high) = ((top * down).min(bottom * down), (top * down).max(bottom * down));
        let [width, height] = world.sides().map(|side| grouped(side as u128, language));
        notes.push(message!(picture_window, width, height, left, right, low, high).text(language));
    }
    if window.block > 1 {
        let side = grouped(window.block as u128, language);
        notes.push(message!(picture_scaled_down, side).text(language));
    }
    notes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_numbers_are_grouped_from_the_right() {
        let english =
            [0_u64, 9977, 12_000, 123_456, 1_234_567].map(|n| grouped(n, Language::English));
        assert_eq!(english, ["0", "9977", "12,000", "123,456", "1,234,567"]);
        assert_eq!(grouped(12_000_u64, Language::Spanish), "12 000");
    }
}
