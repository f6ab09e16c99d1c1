//! Reads the cells of one row of an ant's matrix.

use crate::katas::input::reading::is_separator;
use crate::katas::input::{INPUT_MATRIX, Result, Snippet};
use crate::language::message;

/// How a row is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// `[0, 1, 0]`, in a list of lists.
    List,
    /// `0 1 0` or `010`.
    Plain,
    /// `. # .` or `.#.`
    Drawn,
}

/// A row's cells. They are all set apart in the same way, or else two rows may have run together.
pub fn cells(row: Snippet<'_>, style: Style) -> Box<dyn Iterator<Item = Result<Snippet<'_>>> + '_> {
    let words = (row.lines())
        .map(move |line| if style == Style::Drawn { line } else { line.before_comment() })
        .flat_map(|line| line.text.split(is_separator))
        .filter(|word| !word.is_empty())
        .map(move |word| row.part(word));
    let mut sample = words.clone();
    if let (Some(word), None) = (sample.next(), sample.next())
        && (style == Style::Drawn
            || style == Style::Plain && word.text.bytes().all(|byte| byte.is_ascii_digit()))
    {
        return Box::new(word.text.char_indices().map(move |(at, _)| Ok(word.character_at(at))));
    }
    let (mut previous, mut usual) = (None, None);
    Box::new(words.map(move |word| {
        let Some(gap) = previous.replace(word).map(|previous| row.between(previous, word)) else {
            return Ok(word);
        };
        let marks = (gap.lines().map(Snippet::before_comment))
            .flat_map(|line| line.text.matches([';', '|', ']', ')', '}']))
            .count();
        if *usual.get_or_insert(marks) == marks {
            return Ok(word);
        }
        let (message, help) =
            (message!(ant_rows_run_together), message!(ant_rows_run_together.help));
        Err(gap
            .error(INPUT_MATRIX, message, message!(ant_rows_run_together.label))
            .help(help)
            .into())
    }))
}

pub fn colour(cell: Snippet, style: Style) -> Result<u8> {
    if style == Style::Drawn {
        let colour = [".", "#"].iter().position(|&symbol| symbol == cell.text);
        return colour.map(|colour| colour as u8).ok_or_else(|| {
            let message = message!(ant_input_colour, text = cell.quoted());
            let help = message!(ant_input_colour.drawn_help);
            cell.error(INPUT_MATRIX, message, message!(ant_input_colour.drawn)).help(help).into()
        });
    }
    let is = |digit, word| cell.text == digit || cell.text.eq_ignore_ascii_case(word);
    if is("0", "false") {
        Ok(0)
    } else if is("1", "true") {
        Ok(1)
    } else {
        let message = message!(ant_input_colour, text = cell.quoted());
        let help = message!(ant_input_colour.digits_help);
        Err(cell.error(INPUT_MATRIX, message, message!(ant_input_colour.digits)).help(help).into())
    }
}
