//! A session that takes one entry at a time, can take entries back, and can be written out as a script.

use std::collections::{HashMap, VecDeque};

use super::{Checkpoint, Outcome, Session, Settings};
use crate::compiler::{Compiled, Mode};
use crate::diagnostic::{FileId, Source, Span};
use crate::syntax::ast::StmtKind;
use crate::vm::host::Host;
use crate::vm::limits::Interrupt;

/// How many entries can be taken back. Each keeps the worlds of its time in memory.
pub const MAX_UNDONE: usize = 100;

pub struct Prompt {
    session: Session,
    /// The entries that worked.
    entries: Vec<Entry>,
    /// What came before the latest entries, and how many had worked by then.
    past: VecDeque<(Checkpoint, usize)>,
}

struct Entry {
    file: FileId,
    /// The bare expressions in it, which a script would have to `print`.
    echoes: Vec<Span>,
}

impl Prompt {
    pub fn new(settings: &Settings) -> Prompt {
        Prompt {
            session: Session::new(settings, Mode::Prompt),
            entries: Vec::new(),
            past: VecDeque::new(),
        }
    }

    /// Runs an entry. One that fails changes nothing, unless Ctrl-C stopped it: then the worlds stay as
    /// far as it got.
    pub fn enter(&mut self, source: Source, host: &mut dyn Host) {
        let before = self.session.checkpoint();
        let compiled = self.session.compile(source, host);
        let outcome = self.session.report_and_execute(&compiled, host);
        let interrupted = !compiled.has_errors() && Interrupt::pending() == Some(Interrupt::CtrlC);
        if outcome != Outcome::Success && !interrupted {
            return self.session.go_back(before);
        }
        let worked = self.entries.len();
        match outcome {
            Outcome::Success => {
                let Compiled { file, echoes, .. } = compiled;
                self.entries.push(Entry { file, echoes });
            }
            // Its `let`s may not have run, so its names are forgotten.
            _ => self.session.names = before.names.clone(),
        }
        if self.past.len() == MAX_UNDONE {
            self.past.pop_front();
        }
        self.past.push_back((before, worked));
    }

    /// Takes the latest entry back, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some((before, worked)) = self.past.pop_back() else { return false };
        self.session.go_back(before);
        self.entries.truncate(worked);
        true
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.session.names.all()
    }

    /// The entries that worked, as one script. A script declares each function and bot once, so all but
    /// the latest declaration become comments.
    pub fn transcript(&self) -> String {
        let sources = &self.session.program.sources;
        let mut edits: Vec<(Span, String)> = Vec::new();
        let mut latest = HashMap::new();
        for Entry { file, echoes } in &self.entries {
            edits
                .extend(echoes.iter().map(|&echo| (echo, format!("print {}", sources.text(echo)))));
            for statement in crate::syntax::parse(*file, &sources[*file].text).statements {
                let name = match statement.kind {
                    StmtKind::Function(function) => function.name,
                    StmtKind::Bot { name, .. } => name,
                    _ => continue,
                };
                if let Some(old) = latest.insert(name.text, statement.span) {
                    let lines = sources.text(old).replace('\n', "\n# ");
                    edits.push((old, format!("# Replaced below:\n# {lines}\n")));
                }
            }
        }
        edits.sort();
        let mut script = String::new();
        let mut edits = edits.into_iter().peekable();
        for &Entry { file, .. } in &self.entries {
            let (text, mut copied) = (&sources[file].text, 0);
            while let Some((span, replacement)) = edits.next_if(|(span, _)| span.file == file) {
                script.extend([&text[copied..span.range().start], &replacement]);
                copied = span.range().end;
            }
            script += &text[copied..];
            script.truncate(script.trim_end().len());
            script.push('\n');
        }
        script
    }
}
