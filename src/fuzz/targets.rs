//! Each target reads a text as kata would, and panics if something is wrong with the result.

use crate::diagnostic::{Diagnostic, Source, Sources, Style};
use crate::engines::Stopped;
use crate::engines::ant::{self, Grid};
use crate::engines::chess::{Board, Notation, ReadError, Replay, split_games};
use crate::engines::rover::Edges;
#[cfg(feature = "os")]
pub use crate::grading::{fuzz::results, launch::os::fuzz::runner};
use crate::katas::input::Snippet;
use crate::katas::rover::input::{Letters, Rules};
use crate::language::Language;
use crate::{formatter, katas, syntax};

/// A script has errors that can be shown, or else a layout that the formatter keeps.
pub fn script(text: &str) {
    let mut sources = Sources::default();
    let file = sources.add(Source::new("script", text));
    let text = &sources[file].text;
    syntax::is_unfinished(text);
    syntax::expected_after(text);
    match formatter::format(file, text) {
        Ok(formatted) => assert_eq!(formatter::format(file, &formatted).ok(), Some(formatted)),
        Err(errors) => errors.iter().for_each(|error| assert_can_be_shown(error, &sources)),
    }
}

/// A position, and each one after it, survives being written and read again.
pub fn fen(text: &str) {
    match Board::from_fen(text) {
        Ok(board) => {
            assert_eq!(Board::from_fen(&board.fen()).as_ref(), Ok(&board));
            for legal in board.legal_moves() {
                let mut next = board.clone();
                next.advance(legal);
                assert_eq!(Board::from_fen(&next.fen()), Ok(next));
            }
        }
        Err(error) => assert_points_into(text, &error),
    }
}

/// Every game has legal moves or an error, and splitting a file changes nothing in its first game.
pub fn pgn(text: &str) {
    let play = |text| {
        let mut game = Replay::new(text, Board::start(), Notation::English)?;
        let mut board = game.board().clone();
        for legal in &mut game {
            board.play(legal?).expect("what was read is legal");
        }
        assert_eq!((&board, board.draw()), (game.board(), game.board().draw()));
        let misnumbered = game.misnumbered().map(|found| found.range.clone());
        assert!(misnumbered.into_iter().chain(game.next_game()).all(|it| text.get(it).is_some()));
        if game.next_game().is_none() {
            assert_eq!(Replay::check_syntax(text), Ok(()));
        }
        Ok(board)
    };
    let first = play(text).inspect_err(|error| assert_points_into(text, error));
    for (index, game) in split_games(text).enumerate() {
        let text = &text[game.range];
        let played = play(text).inspect_err(|error| assert_points_into(text, error));
        assert!(index > 0 || first.is_err() || played == first, "{played:?} is not {first:?}");
    }
}

/// A pattern survives being written and read again.
pub fn rle(text: &str) {
    let read = |text: &str| Grid::from_rle_with_steps(text, &mut |_| Err(Stopped));
    match read(text) {
        Ok(grid) => assert_eq!(read(&grid.to_rle_with_steps().unwrap()), Ok(grid)),
        Err(ant::Error::Unreadable(error)) => assert!(text.get(error.span).is_some()),
        Err(other) => assert!(matches!(other, ant::Error::Stopped(_)), "{other}"),
    }
}

/// Each format of `kata solve` gives an error, or an answer that blank lines do not change.
pub fn mission(text: &str) {
    let rovers =
        |edges, collisions| Rules { edges: Some(edges), collisions, letters: Letters::default() };
    let (rover, martian) = (rovers(Edges::Walled, true), rovers(Edges::Cliffs, false));
    solve(text, &|input| katas::rover::input::solve(input, &rover));
    solve(text, &|input| katas::rover::input::solve(input, &martian));
    solve(text, &katas::chess::input::solve);
    // Many steps make a large answer, and test no more of the reader.
    if !text
        .replace('_', "")
        .split(|c: char| !c.is_ascii_digit())
        .any(|digits| digits.trim_start_matches('0').len() > 4)
    {
        solve(text, &katas::ant::input::solve);
    }
}

fn solve(text: &str, format: &dyn Fn(Snippet) -> katas::input::Result<String>) {
    let answer = |text: &str| {
        let mut sources = Sources::default();
        let file = sources.add(Source::new("input", text));
        let answer = format(Snippet::whole(&sources, file));
        answer.inspect_err(|error| assert_can_be_shown(error, &sources)).ok()
    };
    if let Some(first) = answer(text) {
        assert_eq!(answer(&(text.replace('\n', " \n\n") + "\n# end")), Some(first));
    }
}

fn assert_can_be_shown(error: &Diagnostic, sources: &Sources) {
    let mut spans = error.labels.iter().map(|label| label.span);
    assert!(spans.all(|span| sources[span.file].text.get(span.range()).is_some()), "{error:?}");
    let shown = error.render(sources, Style::Plain, Language::English);
    assert!(!shown.contains(|c: char| c.is_control() && c != '\n' && c != '\t'), "{shown:?}");
}

/// The error's range lies in the text, and its reason is short and safe to print.
pub fn assert_points_into(text: &str, error: &ReadError) {
    assert!(text.get(error.range.clone()).is_some(), "{error:?}");
    assert!(error.reason.len() < 400 && !error.reason.contains(char::is_control), "{error:?}");
}
