//! The terminal's modes while a replay or the line editor changes them, and how to restore them.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crossterm::{cursor, execute, terminal};

/// Whether a [`FullScreen`] is open. Drawing holds this lock, so nothing is drawn after it closes.
static IS_FULL_SCREEN: Mutex<bool> = Mutex::new(false);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Puts the terminal back as kata found it. Any thread may call this.
pub fn restore() {
    line_editor::restore();
    FullScreen::close();
}

/// The alternate screen in raw mode, for as long as this value lives.
pub struct FullScreen(());

impl FullScreen {
    pub fn open() -> io::Result<FullScreen> {
        let screen = FullScreen(());
        let mut is_open = lock(&IS_FULL_SCREEN);
        terminal::enable_raw_mode()?;
        *is_open = true;
        let mut stdout = io::stdout();
        execute!(stdout, terminal::EnterAlternateScreen, cursor::Hide, terminal::DisableLineWrap)?;
        Ok(screen)
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let is_open = lock(&IS_FULL_SCREEN);
        if *is_open {
            io::stdout().write_all(bytes)?;
        }
        io::stdout().flush()
    }

    fn close() {
        if std::mem::take(&mut *lock(&IS_FULL_SCREEN)) {
            _ = terminal::disable_raw_mode();
            let mut stdout = io::stdout();
            _ = execute!(
                stdout,
                terminal::EnableLineWrap,
                cursor::Show,
                terminal::LeaveAlternateScreen
            );
        }
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        FullScreen::close();
    }
}

/// rustyline undoes its raw mode when a line is done, but not when a signal ends kata first.
#[cfg(unix)]
pub mod line_editor {
    use std::io::{self, IsTerminal, Write};
    use std::sync::Mutex;

    use nix::sys::termios::{SetArg, Termios, tcgetattr, tcsetattr};
    use nix::unistd::{getpgrp, tcgetpgrp};

    use super::lock;

    const BRACKETED_PASTE_OFF: &[u8] = b"\x1b[?2004l";

    /// The settings from before the line that is being edited.
    static SAVED: Mutex<Option<Termios>> = Mutex::new(None);

    pub fn guard<T>(read_line: impl FnOnce() -> T) -> T {
        *lock(&SAVED) = tcgetattr(io::stdin()).ok();
        let line = read_line();
        *lock(&SAVED) = None;
        line
    }

    pub(super) fn restore() {
        let Some(saved) = lock(&SAVED).take() else { return };
        // After Ctrl-Z the terminal is the shell's, and touching it would stop kata again.
        if tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp()) {
            return;
        }
        _ = tcsetattr(io::stdin(), SetArg::TCSANOW, &saved);
        if io::stdout().is_terminal() {
            _ = io::stdout().write_all(BRACKETED_PASTE_OFF);
            _ = writeln!(io::stdout());
        }
    }
}

/// Windows has no signal that ends kata and leaves its console open.
#[cfg(windows)]
pub mod line_editor {
    pub fn guard<T>(read_line: impl FnOnce() -> T) -> T {
        read_line()
    }

    pub(super) fn restore() {}
}
