//! Keeps the pages that list things complete.

use regex::Regex;

use crate::support::{kata, repository};

fn page(name: &str) -> String {
    std::fs::read_to_string(repository().join("docs").join(name)).unwrap().replace("\r\n", "\n")
}

#[test]
fn the_reference_is_current() {
    let is_current = kata(&["help", "--markdown"]).success() == page("reference.md");
    assert!(is_current, "run `cargo run -- help --markdown > docs/reference.md`");
}

#[test]
fn the_page_on_the_command_has_every_subcommand_and_flag() {
    let (page, overview) = (page("command.md"), kata(&["-h"]).success());
    let section = |title: &str| {
        let rest = page.split_once(&format!("\n## {title}\n")).expect(title).1;
        rest.split("\n## ").next().unwrap()
    };
    let subcommands = Regex::new(r"(?m)^  ([a-z]+)  ").unwrap();
    let flags = Regex::new(r"(?m)^ +(?:-\w, )?(--[a-z-]+)").unwrap();
    let mut seen = 0;
    for name in subcommands.captures_iter(&overview).map(|found| found[1].to_owned()) {
        let text =
            [section(&format!("kata {name}")), section("Options for any run"), "`--help`"].concat();
        for flag in flags.captures_iter(&kata(&[&name, "-h"]).success()) {
            let is_listed =
                [' ', '`'].iter().any(|end| text.contains(&format!("`{}{end}", &flag[1])));
            assert!(is_listed, "docs/command.md lacks `kata {name} {}`", &flag[1]);
            seen += 1;
        }
    }
    assert!(seen > 100, "{overview}");
}
