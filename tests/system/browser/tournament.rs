//! The page of a tournament.

use super::Page;
use super::driver::{Browser, END, ESCAPE};

const NAME: &str = "</script><b>x";

/// The gunner takes one slot from each of the others, who never fire.
const THREE_BOTS: &str = r#"
    bot Idle { on volley { } }
    bot Gunner "</script><b>x" { on volley { fire "0" * 11 from slot 1 } }
    bot Sleeper { on volley { } }
    let results = tournament([Idle, Gunner, Sleeper])
    save results "page.html"
"#;

#[test]
fn the_standings_and_the_matrix_show_a_name_as_text() {
    let page = Page::saved_by(THREE_BOTS);
    for browser in page.browsers() {
        assert_eq!(browser.texts("#standings tbody th"), [NAME, "Idle", "Sleeper"]);
        assert_eq!(browser.texts("#standings tbody th + td"), ["8", "5", "5"]);
        assert_eq!(browser.texts("#matrix thead th"), [NAME, "Idle", "Sleeper"]);
        assert_eq!(browser.texts("#matrix a"), ["4.0", "4.0", "2.0", "3.0", "2.0", "3.0"]);
        assert_eq!(browser.texts("b"), [""; 0]);
        browser.assert_quiet();
    }
}

#[test]
fn each_pairing_opens_its_own_replay_again_and_again() {
    let page = Page::saved_by(THREE_BOTS);
    for browser in page.browsers() {
        let (first, second) = (format!("Idle 2, {NAME} 4"), format!("{NAME} 4, Sleeper 2"));
        let third = "Idle 3, Sleeper 3".to_owned();
        for (row, column, score) in
            [(1, 2, &first), (1, 2, &first), (3, 1, &second), (2, 3, &third)]
        {
            browser.click(&format!("#matrix tbody tr:nth-child({row}) td:nth-of-type({column}) a"));
            browser.wait_for_timeline();
            browser.press(END);
            assert_eq!(browser.text("#notes"), format!("turn 200, the last: {score}"));
            assert_eq!(browser.texts("b"), [""; 0]);
            if row == 1 {
                browser.press(ESCAPE)
            } else {
                browser.click("#close")
            }
            browser.wait_until("document.getElementById('player').hidden && !location.hash");
        }
        browser.assert_quiet();
    }
}

#[test]
fn the_report_of_the_classics_fits_a_phone() {
    let page =
        Page::made_with(&["tournament", "--classics", "--rounds", "2", "--report", "page.html"]);
    for browser in page.browsers() {
        browser.become_a_phone();
        assert_eq!(browser.texts("#matrix a").len(), 12 * 11);
        browser.assert_fits_its_screen();
        browser.click("#matrix a");
        browser.wait_for_timeline();
        assert_eq!(browser.value("document.querySelector('dialog').scrollWidth <= 360"), true);
        browser.assert_quiet();
    }
}

#[test]
fn a_duels_own_page_shows_a_name_as_text() {
    let page =
        Page::saved_by(&format!("{THREE_BOTS} duel Gunner vs Idle; save arena \"page.html\""));
    for browser in page.browsers() {
        browser.wait_for_timeline();
        let title = format!("{NAME} vs Idle, standard rules");
        assert_eq!((browser.text("#title"), browser.text("title")), (title.clone(), title));
        assert_eq!(browser.text("#legend li"), NAME);
        assert_eq!(browser.texts("b"), [""; 0]);
        browser.assert_quiet();
    }
}

#[test]
fn closing_a_replay_leaves_no_dead_entry_in_the_history() {
    let page = Page::saved_by(THREE_BOTS);
    for browser in
        Browser::each(&page.folder.write("before.html", "<!doctype html><title>Before</title>"))
    {
        browser.go(&page.path());
        let wait_until_closed =
            || browser.wait_until("document.getElementById('player').hidden && !location.hash");
        for close in
            [|it: &Browser| it.click("#close"), |it: &Browser| it.press(ESCAPE), Browser::go_back]
        {
            browser.click("#matrix a");
            browser.wait_for_timeline();
            close(&browser);
            wait_until_closed();
        }
        browser.go_back();
        assert_eq!(browser.text("title"), "Before");

        // Closing a replay that a link from elsewhere has opened must not leave the page.
        browser.go(&page.folder.path().join("page.html#duel-1-2"));
        browser.wait_for_timeline();
        browser.click("#close");
        wait_until_closed();
        browser.go_back();
        assert_eq!(browser.text("title"), "Before");
    }
}
