//! The page that replays one world.

use kata::engines::ant::{Grid, Size};
use kata::engines::{Heading, Point};

use super::Page;
use super::driver::{Browser, END, HOME, LEFT, RIGHT, UP};

const ROVER: &str = r#"
    set plateau 6 by 6
    place obstacle at (3, 3)
    place rover at (1, 2) facing N
    drive rover "MRMMM"
    save plateau "page.html"
"#;

const ANT: &str = r#"
    set grid 40 by 30 wrapping
    place ant at (20, 15) facing N
    step ant 3000
    save grid "page.html"
"#;

fn assert_shows_the_ant_after(steps: u64, browser: &Browser) {
    let mut grid = Grid::default();
    grid.set_size(Some(Size { width: 40, height: 30 })).unwrap();
    grid.add_ant(Point::new(20, 15), Heading::North).unwrap();
    grid.step(0, steps, &mut |_| Ok(())).unwrap();
    for (y, row) in (0..).zip(browser.cells(40, 30)) {
        for (x, [red, _, blue]) in (0..).zip(row) {
            let point = Point::new(x, y);
            if point == grid.ants()[0].position() {
                assert!(red > 200 && blue < 60, "no ant at {point} after {steps} steps");
            } else {
                assert_eq!(red < 128, grid.colour(point) == 1, "{point} after {steps} steps");
            }
        }
    }
}

#[test]
fn the_buttons_step_through_the_commands_and_tell_each() {
    let page = Page::saved_by(ROVER);
    for browser in page.players() {
        assert_eq!(browser.text("#counter"), "0 / 4");
        for (button, event, rover) in [
            ("#forward", "M (1 of 5): rover moves forward", "(1, 3) N"),
            ("#forward", "R (2 of 5): rover turns right", "(1, 3) E"),
            ("#last", "M (4 of 5): rover is blocked and stops", "(2, 3) E blocked by (3, 3)"),
            ("#forward", "M (4 of 5): rover is blocked and stops", "(2, 3) E blocked by (3, 3)"),
            ("#back", "M (3 of 5): rover moves forward", "(2, 3) E"),
            ("#first", "start", "(1, 2) N"),
            ("#back", "start", "(1, 2) N"),
        ] {
            browser.click(button);
            assert_eq!(browser.text("#event"), event);
            assert_eq!(browser.text("#notes"), format!("rover: {rover}"));
        }
        browser.assert_quiet();
    }
}

#[test]
fn keys_and_the_scrubber_reach_the_engines_state_in_either_direction() {
    let page = Page::saved_by(ANT);
    for browser in page.players() {
        for (key, steps) in [(RIGHT, 1), (END, 3000), (LEFT, 2999), (HOME, 0)] {
            browser.press(key);
            assert_shows_the_ant_after(steps, &browser);
        }
        browser.click("#scrubber");
        assert!((1400..1600).contains(&browser.frame()));
        assert_shows_the_ant_after(browser.frame() as u64, &browser);
        browser.assert_quiet();
    }
}

#[test]
fn a_timeline_plays_by_itself_pauses_and_stops_at_the_end() {
    let page = Page::saved_by(&ANT.replace("3000", "14000"));
    for browser in page.browsers() {
        browser.set(|settings| settings.motion = true);
        browser.go(&page.path());
        browser.wait_for_timeline();
        browser.wait_until("document.getElementById('scrubber').value > 0");
        browser.click("#play");
        let paused_at = browser.frame();
        std::thread::sleep(std::time::Duration::from_millis(300));
        assert_eq!(browser.frame(), paused_at);
        assert!(paused_at < 14_000);

        assert_eq!(browser.text("#speed :checked"), "1000/s");
        browser.press(UP);
        assert_eq!(browser.text("#speed :checked"), "3000/s");
        browser.press(' ');
        assert_eq!(browser.value("document.getElementById('play').title"), "Pause");
        browser.wait_until("document.getElementById('play').title === 'Play'");
        assert_shows_the_ant_after(14_000, &browser);
        browser.assert_quiet();
    }
}

#[test]
fn the_slowest_speed_plays_a_frame_a_second() {
    let page = Page::saved_by(ANT);
    for browser in page.players() {
        browser.click("#speed :first-child");
        let started = std::time::Instant::now();
        browser.click("#play");
        browser.wait_until("document.getElementById('scrubber').value > 0");
        assert!(browser.frame() as f64 <= started.elapsed().as_secs_f64());
    }
}

