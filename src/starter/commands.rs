//! What to type in a new folder.

use super::toolchains::Toolchain;
use super::{SCENARIO, Starter};
use crate::language::{Key, key};

const TOURNAMENT: &str = "kata tournament --classics --rounds 10";

impl Starter<'_> {
    /// Each command stands below a comment that says what it is for.
    pub fn commands(&self) -> String {
        let mut commands = String::new();
        let mut add = |purpose: Key, command: &str| {
            commands += &format!("# {}\n{command}\n", purpose.text(self.language));
        };
        if self.has(SCENARIO) {
            add(key!(starter_commands.see), "kata scenario.kata");
            add(key!(starter_commands.compare), "kata test");
        }
        if let Some(command) = self.test_command {
            add(key!(starter_commands.test), command);
        }
        if self.exam.is_some() {
            add(key!(starter_commands.next), &format!("{} --next", self.grade_command()));
        }
        add(key!(starter_commands.grade), &self.last_commands());
        commands
    }

    /// The commands that judge the solution in CI.
    pub(super) fn ci_commands(&self) -> String {
        match self.exam {
            Some(_) => self.grade_command(),
            // The workflow runs on Linux, even if it is written on Windows.
            None => self.last_commands().replace("\"py ", "\"python3 "),
        }
    }

    fn grade_command(&self) -> String {
        match &self.call {
            Some(call) => format!("kata grade {} . --call \"{call}\"", self.argument),
            None => format!("kata grade {} .", self.argument),
        }
    }

    fn last_commands(&self) -> String {
        let kata = &self.argument;
        let Some(Toolchain { build_command, run_command, .. }) = self.toolchain else {
            let blank = key!(starter_commands.blank).text(self.language);
            return match self.exam {
                Some(_) => format!("kata grade {kata} -- {blank}"),
                None => format!("{TOURNAMENT} {SCENARIO}"),
            };
        };
        let build = build_command.map(|build| format!("{build}\n")).unwrap_or_default();
        match self.exam {
            Some(_) if self.is_program => format!("{build}kata grade {kata} -- {run_command}"),
            Some(_) => self.grade_command(),
            None => format!("{build}{TOURNAMENT} --bot \"{run_command}\""),
        }
    }
}
