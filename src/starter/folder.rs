//! All the files of a new folder.

use super::function::CALL_FILE;
use super::toolchains::Toolchain;
use super::{Starter, own};
use crate::files;
use crate::grading::exam::{Exam, Result};
use crate::kata_folder::{File, KataFolder, Place};
use crate::language::{Language, key};

const README: &str = "README.md";
pub const SCENARIO: &str = "scenario.kata";

pub struct Request<'a> {
    pub kata: &'a KataFolder,
    pub exam: Option<&'a Exam>,
    /// How a command in the new folder names the kata.
    pub argument: String,
    pub toolchain: Option<&'a Toolchain>,
    pub language: Language,
    pub has_workflow: bool,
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
            _ if has_workflow => starter.argument = starter.add_exam(kata)?,
            _ => {}
        }
        if has_workflow {
            starter.add_workflow();
        }

        let more = starter.take_text(README)?.map(|text| format!("\n{}\n", text.trim()));
        let (more, heading) = (more.unwrap_or_default(), key!(starter_commands).text(language));
        let commands = format!("## {heading}\n\n```sh\n{}```\n", starter.commands());
        let readme = format!("{}\n{more}\n{commands}", task.trim_end());
        starter.files.insert(0, (README.to_owned(), readme.into()));
        Ok(starter)
    }

    /// A scenario speaks the language of the task, and comes with what it prints.
    fn prepare_scenario(&mut self) -> Result<()> {
        let Some(scenario) = self.take_text(SCENARIO)? else { return Ok(()) };
        let scenario = match key!(starter_set_language).text(self.language) {
            "" => scenario,
            statement => format!("{statement}\n\n{scenario}"),
        };
        let output = crate::run(&scenario).output;
        self.files.retain(|(path, _)| path != "scenario.out");
        let files = [("scenario.out", output), (SCENARIO, scenario)];
        self.files.splice(..0, files.map(|(path, text)| (path.to_owned(), text.into())));
        Ok(())
    }

    /// Takes one of the kata's own files out, because it is not copied as it is.
    fn take_text(&mut self, name: &str) -> Result<Option<String>> {
        let file = self.files.extract_if(.., |(path, _)| path.eq_ignore_ascii_case(name)).next();
        let read = |(path, bytes): File| files::read_from(&bytes[..], &format!("starters/{path}"));
        Ok(file.map(read).transpose()?.map(|source| source.text))
    }
}
