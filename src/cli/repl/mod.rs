//! `kata repl`.

mod commands;
mod editor;
mod helper;
mod pending;
mod pipe;

use std::collections::HashSet;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

use super::console::Console;
use super::{Options, output, signals};
use crate::diagnostic::Source;
use crate::language::message;
use crate::memory;
use crate::script::{Outcome, Prompt, Settings};
use crate::vm::fault::Result;
use crate::vm::limits::Interrupt;
use editor::{Editor, Typed};
use pending::Pending;
use pipe::Pipe;

/// How long piped input may pause between an `if` and its `else`. The `if` cannot wait for ever,
/// because the program that sent it may be waiting for its output.
const ELSE_TIMEOUT: Duration = Duration::from_secs(1);

pub fn run(options: &Options) -> Result<Outcome> {
    signals::start_timeout(options.timeout);
    output::exit_on_closed_pipe(Outcome::Success.into());
    let mut repl = Repl::new(options);
    match io::stdin().is_terminal() {
        true => repl.read_terminal()?,
        false => repl.read_pipe()?,
    }
    repl.run_pending();
    Ok(Outcome::Success)
}

struct Repl {
    prompt: Prompt,
    settings: Settings,
    console: Console,
    /// There is none for piped input.
    editor: Option<Editor>,
    pending: Pending,
    /// The files that `:save` has written, and so may write again.
    saved: HashSet<PathBuf>,
    has_quit: bool,
}

impl Repl {
    fn new(options: &Options) -> Repl {
        let (settings, mut console) = (options.settings(), Console::new(options));
        // Standard input is the entries, so none of it is for `input()`.
        console.input = Some(String::new());
        let (prompt, pending, saved) = (Prompt::new(&settings), Pending::default(), HashSet::new());
        Repl { prompt, settings, console, editor: None, pending, saved, has_quit: false }
    }

    fn read_terminal(&mut self) -> Result<()> {
        self.editor = Some(Editor::open()?);
        signals::survive_ctrl_c();
        output::print(&format!("{}\n", message!(repl_banner, version = env!("CARGO_PKG_VERSION"))));
        while let Some(editor) = self.editor.as_mut().filter(|_| !self.has_quit) {
            output::flush();
            let typed = editor.read(&self.pending.text, self.prompt.names())?;
            Interrupt::reset();
            match typed {
                Typed::Text(text) => self.take(&text),
                Typed::Interrupt => self.pending = Pending::default(),
                Typed::End => break,
            }
            if self.pending.awaits_else {
                self.run_pending();
            }
        }
        Interrupt::reset();
        Ok(())
    }

    /// Each entry is answered before the next is needed, so another program can hold a conversation.
    fn read_pipe(&mut self) -> Result<()> {
        let mut pipe = Pipe::open();
        while !self.has_quit && !is_interrupted() {
            output::flush();
            let is_over = self.pending.awaits_else
                && !pipe.is_ready_within(Duration::ZERO)
                && !(self.pending.can_take_else() && pipe.is_ready_within(ELSE_TIMEOUT));
            if is_over {
                self.run_pending();
            } else if let Some(line) = pipe.next_line().inspect_err(|_| self.run_pending())? {
                self.take(&line);
            } else {
                break;
            }
        }
        Ok(())
    }

    /// Takes one line, or all the lines of a paste, and runs each entry once it is whole.
    fn take(&mut self, text: &str) {
        for line in text.strip_suffix('\n').unwrap_or(text).split('\n') {
            if self.pending.ends_before(line) {
                self.run_pending();
            }
            if self.has_quit || is_interrupted() {
                return;
            }
            let command = self.pending.text.is_empty().then(|| self.prompt.command_in(line));
            if let Some(command) = command.flatten() {
                self.editor.iter_mut().for_each(|editor| editor.remember(line));
                self.run_command(&command).unwrap_or_else(output::report_error);
            } else if self.pending.push(line) {
                self.run_pending();
            }
        }
    }

    fn run_pending(&mut self) {
        let entry = std::mem::take(&mut self.pending);
        self.editor.iter_mut().for_each(|editor| editor.remember(entry.text.trim_end()));
        if let Some((error, sources)) = entry.stray_else() {
            output::report(&error, &sources);
        } else if !entry.text.trim().is_empty() {
            self.enter(Source::new("<repl>", entry.text));
        }
    }

    /// Runs an entry. Undo steps give way to it, oldest first, when memory is getting short.
    fn enter(&mut self, source: Source) {
        while memory::is_half_used() && self.prompt.forget_oldest_undo_step() {}
        if !is_interrupted() {
            Interrupt::reset();
        }
        self.prompt.enter(source, &mut self.console);
        let ran_out = matches!(Interrupt::pending(), Some(Interrupt::Memory { .. }));
        if ran_out && self.prompt.forget_oldest_undo_step() {
            while self.prompt.forget_oldest_undo_step() {}
            output::eprint_line(message!(repl_undo_dropped));
        }
        if !is_interrupted() {
            Interrupt::reset();
        }
    }
}

/// Ctrl-C ends the rest of a paste, or all of piped input. A limit ends only one entry.
fn is_interrupted() -> bool {
    Interrupt::pending() == Some(Interrupt::CtrlC)
}
