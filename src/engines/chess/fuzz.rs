//! Fuzz tests of the readers.

use super::{Board, Notation, ReadError, Replay};
use crate::fuzz::mutations;

const FENS: [&str; 6] = [
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1R1K b kq - 0 1",
    "rnbqkbnr/ppp1p1pp/8/3pPp2/8/8/PPPP1PPP/RNBQKBNR w KQkq f6 0 3",
    "1n2k3/P7/8/KPp4r/8/1N3N2/8/1N3N2 w - c6 65535 65535",
    "r3k2r/8/8/1B6/8/8/8/R3K2R b KQkq",
    "8/8/8/r7/3b4/8/3n4/K7",
];

fn assert_points_into(text: &str, error: &ReadError) {
    assert!(text.get(error.range.clone()).is_some(), "{error:?}");
    assert!(error.reason.len() < 300 && !error.reason.contains(char::is_control), "{error:?}");
}

#[test]
fn fuzz_fen() {
    mutations(&FENS, 20_000, |text| match Board::from_fen(text) {
        Ok(board) => {
            assert_eq!(Board::from_fen(&board.fen()).as_ref(), Ok(&board));
            for legal in board.legal_moves() {
                let mut next = board.clone();
                next.advance(legal);
                assert_eq!(Board::from_fen(&next.fen()), Ok(next));
            }
        }
        Err(error) => assert_points_into(text, &error),
    });
}

#[test]
fn fuzz_san() {
    let boards = FENS.map(|fen| Board::from_fen(fen).unwrap());
    let words = [
        "Nxf7",
        "O-O-O",
        "0-0+",
        "exf6e.p.",
        "bxa1=Q#",
        "axb8(N)",
        "e1g1",
        "e8h8",
        "Nb1d2",
        "N3d2",
        "♕f3-f5!?",
        "Cxd7",
        "b2a1r",
        "BXC6",
        "Kd7",
        "a4",
        "xd6",
    ];
    mutations(&words, 5_000, |word| {
        for board in &boards {
            for notation in [Notation::English, Notation::Spanish] {
                match board.read_move(word, notation) {
                    Ok(legal) => {
                        let san = board.san(legal, notation).expect("what was read is legal");
                        assert_eq!(board.read_move(&san, notation), Ok(legal));
                    }
                    Err(error) => assert_points_into(word, &error),
                }
            }
        }
    });
}

#[test]
fn fuzz_pgn() {
    let games = [
        "[Event \"A \\\"b\\\" ]\"]\r\n[Variant \"Standard\"]\r\n\r\n1. e4 {a (b} e5 $1 (1... c5 (1... e6 {)}) ; )\n) 2. Nf3 1-0\n[Event \"2\"]",
        "[FEN \"4k3/P7/8/8/8/8/8/R3K2R w KQ - 0 1\"] 1.a8(Q)+ Kd7 2.O-O-O+ ± *",
        "1) e2e4, a6 2 e5 2… d5 3.exd6 e.p. ; note\n% escape\n3...Nf6!? ½-½",
    ];
    mutations(&games, 10_000, |text| {
        let played = Replay::new(text, Board::start(), Notation::English).and_then(|mut game| {
            let mut board = game.board().clone();
            for legal in &mut game {
                board.play(legal?).expect("what was read is legal");
            }
            assert_eq!(&board, game.board());
            assert!(game.next_game().is_none_or(|range| text.get(range).is_some()));
            Ok(game.next_game())
        });
        match played {
            Ok(None) => assert_eq!(Replay::check_syntax(text), Ok(())),
            Ok(Some(_)) => {}
            Err(error) => assert_points_into(text, &error),
        }
    });
}
