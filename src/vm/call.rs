//! What a builtin sees when it runs: its arguments, the worlds and the host.

use super::builtin::BuiltinKind;
use super::bytecode::{Argument, CallSite, Function, Operand};
use super::fault::{Result, Which};
use super::host::{Host, Progress};
use super::limits;
use super::machine::{Cursor, Machine};
use super::value::{Callable, Callee, FromValue, Value};
use super::worlds::{World, Worlds};
use crate::diagnostic::{Diagnostic, Source, Span};
use crate::language::{Key, Language};
use crate::picture::{Medium, Scene};
use crate::progress::ProgressCallback;
use crate::syntax::Rule;

pub struct Call<'c, 'a> {
    pub machine: &'c mut Machine<'a>,
    pub site: &'c CallSite,
    /// Where the caller's registers begin.
    pub(super) base: usize,
    pub(super) caller: Cursor,
}

impl<'c> Call<'c, '_> {
    /// How many arguments there are, with what a method is called on.
    pub fn count(&self) -> usize {
        self.site.arguments.len()
    }

    pub fn has(&self, which: impl Into<Which>) -> bool {
        self.site.position(which.into()).is_some()
    }

    /// The positions of all the arguments that have a role.
    pub fn all(&self, role: Rule) -> impl Iterator<Item = usize> + use<'c> {
        let arguments = self.site.arguments.iter().enumerate();
        arguments.filter(move |(_, argument)| argument.role == role).map(|(position, _)| position)
    }

    /// An argument, or `empty` if it was left out.
    #[inline(always)]
    pub fn value(&self, which: impl Into<Which>) -> &Value {
        match self.site.position(which.into()) {
            Some(position) => self.read(&self.site.arguments[position]),
            None => &Value::Empty,
        }
    }

    #[inline(always)]
    pub fn read(&self, argument: &Argument) -> &Value {
        self.machine.read(argument.operand, self.base)
    }

    pub fn values(&self) -> impl ExactSizeIterator<Item = &Value> {
        self.site.arguments.iter().map(|argument| self.read(argument))
    }

    /// An argument to keep. A temporary is moved out, so that it does not count as shared.
    pub fn take(&mut self, which: impl Into<Which>) -> Value {
        let operand = self.site.position(which.into()).map(|at| self.site.arguments[at].operand);
        operand.map_or(Value::Empty, |operand| self.machine.fetch(operand, self.base))
    }

    /// An argument as a Rust value. A fault points at it.
    #[inline(always)]
    pub fn get<'v, T: FromValue<'v>>(&'v self, which: impl Into<Which>) -> Result<T> {
        let which = which.into();
        T::from_value(self.value(which)).map_err(|fault| fault.blame(which))
    }

    #[inline(always)]
    pub fn optional<'v, T: FromValue<'v>>(&'v self, which: impl Into<Which>) -> Result<Option<T>> {
        self.site.position(which.into()).map(|position| self.get(position)).transpose()
    }

    /// Where an argument was written.
    pub fn span(&self, which: impl Into<Which>) -> Span {
        let position = self.site.position(which.into());
        position.map_or(self.site.span, |position| self.site.arguments[position].place.span)
    }

    /// Whether an argument is a constant.
    pub fn is_literal(&self, which: impl Into<Which>) -> bool {
        let position = self.site.position(which.into());
        position.is_some_and(|at| matches!(self.site.arguments[at].operand, Operand::Constant(_)))
    }

    pub fn language(&self) -> Language {
        self.machine.state.language
    }

    pub fn worlds(&self) -> &Worlds {
        &self.machine.state.worlds
    }

    pub fn worlds_mut(&mut self) -> &mut Worlds {
        &mut self.machine.state.worlds
    }

    #[inline]
    pub fn world<W: World>(&self) -> &W {
        self.worlds().get()
    }

    #[inline]
    pub fn world_mut<W: World>(&mut self) -> &mut W {
        self.worlds_mut().edit()
    }

    /// Records the edit that has just been made to a world, for replays.
    #[inline]
    pub fn record<W: World>(&mut self, edit: impl FnOnce(&W) -> W::Edit) {
        self.worlds_mut().record(edit);
    }

    /// Runs a long computation with a callback that shows its progress and stops it at an interrupt.
    pub fn with_progress<T>(
        &mut self,
        total: Option<u64>,
        unit: Key,
        work: impl FnOnce(&mut Worlds, ProgressCallback) -> T,
    ) -> T {
        let Machine { state, host, .. } = &mut *self.machine;
        let mut shown = false;
        let result = work(&mut state.worlds, &mut |done| {
            shown = true;
            host.progress(Some(Progress { done, total, unit }));
            limits::poll(done)
        });
        if shown {
            host.progress(None);
        }
        result
    }

    pub fn host(&mut self) -> &mut dyn Host {
        self.machine.host
    }

    /// Prints text that brings its own line ends, unless the machine is muted.
    pub fn print(&mut self, text: &str) -> Result<()> {
        if self.machine.muted { Ok(()) } else { self.machine.host.print(text) }
    }

    /// The same for a picture, which may be in colour.
    pub fn show(&mut self, picture: &str) -> Result<()> {
        if self.machine.muted { Ok(()) } else { self.machine.host.show(picture) }
    }

    /// Offers the host the picture that is about to be shown.
    pub fn illustrate(&mut self, draw: &dyn Fn(Medium) -> Option<Scene>) {
        if !self.machine.muted {
            self.machine.host.illustrate(draw);
        }
    }

    pub fn warn(&mut self, warning: &Diagnostic) {
        if !self.machine.muted {
            self.machine.host.report(warning, &self.machine.program.sources);
        }
    }

    /// Gives a warning, unless this run has had one of its code.
    pub fn warn_once(&mut self, warning: &Diagnostic) {
        if !self.machine.muted && !self.machine.state.warned.contains(&warning.code) {
            self.machine.state.warned.push(warning.code);
            self.warn(warning);
        }
    }

    /// Reads the file that an argument names.
    pub fn load(&mut self, which: impl Into<Which>) -> Result<Source> {
        let which = which.into();
        let name: String = self.get(which)?;
        let script = &self.machine.program.sources[self.site.span.file];
        self.machine.host.load(&name, script).map_err(|fault| fault.blame(which))
    }

    /// Whether a call of this function can do anything but give a value or fail.
    pub fn has_effects(&mut self, function: &Callable) -> bool {
        match function.callee {
            Callee::Builtin(signature) => !matches!(signature.builtin.kind, BuiltinKind::Pure(_)),
            Callee::Script(id) => {
                let (program, reaches) = (self.machine.program, &mut self.machine.reaches);
                let Function { entry, end, .. } = program.functions[id as usize];
                reaches.of(entry..end, program).has_effects
            }
        }
    }

    /// Calls a function that the script has passed.
    #[inline]
    pub fn invoke(
        &mut self,
        function: &Value,
        arguments: impl IntoIterator<Item = Value>,
    ) -> Result<Value> {
        let base = self.base + usize::from(self.site.temporaries.end);
        self.machine.call_value(function, arguments, base, self.caller)
    }
}
