//! Changes to a variable or to a part of it, made in place.

use std::collections::BTreeSet;

use super::{Cursor, Machine};
use crate::diagnostic::Place;
use crate::vm::builtin::BuiltinKind;
use crate::vm::bytecode::{Action, Address, Change, Key, Operand, Target, Vacancy};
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
        change.arguments().try_for_each(|argument| self.require_argument(argument))?;
        self.require_writable(change.variable)?;
        let mut whole = std::mem::take(self.variable(change.variable, base));
        let result = self.change_within(&mut whole, change, cursor);
        self.variable(change.variable, base).set(whole);
        change.keys.iter().filter_map(Key::index).for_each(|key| self.discard(key.operand, base));
        result
    }

    pub(super) fn vacate(&mut self, vacancy: &Vacancy, base: usize) {
        let Vacancy { variable, keys, during } = vacancy;
        let is_seen = matches!(*variable, Operand::Global(global)
            if !self.writable.contains(&global)
                || self.reaches.of(during.clone(), self.program).globals.contains(&global));
        if is_seen || !self.may_vacate {
            return;
        }
        let mut whole = std::mem::take(self.variable(*variable, base));
        // A key that leads nowhere is left for the assignment to add or to refuse.
        let place = keys.iter().try_fold(&mut whole, |whole, key| match key {
            Key::Index(index) => whole.own_item(self.read(index.operand, base)),
            Key::Field(name, _) => whole.own_field(*name),
        });
        place.into_iter().for_each(|place| place.set(Value::Empty));
        self.variable(*variable, base).set(whole);
    }

    /// Records whether a fault at this address, or in a call that led to it, came during a vacancy.
    #[cold]
    pub(super) fn note_lost_value(&mut self, address: Address) {
        let calls = self.frames.iter().map(|frame| frame.caller.ip - 1);
        let running: BTreeSet<Address> = calls.chain([address]).collect();
        let is_open = |vacancy: &Vacancy| {
            running.range(vacancy.during.start..=vacancy.during.end).next().is_some()
        };
        self.state.has_lost_a_value |=
            self.may_vacate && self.program.vacancies.iter().any(is_open);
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
                let written = match last {
                    Key::Index(key) => subscript::write(place, self.read(key.operand, base), value),
                    Key::Field(name, _) => subscript::write_field(place, *name, value),
                };
                let key = Place { span: last.span(), letters: None };
                written.map_err(|fault| self.blaming(&key, fault, cursor))?;
            }
            Action::Update { before, steps } => {
                let place = self.descend(whole, &change.keys, base)?;
                if let Some(before) = before {
                    place.set(self.fetch(Operand::Register(*before), base));
                }
                for (operator, right) in steps {
                    operators::apply(*operator, place, self.read(right.operand, base))
                        .map_err(|fault| self.blaming(&right.place, fault, cursor))?;
                    self.discard(right.operand, base);
                }
            }
            Action::Method(site) => {
                let place = self.descend(whole, &change.keys, base)?;
                let Target::Method(member) = site.target else { unreachable!("it is a method") };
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
        keys: &[Key],
        base: usize,
    ) -> Result<&'v mut Value> {
        keys.iter().try_fold(whole, |place, key| {
            let part = match key {
                Key::Index(index) => subscript::edit(place, self.read(index.operand, base)),
                Key::Field(name, _) => subscript::edit_field(place, *name),
            };
            part.map_err(|fault| fault.placed(key.span(), |_| None))
        })
    }

    /// Points a fault at the variable, at this second operand, or else at the statement.
    #[cold]
    fn blaming(&self, second: &Place, fault: Fault, cursor: Cursor) -> Fault {
        let variable = self.program.origins[cursor.ip as usize - 1].operands[0];
        let place_of = |which| match which {
            Which::Nth(0) => Some(Place { span: variable, letters: None }),
            Which::Nth(1) => Some(second.clone()),
            _ => None,
        };
        fault.placed(self.span_before(cursor), place_of)
    }
}
