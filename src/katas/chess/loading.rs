//! Games and positions that come from files.

use std::ops::Range;
use std::sync::Arc;

use super::GAME;
use super::game::{Game, set_up};
use super::text_error::TextError;
use crate::diagnostic::{Diagnostic, Source};
use crate::engines::chess::{Board, GameText, Notation, split_games};
use crate::language::Language;
use crate::vm::prelude::*;
use crate::vm::value::{Map, Object};
use crate::vm::view::View;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "load board FILE\nload board GAME",
        about: key!(about_load_board),
        example: "fn result(file) {\n  load board file\n  return board.status\n}",
        kind: Command(Rule::load_board, &[literal::<String>(Rule::file)], load_board),
    },
    Builtin {
        usage: "load_games(file)",
        about: key!(about_load_games),
        example: "fn results(file) {\n  for game in load_games(file) {\n    load board game\n    print board.status\n  }\n}",
        kind: Impure(load_games),
    },
    Builtin {
        usage: "game.tags",
        about: key!(about_game_tags),
        example: "fn players(game) {\n  return (game.tags[\"White\"], game.tags[\"Black\"])\n}",
        kind: Pure(|call| {
            let mut tags = Map::default();
            for (name, value) in &call.get::<&StoredGame>(0)?.game.tags {
                limits::use_fuel(1)?;
                tags.insert(name.as_str().into(), value.as_str().into())?;
            }
            Ok(tags.into())
        }),
    },
];

/// One game of a file, whose moves are read only when it is played.
pub struct StoredGame {
    file: Arc<Source>,
    game: GameText,
}

impl Object for StoredGame {
    const NAME: &str = "game";
    const NOUN: Key = key!(a_game);

    fn display(&self, _: Language) -> String {
        let tag = |wanted: &str| {
            let found = self.game.tags.iter().find(|(name, _)| name == wanted);
            found.map_or("?", |(_, value)| value)
        };
        format!("{} - {}", tag("White"), tag("Black"))
    }

    fn equals(&self, other: &StoredGame) -> bool {
        self.file.text[self.game.range.clone()].trim()
            == other.file.text[other.game.range.clone()].trim()
    }

    fn view(&self) -> View<'_> {
        View::None
    }
}

fn load_games(call: &mut Call) -> Result<Value> {
    let file = Arc::new(call.load(0)?);
    let stored = split_games(&file.text).map(|game| {
        limits::use_fuel(game.range.len())?;
        Ok(Value::from(StoredGame { file: file.clone(), game }))
    });
    Ok(Value::list(stored.collect::<Result<Vec<_>>>()?))
}

fn load_board(call: &mut Call) -> Result<()> {
    let stored = call.value(Rule::file).as_object::<StoredGame>();
    let (file, part) = match stored {
        Some(stored) => (stored.file.clone(), Some(stored.game.range.clone())),
        None => (Arc::new(call.load(Rule::file)?), None),
    };
    let quoted = || Source::new(&file.name, &file.text);
    let game =
        read(&file, part.clone())?.map_err(|error| error.in_file(quoted()).blame(Rule::file))?;
    let span = call.span(Rule::file);
    if let Some((warning, bytes, label)) = game.misnumbering() {
        // A file that numbers one game oddly tends to do so in thousands.
        if part.is_none() || !call.machine.state.warned.contains(&warning.code) {
            let warning = warning.label(span, "").in_file(quoted(), bytes, label);
            if part.is_some() { call.warn_once(&warning) } else { call.warn(&warning) }
        }
    }
    if let Some(next) = game.next.clone() {
        let warning = Diagnostic::warning(GAME, message!(only_first_game))
            .label(span, "")
            .in_file(quoted(), next, message!(text_after_game.label))
            .help(message!(only_first_game.help));
        call.warn(&warning);
    }
    set_up(call, game.start.clone());
    game.make_moves(call);
    Ok(())
}

/// Reads a whole file, or the part that holds one game.
fn read(file: &Source, part: Option<Range<usize>>) -> Result<Result<Game, TextError>> {
    let (name, text) = (file.name.to_lowercase(), &file.text);
    if part.is_none() && (name.ends_with(".fen") || name.ends_with(".epd")) {
        let board = Board::from_fen(text).map_err(|error| TextError::new(error, text));
        return Ok(board.map(Game::without_moves));
    }
    if text.trim().is_empty() {
        let fault = Fault::new(GAME, message!(empty_pgn, name = file.name)).blame(Rule::file);
        return Err(fault.help(message!(empty_pgn.help)));
    }
    Game::read(text, part.unwrap_or(0..text.len()), Board::start(), Notation::English)
}
