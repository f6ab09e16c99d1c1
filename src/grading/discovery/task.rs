//! What an exam asks, as far as its variables tell.

use std::collections::BTreeSet;

use serde_json::json;

use crate::grading::{Json, Question};
use crate::language::{Message, message};

/// The katas whose variables have usual names in solutions. A teacher's exam with the same
/// variables counts as the same kata.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kata {
    /// The `5 5` telling, whose plateau is given by its last cell.
    Plateau,
    /// The telling of kata-log, whose surface wraps and has obstacles.
    Planet,
    /// The start and the grid are fixed.
    Codurance,
    Martian,
    Ant,
    Chess,
    Other,
}

/// Names of variables. A call that has no need of a variable, as of `x` in Codurance's kata, still
/// accounts for it. `width` stands for the size in all its forms.
pub type Facts = BTreeSet<String>;

pub struct Task {
    pub kata: Kata,
    /// One of the exam's questions.
    pub sample: Question,
}

impl Task {
    pub fn of(sample: Question) -> Task {
        let has = |names: &[&str]| names.iter().all(|name| sample.variables.contains_key(*name));
        let rover = ["x", "y", "position", "heading", "commands", "max_x", "width"];
        let is = |name, value: Json| sample.variables.get(name).is_none_or(|own| *own == value);
        let has_fixed_start =
            is("position", json!([0, 0])) && is("heading", json!("N")) && is("width", json!(10));
        let kata = match () {
            () if has(&["commands", "obstacles"]) && has_fixed_start => Kata::Codurance,
            () if has(&rover) && has(&["obstacles"]) => Kata::Planet,
            () if has(&rover) => Kata::Plateau,
            () if has(&["robots", "max_x", "max_y"]) => Kata::Martian,
            () if has(&["grid", "x", "y", "position", "heading", "steps"]) => Kata::Ant,
            () if has(&["king", "rook", "bishop", "knight"]) => Kata::Chess,
            () => Kata::Other,
        };
        Task { kata, sample }
    }

    pub fn has(&self, variable: &str) -> bool {
        variable == "input" || self.sample.variables.contains_key(variable)
    }

    pub fn what_a_call_sees(&self) -> String {
        let names = self.sample.variables.keys().map(|name| format!("`{name}`"));
        let (count, variables) = (names.len(), Message::joined(names, ", "));
        message!(what_a_call_sees, count, variables).to_string()
    }

    pub fn drives_one_rover(&self) -> bool {
        matches!(self.kata, Kata::Plateau | Kata::Planet | Kata::Codurance)
    }

    /// The variables of the kata's own statement, in its order.
    pub fn usual_arguments(&self) -> Vec<&str> {
        match self.kata {
            Kata::Plateau | Kata::Planet => vec!["position", "heading", "commands"],
            Kata::Codurance => vec!["commands"],
            Kata::Martian => vec!["max_x", "max_y", "robots"],
            Kata::Ant => vec!["grid", "position", "heading", "steps"],
            Kata::Chess => vec!["king", "rook", "bishop", "knight"],
            Kata::Other if self.sample.variables.is_empty() => vec!["input"],
            Kata::Other => self.sample.variables.keys().map(String::as_str).collect(),
        }
    }

    /// Whether a call with these facts is told enough to answer.
    pub fn is_met_by(&self, facts: &Facts) -> bool {
        let has_start = ["x", "y", "heading"].iter().any(|fact| facts.contains(*fact));
        let needed: &[&str] = match self.kata {
            // The exam drives a rover that always starts in one place to wherever a case starts.
            Kata::Plateau | Kata::Planet if !has_start => &["commands"],
            Kata::Plateau | Kata::Planet => &["x", "y", "heading", "commands"],
            Kata::Codurance => &["commands"],
            Kata::Martian => &["width", "robots"],
            // Many ants start in the middle of an empty grid, of which they take the size at most.
            Kata::Ant if facts.contains("grid") => &["x", "y", "steps"],
            Kata::Ant => &["width", "steps"],
            Kata::Chess => &["king", "rook", "bishop", "knight"],
            Kata::Other => &self.usual_arguments(),
        };
        match facts.contains("input") {
            true => facts.len() == 1,
            false => needed.iter().all(|fact| facts.contains(*fact)),
        }
    }

    /// The variable, or the constant that stands for it in Codurance's kata.
    pub fn value<'a>(&self, variable: &'a str) -> &'a str {
        match variable {
            _ if self.kata != Kata::Codurance => variable,
            "x" | "y" => "0",
            "heading" => "\"N\"",
            "width" | "height" => "10",
            "max_x" | "max_y" => "9",
            _ => variable,
        }
    }
}
