//! The `chess` format: a lone white king against a rook, a bishop and a knight.

use pest::Parser;

use crate::engines::chess::{self, Board, Colour, Role, Square, Status};
use crate::katas::input::{INPUT_SQUARES, Result, Snippet};
use crate::language::{Key, key, message};

const SHAPE: Key = key!(chess_input.help);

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
    if answer.is_empty() {
        Err(input.lacks(key!(chess_input.missing), SHAPE).into())
    } else {
        Ok(answer)
    }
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
            let message = message!(not_a_square, value = word.quoted());
            word.error(INPUT_SQUARES, message, message!(chess_input.not_a_square)).help(SHAPE)
        })?;
        let colour = if role == Role::King { Colour::White } else { Colour::Black };
        if board.place(chess::Piece { colour, role }, square).is_err() {
            let (first, other) = (words.iter().zip(order))
                .find(|(other, _)| Square::from_name(other.text) == Some(square))
                .expect("only a square that is taken refuses these pieces");
            let (other, role) = (other.definite(), role.definite());
            let message = message!(chess_input.shared_square, first = other, second = role, square);
            let error = word.error(INPUT_SQUARES, message, role).label(first.span(), other);
            return Err(error.help(message!(chess_input.shared_square_help)).into());
        }
    }
    let error = match words {
        [_, _, _, _] => return Ok(board),
        [_, _, _, _, extra, ..] => {
            let message = message!(chess_input.too_many, text = extra.quoted());
            extra.error(INPUT_SQUARES, message, message!(chess_input.too_many_label))
        }
        _ => {
            let message = message!(chess_input.too_few, role = order[words.len()]);
            words[words.len() - 1].error(
                INPUT_SQUARES,
                message,
                message!(chess_input.too_few_label),
            )
        }
    };
    Err(error.help(SHAPE).into())
}
