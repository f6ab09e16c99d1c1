//! What `kata new` writes: a kata's task and starters, and what it takes to test a solution.

mod code;
mod commands;
mod function;
mod names;
mod own;
pub mod toolchains;
mod types;
mod workflow;

use function::CALL_FILE;
use toolchains::Toolchain;

use crate::diagnostic::Diagnostic;
use crate::files;
use crate::grading::exam::{Exam, Result};
use crate::kata_folder::{File, KataFolder, Place};
use crate::language::Language;
use crate::vm::fault::Fault;

const README: &str = "README.md";
const SCENARIO: &str = "scenario.kata";

pub struct Request<'a> {
    pub kata: &'a KataFolder,
    pub exam: Option<&'a Exam>,
    /// How a command in the new folder names the kata.
    pub argument: String,
    pub toolchain: Option<&'a Toolchain>,
    pub language: Language,
    pub has_workflow: bool,
}

#[derive(Default)]
pub struct Starter<'a> {
    exam: Option<&'a Exam>,
    argument: String,
    toolchain: Option<&'a Toolchain>,
    language: Language,
    /// Whether the toolchain's own commands run the solution as a program.
    is_program: bool,
    /// The code for `--call`, if kata would not find it.
    call: Option<String>,
    test_command: Option<&'static str>,
    pub files: Vec<File>,
    /// The paths of the files that give way to any that the folder has already.
    pub optional: Vec<&'static str>,
    /// Whether there are no tests because the exam gave no example away.
    pub lacks_examples: bool,
}

impl<'a> Starter<'a> {
    pub fn new(request: Request<'a>) -> Result<Starter<'a>> {
        let Request { kata, exam, argument, toolchain, language, has_workflow } = request;
        let task = kata.task(language)?.unwrap_or_else(|| format!("# {}\n", kata.name));
        let files = own::chosen(kata.starters()?, toolchain, language);
        let mut starter =
            Starter { exam, argument, toolchain, language, files, ..Starter::default() };
        let call = starter.take_text(CALL_FILE)?;
        starter.prepare_scenario()?;
        if let Some(toolchain) = toolchain {
            starter.add_code(toolchain, call.as_deref())?;
        }
        match kata.place {
            // Of a bundled kata's variables, kata knows which ones a function can do without.
            Place::Bundled => starter.call = None,
            _ if has_workflow => starter.argument = starter.add_exam(&kata.name)?,
            _ => {}
        }
        if has_workflow {
            starter.add_workflow();
        }

        let more = starter.take_text(README)?.map(|text| format!("\n{}\n", text.trim()));
        let (more, heading) = (more.unwrap_or_default(), language.pick("Commands", "Comandos"));
        let commands = format!("## {heading}\n\n```sh\n{}```\n", starter.commands());
        let readme = format!("{}\n{more}\n{commands}", task.trim_end());
        starter.files.insert(0, (README.to_owned(), readme.into()));
        Ok(starter)
    }

    /// A scenario speaks the language of the task, and comes with what it prints.
    fn prepare_scenario(&mut self) -> Result<()> {
        let Some(scenario) = self.take_text(SCENARIO)? else { return Ok(()) };
        let scenario = self.language.pick("", "set language spanish\n\n").to_owned() + &scenario;
        let output = crate::run(&scenario).output;
        self.files.retain(|(path, _)| path != "scenario.out");
        let files = [("scenario.out", output), (SCENARIO, scenario)];
        self.files.splice(..0, files.map(|(path, text)| (path.to_owned(), text.into())));
        Ok(())
    }

    fn has(&self, path: &str) -> bool {
        self.files.iter().any(|(own, _)| own == path)
    }

    fn file(&mut self, path: &str) -> Option<&mut Vec<u8>> {
        self.files.iter_mut().find(|(own, _)| own == path).map(|(_, bytes)| bytes)
    }

    /// Takes one of the kata's own files out, because it is not copied as it is.
    fn take_text(&mut self, name: &str) -> Result<Option<String>> {
        let file = self.files.extract_if(.., |(path, _)| path.eq_ignore_ascii_case(name)).next();
        let read = |(path, bytes): File| files::read_from(&bytes[..], &format!("starters/{path}"));
        Ok(file.map(read).transpose()?.map(|source| source.text))
    }

    fn add(&mut self, path: &str, text: impl Into<Vec<u8>>) {
        self.files.retain(|(own, _)| own != path);
        self.files.push((path.to_owned(), text.into()));
    }

    /// Adds a file unless the kata has its own.
    fn offer(&mut self, path: &'static str, text: impl Into<Vec<u8>>) {
        if !self.has(path) {
            self.add(path, text);
            self.optional.push(path);
        }
    }
}

impl From<Fault> for Box<Diagnostic> {
    fn from(fault: Fault) -> Self {
        Box::new(fault.into())
    }
}
