//! Stops a run from outside: at a signal, or when its time is up.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use super::{Options, memory, output};
use crate::diagnostic::{Diagnostic, Sources};
use crate::script::Outcome;
use crate::vm::limits::Interrupt;

/// The exit status after Ctrl-C, as shells have it.
pub const INTERRUPTED: i32 = 130;

/// How long a run has to heed the alarm. One that is waiting for input never does.
const GRACE: Duration = Duration::from_secs(1);

static AT_PROMPT: AtomicBool = AtomicBool::new(false);

/// Sets the limit on memory, and listens for signals.
pub fn post(options: &Options) {
    memory::set_limit(options.max_memory);
    listen();
}

/// From now on Ctrl-C stops only the running statement.
pub fn outlive_interruptions() {
    AT_PROMPT.store(true, Relaxed);
}

/// Stops the run after that long, if there is a limit.
pub fn start_clock(seconds: Option<f64>) {
    let Some(seconds) = seconds else { return };
    thread::spawn(move || {
        thread::sleep(Duration::from_secs_f64(seconds));
        let interrupt = Interrupt::Time { seconds };
        interrupt.raise();
        thread::sleep(GRACE);
        output::salvage();
        eprint!(
            "{}",
            Diagnostic::from(interrupt.fault()).render(&Sources::default(), Default::default())
        );
        output::abandon(Outcome::Error as i32)
    });
}

fn interrupt() {
    Interrupt::CtrlC.raise();
    if !AT_PROMPT.load(Relaxed) {
        thread::sleep(GRACE / 2);
        output::salvage();
        output::abandon(INTERRUPTED);
    }
}

#[cfg(unix)]
fn listen() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};

    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP, SIGXFSZ])
    else {
        return;
    };
    thread::spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGINT => interrupt(),
                // The write that passed the system's limit on a file's size fails, and says so.
                SIGXFSZ => {}
                _ => {
                    crate::process::kill_all();
                    crate::files::Temporary::remove_all();
                    output::salvage();
                    _ = signal_hook::low_level::emulate_default_handler(signal);
                }
            }
        }
    });
}

#[cfg(windows)]
fn listen() {
    _ = ctrlc::set_handler(interrupt);
}
