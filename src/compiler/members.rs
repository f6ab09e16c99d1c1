//! Fields and methods.

use super::emit::Location;
use super::scope::Referent;
use super::{Compiler, errors};
use crate::diagnostic::{Place, Span};
use crate::syntax::Rule;
use crate::syntax::ast::{Expr, Name};
use crate::vm::bytecode::{Operand, Reg, Target};
use crate::vm::library::Member;
use crate::vm::machine::no_member;
use crate::vm::value::{Identifier, Type};

impl Compiler<'_> {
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

    pub fn method(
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
    pub fn is_builtin_member(&self, owner: &Location, name: &Name, is_method: bool) -> bool {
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
                match known_type.filter(|_| errors::foreign_member(&name.text).is_none()) {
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
