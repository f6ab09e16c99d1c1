//! Runs the `kata` binary as a user would. Both test suites include this.

// Each suite uses only a part.
#![allow(dead_code)]

pub mod manual;

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const KATA: &str = env!("CARGO_BIN_EXE_kata");

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Every program that is kata, or runs it, starts from this, so that a developer's own language changes
/// no test.
pub fn command_for(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.env_remove("KATA_LANGUAGE");
    command
}

/// A test run in the background, or under `nohup`, ignores some signals, and kata would inherit that.
/// A signal that has a handler here gets its default action in each new program.
#[cfg(unix)]
pub fn restore_default_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT};

    for signal in [SIGHUP, SIGINT, SIGQUIT] {
        let always = std::sync::Arc::new(true.into());
        signal_hook::flag::register_conditional_default(signal, always).unwrap();
    }
}

#[derive(Debug)]
pub struct Run {
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Standard output, of a run that must have gone well.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.status, Some(0), "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// Requires an exit status, and some words on standard error.
    #[track_caller]
    pub fn fails(self, status: i32, words: &str) -> Run {
        assert_eq!(self.status, Some(status), "{}{}", self.stdout, self.stderr);
        assert!(self.stderr.contains(words), "no {words:?} in:\n{}", self.stderr);
        self
    }
}

/// A working folder that lasts as long as this value.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path().join(name)).unwrap()
    }

    pub fn kata(&self, arguments: &[&str]) -> Run {
        self.kata_with_input(arguments, "")
    }

    pub fn kata_with_input(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        finish(command_for(KATA).args(arguments).current_dir(self.path()), input.as_ref())
    }

    /// Runs `kata` with this as `KATA_LANGUAGE`.
    pub fn kata_speaking(
        &self,
        language: &str,
        arguments: &[&str],
        input: impl AsRef<[u8]>,
    ) -> Run {
        let mut command = command_for(KATA);
        command.args(arguments).current_dir(self.path()).env("KATA_LANGUAGE", language);
        finish(&mut command, input.as_ref())
    }
}

/// Runs `kata` in the repository.
pub fn kata(arguments: &[&str]) -> Run {
    finish(command_for(KATA).args(arguments).current_dir(repository()), b"")
}

/// Runs a script in an empty folder.
pub fn script(code: &str) -> Run {
    Folder::new().kata_with_input(&["run", "-"], code)
}

pub fn finish(command: &mut Command, input: &[u8]) -> Run {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The program need not read all of its input.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap().replace("\r\n", "\n");
    Run { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}
