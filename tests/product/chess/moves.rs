//! Reading moves and games.

use kata::engines::chess::Notation::{English, Spanish};
use kata::engines::chess::{Board, Fault, Move, Replay, Square};

use super::{board, play};

const CASTLES: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq";
const PROMOTES: &str = "3r4/4P2k/8/8/8/8/8/K7 w";
const PAWN_OR_BISHOP: &str = "7k/8/8/8/2p5/1P1B4/8/K7 w";
const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";

#[test]
fn moves_are_read_as_people_write_them() {
    for (fen, notation, uci, words) in [
        (START, English, "e2e4", "e4 E4 e2e4 E2E4 e2-e4 e2–e4 Pe4 e4!? e4. ♙e4"),
        (START, English, "g1f3", "Nf3 nf3 NF3 Ngf3 N1f3 Ng1f3 Ng1-f3 g1f3 ♘f3 ♞f3 Nf3+= Nf3±"),
        (START, English, "b1c3", "b1c3 B1C3"),
        (START, English, "b2b4", "b4 B4"),
        (START, Spanish, "b1c3", "Cc3 cc3 CC3 Cbc3 b1c3"),
        (START, Spanish, "d2d4", "d4 D4 d2d4 D2D4"),
        (CASTLES, English, "e1g1", "O-O 0-0 o-o OO O–O e1g1 e1h1 Ke1g1 O-O!"),
        (CASTLES, English, "e1c1", "O-O-O 0-0-0 ooo e1c1 e1a1"),
        (CASTLES, English, "h1f1", "Rf1"),
        (CASTLES, Spanish, "e1f1", "Rf1"),
        (PROMOTES, English, "e7e8q", "e8=Q e8Q e8q e8(Q) e8/Q e7e8q e7-e8=Q+ e8♕"),
        (PROMOTES, English, "e7d8b", "exd8=B ed8b e:d8B xd8B e7xd8b"),
        (PROMOTES, Spanish, "e7e8r", "e8=T e8T e7e8r e7e8t"),
        (PAWN_OR_BISHOP, English, "b3c4", "bxc4 b3c4"),
        (PAWN_OR_BISHOP, English, "d3c4", "Bxc4 Bc4 B×c4"),
        (PAWN_OR_BISHOP, English, "d3c2", "bc2 BC2"),
        ("7k/8/8/3pP3/8/8/8/K7 w - d6", English, "e5d6", "exd6 exd6e.p. exd6ep exd6a.p.+ e5d6"),
    ] {
        for word in words.split(' ') {
            let read = board(fen).read_move(word, notation).map(|legal| legal.to_string());
            assert_eq!(read.as_deref(), Ok(uci), "{word}");
        }
    }
}

#[test]
fn san_says_no_more_about_the_origin_than_it_must() {
    let queens = board("7K/8/8/1k6/4Q2Q/8/8/7Q w");
    for (uci, san) in [("e4e1", "Qee1"), ("h1e1", "Q1e1"), ("h4e1", "Qh4e1"), ("h4d8", "Qd8")] {
        assert_eq!(queens.san(queens.read_move(uci, English).unwrap(), English).unwrap(), san);
    }
    // The knight on c3 is pinned, so it is no rival.
    let pinned = board("7k/8/8/b7/8/2N5/8/4K1N1 w");
    assert_eq!(pinned.san(pinned.read_move("g1e2", English).unwrap(), Spanish).unwrap(), "Ce2");
}

#[test]
fn a_move_that_is_not_legal_changes_nothing() {
    let [from, to] = ["e4", "e5"].map(|name| Square::from_name(name).unwrap());
    let (mut start, wanted) = (Board::start(), Move { from, to, promotion: None });
    assert_eq!(start.san(wanted, English), None);
    assert_eq!(start.play(wanted).unwrap_err().to_string(), "e4e5 is not a legal move");
    assert_eq!(start, Board::start());
}

