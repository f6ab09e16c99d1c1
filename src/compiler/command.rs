//! The commands that builtins implement, and `expect`.

use super::emit::{Location, place_of};
use super::scope::{Referent, Symbol};
use super::{Compiler, errors};
use crate::diagnostic::{Place, Span, TextMap};
use crate::language::Language;
use crate::syntax::Rule;
use crate::syntax::ast::{Expr, ExprKind, Part};
use crate::vm::builtin::{Builtin, BuiltinKind, Literal};
use crate::vm::bytecode::{Argument, Op, Origin, Target};
use crate::vm::fault::Result;
use crate::vm::value::Value;

impl Compiler<'_> {
    pub fn command(&mut self, rule: Rule, parts: &[Part], span: Span) {
        if let [part] = parts
            && let Some(language) = self.bare_language(part)
        {
            return self.command(rule, &[language], span);
        }
        // `place goal at …` places a chess piece if a variable has that name.
        let (rule, parts) = match rule {
            Rule::place_goal if self.is_variable("goal") => (Rule::place_pieces, parts),
            Rule::place_goal => (rule, &parts[1..]),
            _ => (rule, parts),
        };
        self.program.replays |= matches!(rule, Rule::save | Rule::watch);
        if let (Rule::print, [Part { value: Expr { kind: ExprKind::Tuple(_), span: tuple }, .. }]) =
            (rule, parts)
            && tuple.range().start == span.range().start + "print".len()
        {
            self.warn(errors::print_as_call(*tuple));
        }
        let mut all_known = true;
        for Part { role, value } in parts {
            match &value.kind {
                ExprKind::Text(name, _) if *role == Rule::new_name => {
                    self.check_new_name(rule, name, value.span)
                }
                ExprKind::Name(name) if self.is_unknown(name) => {
                    self.report(|this| {
                        let near = this.closest_name(name);
                        let error =
                            errors::unknown_in_role(this.library, name, *role, value.span, near);
                        this.with_translation(error, name, value.span)
                    });
                    all_known = false;
                }
                _ => {}
            }
        }
        let (builtin, run, literals) = self.command_for(rule);
        self.add_reference(span, Referent::Builtin(builtin));
        let values: Vec<&Expr> = parts.iter().map(|part| &part.value).collect();
        let known = |value: &&Expr| all_known || !matches!(value.kind, ExprKind::Name(_));
        let (mark, values) =
            (self.function.free, values.into_iter().filter(known).collect::<Vec<_>>());
        let locations = self.evaluate_all(&values);
        let parts = parts.iter().filter(|part| known(&&part.value));
        let arguments = locations.into_iter().zip(parts).map(|(location, Part { role, value })| {
            let location = match (location, literals.iter().find(|literal| literal.role == *role)) {
                (Location::Constant(constant), Some(literal)) => {
                    self.checked(constant, literal.check, value)
                }
                (location, _) => location,
            };
            self.argument(*role, location, place_of(value))
        });
        let mut arguments: Vec<Argument> = arguments.collect();
        arguments.shrink_to_fit();
        self.call_site((run, arguments), mark, None, span);
    }

    fn is_unknown(&self, name: &str) -> bool {
        !self.knows(name) && !self.file.own.contains_key(name)
    }

    /// Quotes the name in `set language español`, unless the script has a variable of that name.
    fn bare_language(&self, Part { role, value }: &Part) -> Option<Part> {
        let (Rule::language, ExprKind::Name(name)) = (role, &value.kind) else { return None };
        (self.is_unknown(name) && Language::from_name(name).is_some()).then(|| {
            let kind = ExprKind::Text(name.clone(), TextMap::default());
            Part { role: *role, value: Expr { kind, span: value.span } }
        })
    }

    /// Reports a constant that fails a check, or gives the form of it that the check has parsed.
    pub fn checked(
        &mut self,
        constant: Value,
        check: impl FnOnce(&Value) -> Result<Option<Value>>,
        written: &Expr,
    ) -> Location {
        match check(&constant) {
            Ok(parsed) => Location::Constant(parsed.unwrap_or(constant)),
            Err(fault) => {
                self.report(|_| {
                    fault.blame(0).placed(written.span, |_| Some(place_of(written))).into()
                });
                Location::BROKEN
            }
        }
    }

    fn check_new_name(&mut self, rule: Rule, name: &str, span: Span) {
        match self.look_up(name, span) {
            Symbol::Entity(builtin) if matches!(builtin.kind, BuiltinKind::Named(own, _) if own == rule) =>
                {}
            Symbol::Broken => {}
            _ => self.report(|this| errors::name_in_use(name, span, this.declaration_of(name))),
        }
    }

    /// The failure is a statement that the run jumps over while the condition holds.
    pub fn expect(&mut self, condition: &Expr, message: Option<&Expr>) {
        let (mark, span) = (self.function.free, condition.span);
        let mut arguments: Vec<Argument> = Vec::new();
        let if_true = match &condition.kind {
            ExprKind::Logic { all: true, operands } if message.is_none() => {
                return operands.iter().for_each(|operand| self.expect(operand, None));
            }
            ExprKind::Chain(left, rest)
                if let [(operator, right)] = &rest[..]
                    && operator.is_comparison() =>
            {
                let written = [&**left, right];
                let locations = self.evaluate_all(&written).into_iter();
                let sides: Vec<Location> =
                    locations.map(|side| self.protect(side, self.effects(message), span)).collect();
                let kept: Vec<Location> = sides.iter().map(Location::kept).collect();
                let origin = Origin { whole: span, operands: written.map(|side| side.span) };
                let jump = self.branch(*operator, &kept, true, origin);
                arguments = self.arguments(sides, &written);
                let symbol = Location::Constant(operator.symbol().into());
                arguments.push(self.argument(
                    Rule::OPERATOR,
                    symbol,
                    Place { span, letters: None },
                ));
                vec![jump]
            }
            _ => self.jumps_if(condition, true),
        };
        let count = self.function.free - mark;
        if let Some(message) = message {
            let location = self.evaluate(message, None);
            arguments.push(self.argument(Rule::text, location, place_of(message)));
        }
        self.call_site((self.command_for(Rule::expect).1, arguments), mark, None, span);
        self.patch_here(if_true);
        if count > 0 {
            self.emit(Op::Release { first: mark, count }, span);
        }
        self.function.free = mark;
    }

    fn command_for(&self, rule: Rule) -> (&'static Builtin, Target, &'static [Literal]) {
        match self.library.command(rule) {
            Some(builtin @ &Builtin { kind: BuiltinKind::Command(_, literals, run), .. }) => {
                (builtin, Target::Command(rule, run), literals)
            }
            _ => unreachable!("a test sees to it that each command of the grammar has a builtin"),
        }
    }
}
