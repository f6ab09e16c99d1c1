//! Compiles a solution in C, C++, Go or Rust, outside its own folder.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::PathBuf;

use super::child::Surroundings;
use super::{Program, Workspace};
use crate::grading::launch::runner::BUILD_TIME;
use crate::grading::launch::{Error, Kind, NoWay, Result, SourceFile};
use crate::grading::{Ending, Question, Solution, Trouble};
use crate::language::message;

/// How many lines of a compiler's messages are shown.
const QUOTED_LINES: usize = 8;

/// Builds the program whose `main` is in that file, and gives its path.
pub fn executable(workspace: &Workspace, main: &SourceFile) -> Result<PathBuf> {
    let Workspace { project, root, scratch, .. } = workspace;
    let program = scratch.join(format!("{}{EXE_SUFFIX}", main.stem()));
    let (compiler, libraries): (&[&str], &[&str]) = match project.kind {
        Kind::C => (&["cc", "-O1", "-w"], &["-lm"]),
        Kind::Cpp => (&["c++", "-O1", "-w", "-std=c++17"], &[]),
        Kind::Go => (&["go", "build"], &[]),
        _ => (
            &[
                "rustc",
                "--edition=2021",
                "--crate-name=solution",
                "-Awarnings",
                "--error-format=short",
            ],
            &[],
        ),
    };
    let is_part = |source: &&SourceFile| match project.kind {
        _ if source.path == main.path => true,
        Kind::Rust => false,
        Kind::Go => !has_main(source) && source.path.parent() == main.path.parent(),
        _ => !has_main(source) && !main.text.contains(&format!("{}.c", source.stem())),
    };
    let mut words: Vec<OsString> = compiler.iter().map(OsString::from).collect();
    words.extend(["-o".into(), program.clone().into()]);
    words.extend(
        project.own_sources().iter().filter(is_part).map(|source| root.join(&source.path).into()),
    );
    words.extend(libraries.iter().map(OsString::from));
    // A compiler that is killed leaves its temporary files, so they go where kata removes them.
    let variables = vec![("TMPDIR", scratch.clone().into())];
    compile(words, Surroundings { variables, ..workspace.surroundings() })?;
    Ok(program)
}

pub fn has_main(source: &SourceFile) -> bool {
    source.text.contains("main(") || source.text.contains("main (")
}

pub fn compile(words: Vec<OsString>, surroundings: Surroundings) -> Result<()> {
    let compiler = words[0].display().to_string();
    let reply = Program::within(surroundings, words, BUILD_TIME).run(&Question::default())?;
    let reason = match reply.ending {
        Ending::Exited(0) => return Ok(()),
        _ if reply.stderr.contains("No space left on device") => {
            return Err(Trouble(message!(launch_trouble.no_room, compiler).to_string()).into());
        }
        Ending::NotStarted(_) => return Err(not_installed(&compiler).into()),
        Ending::Exited(_) => message!(launch_trouble.rejected, compiler).to_string(),
        ending => message!(launch_ended, name = compiler, ending).to_string(),
    };
    let notes = reply.stderr.lines().filter(|line| line.contains("error") || line.contains(".go:"));
    let notes = notes.filter(|line| !line.starts_with("error: aborting"));
    Err(Error::NoWay(NoWay {
        reason,
        notes: notes.take(QUOTED_LINES).map(String::from).collect(),
        suggestion: None,
    }))
}

pub fn not_installed(tool: &str) -> Trouble {
    Trouble(message!(launch_trouble.not_installed, tool).to_string())
}
