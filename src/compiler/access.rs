//! Calls, indexes, fields and methods.

use super::effects::Effects;
use super::emit::{Location, place_of};
use super::scope::{Referent, Symbol};
use super::{Compiler, errors};
use crate::diagnostic::{Place, Span};
use crate::syntax::Rule;
use crate::syntax::ast::{Expr, ExprKind, Name, Step, StepKind};
use crate::text::counted;
use crate::vm::builtin::BuiltinKind;
use crate::vm::bytecode::{FunctionId, Op, Operand, Origin, Reg, Target};
use crate::vm::intrinsics;
use crate::vm::library::{Member, Predefined, Signature};
use crate::vm::machine::no_member;
use crate::vm::value::Type;

impl Compiler<'_> {
    pub fn access(&mut self, base: &Expr, steps: &[Step], wanted: Option<Reg>) -> Location {
        let mark = self.function.free;
        let wanted_after = |done: usize| wanted.filter(|_| done == steps.len());
        let changer = steps.iter().position(|step| self.step_effects(step) == Effects::Changes);
        let (mut location, done) = match (changer, &base.kind) {
            (Some(at), _) => {
                (self.change_by_method(base, &steps[..=at], wanted_after(at + 1)), at + 1)
            }
            (None, ExprKind::Name(name)) => {
                self.access_name(name, base.span, &steps[0], wanted_after(1))
            }
            (None, _) => (self.evaluate(base, None), 0),
        };
        for (position, step) in steps.iter().enumerate().skip(done) {
            let owner = steps[..position].last().map_or(base.span, |last| base.span.to(last.span));
            let protected = self.protect(location, self.effects(step.operands()), owner);
            location = self.step((protected, owner), step, mark, wanted_after(position + 1));
        }
        location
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
        let first = self.function.free;
        arguments.iter().for_each(|argument| self.push_argument(argument));
        self.emit(Op::Call { function, first }, span);
        self.result_register(first, None, span).into()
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
        let target = match &step.kind {
            StepKind::Index(key) => {
                let location = self.evaluate(key, None);
                return self.index((owner, span), (location, key.span), mark, wanted);
            }
            StepKind::Call(_) => Some(Target::Intrinsic(intrinsics::call_value)),
            StepKind::Field(name) => self.member(&owner, name, None, whole).map(Target::Member),
            StepKind::Method(name, arguments) => {
                let member = self.member(&owner, name, Some(arguments.len()), whole);
                if member.is_some_and(Member::changes_variable) {
                    self.report(|_| errors::no_variable(&name.text, span));
                }
                member.map(Target::Member)
            }
        };
        if let (Location::At(Operand::World(world)), Some(Target::Member(member))) =
            (&owner, target)
            && let Some(&BuiltinKind::Getter(read)) = member
                .of(self.library.worlds.value(*world).type_of())
                .map(|form| &form.builtin.kind)
        {
            let to = self.result_register(mark, wanted, whole);
            self.emit(Op::GetField { to, world: *world, read }, whole);
            return to.into();
        }
        let mut arguments = vec![self.argument(Rule::item, owner, Place { span, letters: None })];
        let expressions = Vec::from_iter(step.operands());
        for (location, expr) in self.evaluate_all(&expressions).into_iter().zip(expressions) {
            arguments.push(self.argument(Rule::item, location, place_of(expr)));
        }
        target.map_or(Location::BROKEN, |target| {
            self.call_site((target, arguments), mark, wanted, whole)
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
        let key = self.in_register(key, key_span);
        let whole = match whole {
            Location::At(operand @ (Operand::Global(_) | Operand::World(_))) => operand,
            other => Operand::Register(self.in_register(other, whole_span)),
        };
        let to = self.result_register(mark, wanted, origin.whole);
        let op = match whole {
            Operand::Global(global) => Op::IndexGlobal { to, global, key },
            Operand::World(world) => Op::IndexWorld { to, world, key },
            Operand::Register(whole) => Op::Index { to, whole, key },
            Operand::Constant(_) => unreachable!("a constant has been put into a register"),
        };
        self.emit(op, origin);
        to.into()
    }

    /// Finds a field, or a method that is given that many arguments.
    pub fn member(
        &mut self,
        owner: &Location,
        name: &Name,
        arguments: Option<usize>,
        span: Span,
    ) -> Option<&'static Member> {
        let known_type: Option<Type> = match owner {
            Location::Constant(value) => Some(value.type_of()),
            Location::At(Operand::World(id)) => Some(self.library.worlds.value(*id).type_of()),
            Location::At(_) => None,
        };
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
                    None => errors::unknown_member(this.library, name, arguments.is_some()),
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
