//! The pictures that the README opens with.

use super::driver::Browser;
use crate::support::{Folder, kata, repository};

const NAMES: [&str; 4] = ["duel.gif", "highway.gif", "mate.svg", "rovers.svg"];

#[test]
fn they_are_what_their_script_makes_and_a_browser_can_read_them() {
    let folder = Folder::new();
    let out = folder.path().to_str().unwrap();
    kata(&["run", "--out", out, "scripts/pictures/readme.kata"]).success();
    for name in NAMES {
        let kept = std::fs::read(repository().join("docs/pictures").join(name)).unwrap();
        let made = std::fs::read(folder.path().join(name)).unwrap();
        assert!(kept == made, "{name} is out of date: the script says how to make it again");
    }
    let images = NAMES.map(|name| format!("<img src='{name}'>")).concat();
    for browser in Browser::each(&folder.write("page.html", images)) {
        let readable = "[...document.images].filter((image) => image.naturalWidth > 500).length";
        assert_eq!(browser.value(readable), NAMES.len());
    }
}
