//! `kata repl`.

mod commands;
mod editor;

use std::collections::HashSet;
use std::io::{self, BufRead, IsTerminal, Read};
use std::path::PathBuf;

use super::console::Console;
use super::{Options, output, signals};
use crate::diagnostic::Source;
use crate::files;
use crate::script::{Outcome, Prompt, Settings};
use crate::syntax;
use crate::vm::fault::Result;
use crate::vm::limits::{Interrupt, MAX_FILE_BYTES};
use editor::{Editor, Typed};

const BANNER: &str = concat!(
    "kata ",
    env!("CARGO_PKG_VERSION"),
    ". Try `place rover at (0, 0) facing N`, then `show plateau`.\n",
    "`:help` tells more; Ctrl-D leaves.\n"
);

pub fn run(options: &Options) -> Result<Outcome> {
    signals::start_timeout(options.timeout);
    output::exit_on_closed_pipe(Outcome::Success.into());
    let mut repl = Repl::new(options);
    match io::stdin().is_terminal() {
        true => repl.converse()?,
        false => repl.read_pipe()?,
    }
    repl.run_pending();
    Ok(Outcome::Success)
}

struct Repl {
    prompt: Prompt,
    settings: Settings,
    console: Console,
    /// The lines of an entry that is not finished yet.
    pending: String,
    /// The files that `:save` has written, and so may write again.
    saved: HashSet<PathBuf>,
    has_quit: bool,
}

impl Repl {
    fn new(options: &Options) -> Repl {
        let (settings, mut console) = (options.settings(), Console::new(options));
        // Standard input is the entries, so none of it is for `input()`.
        console.input = Some(String::new());
        let (prompt, pending, saved) = (Prompt::new(&settings), String::new(), HashSet::new());
        Repl { prompt, settings, console, pending, saved, has_quit: false }
    }

    fn converse(&mut self) -> Result<()> {
        let mut editor = Editor::open()?;
        signals::survive_ctrl_c();
        output::print(BANNER);
        while !self.has_quit {
            output::flush();
            match editor.read(&self.pending, self.prompt.names())? {
                Typed::Text(text) => self.take(&text, |entry| editor.remember(entry)),
                Typed::Interrupt => self.pending.clear(),
                Typed::End => break,
            }
        }
        Ok(())
    }

    /// Each entry is answered before the next is read, so another program can hold a conversation.
    fn read_pipe(&mut self) -> Result<()> {
        while !self.has_quit && Interrupt::pending().is_none() {
            output::flush();
            let mut line = Vec::new();
            let read = io::stdin().lock().take(MAX_FILE_BYTES + 1).read_until(b'\n', &mut line);
            if read.map_err(|error| files::failure("read", "<stdin>", &error))? == 0 {
                break;
            }
            self.take(&files::read_from(&line[..], "<stdin>")?.text, |_| {});
        }
        Ok(())
    }

    /// Takes one line, or all the lines of a paste, and runs each entry as soon as it is whole.
    fn take(&mut self, text: &str, mut remember: impl FnMut(&str)) {
        let mut lines = text.strip_suffix('\n').unwrap_or(text).split('\n').peekable();
        while let Some(line) = lines.next().filter(|_| !self.has_quit) {
            Interrupt::reset();
            if let Some(command) = line.trim().strip_prefix(':').filter(|_| self.pending.is_empty())
            {
                remember(line);
                self.obey(command).unwrap_or_else(output::complain);
            } else {
                self.pending.extend([line, "\n"]);
                let goes_on =
                    lines.peek().is_some_and(|next| next.split_whitespace().next() == Some("else"));
                if !goes_on && !syntax::is_unfinished(&self.pending) {
                    remember(self.pending.trim_end());
                    self.run_pending();
                }
            }
            if Interrupt::pending() == Some(Interrupt::CtrlC) {
                break;
            }
        }
        if io::stdin().is_terminal() || Interrupt::pending() != Some(Interrupt::CtrlC) {
            Interrupt::reset();
        }
    }

    fn run_pending(&mut self) {
        let entry = std::mem::take(&mut self.pending);
        if !entry.trim().is_empty() {
            self.prompt.enter(Source::new("<repl>", entry), &mut self.console);
        }
    }
}