#[test]
fn space_presses_the_button_that_has_the_keyboard() {
    let page = Page::saved_by(ANT);
    for browser in page.players() {
        browser.click("#forward");
        browser.press(' ');
        assert_eq!(browser.frame(), 2);
        assert_eq!(browser.value("document.getElementById('play').title"), "Play");
        browser.run("document.activeElement.blur()");
        browser.press(' ');
        assert_eq!(browser.value("document.getElementById('play').title"), "Pause");
    }
}

#[test]
fn the_page_follows_the_readers_light_or_dark_until_it_is_switched() {
    let page = Page::saved_by(ROVER);
    for browser in page.players() {
        let is_dark = || {
            browser.value("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0] < 128")
                == true
        };
        assert!(!is_dark());
        browser.set(|settings| settings.dark = true);
        assert!(is_dark());
        browser.click("#theme");
        assert!(!is_dark());
        browser.press('t');
        assert!(is_dark());
    }
}

#[test]
fn everything_fits_a_phone() {
    let page = Page::saved_by(ANT);
    for browser in page.players() {
        browser.become_a_phone();
        browser.click("#last");
        browser.assert_fits_its_screen();
        assert!(
            browser.value("document.getElementById('canvas').clientWidth").as_u64().unwrap() > 250
        );
        assert_shows_the_ant_after(3000, &browser);
    }
}

#[test]
fn a_game_ends_in_its_mate() {
    let page = Page::saved_by(
        r#"set board "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
           play "1. f3 e5 2. g4 Qh4#"
           save board "page.html""#,
    );
    for browser in page.players() {
        let has_black_piece_on_h4 = || browser.cells(8, 8)[4][7][0] < 80;
        assert!(!has_black_piece_on_h4());
        browser.press(END);
        assert!(has_black_piece_on_h4());
        assert_eq!(browser.text("#event"), "2... Qh4#");
        assert_eq!(browser.text("#title"), "Board, white to move: checkmate");
        assert!(
            browser
                .texts("#explanation li")
                .contains(&"F2 no:  attacked by the queen on H4".into())
        );
        let spoken = browser.value("document.getElementById('canvas').ariaLabel");
        assert!(spoken.as_str().unwrap().contains("black has the queen on H4,"), "{spoken}");
        browser.assert_quiet();
    }
}

#[test]
fn a_duel_lists_its_hits_and_marks_them_on_the_scrubber() {
    let page = Page::saved_by(
        r#"fire "0" * 11 from slot 0; step arena 4
           fire "0" * 11 from enemy slot 1; step arena 16; save arena "page.html""#,
    );
    for browser in page.players() {
        let hits =
            ["turn 11: bottom destroys top's slot 2", "turn 15: top destroys bottom's slot 1"];
        assert_eq!(browser.texts("#hits button"), hits);
        browser.click("#hits button");
        assert!(browser.text("#event").starts_with("bottom destroys top's slot 2"));
        assert_eq!(browser.text("#notes"), "turn 11: bottom 4, top 2");
        // A click on a mark lands on the scrubber, which must then go to that mark's turn.
        browser.drag("#hit-marks i:last-child", 0);
        assert_eq!(browser.frame(), 15);
        assert_eq!(browser.texts("#hits [aria-current='true']"), hits[1..]);
        browser.assert_quiet();
    }
}

#[test]
fn the_replay_of_a_quintillion_steps_shows_the_first_and_the_last() {
    let page = Page::saved_by(
        r#"place ant at (0, 0) facing N; step ant 10^18; print ant; save grid "page.html""#,
    );
    for browser in page.players() {
        browser.press(RIGHT);
        assert_eq!(
            browser.text("#notes"),
            "ant: (1, 0) E on white, after 1 step\n1 black cell\n\
             this replay is sampled: some steps are left out"
        );
        browser.press(END);
        let notes = browser.text("#notes");
        assert!(notes.starts_with(&format!("ant: {} on ", page.printed.trim())), "{notes}");
        assert!(notes.contains("115,384,615,384,614,952 black cells"), "{notes}");
        assert!(browser.texts("#across span").contains(&"-1e16".to_owned()));
        browser.assert_quiet();
    }
}