#[test]
#[rustfmt::skip]
fn a_refused_move_has_its_reason_and_hint() {
    for (fen, word, reason, hint) in [
        ("7k/8/8/8/1b6/2N5/8/4K3 w", "Nd5", "the knight on c3 is pinned by the bishop on b4", ""),
        ("7k/8/8/KPp4r/8/8/8/8 w - c6", "bxc6", "the pawn on b5 is pinned by the rook on h5", "you can play b6"),
        ("7k/8/8/8/8/5N2/8/1N2K3 w", "Nd2", "two knights reach d2", "write Nbd2 or Nfd2"),
        (PAWN_OR_BISHOP, "bc4", "a pawn and a bishop reach c4", "write bxc4 or Bxc4"),
        ("7k/8/8/8/2p5/3B4/8/K7 w", "bxc4", "white has no pawn", "did you mean Bxc4?"),
        (PAWN_OR_BISHOP, "c4", "no white pawn on the c-file reaches c4", "did you mean bxc4?"),
        ("r6k/8/8/8/8/8/7P/K7 w", "h3", "the king would still be in check from the rook on a8", "get out of check with Kb1 or Kb2"),
        ("1r5k/8/8/8/8/8/8/K7 w", "Kb1", "on b1 the king would be in check from the rook on b8", "you can play Ka2"),
        (START, "Bc4", "the bishop on f1 is blocked by the pawn on e2", ""),
        (START, "Nd2", "white's own pawn on d2 is in the way", "you can play Na3, Nc3, Nf3 or Nh3"),
        (START, "Nd4", "no white knight reaches d4", "you can play Na3, Nc3, Nf3 or Nh3"),
        (START, "e5", "no white pawn on the e-file reaches e5", "that is a move for black, and it is white's turn"),
        (START, "e7e5", "e7 holds a black pawn", "that is a move for black, and it is white's turn"),
        (START, "e3e4", "there is no piece on e3", ""),
        (START, "e2e5", "the pawn on e2 cannot reach e5", "you can play e3 or e4"),
        (START, "exd3", "the pawn on e2 has nothing to capture on d3", "you can play e3 or e4"),
        (START, "e4=Q", "only a pawn that reaches the last rank is promoted", "write e4"),
        ("7k/8/8/3pP3/8/8/8/K7 w", "exd6", "the pawn on e5 has nothing to capture on d6: en passant must answer the double step at once", "you can play e6"),
        ("7k/8/8/4p3/4P3/8/8/K7 w", "e5", "the pawn on e4 is blocked by the pawn on e5", ""),
        (PROMOTES, "e8", "a pawn that reaches e8 must be promoted", "write e8=Q"),
        (PROMOTES, "e8=K", "a pawn cannot be promoted to a king", "write e8=Q"),
        (CASTLES, "Kg1", "the king on e1 cannot reach g1", "did you mean O-O?"),
        (START, "O-O", "the bishop on f1 stands between king and rook", ""),
        (PROMOTES, "O-O", "white has no king on e1 to castle with", ""),
        ("k3r3/8/8/8/8/8/8/4K2R w K", "O-O", "the king cannot castle out of check: the rook on e8 attacks e1", ""),
        ("k4r2/8/8/8/8/8/8/4K2R w K", "e1g1", "the king cannot castle through check: the rook on f8 attacks f1", ""),
        ("k5r1/8/8/8/8/8/8/4K2R w K", "O-O", "the king cannot castle into check: the rook on g8 attacks g1", ""),
        ("8/8/8/r7/3b4/8/3n4/K7", "Kb1", "the game is over: white is checkmated", ""),
        (START, "Cf3", "this is Spanish notation", "the pieces are K, Q, R, B and N"),
    ] {
        let error = board(fen).read_move(word, English).expect_err(word);
        assert_eq!((&*error.reason, &*error.hint.unwrap_or_default()), (reason, hint), "{word}");
    }
}

