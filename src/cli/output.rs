//! Standard output and standard error.

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Stdout, Write};
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use anstream::AutoStream;
use anstream::stream::RawStream;
use anstyle::AnsiColor;
use clap::ColorChoice;

use super::shutdown::{self, Exit};
use crate::diagnostic::{Diagnostic, Sources, Style};
use crate::language::{Language, Message, message};
use crate::script::Outcome;
use crate::text::printable;

static STDOUT: LazyLock<Mutex<BufWriter<Stdout>>> =
    LazyLock::new(|| Mutex::new(BufWriter::with_capacity(1 << 16, io::stdout())));
static IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
static ON_CLOSED_PIPE: OnceLock<Exit> = OnceLock::new();
static COLOUR: OnceLock<ColorChoice> = OnceLock::new();

pub fn choose_colour(choice: ColorChoice) {
    COLOUR.get_or_init(|| choice);
}

/// The style for standard output or standard error.
pub fn style(stream: impl IsTerminal) -> Style {
    let setting = |name| std::env::var_os(name).unwrap_or_default();
    let coloured = match COLOUR.get().copied().unwrap_or_default() {
        ColorChoice::Auto => {
            stream.is_terminal() && setting("NO_COLOR").is_empty() && setting("TERM") != "dumb"
        }
        choice => choice == ColorChoice::Always,
    };
    if coloured { Style::Coloured } else { Style::Plain }
}

/// The style for the command's help, which like clap's own also follows `CLICOLOR` and `CLICOLOR_FORCE`.
pub fn help_style(stream: &impl RawStream) -> Style {
    let coloured = match COLOUR.get().copied().unwrap_or_default() {
        ColorChoice::Auto => AutoStream::choice(stream) != anstream::ColorChoice::Never,
        choice => choice == ColorChoice::Always,
    };
    if coloured { Style::Coloured } else { Style::Plain }
}

/// Whether standard output is a terminal.
pub fn is_terminal() -> bool {
    *IS_TERMINAL
}

pub fn clear_screen() {
    use crossterm::{cursor::MoveTo, terminal::Clear, terminal::ClearType};
    if is_terminal() {
        _ = crossterm::execute!(io::stdout(), Clear(ClearType::All), MoveTo(0, 0));
    }
}

/// Makes the process end when the reader of standard output goes away, as `head` does. A command
/// that may never end needs this. Any other goes on unread, so that its exit status stays true.
pub fn exit_on_closed_pipe(how: Exit) {
    ON_CLOSED_PIPE.get_or_init(|| how);
}

/// Writes to standard output: at once for a terminal, and otherwise in blocks.
pub fn print(text: &str) {
    write(ON_CLOSED_PIPE.get(), |stdout| {
        stdout.write_all(text.as_bytes())?;
        if is_terminal() { stdout.flush() } else { Ok(()) }
    });
}

pub fn flush() {
    write(ON_CLOSED_PIPE.get(), BufWriter::flush);
}

/// As [`flush`], but a closed pipe ends nothing: it must not hide an error or an exit status.
pub fn flush_if_open() {
    write(None, BufWriter::flush);
}

/// Flushes from outside the thread that prints, unless that thread is in the middle of a write.
pub fn try_flush() {
    if let Some(Ok(mut stdout)) = LazyLock::get(&STDOUT).map(Mutex::try_lock) {
        _ = stdout.flush();
    }
}

fn write(
    on_closed_pipe: Option<&Exit>,
    action: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>,
) {
    if shutdown::has_begun() {
        return;
    }
    let written = action(&mut STDOUT.lock().unwrap_or_else(PoisonError::into_inner));
    match (written.map_err(|error| error.kind()), on_closed_pipe) {
        (Ok(()), _) | (Err(ErrorKind::BrokenPipe), None) => {}
        (Err(ErrorKind::BrokenPipe), Some(&how)) => shutdown::exit(how),
        (Err(kind), _) => {
            let error = message!(io_error, kind = format!("{kind:?}"), text = kind.to_string());
            _ = writeln!(io::stderr(), "{}", message!(stdout_failed, error));
            shutdown::exit(Outcome::Error.into())
        }
    }
}

/// Writes to standard error, after the output so far.
pub fn eprint(text: &str) {
    flush_if_open();
    if !shutdown::has_begun() {
        _ = io::stderr().write_all(text.as_bytes());
    }
}

/// Says something on standard error, in the reader's language.
pub fn eprint_line(message: impl Into<Message>) {
    eprint(&format!("{}\n", message.into()));
}

pub fn report(diagnostic: &Diagnostic, sources: &Sources) {
    eprint(&diagnostic.render(sources, style(io::stderr()), Language::of_reader()));
}

/// Reports an error that points into no text.
pub fn report_error(error: impl Into<Diagnostic>) {
    report(&error.into(), &Sources::default());
}

/// Prints a unified diff, in colour if standard output takes it.
pub fn print_diff(diff: &str) {
    let is_coloured = style(io::stdout()) == Style::Coloured;
    let paint = |line: &str| {
        let colour = match line.chars().next().filter(|_| is_coloured) {
            Some('-') => AnsiColor::Red.on_default(),
            Some('+') => AnsiColor::Green.on_default(),
            Some('@') => AnsiColor::Cyan.on_default(),
            _ => anstyle::Style::new(),
        };
        format!("{colour}{}{colour:#}\n", printable(line))
    };
    print(&diff.lines().map(paint).collect::<String>());
}
