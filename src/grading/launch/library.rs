//! A solution's files as a runner has them: built, loaded, and ready to be called.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;

use super::runner::BUILD_TIME;
use super::sentences::worded;
use super::{Error, Interpreter, Platform, Printed, Project, Result, Runner, java};
use crate::grading::discovery::{Dialect, Outline};
use crate::grading::{Json, Trouble};
use crate::language::{Message, message};

/// How long an interpreter may take to start, on top of the time for a file's own code.
const START_TIME: Duration = Duration::from_secs(10);

/// The runners that wait for a request. Several calls of one library may share them.
pub type Idle = Arc<Mutex<Vec<Runner>>>;

pub struct Library {
    pub dialect: Dialect,
    pub interpreter: Box<dyn Interpreter>,
    pub time_limit: Duration,
    /// The requests that make a new runner ready, all of which an earlier one has survived.
    opening: Vec<Json>,
    /// What went wrong while loading. It matters only if no way is found.
    pub problems: Vec<String>,
}

/// A runner's reply to `load` or `build`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Loaded {
    problems: Vec<String>,
    /// Whether the file lacked a name that a later file may define.
    retry: bool,
    missing: Option<String>,
}

impl Library {
    /// Gives the library with its first runner.
    pub fn load(
        platform: &dyn Platform,
        dialect: Dialect,
        time_limit: Duration,
    ) -> Result<(Library, Runner)> {
        let (project, interpreter) = (platform.project(), platform.interpreter(dialect)?);
        let runner = interpreter.start()?;
        let mut library =
            Library { dialect, interpreter, time_limit, opening: Vec::new(), problems: Vec::new() };
        let runner = match dialect {
            Dialect::Java => library.build(runner, project)?,
            _ => library.load_files(runner, project)?,
        };
        Ok((library, runner))
    }

    fn build(&mut self, mut runner: Runner, project: &Project) -> Result<Runner> {
        let exchange =
            runner.exchange::<Loaded>(&java::build_request(project), BUILD_TIME, Printed::Discard);
        let built = exchange
            .reply
            .map_err(|ending| failed(message!(launch_ended.compiler, ending), &exchange.stderr))?;
        if let Some(missing) = built.missing {
            return Err(Error::no_way(worded(&missing)));
        }
        self.problems = built.problems.iter().map(|problem| worded(problem).to_string()).collect();
        self.opening.push(json!({ "op": "build", "sources": [] }));
        Ok(runner)
    }

    fn load_files(&mut self, mut runner: Runner, project: &Project) -> Result<Runner> {
        let mut waiting: VecDeque<_> =
            project.own_sources().iter().map(|source| (&source.path, true)).collect();
        while let Some((path, is_first_try)) = waiting.pop_front() {
            let request = json!({ "op": "load", "file": path.to_string_lossy(), "seconds": self.time_limit.as_secs_f64() });
            let exchange = runner.exchange::<Loaded>(&request, self.load_time(), Printed::Discard);
            match exchange.reply {
                Ok(Loaded { retry: true, .. }) if is_first_try && project.is_folder => {
                    waiting.push_back((path, false))
                }
                Ok(loaded) => {
                    self.problems.extend(loaded.problems.into_iter().map(|problem| {
                        worded(&self.interpreter.with_own_paths(problem)).to_string()
                    }))
                }
                Err(ending) => {
                    let ended = message!(launch_ended.loading, file = path.display(), ending);
                    self.problems.push(with_last_line(ended, &exchange.stderr));
                    runner = self.start()?;
                    continue;
                }
            }
            self.opening.push(request);
        }
        Ok(runner)
    }

    /// A runner interrupts a file's code itself. This is for one that cannot be interrupted.
    fn load_time(&self) -> Duration {
        self.time_limit.saturating_mul(2).saturating_add(START_TIME)
    }

    /// A new runner, with the files loaded.
    pub fn start(&self) -> std::result::Result<Runner, Trouble> {
        let (name, mut runner) = (self.interpreter.name(), self.interpreter.start()?);
        for request in &self.opening {
            if let Err(ending) =
                runner.exchange::<Json>(request, self.load_time(), Printed::Discard).reply
            {
                return Err(Trouble(
                    message!(launch_ended.loading_again, name, ending).to_string(),
                ));
            }
        }
        Ok(runner)
    }

    pub fn take_runner(&self, idle: &Idle) -> std::result::Result<Runner, Trouble> {
        let runner = idle.lock().unwrap_or_else(PoisonError::into_inner).pop();
        runner.map_or_else(|| self.start(), Ok)
    }

    pub fn outline(&self, idle: &Idle) -> Result<Outline> {
        let mut runner = self.take_runner(idle)?;
        let exchange =
            runner.exchange(&json!({ "op": "list" }), self.load_time(), Printed::Discard);
        let name = self.interpreter.name();
        let outline = exchange
            .reply
            .map_err(|ending| failed(message!(launch_ended, name, ending), &exchange.stderr))?;
        give_back(runner, idle);
        Ok(outline)
    }
}

pub fn give_back(runner: Runner, idle: &Idle) {
    idle.lock().unwrap_or_else(PoisonError::into_inner).push(runner);
}

fn failed(ended: Message, stderr: &str) -> Error {
    Error::no_way(with_last_line(ended, stderr))
}

fn with_last_line(ended: Message, stderr: &str) -> String {
    match stderr.lines().rfind(|line| !line.trim().is_empty()) {
        Some(line) => format!("{ended}: {line}"),
        None => ended.to_string(),
    }
}
