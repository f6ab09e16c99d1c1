//! Calls, indexes, fields and methods.

use super::effects::Effects;
use super::emit::Location;
use super::records::FieldUse;
use super::scope::{Referent, Symbol};
use super::{Compiler, errors};
use crate::diagnostic::{Place, Span};
use crate::syntax::Rule;
use crate::syntax::ast::{Expr, ExprKind, Name, Step, StepKind};
use crate::text::counted;
use crate::vm::bytecode::{FunctionId, Op, Operand, Origin, Reg, Target};
use crate::vm::library::{Member, Predefined, Signature};
use crate::vm::machine::no_member;
use crate::vm::value::{Identifier, Type};

impl Compiler<'_> {
    pub fn access(&mut self, base: &Expr, steps: &[Step], wanted: Option<Reg>) -> Location {
        let mark = self.function.free;
        let wanted_after = |done: usize| wanted.filter(|_| done == steps.len());
        let changer = steps.iter().position(|step| self.step_effects(step) == Effects::Changes);
        let (mut location, mut done) = match (changer, &base.kind) {
            (Some(at), _) => {
                (self.change_by_method(base, &steps[..=at], wanted_after(at + 1)), at + 1)
            }
            (None, ExprKind::Name(name)) => {
                self.access_name(name, base.span, &steps[0], wanted_after(1))
            }
            (None, _) => (self.evaluate(base, None), 0),
        };
        while let [step, rest @ ..] = &steps[done..] {
            let span = steps[..done].last().map_or(base.span, |last| base.span.to(last.span));
            let owner = (self.protect(location, self.effects(step.operands()), span), span);
            (location, done) = match (&step.kind, rest.first().map(|next| &next.kind)) {
                (StepKind::Index(row), Some(StepKind::Index(column)))
                    if self.effects([column]) == Effects::None =>
                {
                    (
                        self.cell(
                            owner,
                            [row, column],
                            span.to(step.span),
                            mark,
                            wanted_after(done + 2),
                        ),
                        done + 2,
                    )
                }
                _ => (self.step(owner, step, mark, wanted_after(done + 1)), done + 1),
            };
        }
        location
    }

    /// `rows[y][x]`. Both keys are evaluated first, so that the fast path can do both steps at once.
    fn cell(
        &mut self,
        rows: (Location, Span),
        [y, x]: [&Expr; 2],
        row_span: Span,
        mark: u16,
        wanted: Option<Reg>,
    ) -> Location {
        let [y, x] = [y, x].map(|key| (self.evaluate(key, None), key.span));
        let row = self.index(rows, y, self.function.free, None);
        self.index((row, row_span), x, mark, wanted)
    }

    /// Reads a name, together with the step after it if the two are known to go together.
    fn access_name(
        &mut self,
        name: &str,
        span: Span,
        step: &Step,
        wanted: Option<Reg>,
    ) -> (Location, usize) {
        let symbol = self.look_up(name, span);
        let whole = span.to(step.span);
        let signature = match (&symbol, &step.kind) {
            (&Symbol::Function(id), StepKind::Call(arguments)) => {
                return (self.call(name, id, arguments, whole), 1);
            }
            (Symbol::Predefined(Predefined::Builtin(signature)), StepKind::Call(_)) => {
                signature.arity.is_some().then_some(signature)
            }
            (Symbol::Predefined(_), StepKind::Index(_)) => self.library.fast_path(name, "[]"),
            (Symbol::Predefined(_), StepKind::Method(method, _)) => {
                self.library.fast_path(name, &method.text)
            }
            _ => None,
        };
        match signature {
            Some(signature) => (self.call_builtin(signature, step.operands(), whole, wanted), 1),
            None => (self.read(symbol, name, None, span), 0),
        }
    }

    fn call(
        &mut self,
        name: &str,
        function: FunctionId,
        arguments: &[Expr],
        span: Span,
    ) -> Location {
        let parameters = &self.program.functions[function as usize].parameters;
        if parameters.len() != arguments.len() {
            let wanted = counted(parameters.len(), "argument");
            let form = format!("{name}({})", parameters.join(", "));
            self.report(|this| {
                let error =
                    errors::wrong_argument_count(name, &wanted, arguments.len(), &form, span);
                error.label(this.declaration_of(name).unwrap_or(span), "declared here")
            });
        }
        let first = self.push_arguments(arguments);
        self.emit(Op::Call { function, first }, span);
        self.result_register(first, None, span).into()
    }

    /// Calls a function that has taken the registers from `mark` on, if any.
    fn call_value(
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

    fn call_builtin(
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

    fn check_count(&mut self, forms: &[Signature], given: usize, span: Span) {
        if !forms.iter().any(|form| form.takes(given)) {
            let (name, wanted) = (forms[0].name, forms[0].describe_arity());
            let form = forms[0].form.rsplit('.').next().unwrap_or(name);
            self.report(|_| errors::wrong_argument_count(name, &wanted, given, form, span));
        }
    }

    fn step(
        &mut self,
        (owner, span): (Location, Span),
        step: &Step,
        mark: u16,
        wanted: Option<Reg>,
    ) -> Location {
        let whole = span.to(step.span);
        match &step.kind {
            StepKind::Index(key) => {
                let location = self.evaluate(key, None);
                self.index((owner, span), (location, key.span), mark, wanted)
            }
            StepKind::Call(arguments) => self.call_value((owner, span), arguments, mark, whole),
            StepKind::Field(name) if self.is_builtin_member(&owner, name, false) => {
                match self.builtin_member(&owner, name, None, whole) {
                    Some(_) => {
                        self.field((owner, span), Identifier::new(&name.text), mark, wanted, whole)
                    }
                    None => Location::BROKEN,
                }
            }
            StepKind::Field(name) => {
                let name = self.record_field(name, FieldUse::Read);
                self.field((owner, span), name, mark, wanted, whole)
            }
            StepKind::Method(name, arguments) if self.is_builtin_member(&owner, name, true) => {
                self.method((owner, span), (name, arguments), mark, wanted, whole)
            }
            StepKind::Method(name, arguments) => {
                let (field, span_of_field) =
                    (self.record_field(name, FieldUse::Call), span.to(name.span));
                let function = self.field((owner, span), field, mark, None, span_of_field);
                self.call_value((function, span_of_field), arguments, mark, whole)
            }
        }
    }

    pub fn field(
        &mut self,
        (owner, span): (Location, Span),
        name: Identifier,
        mark: u16,
        wanted: Option<Reg>,
        whole: Span,
    ) -> Location {
        let target = Target::Field(name, self.library.member(&name, false));
        let owner = self.argument(Rule::item, owner, Place { span, letters: None });
        self.call_site((target, vec![owner]), mark, wanted, whole)
    }

    fn method(
        &mut self,
        (owner, span): (Location, Span),
        (name, arguments): (&Name, &[Expr]),
        mark: u16,
        wanted: Option<Reg>,
        whole: Span,
    ) -> Location {
        let member = self.builtin_member(&owner, name, Some(arguments.len()), whole);
        if member.is_some_and(Member::changes_variable) {
            self.report(|_| errors::no_variable(&name.text, span));
        }
        let mut all = vec![self.argument(Rule::item, owner, Place { span, letters: None })];
        let expressions = Vec::from_iter(arguments);
        let locations = self.evaluate_all(&expressions);
        all.extend(self.arguments(locations, &expressions));
        member.map_or(Location::BROKEN, |member| {
            self.call_site((Target::Method(member), all), mark, wanted, whole)
        })
    }

    /// Reads an item, when the whole and the key have taken the registers from `mark` on.
    pub fn index(
        &mut self,
        (whole, whole_span): (Location, Span),
        (key, key_span): (Location, Span),
        mark: u16,
        wanted: Option<Reg>,
    ) -> Location {
        let origin = Origin { whole: whole_span.to(key_span), operands: [whole_span, key_span] };
        let (whole, key) = (self.operand(whole), self.operand(key));
        let to = self.result_register(mark, wanted, origin.whole);
        self.emit(Op::Index { to, whole, key }, origin);
        to.into()
    }

    fn known_type(&self, owner: &Location) -> Option<Type> {
        match owner {
            Location::Constant(value) => {
                Some(value.type_of()).filter(|&known| known != Type::Record)
            }
            Location::At(Operand::World(id)) => Some(self.library.worlds.type_of(*id)),
            Location::At(_) => None,
        }
    }

    /// Whether a name after a `.` is to be looked for among the builtins, and not only in records.
    fn is_builtin_member(&self, owner: &Location, name: &Name, is_method: bool) -> bool {
        self.known_type(owner).is_some() || self.library.member(&name.text, is_method).is_some()
    }

    /// Finds a field, or a method that is given that many arguments.
    pub fn builtin_member(
        &mut self,
        owner: &Location,
        name: &Name,
        arguments: Option<usize>,
        span: Span,
    ) -> Option<&'static Member> {
        let known_type = self.known_type(owner);
        let member = self.library.member(&name.text, arguments.is_some());
        let forms = match known_type {
            Some(owner) => member.and_then(|member| member.of(owner)).map(std::slice::from_ref),
            None => member.map(Member::forms),
        };
        let (Some(member), Some(forms)) = (member, forms) else {
            self.report(|this| {
                match known_type.filter(|_| errors::foreign_method(&name.text).is_none()) {
                    Some(owner) => no_member(this.library, owner, &name.text, arguments.is_some())
                        .placed(name.span, |_| None)
                        .into(),
                    None => errors::unknown_member(this.library, &[], name, arguments.is_some()),
                }
            });
            return None;
        };
        self.add_reference(
            name.span,
            match forms {
                [only] => Referent::Builtin(only.builtin),
                _ => Referent::Member(member),
            },
        );
        self.check_count(forms, arguments.unwrap_or(0), span);
        Some(member)
    }
}
