//! The programming languages that a kata can be started in.

mod java;
mod javascript;
mod python;
mod ruby;
mod rust;

pub use java::JAVA;
pub use javascript::JAVASCRIPT;
pub use python::PYTHON;
pub use ruby::RUBY;
pub use rust::RUST;

use super::function::Function;
use crate::grading::Json;

pub const ALL: [&Toolchain; 5] = [&PYTHON, &JAVASCRIPT, &JAVA, &RUBY, &RUST];

pub struct Toolchain {
    /// What its folder among a kata's starters is called.
    pub name: &'static str,
    /// The endings of its source files.
    pub endings: &'static [&'static str],
    pub solution_file: &'static str,
    pub test_file: &'static str,
    /// The name and the text of the file that its test runner needs.
    pub manifest: Option<(&'static str, &'static str)>,
    /// What the solution needs at its end for the tests to be found.
    pub test_hook: Option<&'static str>,
    /// The lines of a `.gitignore`.
    pub ignored: &'static str,

    pub build_command: Option<&'static str>,
    pub run_command: &'static str,
    pub test_command: &'static str,
    /// The steps that install it in a GitHub workflow.
    pub workflow_steps: &'static str,

    /// Whether kata can call its functions. If not, a stub is a program that takes the whole text.
    pub is_callable: bool,
    /// Whether a parameter can have this name, which is an identifier.
    pub allows_name: fn(&str) -> bool,
    /// How code outside the solution names one of its functions.
    pub callee: fn(&str) -> String,
    /// Writes the function, with a comment for its body.
    pub stub: fn(&Function, &str) -> String,
    pub tests: fn(&Function) -> String,
}

/// How a language without declared types writes the parts of a value.
struct Literals {
    /// Its words for null, false and true.
    constants: [&'static str; 3],
    string: fn(&str) -> String,
    /// What stands between a key and its value.
    arrow: &'static str,
}

impl Literals {
    fn write(&self, value: &Json) -> String {
        match value {
            Json::Null => self.constants[0].to_owned(),
            Json::Bool(truth) => self.constants[1 + usize::from(*truth)].to_owned(),
            Json::Number(number) => number.to_string(),
            Json::String(text) => (self.string)(text),
            Json::Array(items) => format!("[{}]", commas(items.iter().map(|it| self.write(it)))),
            Json::Object(fields) => {
                let field = |(key, value): (&String, _)| {
                    format!("{}{}{}", (self.string)(key), self.arrow, self.write(value))
                };
                format!("{{{}}}", commas(fields.iter().map(field)))
            }
        }
    }
}

fn commas(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

/// JSON's escapes mean the same in Python, JavaScript, Java and Ruby.
fn quoted(text: &str) -> String {
    Json::from(text).to_string()
}

fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}
