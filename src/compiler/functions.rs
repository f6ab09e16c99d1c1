//! The bodies of functions, and closures.

use foldhash::HashMap;

use super::emit::{FunctionKind, FunctionState, Location};
use super::free_names::FreeNames;
use super::scope::{Binding, Role, Symbol};
use super::{Compiler, errors};
use crate::diagnostic::{Place, Span};
use crate::syntax::Rule;
use crate::syntax::ast::{Block, Closure, Function, Name};
use crate::vm::bytecode::{FunctionId, Reg, Target};
use crate::vm::value::{Callable, Callee, Identifier, Value};

/// A variable around a closure that it copies.
struct Capture<'a> {
    name: &'a str,
    register: u16,
    declared: Span,
}

impl Compiler<'_> {
    pub fn function_declaration(
        &mut self,
        Function { name, parameters, body }: &Function,
        span: Span,
    ) {
        self.callable_body(self.reserved[&name.span], (parameters, &[]), body, span);
    }

    pub fn closure(&mut self, closure: &Closure, wanted: Option<Reg>, span: Span) -> Location {
        let capture = |name| match *self.binding(name)? {
            Binding { symbol: Symbol::Local { register, depth, .. }, declared }
                if depth == self.function.depth =>
            {
                Some(Capture { name, register, declared })
            }
            _ => None,
        };
        let captures = FreeNames::of_closure(closure).in_functions.into_iter().filter_map(capture);
        let captures: Vec<Capture> = captures.collect();

        let parameters = Vec::from_iter(closure.parameters.iter().map(|name| name.text.clone()));
        let head = format!("fn({})", parameters.join(", "));
        let id = self.new_function(format!("`{head}`").into());
        let function = &mut self.program.functions[id as usize];
        (function.parameters, function.escapes) = (parameters, true);
        self.callable_body(id, (&closure.parameters, &captures), &closure.body, span);

        if captures.is_empty() {
            return Location::Constant(Callable::new(&head, Callee::Script(id)).into());
        }
        let copies = captures.iter().map(|capture| {
            let variable = Reg { index: capture.register, is_temporary: false };
            self.argument(Rule::item, variable.into(), Place { span, letters: None })
        });
        let site = (Target::Closure(Identifier::new(&head), id), copies.collect());
        self.call_site(site, self.function.free, wanted, span)
    }

    /// A call puts the arguments in the first registers, and a closure's copies after them.
    fn callable_body(
        &mut self,
        id: FunctionId,
        (parameters, captures): (&[Name], &[Capture]),
        body: &Block,
        span: Span,
    ) {
        self.function_body(id, FunctionKind::Function, span, |this| {
            let depth = this.function.depth;
            let mut seen = HashMap::default();
            for parameter in parameters {
                if let Some(first) =
                    seen.insert(&parameter.text, parameter.span).filter(|_| parameter.text != "_")
                {
                    this.report(|_| errors::declared_twice(parameter, first));
                }
                let register = this.temporary(parameter.span).index;
                this.declare(parameter, Symbol::Local { register, depth, role: Role::Parameter });
            }
            for &Capture { name, declared, .. } in captures {
                let register = this.temporary(span).index;
                let symbol = Symbol::Local { register, depth, role: Role::Capture };
                this.bind_in_block(name, Binding { symbol, declared });
            }
            this.declare_functions(body);
            body.iter().for_each(|statement| this.statement(statement));
        });
    }

    /// Emits a function where it is declared, behind a jump over it.
    pub fn function_body(
        &mut self,
        id: FunctionId,
        kind: FunctionKind,
        span: Span,
        write: impl FnOnce(&mut Self),
    ) {
        let skip = self.jump(span);
        let inner =
            FunctionState { kind, depth: self.function.depth + 1, ..FunctionState::default() };
        let outer = std::mem::replace(&mut self.function, inner);
        self.scoped(span, |this| {
            let first_reference = this.references.len();
            write(this);
            this.warn_of_lost_changes(first_reference);
            this.emit_return(Location::Constant(Value::Empty), span);
            this.function.shares = false;
        });
        let registers = std::mem::replace(&mut self.function, outer).registers;
        let end = self.here();
        let function = &mut self.program.functions[id as usize];
        // The result needs a register, even if nothing else does.
        (function.entry, function.end, function.registers) =
            (skip + 1, end, registers.max(1).into());
        self.patch_here([skip]);
    }
}
