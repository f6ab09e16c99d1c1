//! `titled` and `plain` in files: in what is drawn, and in what is only stored.

use super::decoding::{Image, VERMILION, timeline};
use super::saved_as;

const FOOLS_MATE: &str = r#"
    set board "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
    play "1. f3 e5 2. g4 Qh4#""#;

/// All the text in a file, with a page's timeline unpacked.
fn words(file: &[u8]) -> String {
    let text = String::from_utf8_lossy(file).into_owned();
    match text.split_once("data-timeline=\"timeline\">") {
        Some((before, rest)) => {
            format!("{before}{}{}", timeline(file, "timeline"), &rest[rest.find('<').unwrap()..])
        }
        None => text,
    }
}

#[test]
fn no_format_holds_a_word_of_the_answer() {
    let rover = "set plateau 5 by 5; place obstacle at (2, 2); place rover at (0, 0) facing N
                 drive rover 'MMRMM'";
    let spanish = format!("{FOOLS_MATE}; set language spanish");
    let ladder = "set pieces { white king at A1; black rook at A5, B8 }";
    let duel = "fire '0' * 11 from slot 0; step arena 11";
    for (script, world, answers) in [
        (FOOLS_MATE, "board", &["checkmate", "check", "attacked", "covered"][..]),
        (&spanish, "board", &["jaque", "atacada"]),
        (ladder, "board", &["checkmate", "check", "attacked", "covered"]),
        (rover, "plateau", &["(1, 2) E", "blocked", "trail"]),
        ("place ant at (0, 0) facing N; step ant 7", "grid", &["7 steps", "black cells"]),
        (duel, "arena", &["bottom 4"]),
        ("let cells = picture([[1, 1, 0]])", "cells", &["2 black"]),
    ] {
        let list = format!("[{world}, {world}]");
        for (subject, ending) in [(world, "svg"), (world, "html"), (&list, "html")] {
            let [told, plain] =
                ["", "plain"].map(|how| words(&saved_as(script, subject, ending, how)));
            for answer in answers {
                assert!(told.contains(answer), "{subject}.{ending} lacks {answer}");
                assert!(!plain.contains(answer), "{subject}.{ending} tells {answer}");
            }
        }
    }
}

#[test]
fn a_plain_replay_tells_no_move_and_lists_no_hit() {
    let game = words(&saved_as(FOOLS_MATE, "board", "html", "plain"));
    assert!(
        !game.contains("Qh4") && words(&saved_as(FOOLS_MATE, "board", "html", "")).contains("Qh4#")
    );
    let duel = saved_as("fire '0' * 11 from slot 0; step arena 11", "arena", "html", "plain");
    assert!(!words(&duel).contains("destroys"));
}

#[test]
fn a_plain_board_is_not_marked_in_a_png_or_a_gif() {
    let is_marked = |image: Image| image.rows.concat().contains(&VERMILION);
    for (how, marked) in [("", true), ("plain", false)] {
        let png = saved_as(FOOLS_MATE, "board", "png", how);
        assert_eq!(is_marked(Image::from_png(&png)), marked);
        assert_eq!(words(&png).contains("checkmate"), marked, "the text that it stores");
        let gif = saved_as(FOOLS_MATE, "board", "gif", how);
        assert_eq!(Image::all_from_gif(&gif).any(is_marked), marked);
    }
}

#[test]
fn the_longest_title_is_wrapped_and_not_cut() {
    let svg = words(&saved_as("", "picture([[1]])", "svg", "titled 'Question, ' * 20"));
    let drawn = svg.split_once("</desc>").unwrap().1;
    assert_eq!(drawn.matches("Question,").count(), 20);
}

#[test]
fn a_title_replaces_the_pictures_own_and_stays_text() {
    let (life, titled) = ("paint grid '.#.'", "titled '</title><b>Vida & más'");
    for (subject, ending) in [("grid", "svg"), ("grid", "html"), ("[grid, grid]", "html")] {
        let words = words(&saved_as(life, subject, ending, titled));
        assert!(words.contains("<title>&lt;/title&gt;&lt;b&gt;Vida &amp; más</title>"));
        assert!(!words.contains("rule RL"), "{subject}.{ending}");
    }
    let league = saved_as("bot A { on volley { } }", "tournament([A, A])", "html", titled);
    assert!(String::from_utf8(league).unwrap().contains("<h1>&lt;/title&gt;&lt;b&gt;Vida"));
    assert_ne!(saved_as(life, "grid", "gif", titled), saved_as(life, "grid", "gif", ""));
}
