//! Reading FEN.

use kata::engines::chess::{Board, Fault};

use super::board;

#[track_caller]
fn assert_refused(fault: Fault, cases: &[(&str, &str, &str)]) {
    for &(fen, culprit, reason) in cases {
        let error = Board::from_fen(fen).expect_err(fen);
        assert_eq!((error.fault, &fen[error.range], &*error.reason), (fault, culprit, reason));
    }
}

#[test]
fn loose_forms_give_the_clean_position() {
    for fen in [
        "4k3/8/8/8/8/8/8/4K3",
        "4k3/8/8/8/8/8/8/4K3 w",
        "4k3/8/8/8/8/8/8/4K3 W – –",
        "\u{feff} 4k3/8/8/8/8/8/8/4K3\tw  -\u{a0}- 0 0\r\n",
    ] {
        assert_eq!(board(fen).fen(), "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
    }
    assert_eq!(board("r3k3/8/8/8/8/8/8/4K2R w qK").fen(), "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1");
}

#[test]
fn a_fen_is_read_from_an_address_or_a_line_of_epd() {
    for text in [
        "4k3/8/8/8/8/8/8/4K2R_b_K_-_3_9",
        "https://lichess.org/analysis/4k3/8/8/8/8/8/8/4K2R_b_K_-_3_9",
        "https://lichess.org/analysis/standard/4k3/8/8/8/8/8/8/4K2R_b_K_-_3_9?color=black#17",
        "lichess.org/editor/4k3/8/8/8/8/8/8/4K2R%20b%20K%20-%203%209\n",
        "https://www.chess.com/analysis?fen=4k3%2F8%2F8%2F8%2F8%2F8%2F8%2F4K2R+b+K+-+3+9&flip=true",
        "4k3/8/8/8/8/8/8/4K2R b K - bm Kd7; id \"a_b; 1/2\"; fmvn 9; hmvc 3;\r\n\r\n",
        "4k3/8/8/8/8/8/8/4K2R b K - 3 9 ;D1 3 ;D2 45",
        "4k3/8/8/8/8/8/8/4K2R b K - 3 9 bm Kd7",
        "\u{200b}4k3/8/8/8/8/8/8/4K2R b K - 3 9\n\x1a",
    ] {
        assert_eq!(board(text).fen(), "4k3/8/8/8/8/8/8/4K2R b K - 3 9", "{text}");
    }
    assert_eq!(board("7k/8/8/8/8/8/8/K7 w - - acd 20;").fen(), "7k/8/8/8/8/8/8/K7 w - - 0 1");
}

#[test]
fn an_en_passant_square_is_kept_only_if_the_capture_is_legal() {
    assert_eq!(board("7k/8/8/KPp5/8/8/8/8 w - C6").fen(), "7k/8/8/KPp5/8/8/8/8 w - c6 0 1");
    assert_eq!(board("7k/8/8/KPp4r/8/8/8/8 w - c6").fen(), "7k/8/8/KPp4r/8/8/8/8 w - - 0 1");
    assert_eq!(board("7k/8/8/K1p5/8/8/8/8 w - c6").fen(), "7k/8/8/K1p5/8/8/8/8 w - - 0 1");
}

#[test]
fn counters_go_up_to_65535() {
    let fen = "7k/8/8/8/8/8/8/K7 b - - 65535 65535";
    let mut last = board(fen);
    assert_eq!(last.fen(), fen);
    last.play(last.legal_moves()[0]).unwrap();
    assert!(last.fen().ends_with("w - - 65535 65535"));
}

#[test]
#[rustfmt::skip]
fn what_cannot_be_read_is_pointed_at() {
    assert_refused(Fault::UnreadableFen, &[
        ("", "", "it is empty"),
        ("7k/8/8/8/8/8/K7 w", "7k/8/8/8/8/8/K7", "a board has 8 ranks, and this has 7"),
        ("7k/8/9/8/8/8/8/K7", "9", "a rank has 8 squares, and rank 6 has 9"),
        ("7k/8/8/8/8/8/8/K6", "K6", "a rank has 8 squares, and rank 1 has 7"),
        ("7k/8/8/53/8/8/8/K7", "3", "two digits stand in a row"),
        ("7k/8/8/8/8/8/8/K6ñ", "ñ", "this is neither a piece nor a count of empty squares"),
        ("7k/8/8/8/8/8/8/K7 x", "x", "this is not a side to move"),
        ("7k/8/8/8/8/8/8/K7 w KH", "H", "this is not a right to castle"),
        ("7k/8/8/8/8/8/8/K7 w qq", "q", "this right to castle is given twice"),
        ("7k/8/8/8/8/8/8/K7 w - e9", "e9", "this is not an en passant square"),
        ("7k/8/8/8/8/8/8/K7 w - - -1", "-1", "the halfmove clock is a number from 0 to 65535"),
        ("7k/8/8/8/8/8/8/K7 w - - 0 65536", "65536", "the move number is a number from 0 to 65535"),
        ("7k/8/8/8/8/8/8/K7 w - - 0 1 e4", "e4", "a FEN ends after its sixth field"),
        ("7k/8/8/8/8/8/8/K7 w\n7k/8/8/8/8/8/8/1K6", "7k/8/8/8/8/8/8/1K6", "a second position begins here"),
        ("7k/8/8/8/8/8/8/K7 w - - id 1;\n7k/8/8/8/8/8/8/1K6", "7k/8/8/8/8/8/8/1K6", "a second position begins here"),
        ("lichess.org/analysis/atomic/7k/8/8/8/8/8/8/K7_w", "atomic", "only standard chess can be played, and this is `atomic`"),
        // A fault of spelling comes before one of the position.
        ("KK6/8/8/8/8/8/8/8 x", "x", "this is not a side to move"),
    ]);
}

#[test]
#[rustfmt::skip]
fn what_cannot_occur_is_pointed_at() {
    assert_refused(Fault::ImpossiblePosition, &[
        ("8/8/8/8/8/8/8/8 w", "8/8/8/8/8/8/8/8", "neither side has a king"),
        ("K7/8/8/8/8/8/8/7K", "K", "white already has a king, on A8"),
        ("k6P/8/8/8/8/8/8/7K", "P", "a pawn cannot stand on H8"),
        ("k7/pppppppp/p7/8/8/8/8/8", "k7/pppppppp/p7/8/8/8/8/8", "black has 9 pawns, and starts with 8"),
        ("8/8/8/8/8/N7/NNNNNNNN/KNNNNNNN", "8/8/8/8/8/N7/NNNNNNNN/KNNNNNNN", "white has 17 pieces, and starts with 16"),
        ("k7/8/8/8/8/8/8/R6K w", "w", "black is in check from the rook on a1, yet white is to move"),
        ("8/8/8/8/8/8/8/kK6 b", "b", "white is in check from the king on a1, yet black is to move"),
        ("4k3/8/8/8/8/8/8/4K2R w KQ", "Q", "white cannot castle without a rook on a1"),
        ("3k3r/8/8/8/8/8/8/4K3 w k", "k", "black cannot castle without a king on e8"),
        ("7k/8/8/8/4P3/8/8/K7 w - e3", "e3", "no black pawn can have just passed over e3"),
        ("7k/8/8/8/4P3/8/4P3/K7 b - e3", "e3", "no white pawn can have just passed over e3"),
    ]);
}
