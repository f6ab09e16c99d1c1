//! Tests of chess.

use kata::engines::chess::{Board, Notation, ReadError, Replay};

mod command;
mod fen;
mod moves;
mod oracles;
mod properties;
mod search;
mod spanish;

fn board(fen: &str) -> Board {
    Board::from_fen(fen).unwrap_or_else(|error| panic!("{fen}: {error}"))
}

fn perft(board: &Board, depth: u32) -> u64 {
    board.perft(depth, &mut |_| Ok(())).unwrap()
}

fn play(start: Board, text: &str, notation: Notation) -> Result<Board, ReadError> {
    let mut game = Replay::new(text, start, notation)?;
    game.try_for_each(|played| played.map(drop))?;
    Ok(game.board().clone())
}
