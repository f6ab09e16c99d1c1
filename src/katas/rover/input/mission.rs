//! Reads a rover input: the plateau, and then one rover at a time.

use pest::Parser;

use super::Letters;
use crate::diagnostic::Diagnostic;
use crate::engines::rover::{Command, Size};
use crate::engines::{Heading, Point};
use crate::katas::input::{
    ANOTHER_KATA, INPUT_HEADING, INPUT_NUMBER, MISPLACED_LINE, Piece, Result,
};

const SHAPE: &str =
    "write the top-right cell, as `5 5`, and then for each rover `1 2 N` and a line of commands";

#[derive(pest_derive::Parser)]
#[grammar = "grammar/inputs/common.pest"]
#[grammar = "grammar/inputs/rover.pest"]
struct Grammar;

/// A rover's start and its commands.
pub struct Landing<'a> {
    pub place: Piece<'a>,
    pub position: Point,
    pub heading: Heading,
    pub commands: Vec<Command>,
}

/// An input that is being read.
pub struct Mission<'a> {
    /// The plateau's size, and the text that gave it.
    pub plateau: Option<(Size, Piece<'a>)>,
    letters: &'a Letters,
    lines: Box<dyn Iterator<Item = Result<Line<'a>>> + 'a>,
    next: Option<Line<'a>>,
}

impl<'a> Mission<'a> {
    pub fn read(input: Piece<'a>, letters: &'a Letters) -> Result<Mission<'a>> {
        let lines = input.lines().filter_map(|line| Line::read(line).transpose());
        let mut mission = Mission { plateau: None, letters, lines: Box::new(lines), next: None };
        mission.advance()?;
        if let Some(Line { point: Some((corner, text)), heading: None, .. }) = mission.next {
            let size = Size::up_to(corner).map_err(|error| {
                let help = "the first line is the top-right cell, and the bottom-left one is `0 0`";
                text.error(INPUT_NUMBER, error.to_string(), "negative").help(help)
            })?;
            mission.plateau = Some((size, text));
            mission.advance()?;
        }
        if mission.next.is_none() { Err(input.lacks("rover", SHAPE).into()) } else { Ok(mission) }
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
            (None, _) => Vec::new(),
        };
        Ok(Some(Landing { place, position, heading, commands }))
    }

    fn advance(&mut self) -> Result<Option<Line<'a>>> {
        Ok(std::mem::replace(&mut self.next, self.lines.next().transpose()?))
    }

    /// Refuses commands whose label is no label, or is that of another rover.
    fn check_owner(&self, landing: Option<Piece>, commands: Option<Piece>) -> Result<()> {
        let Some(commands) = commands else { return Ok(()) };
        let name = commands.part(&commands.text[..commands.text.len() - 1]);
        if name.text.len() > 1 && self.letters.read(name).is_ok() {
            self.letters.read(commands)?;
        }
        let digits = |label: Piece| label.text.replace(|c: char| !c.is_ascii_digit(), "");
        match landing.map(|landing| (landing, digits(landing), digits(commands))) {
            Some((landing, one, other)) if one != other && !one.is_empty() && !other.is_empty() => {
                let message = "these commands are labelled for another rover";
                let error = (commands.error(MISPLACED_LINE, message, "this label"))
                    .label(landing.span(), "follows this one");
                Err(error.help("put each rover's commands straight after its position").into())
            }
            _ => Ok(()),
        }
    }

    /// The complaint about a line that stands where a rover's position should.
    fn misplaced(&self, line: &Line) -> Diagnostic {
        if let Some((_, text)) = line.point {
            let label = "expected N, E, S or W after this";
            return (text.error(INPUT_HEADING, "this position has no heading", label))
                .help("write a rover as `1 2 N`; only the first line can be a plateau's size");
        }
        let text = line.commands.expect("a line without a point has commands").trim();
        let first_word = text.text.split_whitespace().next().unwrap_or_default();
        if first_word.eq_ignore_ascii_case("place") {
            let message = "this is the input of another kata, the toy robot";
            return text.part(first_word).error(ANOTHER_KATA, message, "its command").help(SHAPE);
        }
        let (message, help) = if self.letters.read(text).is_ok() {
            let help = "put a position such as `1 2 N` before them, or join them to the line above";
            ("these commands have no rover".to_owned(), help)
        } else if self.plateau.is_none() && is_product(text.text) {
            let help = "write the top-right cell: `4 4` for 5 by 5 cells, or `5 5` for 6 by 6";
            (format!("{} could be a number of cells or a corner", text.quoted()), help)
        } else {
            (format!("{} is neither a plateau's size nor a rover's position", text.quoted()), SHAPE)
        };
        text.error(MISPLACED_LINE, message, "expected a position").help(help)
    }
}

/// Whether the text is like `5x5`.
fn is_product(text: &str) -> bool {
    let is_number = |side: &str| side.trim().parse::<u64>().is_ok();
    text.split_once(['x', 'X', '×'])
        .is_some_and(|(left, right)| is_number(left) && is_number(right))
}

/// What a line holds. It has a point, or commands, or both.
#[derive(Default)]
struct Line<'a> {
    label: Option<Piece<'a>>,
    point: Option<(Point, Piece<'a>)>,
    heading: Option<Piece<'a>>,
    commands: Option<Piece<'a>>,
}

impl<'a> Line<'a> {
    fn read(text: Piece<'a>) -> Result<Option<Line<'a>>> {
        let text = text.before_comment();
        // A long row of commands looks like the start of a label all the way to its end.
        let may_have_label = text.text.contains(':') || text.text.contains('=');
        let rule = if may_have_label { Rule::labelled_line } else { Rule::line };
        let mut line = Line::default();
        for pair in Grammar::parse(rule, text.text).expect("every line matches").flatten() {
            let piece = text.matched(&pair);
            match pair.as_rule() {
                Rule::label => line.label = piece.check_label().map(|()| Some(piece))?,
                Rule::point => line.point = Some((text.point(pair)?, piece)),
                Rule::word => line.heading = Some(piece),
                Rule::commands => {
                    line.commands = Some(text.part(&text.text[pair.as_span().start()..]))
                }
                _ => {}
            }
        }
        Ok((line.point.is_some() || line.commands.is_some()).then_some(line))
    }
}
