//! What to type in a new folder.

use super::code::Code;
use super::toolchains::Toolchain;
use super::{SCENARIO, Starter};

impl Starter<'_> {
    /// Each command stands below a comment that says what it is for.
    pub(super) fn commands(
        &self,
        kata: &str,
        toolchain: Option<&Toolchain>,
        code: &Code,
    ) -> String {
        let mut commands = String::new();
        let mut add = |english, spanish, command: &str| {
            commands += &format!("# {}\n{command}\n", self.language.pick(english, spanish));
        };
        if self.files.iter().any(|(path, _)| path == SCENARIO) {
            add("See the scenario.", "Mira el escenario.", "kata scenario.kata");
            add(
                "Compare it with scenario.out, which --bless rewrites.",
                "Compáralo con scenario.out, que --bless reescribe.",
                "kata test",
            );
        }
        if let Some(toolchain) = toolchain.filter(|_| code.has_tests) {
            add(
                "Run the first tests, and add your own.",
                "Ejecuta las primeras pruebas y añade las tuyas.",
                toolchain.test_command,
            );
        }
        if self.exam.is_some() {
            add(
                "See the next step. With --watch, kata looks again whenever you save.",
                "Mira el siguiente paso. Con --watch, kata lo repite cada vez que guardas.",
                &format!("{} --next", grade_folder(kata, code)),
            );
        }
        let your_command = self.language.pick("YOUR COMMAND", "TU COMANDO");
        let last = self.last_commands(kata, toolchain, code, your_command);
        add("Put your solution to the test.", "Pon a prueba tu solución.", &last);
        commands
    }

    fn last_commands(
        &self,
        kata: &str,
        toolchain: Option<&Toolchain>,
        code: &Code,
        blank: &str,
    ) -> String {
        match toolchain {
            None if self.exam.is_none() => format!("{TOURNAMENT} {SCENARIO}"),
            None => format!("kata grade {kata} -- {blank}"),
            Some(_) if !code.is_program => grade_folder(kata, code),
            Some(Toolchain { build_command, run_command, .. }) => {
                let build = build_command.map(|build| format!("{build}\n")).unwrap_or_default();
                match self.exam {
                    Some(_) => format!("{build}kata grade {kata} -- {run_command}"),
                    None => format!("{build}{TOURNAMENT} --bot \"{run_command}\""),
                }
            }
        }
    }

    /// The commands that judge the solution in CI, where nobody fills in a command.
    pub(super) fn ci_commands(
        &self,
        kata: &str,
        toolchain: Option<&Toolchain>,
        code: &Code,
    ) -> String {
        match self.exam {
            Some(_) => grade_folder(kata, code),
            None => self.last_commands(kata, toolchain, code, "").replace("\"py ", "\"python3 "),
        }
    }
}

const TOURNAMENT: &str = "kata tournament --classics --rounds 10";

fn grade_folder(kata: &str, code: &Code) -> String {
    match &code.call {
        Some(call) => format!("kata grade {kata} . --call \"{call}\""),
        None => format!("kata grade {kata} ."),
    }
}
