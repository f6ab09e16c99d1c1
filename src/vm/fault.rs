//! Errors of a running script. Whoever raises one says what is wrong, and the machine adds where.

use std::ops::Range;

use super::limits;
use crate::diagnostic::{Code, Diagnostic, Label, Place, Source, Span, codes};
use crate::language::Message;
use crate::syntax::Rule;

codes! {
    TYPE = "run::type": code_run_type,
    VALUE = "run::value": code_run_value,
    COMPARISON = "run::comparison": code_run_comparison,
    ARITHMETIC = "run::arithmetic": code_run_arithmetic,
    INDEX = "run::index": code_run_index,
    MEMBER = "run::member": code_run_member,
    ARGUMENTS = "run::arguments": code_run_arguments,
    UNSET = "run::unset": code_run_unset,
    FILE = "run::file": code_run_file,
}

pub type Result<T, E = Fault> = std::result::Result<T, E>;

/// One of the values given to a builtin or an operator.
#[derive(Clone, Copy, Debug)]
pub enum Which {
    /// By its position. What a method or a field is called on comes first.
    Nth(usize),
    /// The first that has this role in a command.
    Role(Rule),
}

impl From<usize> for Which {
    fn from(position: usize) -> Self {
        Which::Nth(position)
    }
}

impl From<Rule> for Which {
    fn from(role: Rule) -> Self {
        Which::Role(role)
    }
}

/// It is boxed so that results stay small on the paths that succeed.
#[derive(Clone, Debug)]
pub struct Fault(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    diagnostic: Diagnostic,
    /// `None` once the diagnostic has its main label.
    blame: Option<Blame>,
}

#[derive(Clone, Debug, Default)]
struct Blame {
    label: Message,
    culprit: Option<Which>,
    bytes: Option<Range<usize>>,
}

impl Fault {
    #[cold]
    pub fn new(code: Code, message: impl Into<Message>) -> Self {
        Diagnostic::error(code, message).into()
    }

    pub fn help(mut self, help: impl Into<Message>) -> Self {
        self.0.diagnostic.help = Some(help.into());
        self
    }

    /// Adds a paragraph that is printed as it is.
    pub fn note(mut self, note: impl Into<Message>) -> Self {
        self.0.diagnostic.notes.push(note.into());
        self
    }

    /// Sets the text under the place at fault.
    pub fn label(self, text: impl Into<Message>) -> Self {
        self.with_blame(|blame| blame.label = text.into())
    }

    /// Points at one value, and not at the whole statement or call.
    pub fn blame(self, culprit: impl Into<Which>) -> Self {
        self.with_blame(|blame| blame.culprit = Some(culprit.into()))
    }

    /// Points at some bytes of the blamed string, if it was written out.
    pub fn within(self, bytes: Range<usize>) -> Self {
        self.with_blame(|blame| blame.bytes = Some(bytes))
    }

    /// Labels another place that matters.
    pub fn also(mut self, span: Span, text: impl Into<Message>) -> Self {
        self.0.diagnostic.labels.push(Label { span, text: text.into() });
        self
    }

    /// Also points into a file that the statement loaded.
    pub fn in_file(mut self, file: Source, bytes: Range<usize>, text: impl Into<Message>) -> Self {
        self.0.diagnostic = self.0.diagnostic.in_file(file, bytes, text);
        self
    }

    fn with_blame(mut self, change: impl FnOnce(&mut Blame)) -> Self {
        self.0.blame.as_mut().map(change);
        self
    }

    pub fn code(&self) -> Code {
        self.0.diagnostic.code
    }

    /// Whether it ends the whole run, and not only a test or a bot's duel.
    pub fn is_fatal(&self) -> bool {
        [
            limits::TIME,
            limits::MEMORY,
            limits::FUEL,
            limits::INTERRUPTED,
            super::examiner::NO_SOLUTION,
        ]
        .contains(&self.code())
    }

    /// Whether the fault lies in the spelling of a string.
    pub fn is_within_text(&self) -> bool {
        self.0.blame.as_ref().is_some_and(|blame| blame.bytes.is_some())
    }

    /// Points it at its place in the script, unless that has been done.
    pub fn placed(mut self, whole: Span, place_of: impl FnOnce(Which) -> Option<Place>) -> Self {
        if let Some(Blame { label, culprit, bytes }) = self.0.blame.take() {
            let span = match (culprit.and_then(place_of), bytes) {
                (Some(place), Some(bytes)) => place.narrowed(bytes),
                (Some(place), None) => place.span,
                (None, _) => whole,
            };
            self.0.diagnostic.labels.insert(0, Label { span, text: label });
        }
        self
    }

    /// Gives it the calls that led to it, unless it has them.
    pub(super) fn traced(mut self, trace: impl FnOnce() -> Vec<Label>) -> Self {
        if self.0.diagnostic.trace.is_empty() {
            self.0.diagnostic.trace = trace();
        }
        self
    }
}

impl From<Diagnostic> for Fault {
    fn from(diagnostic: Diagnostic) -> Self {
        let blame = diagnostic.labels.is_empty().then(Blame::default);
        Fault(Box::new(Details { diagnostic, blame }))
    }
}

impl From<Fault> for Diagnostic {
    fn from(fault: Fault) -> Self {
        fault.0.diagnostic
    }
}
