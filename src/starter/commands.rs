//! What to type in a new folder.

use super::toolchains::Toolchain;
use super::{SCENARIO, Starter};
use crate::language::{Key, Language, key};

impl Starter<'_> {
    /// Each command stands below a comment that says what it is for.
    pub fn commands(&self) -> String {
        let mut commands = String::new();
        let mut add = |purpose: Key, command: &str| {
            commands += &format!("# {}\n{command}\n", purpose.text(self.language));
        };
        if self.has(SCENARIO) {
            add(key!(starter_commands.see), &self.in_language("kata scenario.kata"));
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
        let grade = self.in_language(&format!("kata grade {} .", self.argument));
        match &self.call {
            Some(call) => format!("{grade} --call \"{call}\""),
            None => grade,
        }
    }

    /// Whoever gets the folder should read its reports in the language of its task. `kata test` goes
    /// without, since there the option would change what golden files must hold.
    fn in_language(&self, command: &str) -> String {
        match self.language == Language::default() {
            true => command.to_owned(),
            false => format!("{command} --language {}", self.language.code()),
        }
    }

    fn last_commands(&self) -> String {
        let grade = self.in_language(&format!("kata grade {}", self.argument));
        let tournament = self.in_language("kata tournament --classics --rounds 10");
        let Some(Toolchain { build_command, run_command, .. }) = self.toolchain else {
            let blank = key!(starter_commands.blank).text(self.language);
            return match self.exam {
                Some(_) => format!("{grade} -- {blank}"),
                None => format!("{tournament} {SCENARIO}"),
            };
        };
        let build = build_command.map(|build| format!("{build}\n")).unwrap_or_default();
        match self.exam {
            Some(_) if self.is_program => format!("{build}{grade} -- {run_command}"),
            Some(_) => self.grade_command(),
            None => format!("{build}{tournament} --bot \"{run_command}\""),
        }
    }
}
