//! Takes one solution from the command line to its sheet.

use std::ffi::OsString;
use std::path::Path;

use indicatif::ProgressBar;

use super::Arguments;
use crate::grading::exam::Result;
use crate::grading::launch::os::handed_in::has_ending;
use crate::grading::launch::os::{Program, Toolchain, Workspace, class_command, kata_run};
use crate::grading::launch::{Launcher, Named, Wish, quoted};
use crate::grading::report::Sheet;
use crate::text::printable_line;

pub struct Marking<'a> {
    pub arguments: &'a Arguments,
    pub launcher: Launcher<'a>,
    pub toolchain: Toolchain,
    pub progress: &'a ProgressBar,
}

impl Marking<'_> {
    /// `place` is the solution's file or folder. A command without `--each` has none.
    pub fn sheet(&self, place: Option<&Path>) -> Result<Sheet> {
        let Arguments { command, call, exam, next, .. } = self.arguments;
        let name = &place.map_or(quoted(command), |path| path.display().to_string());
        self.progress.set_message(printable_line(name));
        if let ([], Some(path)) = (&command[..], place) {
            let any = if *next { Wish::Likeliest } else { Wish::Any };
            return self.found(name, path, call.as_deref().map_or(any, Wish::Call));
        }
        let (folder, command) = match place.map(|place| class_command::fitted(command, place)) {
            Some((folder, command)) => (Some(folder), command),
            None => (None, command.clone()),
        };
        // `-- index.js`, perhaps with a function's name, is the chess kata's own form.
        let file = folder.clone().unwrap_or_default().join(&command[0]);
        if exam.as_os_str().eq_ignore_ascii_case("chess")
            && has_ending(&file, "js cjs mjs")
            && file.is_file()
        {
            let call = command
                .get(1)
                .map(|name| format!("{}(king, rook, bishop, knight)", name.display()));
            return self.found(name, &file, Wish::Function(call.as_deref()));
        }
        self.given(name, &command, folder.as_deref())
    }

    fn given(&self, name: &str, command: &[OsString], folder: Option<&Path>) -> Result<Sheet> {
        let mut words = command.to_vec();
        if has_ending(Path::new(&command[0]), "kata") {
            words.splice(..0, kata_run()?);
        }
        let program = Program::new(words, folder, self.launcher.flags.time_limit());
        self.launcher.given(name, &program, Named::Command(command, folder))
    }

    fn found(&self, name: &str, path: &Path, wish: Wish) -> Result<Sheet> {
        self.launcher.sheet(name, path, Workspace::open(path, &self.toolchain), wish)
    }
}
