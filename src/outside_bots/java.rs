//! Entries written for the original contest, compiled together with an adapter to the protocol.

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use regex::Regex;

use super::PROGRAM;
use crate::diagnostic::Diagnostic;
use crate::files::Temporary;
use crate::language::{Message, ToMessage, message};
use crate::process::Process;
use crate::text::shortened;

const ADAPTER: [(&str, &str); 3] = [
    ("Adapter.java", include_str!("../../adapters/bots/java/mechanics/Adapter.java")),
    ("Bot.java", include_str!("../../adapters/bots/java/mechanics/Bot.java")),
    ("Rocket.java", include_str!("../../adapters/bots/java/mechanics/Rocket.java")),
];

/// These make a JVM start quickly, keep its own messages off standard output, and leave no file
/// behind when it is killed.
const JVM_OPTIONS: [&str; 4] =
    ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xlog:disable", "-XX:-UsePerfData"];

/// How many characters of the compiler's messages are shown.
const MAX_QUOTED: usize = 3000;

#[derive(Debug)]
pub enum JavaError {
    NoCompiler,
    /// It holds what the compiler said.
    Rejected(String),
    Io(io::Error),
}

impl From<io::Error> for JavaError {
    fn from(error: io::Error) -> JavaError {
        JavaError::Io(error)
    }
}

impl JavaError {
    pub fn about(self, file: &str) -> Diagnostic {
        let error =
            |reason: Message| Diagnostic::error(PROGRAM, message!(java_entry, file, reason));
        match self {
            JavaError::NoCompiler => {
                error(message!(java_entry.no_compiler)).help(message!(java_entry.no_compiler_help))
            }
            JavaError::Rejected(messages) => error(message!(java_entry.rejected))
                .note(shortened(messages.trim_end(), MAX_QUOTED))
                .help(message!(java_entry.rejected_help)),
            JavaError::Io(cause) => {
                error(cause.to_message()).help(message!(java_entry.no_room_help))
            }
        }
    }
}

/// The compiled classes of one entry, which last as long as this value.
pub struct JavaEntry(Temporary);

impl JavaEntry {
    /// `file` is only for the compiler's messages.
    pub fn compile(file: &Path, source: &str) -> Result<JavaEntry, JavaError> {
        let folder = Temporary::folder()?;
        for part in ["adapter", "entry", "classes"] {
            fs::create_dir(folder.path().join(part))?;
        }
        // Java wants a public class in a file of its name, but entries were pasted from a web page.
        let copy =
            Path::new("entry").join(format!("{}.java", public_class(source).unwrap_or("Entry")));
        fs::write(folder.path().join(&copy), source)?;
        let mut javac = Command::new("javac");
        javac.current_dir(folder.path()).args(JVM_OPTIONS.map(|option| format!("-J{option}")));
        javac.args([
            "-encoding",
            "UTF-8",
            "-nowarn",
            "-proc:none",
            "-Xmaxerrs",
            "5",
            "-d",
            "classes",
        ]);
        for (name, text) in ADAPTER {
            let path = Path::new("adapter").join(name);
            fs::write(folder.path().join(&path), text)?;
            javac.arg(path);
        }
        let (mut process, mut pipes) =
            Process::start(javac.arg(&copy)).map_err(|_| JavaError::NoCompiler)?;
        let mut messages = Vec::new();
        pipes.stderr.read_to_end(&mut messages)?;
        let status = loop {
            match process.exit_status() {
                Some(status) => break status,
                None => thread::sleep(Duration::from_millis(1)),
            }
        };
        if status.success() {
            return Ok(JavaEntry(folder));
        }
        let messages = String::from_utf8_lossy(&messages);
        Err(JavaError::Rejected(
            messages.replace(&*copy.to_string_lossy(), &file.to_string_lossy()),
        ))
    }

    /// The command that plays the entry.
    pub fn command(&self) -> Vec<OsString> {
        let classes = self.0.path().join("classes").into_os_string();
        let java = ["java"].into_iter().chain(JVM_OPTIONS).chain(["-cp"]).map(OsString::from);
        java.chain([classes.clone(), "mechanics.Adapter".into(), classes]).collect()
    }
}

/// The first public class that is not in a comment.
fn public_class(source: &str) -> Option<&str> {
    let pattern = r"//.*|(?s:/\*.*?\*/)|\bpublic\s+(?:final\s+)?class\s+([^\s{</\\.]+)";
    let pattern = Regex::new(pattern).expect("the pattern is valid");
    pattern.captures_iter(source).find_map(|found| Some(found.get(1)?.as_str()))
}

#[cfg(test)]
mod tests {
    use super::public_class;

    #[test]
    fn the_public_class_is_found_outside_comments() {
        let source = "// public class A\n/* public class B\n*/ public final class Ñu{ }";
        assert_eq!(public_class(source), Some("Ñu"));
        assert_eq!(public_class("class Shy extends Bot {}"), None);
    }
}
