//! Standard output, standard error, and the way out.

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Stdout, Write};
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use anstyle::AnsiColor;
use clap::ColorChoice;

use crate::diagnostic::{Diagnostic, Sources, Style};
use crate::script::Outcome;
use crate::text::printable;

static RESULTS: LazyLock<Mutex<BufWriter<Stdout>>> =
    LazyLock::new(|| Mutex::new(BufWriter::with_capacity(1 << 16, io::stdout())));
static RESULTS_ARE_WATCHED: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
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

pub fn is_watched() -> bool {
    *RESULTS_ARE_WATCHED
}

/// Writes results to standard output: at once for a terminal, and else in blocks.
pub fn print(text: &str) {
    write_results(|results| {
        results.write_all(text.as_bytes())?;
        if is_watched() { results.flush() } else { Ok(()) }
    });
}

pub fn flush() {
    write_results(BufWriter::flush);
}

fn write_results(write: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>) {
    let written = write(&mut RESULTS.lock().unwrap_or_else(PoisonError::into_inner));
    match written {
        Ok(()) => {}
        // The reader has had enough, as `head` does.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => abandon(0),
        Err(error) => {
            _ = writeln!(io::stderr(), "kata cannot write to standard output: {}", error.kind());
            abandon(Outcome::Error as i32)
        }
    }
}

/// Writes to standard error, after the results so far.
pub fn tell(text: &str) {
    flush();
    _ = io::stderr().write_all(text.as_bytes());
}

pub fn report(diagnostic: &Diagnostic, sources: &Sources) {
    tell(&diagnostic.render(sources, style(io::stderr())));
}

/// Reports an error that points into no text.
pub fn complain(error: impl Into<Diagnostic>) {
    report(&error.into(), &Sources::default());
}

/// Ends the process without dropping anything, which for a big world would take a while.
pub fn exit(status: i32) -> ! {
    flush();
    abandon(status)
}

/// Writes what has been printed, if that can be done from outside the thread that printed it.
pub fn salvage() {
    super::watch::restore();
    if let Some(Ok(mut results)) = LazyLock::get(&RESULTS).map(Mutex::try_lock) {
        _ = results.flush();
    }
}

/// Ends the process, and every one that it started.
pub fn abandon(status: i32) -> ! {
    super::watch::restore();
    crate::process::kill_all();
    crate::files::Temporary::remove_all();
    std::process::exit(status)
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
