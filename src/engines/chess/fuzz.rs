//! Fuzz tests of the readers.

use super::{Board, Notation};
use crate::fuzz::mutations;
use crate::fuzz::targets::{self, assert_points_into};

const FENS: [&str; 6] = [
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1R1K b kq - 0 1",
    "rnbqkbnr/ppp1p1pp/8/3pPp2/8/8/PPPP1PPP/RNBQKBNR w KQkq f6 0 3",
    "1n2k3/P7/8/KPp4r/8/1N3N2/8/1N3N2 w - c6 65535 65535",
    "r3k2r/8/8/1B6/8/8/8/R3K2R b KQkq",
    "8/8/8/r7/3b4/8/3n4/K7",
];

#[test]
fn fuzz_fen() {
    let pasted = [
        "https://lichess.org/analysis/standard/8/8/8/r7/3b4/8/3n4/K7_w_-_-_0_1?color=white",
        "x.com/analysis?fen=8%2F8%2F8%2Fr7%2F3b4%2F8%2F3n4%2FK7+w%20-&tab=1",
        "kbK5/pp6/1P6/8/8/8/8/R7 w - - bm Ra6; hmvc 3; id \"a; b\";\n",
    ];
    mutations(&[&FENS[..], &pasted].concat(), 20_000, targets::fen);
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
    mutations(&games, 10_000, targets::pgn);
}
