//! Zooming and moving the player's view.

use super::Page;
use super::driver::{Browser, END, HOME, RIGHT, SHIFT};

const SMALL: &str = r#"
    set grid 40 by 30 wrapping
    place ant at (20, 15) facing N
    step ant 300
    save grid "page.html"
"#;

/// The camera draws back several times on the way.
const HIGHWAY: &str = r#"place ant at (0, 0) facing N; step ant 17000; save grid "page.html""#;

/// The number of the column nearest to the middle of the view.
fn middle(browser: &Browser) -> i64 {
    let columns = browser.columns();
    (columns[0] + columns[columns.len() - 1]) / 2
}

fn shows_the_ant(browser: &Browser) -> bool {
    browser.cells(120, 120).concat().iter().any(|&[red, _, blue]| red > 200 && blue < 60)
}

#[test]
fn the_view_is_zoomed_about_where_the_reader_looks_by_mouse_keys_and_fingers() {
    let page = Page::saved_by(SMALL);
    for browser in page.players() {
        let whole = browser.columns();
        browser.click("#zoom-in");
        browser.press('+');
        assert_eq!(browser.columns(), Vec::from_iter(15..=25));

        browser.drag("#canvas", 300);
        let looked_at = middle(&browser);
        assert!(looked_at < 18, "{looked_at}");
        for key in ['+', '-', RIGHT] {
            browser.press(key);
            assert!(middle(&browser).abs_diff(looked_at) <= 1, "after {key}");
        }
        (0..3).for_each(|_| browser.press_together(&[SHIFT, RIGHT]));
        assert!(middle(&browser) >= looked_at + 6);
        assert_eq!(browser.frame(), 1);
        browser.press('0');
        assert_eq!(browser.columns(), whole);

        browser.pinch("#canvas", 40, 160);
        assert_eq!(browser.columns(), Vec::from_iter(15..25));
        browser.pinch("#canvas", 180, 30);
        assert_eq!(browser.columns(), whole);
        browser.assert_quiet();
    }
}

#[test]
fn a_zoomed_view_follows_the_ant_until_the_reader_moves_it() {
    let page = Page::saved_by(HIGHWAY);
    for browser in page.players() {
        (0..3).for_each(|_| browser.press('+'));
        browser.press(END);
        assert!(shows_the_ant(&browser) && middle(&browser) < -140);

        browser.press(HOME);
        assert!(shows_the_ant(&browser));
        browser.drag("#canvas", 40);
        let looked_at = middle(&browser);
        browser.press(END);
        assert!(!shows_the_ant(&browser) && middle(&browser).abs_diff(looked_at) <= 1);
        browser.click("#follow");
        assert!(shows_the_ant(&browser));
        browser.assert_quiet();
    }
}
