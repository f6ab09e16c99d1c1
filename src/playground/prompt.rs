//! The prompt.

use serde::Serialize;

use super::channel::Channel;
use super::console::Console;
use super::files::Saved;
use super::replay;
use super::script::{Script, outcome_name};
use crate::language::{Key, key, message};
use crate::memory;
use crate::reference;
use crate::script::{Outcome, Prompt};
use crate::syntax::errors::UNEXPECTED;
use crate::syntax::is_unfinished;
use crate::text::shortened;
use crate::vm::fault::{Fault, Result};
use crate::vm::host::Host;
use crate::vm::limits::Interrupt;

#[derive(Default)]
pub struct Conversation {
    /// It begins with the first entry, whose seed and language it keeps.
    prompt: Option<Prompt>,
    saved: Saved,
}

#[derive(Serialize)]
pub struct Entered {
    outcome: &'static str,
    names: Vec<String>,
}

impl Conversation {
    pub fn enter(&mut self, mut entry: Script, channel: &Channel) -> Entered {
        entry.document.name = "<repl>".into();
        let prompt = self.prompt.get_or_insert_with(|| Prompt::new(&entry.settings()));
        let text = entry.document.text.trim();
        let command = prompt.command_in(text).filter(|_| !text.contains('\n'));
        if command.is_none() && is_unfinished(&format!("{text}\n")) {
            return Entered::new("unfinished", prompt);
        }
        let (before, mut console) = (prompt.state().worlds.clone(), Console::new(&entry, channel));
        console.saved = std::mem::take(&mut self.saved);
        let outcome = match command {
            Some(command) => run_command(prompt, &command, &entry, &mut console),
            None => run(prompt, &entry, &mut console),
        };
        let outcome = outcome.unwrap_or_else(|fault| console.refuse(fault));
        self.saved = console.saved;
        replay::send_changed(&before, prompt.state(), channel);
        Entered::new(outcome_name(outcome), prompt)
    }
}

impl Entered {
    fn new(outcome: &'static str, prompt: &Prompt) -> Entered {
        Entered { outcome, names: prompt.names().map(str::to_owned).collect() }
    }
}

/// Undo steps give way to the entry, oldest first, when memory is getting short.
fn run(prompt: &mut Prompt, entry: &Script, console: &mut Console) -> Result<Outcome> {
    while memory::is_half_used() && prompt.forget_oldest_undo_step() {}
    let outcome = prompt.enter(entry.document.source()?, console);
    // The prompt keeps what an interrupted entry has done, but a new worker could not repeat that.
    if outcome != Outcome::Success && Interrupt::pending() == Some(Interrupt::CtrlC) {
        prompt.undo();
    }
    Ok(outcome)
}

fn run_command(
    prompt: &mut Prompt,
    command: &str,
    entry: &Script,
    console: &mut Console,
) -> Result<Outcome> {
    let (name, argument) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
    let line = |key: Key| format!("{}\n", key.text(entry.document.language));
    match (name, argument.trim()) {
        ("help" | "h" | "?" | "ayuda", "") => console.print(&line(key!(browser_prompt_help)))?,
        ("help" | "h" | "?" | "ayuda", topic) => console.print(&reference::explain(topic)?)?,
        ("undo", _) if prompt.undo() => {}
        ("undo", _) => console.print(&line(key!(repl_nothing_to_undo)))?,
        ("reset", _) => *prompt = Prompt::new(&entry.settings()),
        _ => {
            let message =
                message!(repl_unknown_command, typed = format!(":{}", shortened(name, 40)));
            return Err(Fault::new(UNEXPECTED, message).help(message!(repl_unknown_command.help)));
        }
    }
    Ok(Outcome::Success)
}
