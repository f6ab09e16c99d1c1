//! Calls of a script's functions, of functions that are values, and of builtin functions.

use super::emit::Location;
use super::{Compiler, errors};
use crate::diagnostic::Span;
use crate::language::message;
use crate::syntax::ast::{Expr, ExprKind};
use crate::vm::bytecode::{FunctionId, Op, Origin, Reg, Target};
use crate::vm::library::Signature;

impl Compiler<'_> {
    pub fn call(
        &mut self,
        name: &str,
        function: FunctionId,
        arguments: &[Expr],
        span: Span,
    ) -> Location {
        let parameters = &self.program.functions[function as usize].parameters;
        if parameters.len() != arguments.len() {
            let wanted = message!(arity.exactly, count = parameters.len());
            let form = format!("{name}({})", parameters.join(", "));
            self.report(|this| {
                let error =
                    errors::wrong_argument_count(name, &wanted, arguments.len(), &form, span);
                error.label(this.declaration_of(name).unwrap_or(span), message!(declared_here))
            });
        }
        let first = self.push_arguments(arguments);
        self.emit(Op::Call { function, first }, span);
        self.result_register(first, None, span).into()
    }

    /// Calls a function that has taken the registers from `mark` on, if any.
    pub fn call_value(
        &mut self,
        (function, written): (Location, Span),
        arguments: &[Expr],
        mark: u16,
        span: Span,
    ) -> Location {
        let (function, first) = (self.operand(function), self.push_arguments(arguments));
        let origin = Origin { whole: span, operands: [written; 2] };
        self.emit(Op::CallValue { function, first, count: arguments.len() as u16 }, origin);
        let result = self.result_register(first, None, span);
        self.settle(result.into(), mark, span).into()
    }

    /// Evaluates arguments into the next free registers, and gives the first of those.
    fn push_arguments(&mut self, arguments: &[Expr]) -> u16 {
        let first = self.function.free;
        let registers: Vec<Reg> = arguments.iter().map(|argument| self.push(argument)).collect();
        for (argument, copy) in arguments.iter().zip(registers) {
            self.vacate_after(argument.span, copy);
        }
        first
    }

    pub fn call_builtin(
        &mut self,
        signature: &'static Signature,
        arguments: &[Expr],
        span: Span,
        wanted: Option<Reg>,
    ) -> Location {
        self.check_count(std::slice::from_ref(signature), arguments.len(), span);
        if signature.name == "option" {
            match (arguments.first().map(|name| &name.kind), &mut self.options) {
                (Some(ExprKind::Text(name, _)), Some(options)) => _ = options.insert(name.clone()),
                _ => self.options = None,
            }
        }
        let (mark, expressions) = (self.function.free, Vec::from_iter(arguments));
        let locations = self.evaluate_all(&expressions);
        let arguments = self.arguments(locations, &expressions);
        self.call_site((Target::Builtin(signature), arguments), mark, wanted, span)
    }

    pub fn check_count(&mut self, forms: &[Signature], given: usize, span: Span) {
        if !forms.iter().any(|form| form.takes(given)) {
            let (name, wanted) = (forms[0].name, forms[0].describe_arity());
            let form = forms[0].form.rsplit('.').next().unwrap_or(name);
            self.report(|_| errors::wrong_argument_count(name, &wanted, given, form, span));
        }
    }
}
