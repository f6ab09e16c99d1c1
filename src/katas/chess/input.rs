//! The `chess` format: a lone white king against a rook, a bishop and a knight.

use pest::Parser;

use crate::engines::chess::{self, Board, Colour, Role, Square, Status};
use crate::katas::input::{INPUT_SQUARES, Result, Snippet};

const SHAPE: &str = "write the squares of the king, rook, bishop and knight, as `A1 A5 D4 D2`";

/// The pieces in the kata's order, with the names that a table's header may give them.
const PIECES: [(Role, [&str; 2]); 4] = [
    (Role::King, ["king", "rey"]),
    (Role::Rook, ["rook", "torre"]),
    (Role::Bishop, ["bishop", "alfil"]),
    (Role::Knight, ["knight", "caballo"]),
];

#[derive(pest_derive::Parser)]
#[grammar = "grammar/inputs/common.pest"]
#[grammar = "grammar/inputs/chess.pest"]
struct Grammar;

/// Gives the kata's own words for each position, a line each.
pub fn solve(input: Snippet) -> Result<String> {
    input.check_comments()?;
    let mut order = PIECES.map(|(role, _)| role);
    let mut answer = String::new();
    for line in input.lines() {
        let words = words(line)?;
        if let Some(named) = header(&words) {
            order = named;
        } else if !words.is_empty() {
            answer += match board(&words, order)?.status().expect("white has a king") {
                Status::Checkmate => "jaque mate\n",
                Status::Check => "jaque\n",
                Status::Stalemate => "ahogado\n",
                Status::Safe => "sin jaque\n",
            };
        }
    }
    if answer.is_empty() { Err(input.lacks("position", SHAPE).into()) } else { Ok(answer) }
}

fn words(line: Snippet<'_>) -> Result<Vec<Snippet<'_>>> {
    let mut words = Vec::new();
    for pair in Grammar::parse(Rule::line, line.text).expect("every line matches").flatten() {
        match pair.as_rule() {
            Rule::label => line.matched(&pair).check_label()?,
            Rule::word => words.push(line.matched(&pair)),
            _ => {}
        }
    }
    Ok(words)
}

/// The order of the columns, if the line names each of the four pieces.
fn header(words: &[Snippet]) -> Option<[Role; 4]> {
    let role = |word: &Snippet| {
        let is_named =
            |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word.text));
        PIECES.iter().find(|(_, names)| is_named(names)).map(|&(role, _)| role)
    };
    let order: [Role; 4] = words.iter().map(role).collect::<Option<Vec<_>>>()?.try_into().ok()?;
    PIECES.iter().all(|(role, _)| order.contains(role)).then_some(order)
}

fn board(words: &[Snippet], order: [Role; 4]) -> Result<Board> {
    let mut board = Board::default();
    for (word, role) in words.iter().zip(order) {
        let square = Square::from_name(word.text).ok_or_else(|| {
            let message = format!("{} is not a square", word.quoted());
            word.error(INPUT_SQUARES, message, "expected A1 to H8").help(SHAPE)
        })?;
        let colour = if role == Role::King { Colour::White } else { Colour::Black };
        if board.place(chess::Piece { colour, role }, square).is_err() {
            let (first, other) = (words.iter().zip(order))
                .find(|(other, _)| Square::from_name(other.text) == Some(square))
                .expect("only a square that is taken refuses these pieces");
            let message = format!("the {other} and the {role} are both on {square}");
            let error = (word.error(INPUT_SQUARES, message, &format!("the {role}")))
                .label(first.span(), format!("the {other}"));
            return Err(error.help("give each piece a square of its own").into());
        }
    }
    let error = match words {
        [_, _, _, _] => return Ok(board),
        [_, _, _, _, extra, ..] => {
            let message = format!("{} follows the four squares", extra.quoted());
            extra.error(INPUT_SQUARES, message, "one too many")
        }
        _ => {
            let message = format!("the {}'s square is missing", order[words.len()]);
            words[words.len() - 1].error(INPUT_SQUARES, message, "expected a square after this")
        }
    };
    Err(error.help(SHAPE).into())
}
