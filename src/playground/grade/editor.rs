//! The text in the editor, as a project of one file.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use serde::Deserialize;

use super::guest::{GuestInterpreter, GuestProgram};
use super::script::Script;
use crate::diagnostic::Source;
use crate::grading::launch::{
    Inlet, Interpreter, Kind, Platform, Project, Result, SourceFile, Start,
};
use crate::grading::{Dialect, Solution};

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WrittenIn {
    JavaScript,
    Python,
    Kata,
}

pub struct Editor {
    project: Project,
    /// What would run it on the command line, which is how the report names it.
    command: Option<&'static str>,
}

impl WrittenIn {
    pub fn file_name(self) -> &'static str {
        match self {
            WrittenIn::JavaScript => "solution.js",
            WrittenIn::Python => "solution.py",
            WrittenIn::Kata => "solution.kata",
        }
    }
}

impl Editor {
    pub fn new(written_in: WrittenIn, Source { name, text, .. }: Source) -> Editor {
        let (kind, command) = match written_in {
            WrittenIn::JavaScript => (Kind::Callable(Dialect::JavaScript), Some("node")),
            WrittenIn::Python => (Kind::Callable(Dialect::Python), Some("python3")),
            WrittenIn::Kata => (Kind::Kata, None),
        };
        let sources = vec![SourceFile { path: name.into(), text }];
        Editor {
            project: Project { kind, home: PathBuf::new(), sources, is_folder: false },
            command,
        }
    }
}

impl Platform for Editor {
    fn project(&self) -> &Project {
        &self.project
    }

    fn starts(&self, _java_mains: &[String]) -> Result<Vec<Start>> {
        let file = &self.project.sources[0];
        let command = self.command.map(OsString::from);
        let shown = command.into_iter().chain([file.path.clone().into()]).collect();
        Ok(vec![Start { words: Vec::new(), shown, is_portable: !file.needs_loader() }])
    }

    fn program(&self, _start: &Start, inlet: Inlet, time_limit: Duration) -> Box<dyn Solution> {
        match self.project.kind {
            Kind::Kata => Box::new(Script::new(&self.project.sources[0], inlet, time_limit)),
            _ => Box::new(GuestProgram { inlet, time_limit }),
        }
    }

    fn interpreter(&self, _dialect: Dialect) -> Result<Box<dyn Interpreter>> {
        Ok(Box::new(GuestInterpreter(self.command.unwrap_or_default())))
    }
}
