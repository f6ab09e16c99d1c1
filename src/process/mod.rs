//! Other programs, started so that none outlives kata.

mod batch_file;
mod stopwatch;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod tree;

use std::collections::BTreeMap;
use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use stopwatch::Stopwatch;
use tree::ProcessTree;

/// Chooses kata's language. No program inherits it, because a solution, a bot or a script under test
/// must print the same for every reader.
pub const LANGUAGE_VARIABLE: &str = "KATA_LANGUAGE";

/// The trees that have not been killed yet, by their first process. `None` after [`kill_all`].
static RUNNING: Mutex<Option<BTreeMap<u32, ProcessTree>>> = Mutex::new(Some(BTreeMap::new()));

fn running() -> MutexGuard<'static, Option<BTreeMap<u32, ProcessTree>>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A running program. Dropping it kills the program and everything that it started.
pub struct Process(Child);

/// The three standard streams of a [`Process`].
pub struct Pipes {
    pub stdin: ChildStdin,
    pub stdout: ChildStdout,
    pub stderr: ChildStderr,
}

impl Process {
    /// Starts the command directly. Only a batch file on Windows goes through a shell.
    pub fn start(command: &mut Command) -> io::Result<(Process, Pipes)> {
        let mut batch_file = cfg!(windows).then(|| batch_file::resolve(command)).flatten();
        let command = batch_file.as_mut().unwrap_or(command);
        command.env_remove(LANGUAGE_VARIABLE);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // The lock is held across the start, so that `kill_all` cannot miss a new process.
        let mut running = running();
        let trees = running.as_mut().ok_or(io::ErrorKind::Interrupted)?;
        let (mut child, tree) = ProcessTree::start(command)?;
        trees.insert(child.id(), tree);
        let pipes = Pipes {
            stdin: child.stdin.take().expect("standard input is piped"),
            stdout: child.stdout.take().expect("standard output is piped"),
            stderr: child.stderr.take().expect("standard error is piped"),
        };
        Ok((Process(child), pipes))
    }

    /// How the program ended, if it has. Whatever it left running is killed at that moment, which
    /// closes the pipes that those processes inherited.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        let status = self.0.try_wait().ok()??;
        self.kill_tree();
        Some(status)
    }

    fn kill_tree(&self) {
        let mut running = running();
        if let Some(tree) = running.as_mut().and_then(|trees| trees.remove(&self.0.id())) {
            tree.kill();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill_tree();
        // Both fail only when the program has already ended.
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// Kills every program that kata started, with all that they started, and refuses to start any
/// more. It is for kata's last moments: a signal, or the end of a command.
pub fn kill_all() {
    let mut running = running();
    running.take().into_iter().flat_map(BTreeMap::into_values).for_each(ProcessTree::kill);
    #[cfg(unix)]
    tree::kill_orphans();
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::{BufRead, BufReader, Read};

    use super::*;

    /// Starts a script that prints a line once its children run.
    fn started(script: &str) -> (Process, impl Read) {
        let (process, pipes) = Process::start(Command::new("sh").args(["-c", script])).unwrap();
        let mut stdout = BufReader::new(pipes.stdout);
        stdout.read_line(&mut String::new()).unwrap();
        (process, stdout)
    }

    /// A pipe ends only when every process that holds it has gone.
    fn rest(mut stdout: impl Read) -> String {
        let mut text = String::new();
        stdout.read_to_string(&mut text).unwrap();
        text
    }

    #[test]
    fn dropping_kills_the_children_too() {
        let (process, stdout) = started("(sleep 20; echo survived) & echo ready; wait");
        drop(process);
        assert_eq!(rest(stdout), "");
    }

    #[test]
    fn what_a_program_leaves_behind_is_killed_when_it_ends() {
        let (mut process, stdout) = started("(sleep 20; echo survived) & echo ready; exit 3");
        let status = std::iter::repeat_with(|| process.exit_status()).flatten().next();
        assert_eq!(status.and_then(|status| status.code()), Some(3));
        assert_eq!(rest(stdout), "");
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_child_in_a_session_of_its_own_is_killed() {
        let (process, stdout) =
            started("setsid sh -c 'echo ready; sleep 20; echo survived' & wait");
        drop(process);
        assert_eq!(rest(stdout), "");
    }

    #[test]
    fn a_missing_program_is_an_error() {
        let error = Process::start(&mut Command::new("no-such-program-for-kata")).err().unwrap();
        assert_eq!(error.kind(), io::ErrorKind::NotFound);
    }
}
