//! Solutions of the ant kata that share no code with the engine.

use std::collections::BTreeSet;

const HEADINGS: &str = "NESW";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    Mirrored,
    /// It reads and writes the matrix by columns.
    MatrixTransposed,
    /// It reads and writes the ant's place as row and column.
    PlaceTransposed,
    MovesBeforeTurning,
    /// This starting heading is read as the next one.
    HeadingMisread(usize),
    OneDigitSteps,
    NeverGrows,
}

/// Which part of the grid is printed.
#[derive(Clone, Copy, Debug)]
pub enum Window {
    Grown,
    Padded,
    BlackCells,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub window: Window,
    /// Whether the ant's place is given in the input's coordinates.
    pub absolute: bool,
    pub write: fn(&str, &[Vec<u8>], &str) -> String,
}

pub const PLAIN: Style = Style {
    window: Window::Grown,
    absolute: false,
    write: |_, rows, ant| format!("{rows:?}\n{ant}\n"),
};

pub const STYLES: [Style; 10] = [
    Style { absolute: true, ..PLAIN },
    Style { window: Window::Padded, ..PLAIN },
    Style { window: Window::Padded, absolute: true, ..PLAIN },
    Style { window: Window::BlackCells, ..PLAIN },
    Style { window: Window::BlackCells, absolute: true, ..PLAIN },
    Style {
        write: |input, rows, ant| format!("{input}Ant: {ant}\r\nGrid: {rows:#?}\r\n"),
        ..PLAIN
    },
    Style { write: |input, rows, ant| format!("{input}{}{ant}\n", lines(rows, " ")), ..PLAIN },
    Style { write: |_, rows, ant| format!("Matriz:\n{}Hormiga: {ant}", lines(rows, "")), ..PLAIN },
    Style {
        write: |_, rows, ant| lines(rows, "").replace('0', ".").replace('1', "#") + ant,
        ..PLAIN
    },
    Style {
        write: |_, rows, ant| {
            let matrix = format!("{rows:?}").replace('0', "False").replace('1', "True");
            format!("({matrix}, ({}))", ant.replace(' ', ", ").to_lowercase())
        },
        ..PLAIN
    },
];

fn lines(rows: &[Vec<u8>], gap: &str) -> String {
    let line = |row: &Vec<u8>| row.iter().map(u8::to_string).collect::<Vec<_>>().join(gap) + "\n";
    rows.iter().map(line).collect()
}

/// The output, or `None` for a crash.
pub fn answer(input: &str, bug: Option<Bug>, style: Style) -> Option<String> {
    let has = |suspect| bug == Some(suspect);
    let swapped = |suspect, (a, b): (i64, i64)| if has(suspect) { (b, a) } else { (a, b) };
    let [matrix, ant, steps] = input.lines().collect::<Vec<_>>().try_into().ok()?;
    let matrix: Vec<Vec<u8>> = serde_json::from_str(matrix).ok()?;
    let mut known = BTreeSet::new();
    let mut black = BTreeSet::new();
    for (y, row) in (0..).zip(&matrix) {
        for (x, &colour) in (0..).zip(row) {
            let cell = swapped(Bug::MatrixTransposed, (x, y));
            known.insert(cell);
            black.extend((colour == 1).then_some(cell));
        }
    }
    let words: Vec<&str> = ant.split(' ').collect();
    let mut at = swapped(Bug::PlaceTransposed, (words[0].parse().ok()?, words[1].parse().ok()?));
    let mut heading = HEADINGS.find(words[2])?;
    heading = (heading + usize::from(has(Bug::HeadingMisread(heading)))) % 4;
    for _ in 0..if has(Bug::OneDigitSteps) { &steps[..1] } else { steps }.parse().ok()? {
        let was_white = !black.remove(&at) && black.insert(at);
        let turned = (heading + if was_white != has(Bug::Mirrored) { 1 } else { 3 }) % 4;
        let way = if has(Bug::MovesBeforeTurning) { heading } else { turned };
        (at, heading) = ((at.0 + [0, 1, 0, -1][way], at.1 + [-1, 0, 1, 0][way]), turned);
        if known.insert(at) && has(Bug::NeverGrows) {
            return None;
        }
    }
    let (shown, margin) = match style.window {
        Window::BlackCells if !black.is_empty() => (&black, 0),
        Window::Padded => (&known, 2),
        _ => (&known, 0),
    };
    let span = |pick: fn(&(i64, i64)) -> i64| {
        Some(shown.iter().map(pick).min()? - margin..=shown.iter().map(pick).max()? + margin)
    };
    let (mut xs, mut ys) = (span(|cell| cell.0)?, span(|cell| cell.1)?);
    if !style.absolute {
        at = (at.0 - xs.start(), at.1 - ys.start());
    }
    if has(Bug::MatrixTransposed) {
        (xs, ys) = (ys, xs);
    }
    let colour = |x, y| u8::from(black.contains(&swapped(Bug::MatrixTransposed, (x, y))));
    let rows: Vec<Vec<u8>> = ys.map(|y| xs.clone().map(|x| colour(x, y)).collect()).collect();
    let (x, y) = swapped(Bug::PlaceTransposed, at);
    Some((style.write)(input, &rows, &format!("{x} {y} {}", &HEADINGS[heading..=heading])))
}
