//! Tournaments with bots in other languages. They need Python 3.10 and a JDK.

mod java;
mod programs;

use std::process::Command;

use serde_json::Value;

use crate::support::{Folder, KATA, Run, command_for, finish};

/// A working folder with `idle.kata` in it, whose bot never fires.
fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("idle.kata", "bot Idle { on volley {} }");
    folder
}

impl Folder {
    fn lines(&self, file: &str) -> Vec<String> {
        self.read(file).lines().map(String::from).collect()
    }

    fn tournament(&self, arguments: &[&str]) -> Command {
        let mut command = command_for(KATA);
        command.current_dir(self.path()).args(["tournament", "--format=json"]).args(arguments);
        command
    }

    fn play(&self, arguments: &[&str]) -> Run {
        finish(&mut self.tournament(arguments), b"")
    }
}

impl Run {
    /// A bot's points and forfeits.
    #[track_caller]
    fn of_bot(&self, name: &str) -> (u64, u64) {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        let report: Value = serde_json::from_str(&self.stdout).unwrap();
        let line = report["standings"].as_array().unwrap().iter().find(|line| line["name"] == name);
        let line = line.unwrap_or_else(|| panic!("no {name} in {}", self.stdout));
        (line["points"].as_u64().unwrap(), line["forfeits"].as_u64().unwrap())
    }

    #[track_caller]
    fn says_once(&self, words: &str) {
        assert_eq!(self.stderr.matches(words).count(), 1, "{words:?} in:\n{}", self.stderr);
    }
}
