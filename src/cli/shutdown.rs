//! Every way in which the process ends. Each restores the terminal, kills the programs that kata
//! started and removes its temporary files. None drops the script's values, which could take a while.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::{output, terminal};
use crate::files::Temporary;
use crate::process::{self, Stopwatch};
use crate::script::Outcome;

/// How long an abort waits for one write, since a pipe that nobody reads blocks for ever.
const WRITE_TIMEOUT: Duration = Duration::from_millis(500);
/// How long a thread waits for another that is already ending the process.
const CLEANUP_TIMEOUT: Duration = Duration::from_secs(10);

static HAS_BEGUN: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy)]
pub enum Exit {
    Status(i32),
    /// Dying of the signal itself is what tells a shell to stop its loop or script as well.
    Signal(i32),
}

impl Exit {
    pub const CTRL_C: Exit = Exit::Signal(2);
    pub const BROKEN_PIPE: Exit = Exit::Signal(13);
}

impl From<Outcome> for Exit {
    fn from(outcome: Outcome) -> Exit {
        Exit::Status(outcome as i32)
    }
}

/// Whether the process is ending. Nothing is printed from then on, because a command that saw its
/// programs being killed would report them as failures.
pub fn has_begun() -> bool {
    HAS_BEGUN.load(SeqCst)
}

/// Ends the process from the thread that runs the command, without flushing its output.
pub fn exit(how: Exit) -> ! {
    clean_up(how);
    terminal::restore();
    terminate(how)
}

/// Ends the process from another thread, whatever the command is blocked on. It writes the output
/// so far and then `message`, as far as those streams take them.
pub fn abort(how: Exit, message: String) -> ! {
    clean_up(how);
    attempt(terminal::restore);
    attempt(output::try_flush);
    attempt(move || _ = io::stderr().write_all(message.as_bytes()));
    terminate(how)
}

fn clean_up(how: Exit) {
    if HAS_BEGUN.swap(true, SeqCst) {
        thread::sleep(CLEANUP_TIMEOUT);
        terminate(how);
    }
    process::kill_all();
    Temporary::remove_all();
}

/// Does something that may block on a thread of its own, and waits only a short while for it.
fn attempt(write: impl FnOnce() + Send + 'static) {
    let (done, finished) = mpsc::channel();
    _ = thread::Builder::new().spawn(move || {
        write();
        done.send(())
    });
    _ = Stopwatch::start().receive(&finished, WRITE_TIMEOUT);
}

fn terminate(how: Exit) -> ! {
    std::process::exit(match how {
        Exit::Status(status) => status,
        Exit::Signal(signal) => {
            // The first process of a container cannot die of its own signal.
            #[cfg(unix)]
            if std::process::id() != 1 {
                _ = signal_hook::low_level::emulate_default_handler(signal);
            }
            128 + signal
        }
    })
}
