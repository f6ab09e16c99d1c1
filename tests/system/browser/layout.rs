//! The player's controls stay where they are, and are large enough for a finger.

use serde_json::json;

use super::Page;
use super::driver::Browser;

#[track_caller]
fn assert_nothing_moves(browser: &Browser, frames: u32) {
    browser.run("document.getElementById('first').click()");
    let found = browser.run(concat!(include_str!("moves.js"), "return moves();"));
    assert_eq!((&found["frames"], &found["moved"]), (&json!(frames), &json!([])));
    assert!(found["lowest"].as_f64().unwrap() >= 44.0, "{found}");
}

#[test]
fn no_control_moves_during_a_tournaments_duel() {
    // Their captions run from one short line to several long ones.
    let page = Page::saved_by(
        r#"bot Gunner "The gunner with a name that goes on and on" {
             on volley { fire "0" * (arena.volley % 12) from slot 1 }
           }
           bot Drifter { on volley { if arena.volley % 3 == 0 { fire "1" * 30 from slot 0 } } }
           save tournament([Gunner, Drifter]) "page.html""#,
    );
    for browser in page.browsers() {
        browser.click("#matrix a");
        browser.wait_for_timeline();
        assert_nothing_moves(&browser, 200);
        browser.become_a_phone();
        assert_nothing_moves(&browser, 200);
        browser.run("document.querySelector('dialog').scrollTop = 9999");
        assert_nothing_moves(&browser, 200);
        assert_eq!(browser.value("document.querySelector('#matrix a').offsetHeight"), 44);
    }
}

#[test]
fn no_control_moves_as_a_games_title_and_explanation_come_and_go() {
    let page = Page::saved_by(
        r#"set board "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
           play "1. e4 f6 2. Qh5+ g6 3. Be2 h6 4. Qxg6#"
           save board "page.html""#,
    );
    for browser in page.players() {
        assert_nothing_moves(&browser, 7);
        browser.become_a_phone();
        assert_nothing_moves(&browser, 7);
        browser.run("scrollTo(0, 9999)");
        let scrolled = browser.value("scrollY");
        assert_ne!(scrolled, 0);
        assert_nothing_moves(&browser, 7);
        assert_eq!(browser.value("scrollY"), scrolled);
    }
}
