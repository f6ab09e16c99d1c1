//! Chooses the fast op for each instruction. `None` means that there is none.

use foldhash::HashSet;

use super::FastCode;
use super::op::{Edit, FastOp, Query, Source, Step, Stretch};
use crate::syntax::ast::Operator::{self, *};
use crate::vm::builtin::BuiltinKind;
use crate::vm::bytecode::Operand::{self, Constant, Global, Register, World};
use crate::vm::bytecode::{
    Action, Address, Argument, CallSite, Change, Key, Op, Program, Reg, Target,
};
use crate::vm::limits::BYTES_PER_ITEM;
use crate::vm::value::{Identifier, Text};

impl FastCode {
    pub(super) fn lower(&mut self, op: Op, program: &Program) -> Option<FastOp> {
        // The last of a loop's registers must be in the window too.
        let loop_state = |state: u16| small(state + 3).and(small(state));
        Some(match op {
            Op::Load { to, from } => match (index(to)?, from) {
                (to, _) if let Some(value) = number(from, program) => FastOp::LoadInt { to, value },
                (to, Register(from)) if !from.is_temporary => {
                    FastOp::Copy { to, from: index(from)? }
                }
                (to, _) => FastOp::Load { to, from: Source::new(from)? },
            },
            Op::Store { global, from } => {
                FastOp::Store { global: Source::new(Global(global))?, from: Source::new(from)? }
            }
            Op::Release { first, count } => FastOp::Release {
                first: small(first)?,
                last: small(first + count.checked_sub(1)?)?,
            },
            Op::Vacate { copy, .. } => FastOp::Vacate { copy: index(copy)? },
            Op::Unpack { from, first, count } => {
                let from =
                    Source::new(Register(from)).filter(|_| small(first + count).is_some())?;
                FastOp::Unpack { from, first: small(first)?, count: small(count)? }
            }
            Op::Binary { operator, to, left, right } => {
                binary(operator, index(to)?, left, right, program)?
            }
            Op::Negate { to, from } => FastOp::Negate { to: index(to)?, from: Source::new(from)? },
            Op::Update { operator, global, right } => {
                let global = Source::new(Global(global))?;
                FastOp::Update { operator, global, right: Source::new(right)? }
            }
            Op::Index { to, whole, key } => {
                let in_registers = matches!((whole, key), (Register(whole), Register(_))
                    if !whole.is_temporary || whole.index == to.index);
                let (to, whole, key) = (index(to)?, Source::new(whole)?, Source::new(key)?);
                match in_registers {
                    true => FastOp::IndexRegister { to, whole, key },
                    false => FastOp::Index { to, whole, key },
                }
            }
            Op::Change { to, change } => {
                self.change(index(to)?, &program.changes[change as usize])?
            }
            Op::Jump { target } => FastOp::Jump { target },
            Op::JumpIf { test, when, target } => {
                FastOp::JumpIf { test: index(test)?, when, target }
            }
            Op::Branch { operator, when, left, right, target } => branch(
                if when { operator } else { operator.negated() },
                left,
                right,
                target,
                program,
            )?,
            Op::ForPrepare { state, iteration, target } => {
                FastOp::ForPrepare { state: loop_state(state)?, iteration, target }
            }
            Op::ForRange { state, operator, target } => FastOp::ForRange {
                state: loop_state(state)?,
                includes_end: operator == Through,
                target,
            },
            Op::ForNext { state, iteration, target } => {
                FastOp::ForNext { state: loop_state(state)?, iteration, target }
            }
            Op::Call { function, first } => FastOp::Call { function, first: small(first)? },
            Op::CallValue { function, first, count } => {
                let function = Source::new(function)?;
                FastOp::CallValue { function, first: small(first)?, count: small(count)? }
            }
            Op::Return { from, live } => {
                FastOp::Return { from: Source::new(from)?, live: small(live)? }
            }
            Op::CallBuiltin { to, site } => {
                self.builtin(index(to)?, &program.sites[site as usize], program)?
            }
            Op::Test { .. } | Op::EndCase => return None,
        })
    }

