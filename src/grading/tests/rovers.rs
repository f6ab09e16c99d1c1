//! Solutions of the rover and martian katas that share no code with the engine.

use std::collections::HashSet;

const HEADINGS: &str = "NESW";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    /// This starting heading is read as the next one.
    HeadingMisread(usize),
    TopRowUnreachable,
    RightColumnUnreachable,
    SidesSwapped,
    SizeFixedAtFive,
    OneDigitPositions,
    OneDigitSize,
    /// It crashes on fewer than two rovers, and ignores a third.
    ExactlyTwoRovers,
    AtMostTwoRovers,
    /// From this heading, this command turns the other way.
    WrongTurn(usize, char),
    ScentPerDirection,
    NoScent,
    ScentEverywhere,
    ObeysWhenLost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    Skip,
    Stop,
    Abort,
    Wrap,
    DriveOff,
    /// It has walls at the south and west only.
    HalfWalled,
    Cliff,
}

/// Writes a rover's line from its number, its start, and the three words of its end.
pub type Style = fn(usize, &str, [&str; 3]) -> String;

pub const PLAIN: Style = |_, _, [x, y, heading]| format!("{x} {y} {heading}");

pub const STYLES: [Style; 9] = [
    |n, _, [x, y, h]| format!("Rover{n}: {x} {y} {h}"),
    |_, _, [x, y, h]| format!("Enter a position (e.g. 1 2 N): Final Position {x} {y} {h}"),
    |_, _, [x, y, h]| format!("({x}, {y}, {h})"),
    |_, start, [x, y, h]| format!("{start}\nmoving...\n{x} {y} {h}"),
    |_, _, [x, y, h]| format!("{x} {y} {}", h.to_lowercase()),
    |_, _, [x, y, h]| format!("\x1b[32m{x}\x1b[0m:{y}:{h}"),
    |_, _, [x, y, h]| format!(r#"{{"x": {x}, "y": {y}, "heading": "{h}"}}"#),
    |n, _, [x, y, h]| {
        let word = ["norte", "este", "sur", "oeste"][HEADINGS.find(h).unwrap()];
        format!("El robot {n} está en ({x}, {y}) mirando al {word}")
    },
    |_, _, [x, y, h]| format!("{x} {y} {}", h.replace('W', "O")),
];

/// The output, or `None` for a crash.
pub fn answer(input: &str, edge: Edge, bug: Option<Bug>, style: Style) -> Option<String> {
    let has = |suspect| bug == Some(suspect);
    let number = |word: &str, cut| if has(cut) { &word[..1] } else { word }.parse::<i64>().ok();
    let lines: Vec<&str> = input.lines().filter_map(|line| line.split(':').next_back()).collect();
    let (right, top) = lines[0].split_once(' ')?;
    let (right, top) = (number(right, Bug::OneDigitSize)?, number(top, Bug::OneDigitSize)?);
    let (right, top) = match bug {
        Some(Bug::TopRowUnreachable) => (right, top - 1),
        Some(Bug::RightColumnUnreachable) => (right - 1, top),
        Some(Bug::SidesSwapped) => (top, right),
        Some(Bug::SizeFixedAtFive) => (5, 5),
        _ => (right, top),
    };
    let rovers = match bug {
        Some(Bug::ExactlyTwoRovers) => lines.get(1..5)?,
        Some(Bug::AtMostTwoRovers) => &lines[1..lines.len().min(5)],
        _ => &lines[1..],
    };
    let mut scents = HashSet::new();
    let mut output = String::new();
    for (index, rover) in rovers.chunks(2).enumerate() {
        let words: Vec<&str> = rover[0].split(' ').collect();
        let mut x = number(words[0], Bug::OneDigitPositions)?;
        let mut y = number(words[1], Bug::OneDigitPositions)?;
        let mut heading = HEADINGS.find(words[2])?;
        heading = (heading + usize::from(has(Bug::HeadingMisread(heading)))) % 4;
        let mut lost = false;
        for command in rover[1].chars() {
            if matches!(command, 'L' | 'R') {
                let is_right = (command == 'R') != has(Bug::WrongTurn(heading, command));
                heading = (heading + if is_right { 1 } else { 3 }) % 4;
                continue;
            }
            let (to_x, to_y) = (x + [0, 1, 0, -1][heading], y + [1, 0, -1, 0][heading]);
            let scent = match bug {
                Some(Bug::ScentPerDirection) => (x, y, heading),
                Some(Bug::ScentEverywhere) => (0, 0, 0),
                _ => (x, y, 0),
            };
            match edge {
                _ if (0..=right).contains(&to_x) && (0..=top).contains(&to_y) => {
                    (x, y) = (to_x, to_y)
                }
                Edge::Skip => {}
                Edge::Stop => break,
                Edge::Abort => return None,
                Edge::Wrap => (x, y) = (to_x.rem_euclid(right + 1), to_y.rem_euclid(top + 1)),
                Edge::DriveOff => (x, y) = (to_x, to_y),
                Edge::HalfWalled => (x, y) = (to_x.max(0), to_y.max(0)),
                Edge::Cliff => lost |= scents.insert(scent) || has(Bug::NoScent),
            }
            if lost && !has(Bug::ObeysWhenLost) {
                break;
            }
        }
        output += &style(
            index + 1,
            rover[0],
            [&x.to_string(), &y.to_string(), &HEADINGS[heading..=heading]],
        );
        output += if lost { " LOST\n" } else { "\n" };
    }
    Some(output)
}
