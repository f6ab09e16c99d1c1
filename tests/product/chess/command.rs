//! Chess through the command, where a golden script cannot show it.

use crate::support::{Folder, kata, script};

#[test]
fn a_game_file_reads_the_same_however_it_was_saved() {
    let game = "[White \"Jörg\"]\n\n1. f3 e5 ; a comment\n2. g4 Qh4# 0-1\n";
    let marked = format!("\u{feff}{}", game.replace('\n', "\r\n"));
    let utf_16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = Folder::new();
    for bytes in [game.trim_end().as_bytes(), marked.as_bytes(), &utf_16] {
        folder.write("game.pgn", bytes);
        let run = folder.kata(&["run", "-e", "load board 'game.pgn'; print board.status"]);
        assert_eq!(run.success(), "checkmate\n");
    }
}

#[test]
fn a_file_in_latin_1_loads_and_a_compressed_one_is_refused_by_name() {
    let folder = Folder::new();
    folder.write("game.pgn", b"[White \"Pe\xf1a\"]\n\n1. f3 {mal\xedsima} e5 2. g4 Qh4#*\r\n\x1a");
    folder.write("ant.rle", b"#C a\xf1o\nx = 1, y = 1, rule = Langtons-Ant\nA!\x1a");
    folder.write("mate.epd", "kbK5/pp6/1P6/8/8/8/8/R7 w - - bm Ra6; id \"Morphy\";\n");
    folder.write("draw.pgn", b"1. e4 \xbd-\xbd");
    folder.write("ant.rle.gz", b"\x1f\x8b\x08\x00");
    let run = |code| folder.kata(&["run", "-e", code]);
    let loads = "load board 'game.pgn'; load grid 'ant.rle'; print board.status, grid.count";
    let loaded = run(loads);
    assert_eq!((&*loaded.stdout, &*loaded.stderr), ("checkmate 1\n", ""));
    assert_eq!(run("load board 'mate.epd'; print board.mate_in(2)[0]").success(), "Ra6\n");
    run("load board 'draw.pgn'").fails(2, "save the file as UTF-8");
    run("load grid 'ant.rle.gz'").fails(2, "compressed with gzip");
    run("import 'game.pgn'").fails(2, "invalid in UTF-8");
}

#[test]
fn a_position_in_which_the_waiting_side_is_in_check_can_only_be_looked_at() {
    let after = |code| {
        script(&format!(
            "set pieces {{ white king at F2; black king at A7; white knight at C6 }}; {code}"
        ))
    };
    for code in [
        "board.status",
        "board.draw",
        "board.moves",
        "board.perft(1)",
        "board.mate_in(1)",
        "play 'Ke1'",
    ] {
        after(code).fails(2, "black is in check from the knight on c6, yet white is to move");
    }
    after("show board; explain board; save board 'board.html'; print board.checkers").success();
    assert_eq!(after("set turn black; print board.status").success(), "check\n");
    after("play '[FEN \"k7/8/8/8/8/8/8/K7 w\"] Kb1'").success();
}

#[test]
fn a_time_out_reaches_into_a_search() {
    for search in ["perft(32)", "mate_in(32)"] {
        let code = format!("set board 'start'; print board.{search}");
        kata(&["run", "--timeout", "0.1", "-e", &code]).fails(2, "limit::time");
    }
}

#[test]
fn a_mistake_in_worked_out_moves_is_found_across_windows_line_ends() {
    let folder = Folder::new();
    let run = folder.kata_with_input(&["run", "-e", "play input()"], "e4\r\ne5\r\nKe3\r\n");
    run.fails(2, "the text:3:1");
}

#[test]
fn a_text_with_a_wrong_move_makes_none_of_its_moves() {
    let run = Folder::new().kata_with_input(&["repl"], "play 'e4'\nplay 'e5 Ke3'\nboard.turn\n");
    assert_eq!(run.stdout, "black\n");
}

#[test]
fn there_is_nothing_to_explain_without_a_king() {
    script("place black king at H8; explain board").fails(2, "chess::no_king");
}