    fn change(&mut self, to: u8, Change { variable, keys, action }: &Change) -> Option<FastOp> {
        let (edit, value) = match action {
            Action::Assign(value) => (Edit::Assign, value),
            Action::Update { before: None, steps } if let [(operator, value)] = &steps[..] => {
                (Edit::Update(*operator), value)
            }
            Action::Method(CallSite { target: Target::Method(method), arguments, .. }) => {
                match (method.name, &arguments[..]) {
                    ("push", [_, item]) => (Edit::Push, item),
                    ("pop", [stand_in]) => (Edit::Pop, stand_in),
                    ("remove", [_, key]) => (Edit::Remove, key),
                    _ => return None,
                }
            }
            _ => return None,
        };
        let (whole, value) = (Source::new(*variable)?, source(value)?);
        let steps = keys.iter().map(|key| match key {
            Key::Index(index) => source(index).map(Step::Index),
            Key::Field(name, _) => Some(Step::Field(*name)),
        });
        let steps: Vec<Step> = steps.collect::<Option<_>>()?;
        Some(match (edit, &steps[..]) {
            (Edit::Push, []) => FastOp::Push { to, whole, value },
            (Edit::Pop, []) => FastOp::Pop { to, whole },
            (Edit::Assign | Edit::Update(_), &[Step::Index(key)]) => {
                FastOp::ChangeItem { edit, whole, key, value }
            }
            (Edit::Assign | Edit::Update(_), &[Step::Index(row), Step::Index(column)]) => {
                FastOp::ChangeCell { edit, whole, row, column, value }
            }
            (Edit::Assign | Edit::Update(_), &[Step::Field(name)]) => {
                FastOp::ChangeField { edit, whole, name, value }
            }
            (Edit::Assign | Edit::Update(_), &[Step::Index(key), Step::Field(name)]) => {
                FastOp::ChangeItemField { edit, whole, key, name, value }
            }
            _ => FastOp::Change {
                edit,
                to,
                whole,
                steps: append(&mut self.steps, steps.into_iter().map(Some))?,
                value,
            },
        })
    }

    fn builtin(&mut self, to: u8, site: &CallSite, program: &Program) -> Option<FastOp> {
        let parts = site.arguments.iter().map(|part| source(part).filter(|_| !site.reads_globals));
        let name = match (&site.target, &site.arguments[..]) {
            (Target::List, _) => {
                return Some(FastOp::NewList { to, items: append(&mut self.items, parts)? });
            }
            (Target::Map, entries) if has_distinct_keys(entries, program) => {
                return Some(FastOp::NewMap { to, items: append(&mut self.items, parts)? });
            }
            (Target::Tuple, _) => {
                let items = append(&mut self.items, parts)?;
                return Some(match *items.of(&self.items) {
                    [x, y] => FastOp::NewPair { to, x, y, items },
                    _ => FastOp::NewTuple { to, items },
                });
            }
            (Target::Record(names), _) => {
                let fields = names.iter().zip(parts).map(|(&name, value)| Some((name, value?)));
                return Some(FastOp::NewRecord { to, fields: append(&mut self.fields, fields)? });
            }
            (Target::Field(_, member), &[Argument { operand: World(world), .. }]) => {
                let signature = (*member)?.of(program.library.worlds.type_of(world))?;
                let BuiltinKind::Getter(read) = signature.builtin.kind else { return None };
                return Some(FastOp::WorldField { to, world, read });
            }
            (&Target::Field(name, _), [owner]) => {
                return Some(FastOp::Field { to, owner: source(owner)?, name, axis: axis(name) });
            }
            (Target::Builtin(signature), _) if !signature.form.contains('.') => signature.name,
            (Target::Method(method), _) => method.name,
            _ => return None,
        };
        let arguments: Vec<Source> = site.arguments.iter().map(source).collect::<Option<_>>()?;
        let query = |query| FastOp::Query { query, to, of: arguments[0] };
        Some(match (name, &arguments[..]) {
            ("len", &[of]) => FastOp::Len { to, of },
            ("get", &[map, key]) => FastOp::Get { to, map, key, default: None },
            ("get", &[map, key, default]) => FastOp::Get { to, map, key, default: Some(default) },
            ("contains", &[whole, part]) => FastOp::Contains { to, whole, part },
            ("is_empty", [_]) => query(Query::IsEmpty),
            ("first", [_]) => query(Query::First),
            ("last", [_]) => query(Query::Last),
            ("abs", [_]) => query(Query::Abs),
            ("min" | "max", [_, _, ..]) => {
                let items = append(&mut self.items, arguments.iter().copied().map(Some))?;
                FastOp::Extreme { greatest: name == "max", to, items }
            }
            _ => return None,
        })
    }
}

