//! How two texts differ, for a person to read.

use std::time::Duration;

use anstyle::AnsiColor;
use similar::TextDiff;

use crate::diagnostic::Style;
use crate::text::{printable, shortened};

const MAX_LINES_SHOWN: usize = 60;
const LONGEST_LINE_SHOWN: usize = 200;

/// A unified diff of two named texts, cut short if it is long.
pub fn between(old: (&str, &str), new: (&str, &str)) -> String {
    let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_lines(old.1, new.1);
    let diff = diff.unified_diff().header(old.0, new.0).to_string();
    let mut lines = diff.lines().map(|line| shortened(line, LONGEST_LINE_SHOWN) + "\n");
    let shown: String = lines.by_ref().take(MAX_LINES_SHOWN).collect();
    match lines.count() {
        0 => shown,
        more => format!("{shown}… and {more} more lines\n"),
    }
}

/// A diff as a terminal may be given it.
pub fn painted(diff: &str, style: Style) -> String {
    let line = |line: &str| {
        let colour = match line.chars().next().filter(|_| style == Style::Coloured) {
            Some('-') => AnsiColor::Red.on_default(),
            Some('+') => AnsiColor::Green.on_default(),
            Some('@') => AnsiColor::Cyan.on_default(),
            _ => anstyle::Style::new(),
        };
        format!("{colour}{}{colour:#}\n", printable(line))
    };
    diff.lines().map(line).collect()
}
