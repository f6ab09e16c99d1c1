//! What to say when a command that the user wrote does not start, or does not get its input.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use super::Program;
use crate::grading::launch::is_source;
use crate::grading::{Ending, Reply};
use crate::language::{Message, key, message};

/// What programs in the usual languages say when they are started without their arguments.
static WANTS_ARGUMENTS: LazyLock<Regex> = LazyLock::new(|| {
    let signs = [
        r"(?m)^ *([Uu]sage|[Uu]so)[: ]",
        r"argv(.*\n){1,2}(IndexError|ValueError: not enough)",
        r"Index 0 out of bounds for length 0\s+at .*\.main\(",
        r#""path" argument must be"#,
        r"conversion of nil into String",
    ];
    Regex::new(&signs.join("|")).expect("the pattern is valid")
});

pub fn why_not_started(program: &Program, error: &io::Error) -> Message {
    let (name, path) = (program.words[0].display().to_string(), program.path_of(&program.words[0]));
    match error.kind() {
        io::ErrorKind::NotFound if !path.is_file() => message!(not_started.missing, name),
        io::ErrorKind::NotFound => match shebang(&path) {
            _ if is_bare(program) => {
                message!(not_started.bare, name)
            }
            Some(line) if line.ends_with('\r') => ends_in_crlf(program),
            Some(line) => {
                message!(not_started.shebang, name, line = line.trim())
            }
            None => message!(not_started.foreign, name),
        },
        io::ErrorKind::PermissionDenied if path.is_dir() => message!(not_started.folder, name),
        io::ErrorKind::PermissionDenied => message!(not_started.not_executable, name),
        _ => message!(not_started.other, name, error),
    }
}

/// `#!/usr/bin/env python3` starts even with a carriage return, and then finds no such program.
pub fn broken_shebang(program: &Program, reply: &Reply) -> Option<String> {
    let has_failed = reply.ending == Ending::Exited(127) && !is_bare(program);
    let line = has_failed.then(|| shebang(&program.path_of(&program.words[0])))??;
    line.ends_with('\r').then(|| ends_in_crlf(program).to_string())
}

fn ends_in_crlf(program: &Program) -> Message {
    message!(not_started.crlf, name = program.words[0].display().to_string())
}

fn is_bare(program: &Program) -> bool {
    Path::new(&program.words[0]).components().count() == 1
}

fn shebang(path: &Path) -> Option<String> {
    let line = BufReader::new(File::open(path).ok()?.take(256)).split(b'\n').next()?.ok()?;
    Some(String::from_utf8_lossy(line.strip_prefix(b"#!")?).into_owned())
}

/// What may help after a reply without an answer.
pub fn after(program: &Program, reply: &Reply) -> Vec<String> {
    let ended_well = reply.ending == Ending::Exited(0);
    let wants_arguments =
        [&reply.stdout, &reply.stderr].iter().any(|text| WANTS_ARGUMENTS.is_match(text));
    let is_not_started = matches!(reply.ending, Ending::NotStarted(_));
    let mut advice = Vec::new();
    if program.reads_stdin() && (wants_arguments || ended_well && !reply.stdout.trim().is_empty()) {
        advice.push(key!(launch_advice.add_marks).to_string());
    } else if !program.reads_stdin()
        && (ended_well || reply.stderr.contains("EOF") || reply.stderr.contains("NoSuchElement"))
    {
        advice.push(key!(launch_advice.drop_marks).to_string());
    }
    let is_silent = ended_well && reply.stdout.trim().is_empty()
        || reply.stderr.contains("Main method not found");
    let file = program
        .words
        .iter()
        .find(|word| is_source(Path::new(word)) && program.path_of(word).is_file());
    let is_missed = |word: &&OsString| {
        let path = Path::new(word);
        is_source(path) && path.is_relative() && reply.stderr.contains(&*word.to_string_lossy())
    };
    match file {
        Some(file) if is_not_started || is_silent => advice
            .push(message!(launch_advice.file_alone, file = Path::new(file).display()).to_string()),
        None if let Some(file) = program.words.iter().find(is_missed) => advice
            .push(message!(launch_advice.no_file, file = Path::new(file).display()).to_string()),
        None if is_not_started && !program.path_of(&program.words[0]).is_file() => {
            advice.push(key!(launch_advice.command).to_string());
        }
        _ => {}
    }
    advice
}
