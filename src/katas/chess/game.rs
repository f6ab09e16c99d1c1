//! A game's text, played through on a board of its own so that a mistake in it changes nothing.

use std::ops::Range;

use super::text_error::TextError;
use super::{BoardEdit, GAME, MOVE_NUMBER};
use crate::diagnostic::Diagnostic;
use crate::engines::chess::{Board, Misnumbered, Move, Notation, ReadError, Replay};
use crate::vm::prelude::*;

#[derive(Default)]
pub struct Game {
    pub start: Board,
    moves: Vec<Move>,
    /// Where another game begins.
    pub next: Option<Range<usize>>,
    misnumbered: Option<Misnumbered>,
}

impl Game {
    pub fn without_moves(start: Board) -> Game {
        Game { start, ..Game::default() }
    }

    /// Plays the game in those bytes of a text. The outer error is an interrupt's.
    pub fn read(
        text: &str,
        bytes: Range<usize>,
        start: Board,
        notation: Notation,
    ) -> Result<Result<Game, TextError>> {
        let in_text = |range: Range<usize>| bytes.start + range.start..bytes.start + range.end;
        let located = |error: ReadError| TextError::new(error.shifted(bytes.start), text);
        let mut replay = match Replay::new(&text[bytes.clone()], start, notation) {
            Ok(replay) => replay,
            Err(error) => return Ok(Err(located(error))),
        };
        let mut game = Game::without_moves(replay.board().clone());
        while let Some(played) = replay.next() {
            limits::use_fuel(1)?;
            match played {
                Ok(legal) => game.moves.push(legal),
                Err(error) => return Ok(Err(located(error).on(replay.board()))),
            }
        }
        game.next = replay.next_game().map(in_text);
        game.misnumbered = (replay.misnumbered().cloned())
            .map(|found| Misnumbered { range: in_text(found.range), ..found });
        Ok(Ok(game))
    }

    /// Refuses a text that goes on after its game.
    pub fn alone(self) -> Result<Game, TextError> {
        let Some(bytes) = self.next else { return Ok(self) };
        let fault =
            Fault::new(GAME, message!(text_after_game)).help(message!(text_after_game.help));
        Err(TextError { fault, bytes, label: message!(text_after_game.label) })
    }

    /// The warning about the first move whose number contradicts the side to move, with the bytes
    /// to point at and their label.
    pub fn misnumbering(&self) -> Option<(Diagnostic, Range<usize>, Message)> {
        let Misnumbered { range, mover } = self.misnumbered.clone()?;
        let message = message!(misnumbered_move, other = mover.opponent(), mover);
        let help = message!(misnumbered_move.help);
        let warning = Diagnostic::warning(MOVE_NUMBER, message).help(help);
        Some((warning, range, message!(misnumbered_move.label, mover)))
    }

    /// Makes its moves on the script's board, which must be at its start.
    pub fn make_moves(self, call: &mut Call) {
        call.worlds_mut().context_mut::<Board>().origins.clear();
        for legal in self.moves {
            call.world_mut::<Board>().advance(legal);
            call.record::<Board>(|_| BoardEdit::Move(legal));
        }
    }
}

pub fn set_up(call: &mut Call, board: Board) {
    let worlds = call.worlds_mut();
    worlds.replace(board);
    worlds.context_mut::<Board>().clear();
    worlds.restart_history::<Board>();
}
