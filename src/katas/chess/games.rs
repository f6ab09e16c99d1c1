//! The statements that take a position or moves as a string.

use super::game::{Game, set_up};
use super::names::notation;
use super::possible;
use super::text_error::TextError;
use crate::diagnostic::Source;
use crate::engines::chess::{Board, Notation, Replay};
use crate::language::Language;
use crate::vm::prelude::*;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "set board FEN",
        about: key!(about_set_board),
        example: "set board \"8/8/8/r7/3b4/8/3n4/K7\"\nprint board.status  # checkmate",
        kind: Command(Rule::set_board, &[literal::<Position>(Rule::text)], |call| {
            let board = position(call.value(Rule::text), TextError::in_computed);
            set_up(call, board.map_err(|fault| fault.blame(Rule::text))?);
            Ok(())
        }),
    },
    Builtin {
        usage: "play MOVES",
        about: key!(about_play),
        example: "play \"1. f3 e5 2. g4 Qh4#\"\nprint board.status  # checkmate",
        kind: Command(Rule::play, &[literal::<Moves>(Rule::text)], play),
    },
    Builtin {
        usage: "set notation LANGUAGE",
        about: key!(about_set_notation),
        example: "set notation spanish\nplay \"Cf3\"\nprint board[F3]  # white knight",
        kind: Command(Rule::set_notation, &[literal::<Language>(Rule::language)], |call| {
            let language: Language = call.get(Rule::language)?;
            call.worlds_mut().context_mut::<Board>().notation = notation(language);
            Ok(())
        }),
    },
];

struct Position(Board);

impl FromValue<'_> for Position {
    fn from_value(value: &Value) -> Result<Position> {
        position(value, |error, _| error.in_string()).map(Position)
    }

    fn prepared(self) -> Option<Value> {
        Some(self.0.into())
    }
}

fn position(value: &Value, locate: fn(TextError, &str) -> Fault) -> Result<Board> {
    if let Some(board) = value.as_object::<Board>() {
        return Ok(Board::clone(board));
    }
    let text = text_of(value, key!(a_fen), "\"8/8/8/r7/3b4/8/3n4/K7 w\"")?;
    if ["start", "startpos"].iter().any(|name| name.eq_ignore_ascii_case(text.trim())) {
        return Ok(Board::start());
    }
    Board::from_fen(text).map_err(|error| locate(TextError::new(error, text), text))
}

/// A text whose words are all moves, though perhaps not legal ones.
struct Moves;

impl FromValue<'_> for Moves {
    fn from_value(value: &Value) -> Result<Moves> {
        let text = moves_text(value)?;
        Replay::check_syntax(text).map_err(|error| TextError::new(error, text).in_string())?;
        Ok(Moves)
    }
}

fn moves_text(value: &Value) -> Result<&str> {
    match value {
        Value::List(_) => {
            Err(value.is_not(key!(chess_moves)).help(message!(chess_moves.in_a_list)))
        }
        _ => text_of(value, key!(chess_moves), "\"1. e4 e5\""),
    }
}

fn text_of<'v>(value: &'v Value, wanted: Key, example: &str) -> Result<&'v str> {
    match value {
        Value::Text(_) => value.to(),
        _ => Err(value.is_not(wanted).help(message!(write_in_quotes, example))),
    }
}

fn play(call: &mut Call) -> Result<()> {
    let (text, before) = (moves_text(call.value(Rule::text))?, call.world::<Board>());
    let start = if before.pieces().next().is_none() { Board::start() } else { before.clone() };
    // A FEN tag replaces the board, and then it does not matter what was on it.
    if let Err(fault) = possible(&start) {
        let tagged = Replay::new(text, start.clone(), Notation::English);
        if tagged.is_ok_and(|game| *game.board() == start) {
            return Err(fault);
        }
    }
    let is_literal = call.is_literal(Rule::text);
    let game = Game::read(text, 0..text.len(), start, call.worlds().context::<Board>().notation)?;
    let game = game.and_then(Game::alone).map_err(|error| {
        if is_literal { error.in_string() } else { error.in_computed(text) }.blame(Rule::text)
    })?;
    let warning = game.misnumbering().map(|(warning, bytes, label)| match is_literal {
        true => warning.label(call.site.arguments[0].place.narrowed(bytes), label),
        false => {
            warning.label(call.span(Rule::text), "").in_file(Source::computed(text), bytes, label)
        }
    });
    if game.start != *before {
        set_up(call, game.start.clone());
    }
    warning.inspect(|warning| call.warn(warning));
    game.make_moves(call);
    Ok(())
}
