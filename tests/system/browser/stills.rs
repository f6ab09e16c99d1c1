//! The pages of what has no history: one position, and a list of frames.

use super::Page;
use super::driver::{Browser, END};

const LADDER: &str = "set pieces { white king at A1; black rook at A5, B8 }";

/// How many of the elements that fit a selector take up room.
fn visible(browser: &Browser, selector: &str) -> u64 {
    let all = format!("[...document.querySelectorAll('{selector}')]");
    browser
        .value(&format!("{all}.filter((e) => e.getClientRects().length).length"))
        .as_u64()
        .unwrap()
}

#[test]
fn a_position_is_explained_and_has_no_player() {
    let page = Page::saved_by(&format!("{LADDER}; save board 'page.html'"));
    for browser in page.browsers() {
        assert_eq!(browser.texts("button, input, select, script"), [""; 0]);
        assert_eq!(
            browser.text(".explanation li:nth-child(2)"),
            "A2 no:  attacked by the rook on A5"
        );
        let pieces = "white has the king on A1; black has the rook on A5 and the rook on B8";
        assert_eq!(browser.text("svg[role='img'] desc"), pieces);
        assert_eq!(browser.printed_sheets(), 1);
        browser.become_a_phone();
        browser.assert_fits_its_screen();
        browser.assert_quiet();
    }
}

#[test]
fn a_large_pattern_without_a_history_can_be_zoomed_but_not_played() {
    let page = Page::saved_by("paint black at (0, 0), (99, 99); save grid 'page.html'");
    for browser in page.players() {
        assert_eq!(visible(&browser, "#play, #scrubber, #speed, #follow"), 0);
        browser.click("#zoom-in");
        assert!(browser.columns()[0] > 20);
    }
}

#[test]
fn a_list_plays_on_a_screen_and_prints_as_a_worksheet_of_nine_to_a_sheet() {
    let script = r#"save [board] * 17 + [picture([[0, 1]])] "page.html" titled "<b>Mate?" plain"#;
    let page = Page::saved_by(&format!("{LADDER}; {script}"));
    for browser in page.players() {
        assert_eq!(browser.text("#counter"), "1 / 18");
        browser.press(END);
        assert_eq!(browser.cells(2, 1), [[[0xff; 3], [0x1c, 0x21, 0x28]]]);
        assert_eq!(browser.texts("h1, h2"), ["<b>Mate?"; 2]);
        assert_eq!(visible(&browser, ".answer, .blanks"), 0);
        assert_eq!(browser.printed_sheets(), 2);

        browser.become_a_phone();
        browser.assert_fits_its_screen();
        browser.set(|settings| settings.print = true);
        assert_eq!(visible(&browser, "#player, button"), 0);
        assert_eq!([visible(&browser, ".diagram"), visible(&browser, ".answer")], [18, 18]);
        browser.assert_quiet();
    }
}
