//! The fast ops for changes, for literals, and for the commonest builtins, which are known by their names.

use foldhash::HashSet;

use super::axis;
use crate::vm::builtin::BuiltinKind;
use crate::vm::bytecode::Operand::{Constant, World};
use crate::vm::bytecode::{Action, Argument, CallSite, Change, Key, Program, Target};
use crate::vm::fast_path::FastCode;
use crate::vm::fast_path::op::{Edit, FastOp, Query, Source, Step, Stretch};
use crate::vm::limits::BYTES_PER_ITEM;

impl FastCode {
    pub(super) fn change(
        &mut self,
        to: u8,
        Change { variable, keys, action }: &Change,
    ) -> Option<FastOp> {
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

    pub(super) fn builtin(&mut self, to: u8, site: &CallSite, program: &Program) -> Option<FastOp> {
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

/// Whether a map's keys are short strings, all written out and all different, as in a map that is used as a record.
fn has_distinct_keys(entries: &[Argument], program: &Program) -> bool {
    let mut seen = HashSet::default();
    entries.iter().step_by(2).all(|key| {
        matches!(key.operand, Constant(key) if program.constants.text(key).is_some_and(|text| text.len() < BYTES_PER_ITEM && seen.insert(text)))
    })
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
