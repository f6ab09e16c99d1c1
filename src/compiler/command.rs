//! The statements that the vocabulary declares, and `expect`.

use super::emit::{Location, place_of};
use super::expression::Effects;
use super::scope::{Referent, Symbol};
use super::{Compiler, errors};
use crate::diagnostic::{Place, Span};
use crate::syntax::Rule;
use crate::syntax::ast::{Expr, ExprKind, Part};
use crate::vm::bytecode::{Argument, Op, Origin, Target};
use crate::vm::library::{Builtin, BuiltinKind, LIBRARY, Literal};

impl Compiler<'_> {
    pub fn command(&mut self, rule: Rule, parts: &[Part], span: Span) {
        self.program.replays |= matches!(rule, Rule::save | Rule::watch);
        if let (Rule::print, [Part { value: Expr { kind: ExprKind::Tuple(_), span: tuple }, .. }]) =
            (rule, parts)
            && tuple.range().start == span.range().start + "print".len()
        {
            self.warn(errors::print_as_call(*tuple));
        }
        let mut sound = true;
        for Part { role, value } in parts {
            match &value.kind {
                ExprKind::Text(name, _) if *role == Rule::new_name => {
                    self.check_new_name(rule, name, value.span)
                }
                ExprKind::Name(name) if !self.knows(name) && !self.file.own.contains_key(name) => {
                    self.report(|this| {
                        errors::unknown_in_role(name, *role, value.span, this.closest_name(name))
                    });
                    sound = false;
                }
                _ => {}
            }
        }
        let (word, run, literals) = command_for(rule);
        self.mention(span, Referent::Builtin(word));
        let values: Vec<&Expr> = parts.iter().map(|part| &part.value).collect();
        let known = |value: &&Expr| sound || !matches!(value.kind, ExprKind::Name(_));
        let (mark, values) = (self.body.free, values.into_iter().filter(known).collect::<Vec<_>>());
        let found = self.evaluate_all(&values);
        let parts = parts.iter().filter(|part| known(&&part.value));
        let arguments = found.into_iter().zip(parts).map(|(found, Part { role, value })| {
            let check = literals.iter().find(|literal| literal.role == *role);
            let found =
                check.into_iter().fold(found, |found, check| self.checked(found, check, value));
            self.argument(*role, found, place_of(value))
        });
        let mut arguments: Vec<Argument> = arguments.collect();
        arguments.shrink_to_fit();
        self.native((run, arguments), mark, None, span);
    }

    /// Reports a constant that its role cannot take, or gives the form of it that is quickest to use.
    pub fn checked(&mut self, found: Location, literal: &Literal, written: &Expr) -> Location {
        let Location::Constant(value) = &found else { return found };
        match (literal.check)(value) {
            Ok(prepared) => prepared.map_or(found, Location::Constant),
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
            Symbol::Entity(word) if matches!(word.kind, BuiltinKind::Named(own, _) if own == rule) =>
                {}
            Symbol::Broken => {}
            _ => self.report(|this| errors::name_in_use(name, span, this.declaration_of(name))),
        }
    }

    /// The failure is a statement that the run jumps over while the condition holds.
    pub fn expect(&mut self, condition: &Expr, message: Option<&Expr>) {
        let (mark, span) = (self.body.free, condition.span);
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
                let found = self.evaluate_all(&written).into_iter();
                let sides: Vec<Location> =
                    found.map(|side| self.hold(side, Effects::of(message), span)).collect();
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
        let count = self.body.free - mark;
        if let Some(message) = message {
            let found = self.evaluate(message, None);
            arguments.push(self.argument(Rule::text, found, place_of(message)));
        }
        self.native((command_for(Rule::expect).1, arguments), mark, None, span);
        self.patch_here(if_true);
        self.emit(Op::Release { first: mark, count }, span);
        self.body.free = mark;
    }
}

fn command_for(rule: Rule) -> (&'static Builtin, Target, &'static [Literal]) {
    match LIBRARY.command(rule) {
        Some(word @ &Builtin { kind: BuiltinKind::Command(_, literals, run), .. }) => {
            (word, Target::Command(rule, run), literals)
        }
        _ => unreachable!("a test sees to it that each sentence of the grammar has a word"),
    }
}
