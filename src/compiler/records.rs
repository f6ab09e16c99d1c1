//! Records, and the check that some record has each field that a script uses.

use super::emit::Location;
use super::{Compiler, Mode, errors};
use crate::diagnostic::Span;
use crate::syntax::ast::{Expr, Name};
use crate::vm::bytecode::{Reg, Target};
use crate::vm::value::{Identifier, Record};

/// A use of a field that no record has had so far. One further down, or in an importing file, may have it.
pub struct UnknownField {
    name: Name,
    usage: FieldUse,
}

#[derive(Clone, Copy)]
pub enum FieldUse {
    Read,
    /// `value.name(…)`.
    Call,
    /// It leads to a place that is changed, and that place's span.
    Change(Span),
}

impl Compiler<'_> {
    pub fn record(&mut self, fields: &[(Name, Expr)], wanted: Option<Reg>, span: Span) -> Location {
        let names: Box<[Identifier]> =
            fields.iter().map(|(name, _)| Identifier::new(&name.text)).collect();
        self.names.fields.extend(&names);
        let values = fields.iter().map(|(_, value)| value);
        self.build(Target::Record(names.clone()), values, wanted, span, |values| {
            Some(Record::from_iter(names.into_iter().zip(values)).into())
        })
    }

    /// The name of a field that only a record can have.
    pub fn record_field(&mut self, name: &Name, usage: FieldUse) -> Identifier {
        let field = Identifier::new(&name.text);
        // At the prompt, a function is often written before the records that it takes.
        let may_follow = self.mode == Mode::Prompt
            && !self.function.is_top_level()
            && !matches!(usage, FieldUse::Call);
        if !self.names.fields.contains(&field) && !may_follow {
            self.unknown_fields.push(UnknownField { name: name.clone(), usage });
        }
        field
    }

    pub fn report_unknown_fields(&mut self) {
        for UnknownField { name, usage } in std::mem::take(&mut self.unknown_fields) {
            if self.names.fields.contains(&Identifier::new(&name.text)) {
                continue;
            }
            self.report(|this| {
                let fields = this.names.fields();
                match usage {
                    FieldUse::Call => errors::unknown_member(this.library, &fields, &name, true),
                    FieldUse::Change(place) if fields.is_empty() => errors::not_assignable(place),
                    FieldUse::Change(place) if this.library.member(&name.text, false).is_some() => {
                        errors::builtin_field(&name.text, place)
                    }
                    FieldUse::Read | FieldUse::Change(_) => {
                        errors::unknown_member(this.library, &fields, &name, false)
                    }
                }
            });
        }
    }
}
