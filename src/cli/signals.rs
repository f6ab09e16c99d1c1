//! Stops a run from outside: at a signal, or when its time is up.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use super::shutdown::{self, Exit};
use crate::diagnostic::{Diagnostic, Sources, Style};
use crate::language::Language;
use crate::script::Outcome;
use crate::vm::limits::Interrupt;

/// How long a run has to notice its interrupt. One that is blocked on input or output never does.
const GRACE: Duration = Duration::from_secs(1);

static SURVIVES_CTRL_C: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C stops only the running statement.
pub fn survive_ctrl_c() {
    SURVIVES_CTRL_C.store(true, Relaxed);
}

/// Stops the run after that many seconds, if there is a limit.
pub fn start_timeout(seconds: Option<f64>) {
    let Some(seconds) = seconds else { return };
    thread::spawn(move || {
        thread::sleep(Duration::from_secs_f64(seconds));
        let interrupt = Interrupt::Time { seconds };
        interrupt.raise();
        thread::sleep(GRACE);
        let message = Diagnostic::from(interrupt.fault()).render(
            &Sources::default(),
            Style::Plain,
            Language::of_reader(),
        );
        shutdown::abort(Outcome::Error.into(), message)
    });
}

fn on_ctrl_c() {
    Interrupt::CtrlC.raise();
    if !SURVIVES_CTRL_C.load(Relaxed) {
        thread::sleep(GRACE / 2);
        shutdown::abort(Exit::CTRL_C, String::new());
    }
}

/// Catches the signals that would end kata, so that it can clean up first.
#[cfg(unix)]
pub fn listen() {
    use signal_hook::consts::signal::*;

    let fatal = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ];
    let caught = fatal.into_iter().filter(|&signal| !is_ignored(signal));
    let Ok(mut signals) = signal_hook::iterator::Signals::new(caught) else { return };
    thread::spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGINT => on_ctrl_c(),
                // The write that passed the system's limit on a file's size fails, and says so.
                SIGXFSZ => {}
                _ => shutdown::abort(Exit::Signal(signal), String::new()),
            }
        }
    });
}

/// Whether kata was started with this signal ignored, as `nohup` does with SIGHUP.
#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe interface reads a signal's action without changing it")]
fn is_ignored(signal: i32) -> bool {
    use nix::libc;

    // SAFETY: all zeroes is a valid `sigaction`. Given no new action, the call only writes to it.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut current) == 0
            && current.sa_sigaction == libc::SIG_IGN
    }
}

/// Catches Ctrl-C, so that kata can clean up first.
#[cfg(windows)]
pub fn listen() {
    _ = ctrlc::set_handler(on_ctrl_c);
}
