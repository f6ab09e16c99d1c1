//! What names stand for.

use foldhash::{HashMap, HashSet};

use super::{Compiler, errors};
use crate::diagnostic::{Diagnostic, Span};
use crate::syntax::ast::Name;
use crate::text::closest;
use crate::vm::builtin::Builtin;
use crate::vm::bytecode::{FunctionId, GlobalId, Op};
use crate::vm::library::{Member, Predefined};
use crate::vm::value::Value;

#[derive(Clone)]
pub enum Symbol {
    /// A register of the function that is that many functions deep.
    Local {
        register: u16,
        depth: usize,
        role: Role,
    },
    Global(GlobalId),
    Function(FunctionId),
    Bot(Value),
    /// A rover or an ant that is placed under this name.
    Entity(&'static Builtin),
    Predefined(&'static Predefined),
    /// A name whose error has been reported.
    Broken,
}

/// What a variable in a register is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A variable of a block.
    Block,
    Parameter,
    /// The variable of a `for`.
    Item,
    /// A closure's copy of a variable around it.
    Capture,
    /// A top-level variable that no function uses.
    TopLevel,
}

#[derive(Clone)]
pub struct Binding {
    pub symbol: Symbol,
    pub declared: Span,
}

pub type Scope = HashMap<String, Binding>;

#[derive(Default)]
pub struct FileScope {
    pub own: Scope,
    /// What its imports declare.
    pub inherited: Scope,
    /// The variables whose `let` the top level has not reached. Functions see them already.
    pub pending: HashSet<String>,
    /// How many of its variables are kept in registers.
    pub registers: u16,
}

/// A use or a declaration of a name.
pub struct Reference {
    pub span: Span,
    pub referent: Referent,
}

#[derive(Clone, Copy)]
pub enum Referent {
    Declared(Span, Kind),
    Builtin(&'static Builtin),
    Member(&'static Member),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Local,
    Global,
    Function,
    Bot,
    Entity,
}

impl Compiler<'_> {
    pub fn binding(&self, name: &str) -> Option<&Binding> {
        let reached = !self.function.is_top_level() || !self.file.pending.contains(name);
        (self.locals.get(name).and_then(|bindings| bindings.last()))
            .or_else(|| self.file.own.get(name).filter(|_| reached))
            .or_else(|| self.file.inherited.get(name))
            .or_else(|| self.earlier_entries()?.get(name))
    }

    /// What earlier entries at the prompt have declared. A module does not see it.
    pub fn earlier_entries(&self) -> Option<&Scope> {
        (self.importing.len() == 1).then_some(&self.names.top)
    }

    pub fn knows(&self, name: &str) -> bool {
        self.binding(name).is_some() || self.library.names.contains_key(name)
    }

    /// Whether a name is kata's own here, and not shadowed.
    pub fn is_predefined(&self, name: &str) -> bool {
        self.binding(name).is_none() && self.library.names.contains_key(name)
    }

    pub fn is_variable(&self, name: &str) -> bool {
        let symbol = self.binding(name).map(|binding| &binding.symbol);
        symbol.is_some_and(|it| {
            !matches!(it, Symbol::Function(_) | Symbol::Bot(_) | Symbol::Entity(_))
        })
    }

    pub fn declaration_of(&self, name: &str) -> Option<Span> {
        self.binding(name).map(|binding| binding.declared)
    }

    /// Finds what a name stands for, or reports that it stands for nothing.
    pub fn look_up(&mut self, name: &str, span: Span) -> Symbol {
        if let Some(binding) = self.binding(name).cloned() {
            self.reference_binding(span, &binding);
            if matches!(binding.symbol, Symbol::Local { depth, .. } if depth != self.function.depth)
            {
                self.report(|_| errors::captured(name, span, binding.declared));
                return Symbol::Broken;
            }
            return binding.symbol;
        }
        if let Some(predefined) = self.library.names.get(name) {
            self.add_reference(span, Referent::Builtin(predefined.builtin()));
            return Symbol::Predefined(predefined);
        }
        self.report(|this| match this.file.own.get(name) {
            Some(later) => errors::too_early(name, span, later.declared),
            None => {
                let error = errors::unknown_name(this.library, name, span, this.closest_name(name));
                this.with_translation(error, name, span)
            }
        });
        Symbol::Broken
    }

    /// Helps with an unknown name that is Spanish, unless it is a typo for one of the script's own.
    pub fn with_translation(&self, error: Diagnostic, name: &str, span: Span) -> Diagnostic {
        let is_typo = error.replacement.as_ref().is_some_and(|near| {
            self.binding(near).is_some_and(|binding| !matches!(binding.symbol, Symbol::Broken))
        });
        match errors::Translation::of(self.library, name, &self.program.sources[span.file], span) {
            Some(translation) if !is_typo => translation.explain(error),
            _ => error,
        }
    }

    pub fn closest_name(&self, name: &str) -> Option<&str> {
        let locals = self.locals.iter().filter(|(_, bindings)| !bindings.is_empty());
        let top = self.file.own.keys().chain(self.file.inherited.keys());
        let top = top.chain(self.earlier_entries().into_iter().flat_map(Scope::keys));
        let declared = locals.map(|(name, _)| name).chain(top).map(String::as_str);
        let predefined = || self.library.names.keys().map(String::as_str);
        // A misspelled English heading is often as close to the Spanish one, so English is tried first.
        let english = predefined().filter(|known| !matches!(*known, "norte" | "este" | "oeste"));
        (closest(name, declared))
            .or_else(|| closest(name, english))
            .or_else(|| closest(name, predefined()))
    }

    pub fn reference_binding(&mut self, span: Span, binding: &Binding) {
        let kind = match binding.symbol {
            Symbol::Global(_) | Symbol::Local { role: Role::TopLevel, .. } => Kind::Global,
            Symbol::Function(_) => Kind::Function,
            Symbol::Bot(_) => Kind::Bot,
            Symbol::Entity(_) => Kind::Entity,
            _ => Kind::Local,
        };
        self.add_reference(span, Referent::Declared(binding.declared, kind));
    }

    pub fn add_reference(&mut self, span: Span, referent: Referent) {
        self.references.push(Reference { span, referent });
    }

    /// Declares a name until the end of the innermost block.
    pub fn declare(&mut self, name: &Name, symbol: Symbol) {
        let binding = Binding { symbol, declared: name.span };
        self.reference_binding(name.span, &binding);
        self.bind_in_block(&name.text, binding);
    }

    pub fn bind_in_block(&mut self, name: &str, binding: Binding) {
        self.locals.entry(name.to_owned()).or_default().push(binding);
        self.declared.push(name.to_owned());
    }

    /// Makes a variable of a register, for as long as the innermost block lasts.
    pub fn declare_local(&mut self, name: &Name, register: u16, statement: Span) {
        self.declare(
            name,
            Symbol::Local { register, depth: self.function.depth, role: Role::Block },
        );
        let here = self.here();
        if let Some(test) = self.function.test.as_mut().filter(|_| name.text != "_") {
            test.declare(&name.text, register, here, statement);
        }
    }

    /// Records that a variable which has just been declared is a `for`'s.
    pub fn mark_as_item(&mut self, name: &Name) {
        let innermost = self.locals.get_mut(&name.text).and_then(|bindings| bindings.last_mut());
        if let Some(Binding { symbol: Symbol::Local { role, .. }, .. }) = innermost {
            *role = Role::Item;
        }
    }

    /// Does some work in a block of its own.
    pub fn scoped(&mut self, span: Span, work: impl FnOnce(&mut Self)) {
        let (names, first) = (self.declared.len(), self.function.free);
        let outer = self.function.test.as_ref().map_or(0, |test| test.variables.len());
        let outer_shares = std::mem::take(&mut self.function.shares);
        self.function.blocks += 1;
        work(self);
        self.function.blocks -= 1;
        for name in self.declared.drain(names..) {
            self.locals.get_mut(&name).and_then(Vec::pop);
        }
        let end = self.here();
        if let Some(test) = &mut self.function.test {
            test.close(outer, end);
        }
        if std::mem::replace(&mut self.function.shares, outer_shares) {
            self.emit(Op::Release { first, count: self.function.free - first }, span);
        }
        self.function.free = first;
    }
}
