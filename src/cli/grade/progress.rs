//! The count of a solution's runs, which is drawn only on a terminal.

use indicatif::{ProgressBar, ProgressStyle};

use crate::grading::{Form, Question, Reply, Solution, Trouble};

pub fn spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {prefix}run {pos} of {wide_msg}");
    ProgressBar::no_length().with_style(style.expect("the template is valid"))
}

pub struct Counted<'a>(pub &'a dyn Solution, pub &'a ProgressBar);

impl Solution for Counted<'_> {
    fn form(&self) -> Form {
        self.0.form()
    }

    fn run(&self, question: &Question) -> Result<Reply, Trouble> {
        self.1.inc(1);
        self.0.run(question)
    }

    fn run_alone(&self, question: &Question) -> Result<Reply, Trouble> {
        self.1.inc(1);
        self.0.run_alone(question)
    }

    fn is_slow(&self) -> bool {
        self.0.is_slow()
    }

    fn advice(&self, reply: &Reply) -> Vec<String> {
        self.0.advice(reply)
    }
}
