//! The count of a solution's runs, which is drawn only on a terminal.

use indicatif::{ProgressBar, ProgressStyle};

use crate::language::message;

pub fn spinner() -> ProgressBar {
    let words = message!(grading_progress, count = "{pos}", solution = "{wide_msg}");
    let style = ProgressStyle::with_template(&format!("{{spinner}} {{prefix}}{words}"));
    ProgressBar::no_length().with_style(style.expect("the template is valid"))
}
