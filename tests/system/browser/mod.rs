//! The pages that kata saves, in a real browser.

mod class;
mod driver;
mod layout;
mod readme;
mod replay;
mod stills;
mod tournament;
mod zoom;

use std::path::PathBuf;

use driver::{Browser, PHONE};

use crate::support::Folder;

/// The file `page.html` that a run of kata has left, and what the run printed.
struct Page {
    folder: Folder,
    printed: String,
}

impl Page {
    fn saved_by(script: &str) -> Page {
        Page::made_with(&["run", "-e", script])
    }

    fn made_with(arguments: &[&str]) -> Page {
        let folder = Folder::new();
        Page { printed: folder.kata(arguments).success(), folder }
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("page.html")
    }

    /// The page in each browser in turn.
    fn browsers(&self) -> impl Iterator<Item = Browser> {
        Browser::each(&self.path())
    }

    /// The same, once its player is ready.
    fn players(&self) -> impl Iterator<Item = Browser> {
        self.browsers().inspect(Browser::wait_for_timeline)
    }
}

impl Browser {
    fn wait_for_timeline(&self) {
        self.wait_until("!document.getElementById('player').hidden");
    }

    fn frame(&self) -> usize {
        self.text("#counter").split(' ').next().unwrap().parse().unwrap()
    }

    /// The colour on the canvas in the middle of each cell, row by row.
    fn cells(&self, columns: usize, rows: usize) -> Vec<Vec<[u8; 3]>> {
        let call = format!("{}\nreturn cells({columns}, {rows});", include_str!("cells.js"));
        serde_json::from_value(self.run(&call)).unwrap()
    }

    /// The numbers of the columns that are in view.
    fn columns(&self) -> Vec<i64> {
        self.texts("#across span").iter().map(|x| x.parse().unwrap()).collect()
    }

    fn assert_quiet(&self) {
        assert_eq!(self.complaints_and_requests(), [""; 0]);
    }

    fn assert_fits_its_screen(&self) {
        assert_eq!(self.value("document.documentElement.scrollWidth"), PHONE[0]);
    }
}

#[test]
fn each_browser_notices_an_error_and_a_request_counts_sheets_and_goes_back() {
    let folder = Folder::new();
    let page = r##"<!doctype html><meta charset="utf-8">
        <img src="missing.png"><script>undefinedName()</script>
        <p style="break-before: page"><a href="#on">on</a>"##;
    for browser in Browser::each(&folder.write("page.html", page)) {
        assert_eq!(browser.printed_sheets(), 2);
        let heard = browser.complaints_and_requests();
        assert!(heard.iter().any(|line| line.contains("undefinedName")), "{heard:?}");
        assert!(heard.iter().any(|line| line.contains("missing.png")), "{heard:?}");
        browser.click("a");
        browser.go_back();
        assert_eq!(browser.value("location.hash"), "");
        browser.set(|settings| settings.print = true);
    }
}
