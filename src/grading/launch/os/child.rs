//! What every process of a solution has in common: its environment, its pipes and its end.

use std::env;
use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{ChildStdin, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use crate::grading::{Ending, Trouble};
use crate::language::message;
use crate::process::{Pipes, Process};

/// Some bytes from standard output (0) or standard error (1).
pub type Chunk = (usize, Vec<u8>);

/// Where a solution runs, and what it is told there.
#[derive(Clone, Default)]
pub struct Surroundings {
    /// Its working folder, if that is not kata's.
    pub folder: Option<PathBuf>,
    pub variables: Vec<(&'static str, OsString)>,
    /// The copy that it runs in, and the user's own folder, which messages name in its place.
    pub original: Option<(PathBuf, PathBuf)>,
}

impl Surroundings {
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
            .env("PYTHONUTF8", "1")
            .env("PYTHONIOENCODING", "utf-8")
            .env("PYTHONDONTWRITEBYTECODE", "1");
        command.envs(utf8_locale()).envs(self.variables.iter().cloned());
        command
    }

    pub fn with_own_paths(&self, message: String) -> String {
        let Some((copy, original)) = self.original.as_ref().filter(|_| !message.is_empty()) else {
            return message;
        };
        message.replace(
            &format!("{}{MAIN_SEPARATOR}", copy.display()),
            &original.join("").to_string_lossy(),
        )
    }
}

/// The variable that gives a child a UTF-8 locale, unless it has one.
fn utf8_locale() -> Option<(&'static str, &'static str)> {
    let set = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set).unwrap_or_default();
    let name = if set("LC_ALL").is_some() { "LC_ALL" } else { "LC_CTYPE" };
    let value = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };
    (cfg!(unix) && !locale.to_lowercase().replace('-', "").contains("utf8"))
        .then_some((name, value))
}

pub struct Child {
    pub process: Process,
    pub chunks: Receiver<Chunk>,
}

impl Child {
    /// Starts the command. Its output is read by threads that nobody waits for, since a process
    /// that it started may hold the pipes open.
    pub fn start(command: &mut Command) -> io::Result<(Child, ChildStdin)> {
        let (process, Pipes { stdin, stdout, stderr }) = Process::start(command)?;
        let (sender, chunks) = mpsc::sync_channel(2);
        forward(0, stdout, sender.clone())?;
        forward(1, stderr, sender)?;
        Ok((Child { process, chunks }, stdin))
    }
}

fn forward(
    stream: usize,
    mut pipe: impl Read + Send + 'static,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let copy = move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send((stream, buffer[..length].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().spawn(copy).map(drop)
}

/// The error as kata's own trouble, if the system lacks processes, memory or file handles.
pub fn shortage(error: &io::Error) -> Option<Trouble> {
    /// `ENFILE` and `EMFILE`, for which `ErrorKind` has no name.
    const TOO_MANY_FILES: [i32; 2] = [23, 24];
    let lacks_files =
        cfg!(unix) && error.raw_os_error().is_some_and(|code| TOO_MANY_FILES.contains(&code));
    let lacks_room = matches!(error.kind(), io::ErrorKind::OutOfMemory | io::ErrorKind::WouldBlock);
    (lacks_files || lacks_room)
        .then(|| Trouble(message!(launch_trouble.no_process, error).to_string()))
}

pub fn ending_of(status: ExitStatus) -> Ending {
    status
        .code()
        .map_or_else(|| Ending::Killed(status.to_string().replace(':', "")), Ending::Exited)
}
