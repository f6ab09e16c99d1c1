//! Reads a rover input: the plateau, and then one rover at a time.

use super::Letters;
use super::line::Line;
use crate::diagnostic::Diagnostic;
use crate::engines::rover::{Command, Size};
use crate::engines::{Heading, Point};
use crate::katas::input::reading::is_separator;
use crate::katas::input::{
    ANOTHER_KATA, INPUT_HEADING, INPUT_NUMBER, MISPLACED_LINE, Result, Snippet,
};
use crate::language::{Key, Message, ToMessage, key, message};

const SHAPE: Key = key!(rover_input.help);

/// A rover's start and its commands.
pub struct Landing<'a> {
    pub place: Snippet<'a>,
    pub position: Point,
    pub heading: Heading,
    pub commands: Vec<Command>,
}

/// An input that is being read.
pub struct Mission<'a> {
    /// The plateau's size, and the text that gave it.
    pub plateau: Option<(Size, Snippet<'a>)>,
    letters: &'a Letters,
    lines: Box<dyn Iterator<Item = Result<Line<'a>>> + 'a>,
    next: Option<Line<'a>>,
    /// The position of the first rover that was given no commands.
    idle: Option<Snippet<'a>>,
}

impl<'a> Mission<'a> {
    pub fn read(input: Snippet<'a>, letters: &'a Letters) -> Result<Mission<'a>> {
        let lines = input.lines().flat_map(Line::all_in);
        let mut mission =
            Mission { plateau: None, letters, lines: Box::new(lines), next: None, idle: None };
        mission.advance()?;
        if let Some(Line { point: Some((corner, text)), heading: None, .. }) = mission.next {
            let size = Size::up_to(corner).map_err(|error| {
                let help = message!(rover_input.corner);
                text.error(INPUT_NUMBER, error.to_message(), message!(input_number.negative))
                    .help(help)
            })?;
            mission.plateau = Some((size, text));
            mission.advance()?;
        }
        if mission.next.is_none() {
            Err(input.lacks(key!(rover_input.missing), SHAPE).into())
        } else {
            Ok(mission)
        }
    }

    pub fn next_rover(&mut self) -> Result<Option<Landing<'a>>> {
        let Some(line) = self.advance()? else { return Ok(None) };
        let (Some((position, place)), Some(heading)) = (line.point, line.heading) else {
            return Err(self.misplaced(&line).into());
        };
        let heading = heading.heading()?;
        let commands = match (line.commands, &self.next) {
            (Some(row), _) => self.letters.read(row)?,
            (None, &Some(Line { label, point: None, commands: Some(row), .. })) => {
                self.check_owner(line.label, label)?;
                let commands = self.letters.read(row)?;
                self.advance()?;
                commands
            }
            (None, _) => {
                self.idle.get_or_insert(place);
                Vec::new()
            }
        };
        Ok(Some(Landing { place, position, heading, commands }))
    }

    fn advance(&mut self) -> Result<Option<Line<'a>>> {
        Ok(std::mem::replace(&mut self.next, self.lines.next().transpose()?))
    }

    /// Refuses commands whose label is no label, or is that of another rover.
    fn check_owner(&self, landing: Option<Snippet>, commands: Option<Snippet>) -> Result<()> {
        let Some(commands) = commands else { return Ok(()) };
        let name = commands.part(&commands.text[..commands.text.len() - 1]);
        if name.text.len() > 1 && self.letters.read(name).is_ok() {
            self.letters.read(commands)?;
        }
        let digits = |label: Snippet| label.text.replace(|c: char| !c.is_ascii_digit(), "");
        match landing.map(|landing| (landing, digits(landing), digits(commands))) {
            Some((landing, one, other)) if one != other && !one.is_empty() && !other.is_empty() => {
                let message = message!(rover_input_owner);
                let error = (commands.error(MISPLACED_LINE, message, message!(input_label.label)))
                    .label(landing.span(), message!(rover_input_owner.other));
                Err(error.help(message!(rover_input_owner.help)).into())
            }
            _ => Ok(()),
        }
    }

    /// The complaint about a line that stands where a rover's position should.
    fn misplaced(&self, line: &Line) -> Diagnostic {
        if let Some((_, text)) = line.point {
            let label = message!(rover_input_no_heading.label);
            return (text.error(INPUT_HEADING, message!(rover_input_no_heading), label))
                .help(message!(rover_input_no_heading.help));
        }
        let text = line.commands.expect("a line without a point has commands").trim();
        let first_word = text.text.split_whitespace().next().unwrap_or_default();
        if first_word.eq_ignore_ascii_case("place") {
            let message = message!(toy_robot);
            return text
                .part(first_word)
                .error(ANOTHER_KATA, message, message!(toy_robot.label))
                .help(SHAPE);
        }
        let error =
            |message: Message| text.error(MISPLACED_LINE, message, message!(rover_input.label));
        if self.letters.read(text).is_ok() {
            let error = error(message!(rover_input_no_rover));
            return match self.idle {
                Some(idle) => (error.label(idle.span(), message!(rover_input_no_rover.idle)))
                    .help(message!(rover_input_no_rover.idle_help)),
                None => error.help(message!(rover_input_no_rover.help)),
            };
        }
        match sides(text.text).filter(|_| self.plateau.is_none()) {
            Some((x, y)) => {
                error(message!(rover_input.unclear_size, text = text.quoted())).help(message!(
                    rover_input.unclear_size_help,
                    last_x = x - 1,
                    last_y = y - 1,
                    x,
                    y,
                    width = x + 1,
                    height = y + 1
                ))
            }
            None => error(message!(rover_input.unknown_line, text = text.quoted())).help(SHAPE),
        }
    }
}

/// The two numbers of a size such as `5x4`.
fn sides(text: &str) -> Option<(u64, u64)> {
    let side = |side: &str| side.trim_matches(is_separator).parse().ok().filter(|&n: &i64| n > 0);
    let (width, height) = text.split_once(['x', 'X', '×', '*']).or(text.split_once(" by "))?;
    Some((side(width)?.unsigned_abs(), side(height)?.unsigned_abs()))
}