fn binary(
    operator: Operator,
    to: u8,
    left: Operand,
    right: Operand,
    program: &Program,
) -> Option<FastOp> {
    let numbers = (number(left, program), number(right, program));
    let registers = (register(left), register(right));
    let (left, right) = (Source::new(left)?, Source::new(right)?);
    Some(match (operator, registers.0, registers.1, numbers) {
        (Add, Some(_), Some(_), _) => FastOp::Add { to, left, right },
        (Subtract, Some(_), Some(_), _) => FastOp::Subtract { to, left, right },
        (Multiply, Some(_), Some(_), _) => FastOp::Multiply { to, left, right },
        (Divide, Some(_), Some(_), _) => FastOp::Divide { to, left, right },
        (Remainder, Some(_), Some(_), _) => FastOp::Remainder { to, left, right },
        (Add, Some(left), _, (_, Some(right))) | (Add, _, Some(left), (Some(right), _)) => {
            FastOp::AddInt { to, left, right }
        }
        (Subtract, Some(left), _, (_, Some(right))) => {
            FastOp::AddInt { to, left, right: right.checked_neg()? }
        }
        (Multiply, Some(left), _, (_, Some(right)))
        | (Multiply, _, Some(left), (Some(right), _)) => FastOp::MultiplyInt { to, left, right },
        (Divide, Some(left), _, (_, Some(right @ 1..))) => FastOp::DivideInt { to, left, right },
        (Remainder, Some(left), _, (_, Some(right @ 1..))) => {
            FastOp::RemainderInt { to, left, right }
        }
        (Until | Through, ..) => return None,
        _ if operator.is_comparison() => FastOp::Compare { operator, to, left, right },
        _ => FastOp::Calculate { operator, to, left, right },
    })
}

/// A jump that is taken if the comparison holds.
fn branch(
    operator: Operator,
    left: Operand,
    right: Operand,
    target: Address,
    program: &Program,
) -> Option<FastOp> {
    if let (Some(left), Some(right)) = (register(left), number(right, program)) {
        return Some(match operator {
            Less => FastOp::JumpIfLessInt { left, right, target },
            LessOrEqual => FastOp::JumpIfLessInt { left, right: right.checked_add(1)?, target },
            Greater => FastOp::JumpIfGreaterInt { left, right, target },
            GreaterOrEqual => {
                FastOp::JumpIfGreaterInt { left, right: right.checked_sub(1)?, target }
            }
            Equal => FastOp::JumpIfEqualInt { left, right, target },
            NotEqual => FastOp::JumpUnlessEqualInt { left, right, target },
            _ => return None,
        });
    }
    if let (Equal | NotEqual, Register(left @ Reg { is_temporary: false, .. }), Constant(right)) =
        (operator, left, right)
        && let Some(word) = program
            .constants
            .text(right)
            .filter(|text| text.len() < BYTES_PER_ITEM)
            .and_then(|text| Text::new(text).as_word())
    {
        return Some(FastOp::JumpIfWord {
            when: operator == Equal,
            left: index(left)?,
            word,
            target,
        });
    }
    let in_registers = register(left).and(register(right)).is_some();
    let (left, right) = (Source::new(left)?, Source::new(right)?);
    Some(match operator {
        Equal | NotEqual => FastOp::JumpIfEqual { when: operator == Equal, left, right, target },
        In | NotIn => FastOp::JumpIfIn { when: operator == In, part: left, whole: right, target },
        Less if in_registers => FastOp::JumpIfLess { left, right, target },
        Greater if in_registers => FastOp::JumpIfLess { left: right, right: left, target },
        LessOrEqual if in_registers => FastOp::JumpIfAtMost { left, right, target },
        GreaterOrEqual if in_registers => FastOp::JumpIfAtMost { left: right, right: left, target },
        _ => FastOp::Branch { operator, left, right, target },
    })
}

/// Whether a map's keys are short strings, all written out and all different, as in a map that is used as a record.
fn has_distinct_keys(entries: &[Argument], program: &Program) -> bool {
    let mut seen = HashSet::default();
    entries.iter().step_by(2).all(|key| {
        matches!(key.operand, Constant(key) if program.constants.text(key).is_some_and(|text| text.len() < BYTES_PER_ITEM && seen.insert(text)))
    })
}

fn small(number: u16) -> Option<u8> {
    number.try_into().ok()
}

/// The position in a tuple that a field stands for, or else one that no small tuple has.
pub(super) fn axis(name: Identifier) -> u8 {
    name.axis().map_or(u8::MAX, |axis| axis as u8)
}

pub(super) fn index(register: Reg) -> Option<u8> {
    small(register.index)
}

fn register(operand: Operand) -> Option<u8> {
    if let Register(register) = operand { index(register) } else { None }
}

fn number(operand: Operand, program: &Program) -> Option<i64> {
    if let Constant(constant) = operand { program.constants.number(constant) } else { None }
}

fn source(argument: &Argument) -> Option<Source> {
    Source::new(argument.operand)
}

fn append<T>(table: &mut Vec<T>, entries: impl Iterator<Item = Option<T>>) -> Option<Stretch> {
    let entries: Vec<T> = entries.collect::<Option<_>>()?;
    let length = entries.len().try_into().ok()?;
    let stretch = Stretch { start: table.len() as u32, length };
    table.extend(entries);
    Some(stretch)
}
