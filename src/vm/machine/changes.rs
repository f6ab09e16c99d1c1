//! Changes to a variable or to a part of it, made in place.

use super::{Cursor, Machine};
use crate::vm::builtin::BuiltinKind;
use crate::vm::bytecode::{Action, Argument, Change, Operand, Target};
use crate::vm::call::Call;
use crate::vm::fault::{Fault, Result, Which};
use crate::vm::value::Value;
use crate::vm::{limits, operators, subscript};

impl Machine<'_> {
    /// The variable is moved out during the change, so the compiler makes sure that no operand reads it.
    pub(super) fn change(&mut self, change: u32, cursor: Cursor) -> Result<Value> {
        let change = &self.program.changes[change as usize];
        let base = cursor.base as usize;
        self.require(change.variable)?;
        self.require_writable(change.variable)?;
        let mut whole = std::mem::take(self.variable(change.variable, base));
        let result = self.change_within(&mut whole, change, cursor);
        self.variable(change.variable, base).set(whole);
        change.keys.iter().for_each(|key| self.discard(key.operand, base));
        result
    }

    fn variable(&mut self, variable: Operand, base: usize) -> &mut Value {
        match variable {
            Operand::Register(register) => self.register(register, base),
            Operand::Global(global) => &mut self.state.globals[global as usize],
            _ => unreachable!("only variables are changed"),
        }
    }

    fn change_within(
        &mut self,
        whole: &mut Value,
        change: &Change,
        cursor: Cursor,
    ) -> Result<Value> {
        let base = cursor.base as usize;
        match &change.action {
            Action::Assign(value) => {
                let value = self.fetch(value.operand, base);
                let Some((last, keys)) = change.keys.split_last() else {
                    return Ok(std::mem::replace(whole, value));
                };
                let place = self.descend(whole, keys, base)?;
                subscript::write(place, self.read(last.operand, base), value)
                    .map_err(|fault| self.blaming(last, fault, cursor))?;
            }
            Action::Update { before, steps } => {
                let place = self.descend(whole, &change.keys, base)?;
                if let Some(before) = before {
                    place.set(self.fetch(Operand::Register(*before), base));
                }
                for (operator, right) in steps {
                    operators::apply(*operator, place, self.read(right.operand, base))
                        .map_err(|fault| self.blaming(right, fault, cursor))?;
                    self.discard(right.operand, base);
                }
            }
            Action::Method(site) => {
                let place = self.descend(whole, &change.keys, base)?;
                let Target::Member(member) = site.target else { unreachable!("it is a method") };
                let call = Call { machine: self, site, base, caller: cursor };
                let result = limits::use_fuel(1).and_then(|()| {
                    match call.select(member, place)?.builtin.kind {
                        BuiltinKind::Mutator(run) => run(place, &call),
                        _ => unreachable!("all methods of one name change their variable, or none"),
                    }
                });
                self.release(&site.temporaries, base);
                return result.map_err(|fault| site.place(fault));
            }
        }
        Ok(Value::Empty)
    }

    #[inline]
    fn descend<'v>(
        &self,
        whole: &'v mut Value,
        keys: &[Argument],
        base: usize,
    ) -> Result<&'v mut Value> {
        keys.iter().try_fold(whole, |place, key| {
            subscript::edit(place, self.read(key.operand, base))
                .map_err(|fault| fault.placed(key.place.span, |_| None))
        })
    }

    /// Points a fault that blames the second operand at this one, and any other at the statement.
    #[cold]
    fn blaming(&self, second: &Argument, fault: Fault, cursor: Cursor) -> Fault {
        let place_of = |which| matches!(which, Which::Nth(1)).then(|| second.place.clone());
        fault.placed(self.span_before(cursor), place_of)
    }
}