#[test]
fn games_are_read_as_people_paste_them() {
    let clean = play(Board::start(), "e4 a6 e5 d5 exd6 Nf6", English).unwrap();
    assert_eq!(clean.fen(), "rnbqkb1r/1pp1pppp/p2P1n2/8/8/8/PPPP1PPP/RNBQKBNR w KQkq - 1 4");
    for text in [
        "1.e4 a6 2.e5 d5 3.exd6 Nf6 *",
        "1.e4 a6 2.e5 d5 3.exd6 Nf6*",
        "1.e4 a6 2.e5 d5 3.exd6 Nf6!1/2-1/2",
        "1.\u{200b}e4\u{200b} a6\u{200e} 2.e5\u{2060}d5 3.exd6 Nf60-1\r\n\x1a",
        "1. e4 1... a6 2 e5 2…d5 3) exd6 e.p. ... Nf6 ½–½",
        "e2e4, a7a6, e4e5, d7d5, e5d6, g8f6.",
        "e4$1 a6?! $6 += e5{a (b}d5 ! exd6 (c4 (d4 {)}) ; )\n) Nf6 +/- 1/2-1/2 {agreed}",
        "\u{feff}[Event \"The \\\"]\\\" cup\"] [Site \"?\"]\r\n\r\n% note\r\ne4 ; e5 is next\r\na6 e5 d5 exd6 Nf6 1-0\r\n",
        "[White \"Ann \"the rook]\"]\n[FEN \"rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 3\"]\nexd6 Nf6",
    ] {
        assert_eq!(play(Board::start(), text, English).as_ref(), Ok(&clean), "{text}");
    }
    let castled = play(board(CASTLES), "1.0-0 0-0-0 0-1", English).unwrap();
    assert_eq!(castled.fen(), "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2");
}

#[test]
fn a_fault_in_a_game_is_pointed_at() {
    for (text, fault, range) in [
        ("1. e4 e5 2.Ke3 Nf6", Fault::IllegalMove, 11..14),
        ("e4 é5", Fault::UnreadableMove, 3..6),
        ("e4 -- d4", Fault::UnreadableMove, 3..5),
        ("e4 {e5", Fault::UnreadableGame, 3..4),
        ("e4 (d4 (c4) e5", Fault::UnreadableGame, 3..4),
        ("e4 e5) d4", Fault::UnreadableGame, 5..6),
        ("e4 e5; 2. d4 d5", Fault::UnreadableGame, 5..6),
        ("[Event]\ne4", Fault::UnreadableGame, 0..7),
        ("[Variant \"Atomic\"] e4", Fault::UnreadableGame, 10..16),
        ("[FEN \"k7/8/8/8/8/8/8/K7 x\"]", Fault::UnreadableFen, 24..25),
    ] {
        let error = play(Board::start(), text, English).expect_err(text);
        assert_eq!((error.fault, error.range), (fault, range), "{text}");
    }
}

#[test]
fn what_is_not_standard_chess_is_refused_by_name() {
    let shuffled = "[FEN \"bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w KQkq - 0 1\"]";
    for (text, name) in [
        ("e4 -- d4", "null move"),
        ("e4 --! d4", "null move"),
        ("1. e4 Z0 2. d4", "null move"),
        ("e2e4 0000 d2d4", "null move"),
        ("[Variant \"Atomic\"] e4", "`Atomic`"),
        (&format!("{shuffled} [Variant \"Fischerandom\"]"), "this is Chess960"),
        (shuffled, "cannot play Chess960"),
        (&shuffled.replace("KQkq", "GEge"), "rights of Chess960"),
    ] {
        let error = play(Board::start(), text, English).expect_err(text);
        assert!(format!("{error} {:?}", error.hint).contains(name), "{text}: {error:?}");
    }
}

#[test]
fn a_game_ends_where_the_next_begins() {
    for (text, next) in [("e4 1-0 1. d4", "d4"), ("e4\n[Round \"2\"] d4", "[Round \"2\"]")] {
        let mut game = Replay::new(text, Board::start(), English).unwrap();
        assert_eq!(game.by_ref().count(), 1);
        assert_eq!(&text[game.next_game().unwrap()], next);
    }
}
