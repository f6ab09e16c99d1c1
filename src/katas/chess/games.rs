//! Positions and moves that come as text: FEN, SAN, UCI and PGN.

use std::ops::Range;

use super::BoardEdit;
use super::GAME;
use super::text_error::TextError;
use crate::diagnostic::Diagnostic;
use crate::engines::chess::{Board, Move, Notation, Replay};
use crate::language::Language;
use crate::vm::prelude::*;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "set board FEN",
        about: "Sets up the position of a FEN, of `\"start\"`, or of a board that was kept. Fields \
                may be left off the end of a FEN, and then mean `w - - 0 1`.",
        example: "set board \"8/8/8/r7/3b4/8/3n4/K7\"\nprint board.status  # checkmate",
        kind: Command(Rule::set_board, &[literal::<Position>(Rule::text)], |call| {
            let board = position(call.value(Rule::text), TextError::in_computed);
            set_up(call, board.map_err(|fault| fault.blame(Rule::text))?);
            Ok(())
        }),
    },
    Builtin {
        usage: "play MOVES",
        about: "Makes moves in SAN or UCI, all of them or none. Move numbers, comments, variations \
                and a result are passed over. On an empty board a game begins.",
        example: "play \"1. f3 e5 2. g4 Qh4#\"\nprint board.status  # checkmate",
        kind: Command(Rule::play, &[literal::<Moves>(Rule::text)], play),
    },
    Builtin {
        usage: "load board FILE",
        about: "Plays the first game of a PGN file, whose notation is always English. A file whose \
                name ends in `.fen` holds a FEN.",
        example: "fn result(file) {\n  load board file\n  return board.status\n}",
        kind: Command(Rule::load_board, &[literal::<String>(Rule::file)], load),
    },
    Builtin {
        usage: "set notation LANGUAGE",
        about: "Chooses the letters of the pieces in `play`, `board.moves` and `board.mate_in`: K, Q, \
                R, B and N for `english`, and R, D, T, A and C for `spanish`.",
        example: "set notation spanish\nplay \"Cf3\"\nprint board[F3]  # white knight",
        kind: Command(Rule::set_notation, &[literal::<Language>(Rule::language)], |call| {
            let language: Language = call.get(Rule::language)?;
            call.worlds_mut().context_mut::<Board>().notation =
                language.pick(Notation::English, Notation::Spanish);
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
    let text = text_of(value, "a FEN", "\"8/8/8/r7/3b4/8/3n4/K7 w\"")?;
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
        Value::List(_) => Err(value.is_not("moves").help("make it one string with `.join(\" \")`")),
        _ => text_of(value, "moves", "\"1. e4 e5\""),
    }
}

fn text_of<'v>(value: &'v Value, wanted: &str, example: &str) -> Result<&'v str> {
    match value {
        Value::Text(_) => value.to(),
        _ => Err(value.is_not(wanted).help(format!("write it in quotes, as in {example}"))),
    }
}

fn play(call: &mut Call) -> Result<()> {
    let (text, before) = (moves_text(call.value(Rule::text))?, call.world::<Board>());
    let start = if before.pieces().next().is_none() { Board::start() } else { before.clone() };
    let game = Game::read(text, start, call.worlds().context::<Board>().notation)?;
    let game = game.and_then(Game::alone).map_err(|error| match call.is_literal(Rule::text) {
        true => error.in_string(),
        false => error.in_computed(text),
    });
    let Game { start, moves, .. } = game.map_err(|fault| fault.blame(Rule::text))?;
    if start != *before {
        set_up(call, start);
    }
    make(call, moves);
    Ok(())
}

fn load(call: &mut Call) -> Result<()> {
    let file = call.load(Rule::file)?;
    let game = if file.name.to_lowercase().ends_with(".fen") {
        let start = Board::from_fen(&file.text).map_err(|error| TextError::new(error, &file.text));
        start.map(|start| Game { start, moves: Vec::new(), next: None })
    } else if file.text.trim().is_empty() {
        let fault = Fault::new(GAME, format!("`{}` is empty", file.name)).blame(Rule::file);
        return Err(fault.help("a PGN file holds a game, such as `1. e4 e5 *`"));
    } else {
        Game::read(&file.text, Board::start(), Notation::English)?
    };
    let Game { start, moves, next } = match game {
        Ok(game) => game,
        Err(error) => return Err(error.in_file(file).blame(Rule::file)),
    };
    if let Some(next) = next {
        let warning = Diagnostic::warning(GAME, "only the first game of the file is played")
            .label(call.span(Rule::file), "")
            .in_file(file, next, "another game begins here")
            .help("give each game a file of its own");
        call.warn(&warning);
    }
    set_up(call, start);
    make(call, moves);
    Ok(())
}

fn set_up(call: &mut Call, board: Board) {
    let worlds = call.worlds_mut();
    worlds.replace(board);
    worlds.context_mut::<Board>().clear();
    worlds.restart_history::<Board>();
}

fn make(call: &mut Call, moves: Vec<Move>) {
    call.worlds_mut().context_mut::<Board>().origins.clear();
    for legal in moves {
        call.world_mut::<Board>().advance(legal);
        call.record::<Board>(|_| BoardEdit::Move(legal));
    }
}

/// A text that has been played through on a board of its own, so that a mistake changes nothing.
struct Game {
    start: Board,
    moves: Vec<Move>,
    /// Where another game begins.
    next: Option<Range<usize>>,
}

impl Game {
    /// The outer error is an interrupt's.
    fn read(text: &str, start: Board, notation: Notation) -> Result<Result<Game, TextError>> {
        let mut replay = match Replay::new(text, start, notation) {
            Ok(replay) => replay,
            Err(error) => return Ok(Err(TextError::new(error, text))),
        };
        let (start, mut moves) = (replay.board().clone(), Vec::new());
        while let Some(played) = replay.next() {
            limits::use_fuel(1)?;
            match played {
                Ok(legal) => moves.push(legal),
                Err(error) => return Ok(Err(TextError::new(error, text).on(replay.board()))),
            }
        }
        Ok(Ok(Game { start, moves, next: replay.next_game() }))
    }

    fn alone(self) -> Result<Game, TextError> {
        let Some(bytes) = self.next else { return Ok(self) };
        let fault = Fault::new(GAME, "the text goes on after the end of its game")
            .help("a result such as `1-0` ends a game, and `play` takes one game");
        Err(TextError { fault, bytes, label: "another game begins here".to_owned() })
    }
}
