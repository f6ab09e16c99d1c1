//! The count of a solution's runs, which is drawn only on a terminal.

use indicatif::{ProgressBar, ProgressStyle};

pub fn spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {prefix}run {pos} of {wide_msg}");
    ProgressBar::no_length().with_style(style.expect("the template is valid"))
}
