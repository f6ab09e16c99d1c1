//! The fast path: a tight loop for numbers, booleans, list items, jumps and calls.
//!
//! Each arm either does its whole instruction or leaves it untouched for `instructions`. None can fail.

use super::fast_access::{
    add_to_tally, change_item, item, place_for, release, replace, return_value, transfer,
};
use super::{Cursor, Frame, Machine};
use crate::syntax::ast::Operator;
use crate::vm::bytecode::{Op, Operand};
use crate::vm::limits::{self, MAX_CALLS};
use crate::vm::operators::on_numbers;
use crate::vm::value::Value::{self, Bool, Int};

impl Machine<'_> {
    /// Runs until an instruction that it cannot do, or until the fuel runs out, which it then reports.
    #[inline(never)]
    pub(super) fn run_fast_path(&mut self, cursor: &mut Cursor, floor: usize) -> bool {
        let (code, functions) = (&self.program.code[..], &self.program.functions[..]);
        let (stack, globals) = (&mut self.stack[..], &mut self.state.globals[..]);
        let (mut ip, mut base) = (cursor.ip as usize, cursor.base as usize);
        let mut window = &mut stack[base..];
        let mut last_found = 0;

        macro_rules! at {
            ($register:expr) => {
                window[usize::from($register.index)]
            };
        }

        let out_of_fuel = loop {
            // Every loop jumps backward, so that is where it uses fuel.
            macro_rules! jump {
                ($target:expr) => {{
                    let backward = $target as usize <= ip;
                    ip = $target as usize;
                    if backward && limits::tick() {
                        break true;
                    }
                    continue;
                }};
            }
            macro_rules! or_leave {
                ($pattern:pat = $value:expr) => {
                    let $pattern = $value else { break false };
                };
            }

            match code[ip] {
                Op::LoadInt { to, value } => at!(to).set_int(value),
                Op::LoadBool { to, value } => at!(to).set_bool(value),
                Op::Move { to, from } => match at!(from) {
                    Int(number) => at!(to).set_int(number),
                    _ => transfer(window, from, usize::from(to.index)),
                },
                Op::Load { to, from: Operand::Global(global) } => match &globals[global as usize] {
                    Value::Unset => break false,
                    value => at!(to).copy_from(value),
                },
                Op::Load { to, from: Operand::Constant(constant) } => {
                    at!(to).copy_from(&self.constants[constant as usize]);
                }
                Op::Store { global, from } if self.writable.contains(&global) => {
                    or_leave!(Int(number) = at!(from));
                    globals[global as usize].set_int(number);
                }
                Op::Require { global } if !matches!(globals[global as usize], Value::Unset) => {}
                Op::Release { first, count } => {
                    release(&mut window[usize::from(first)..][..usize::from(count)]);
                }

                Op::Add { to, left, right } => {
                    or_leave!((&Int(left), &Int(right)) = (&at!(left), &at!(right)));
                    or_leave!(Some(sum) = left.checked_add(right));
                    at!(to).set_int(sum);
                }
                Op::Offset { to, left, by, .. } => {
                    or_leave!(Int(left) = at!(left));
                    or_leave!(Some(sum) = left.checked_add(by.into()));
                    at!(to).set_int(sum);
                }
                Op::Binary { operator, to, left, right } => {
                    or_leave!((&Int(left), &Int(right)) = (&at!(left), &at!(right)));
                    or_leave!(Some(result) = on_numbers(operator, left, right));
                    at!(to).set_int(result);
                }
                Op::BinaryInt { operator, to, left, right } => {
                    or_leave!(Int(left) = at!(left));
                    or_leave!(Some(result) = on_numbers(operator, left, right.into()));
                    at!(to).set_int(result);
                }
                Op::Negate { to, from } => {
                    or_leave!(Int(number) = at!(from));
                    or_leave!(Some(negated) = number.checked_neg());
                    at!(to).set_int(negated);
                }
                Op::Update { operator, global, right } if self.writable.contains(&global) => {
                    or_leave!(
                        (Int(left), &Int(right)) = (&mut globals[global as usize], &at!(right))
                    );
                    or_leave!(Some(result) = on_numbers(operator, *left, right));
                    *left = result;
                }

                Op::Index { to, whole, key } => {
                    or_leave!(Some(found) = item(&at!(whole), &at!(key), &mut last_found));
                    match *found {
                        Int(number) if !whole.is_temporary => at!(to).set_int(number),
                        Bool(truth) if !whole.is_temporary => at!(to).set_bool(truth),
                        _ => replace(found.clone(), window, whole, to),
                    }
                }
                Op::GetField { to, world, read } => {
                    at!(to).set(read(self.state.worlds.value(world)))
                }
                Op::IndexGlobal { to, global, key } => {
                    or_leave!(
                        Some(item) = item(&globals[global as usize], &at!(key), &mut last_found)
                    );
                    at!(to).copy_from(item);
                }
                Op::SetIndex { whole, key, from } => {
                    or_leave!((&Int(key), &Int(number)) = (&at!(key), &at!(from)));
                    or_leave!(Some(place) = place_for(&mut at!(whole), key, &mut last_found));
                    place.set_int(number);
                }
                Op::SetFlag { whole, key, value } => {
                    or_leave!(Int(key) = at!(key));
                    or_leave!(Some(place) = place_for(&mut at!(whole), key, &mut last_found));
                    place.set_bool(value);
                }
                Op::Change { change, .. } => {
                    let change = &self.program.changes[change as usize];
                    or_leave!(
                        false = matches!(change.variable, Operand::Global(global) if !self.writable.contains(&global))
                    );
                    if add_to_tally(change, window, globals, &self.constants).is_none() {
                        or_leave!(Some(()) = change_item(change, window, globals, &self.constants));
                    }
                }

                Op::Jump { target } => jump!(target),
                Op::JumpIf { test, when, target } => {
                    or_leave!(Bool(truth) = at!(test));
                    if truth == when {
                        jump!(target);
                    }
                }
                Op::Branch { condition, left, right, target } => {
                    let jumps = match (&at!(left), &at!(right)) {
                        (&Int(left), &Int(right)) => condition.jumps_for(left, right),
                        (left, right) => {
                            let equal = match condition.operator {
                                Operator::Equal | Operator::NotEqual => left.plain_equals(right),
                                _ => None,
                            };
                            or_leave!(Some(equal) = equal);
                            condition.jumps_for(0, i64::from(!equal))
                        }
                    };
                    if jumps {
                        jump!(target);
                    }
                }
                Op::BranchInt { condition, left, right, target } => {
                    or_leave!(Int(left) = at!(left));
                    if condition.jumps_for(left, right.into()) {
                        jump!(target);
                    }
                }
                Op::BranchIn { when, part, whole, target } if !whole.is_temporary => {
                    or_leave!((Value::Map(map), &Int(key)) = (&at!(whole), &at!(part)));
                    if map.find_number(key, &mut last_found).is_some() == when {
                        jump!(target);
                    }
                }
                Op::BranchFlag { when, whole, key, target } => {
                    or_leave!(Some(&Bool(flag)) = item(&at!(whole), &at!(key), &mut last_found));
                    if flag == when {
                        jump!(target);
                    }
                }
                Op::ForNext { state, target } => match &mut window[usize::from(state)..] {
                    [Int(last), Int(coming), item, ..] if *coming < *last => {
                        item.set_int(*coming);
                        *coming += 1;
                        jump!(target);
                    }
                    [Value::List(items), Int(position), item, ..] => {
                        or_leave!(Some(found) = items.get(*position as usize));
                        item.copy_from(found);
                        *position += 1;
                        jump!(target);
                    }
                    _ => break false,
                },

                Op::Call { function, first } => {
                    let callee = &functions[function as usize];
                    let fits = usize::from(first) + callee.registers <= window.len();
                    or_leave!(true = (fits && self.frames.len() < MAX_CALLS));
                    let caller = Cursor { ip: ip as u32 + 1, base: base as u32 };
                    self.frames.push(Frame { function, caller });
                    (ip, base) = (callee.entry as usize, base + usize::from(first));
                    window = &mut stack[base..];
                    if limits::tick() {
                        break true;
                    }
                    continue;
                }
                Op::Return { from, live } if self.frames.len() > floor => {
                    or_leave!(Some(Frame { caller, .. }) = self.frames.pop());
                    return_value(window, from, live);
                    (ip, base) = (caller.ip as usize, caller.base as usize);
                    window = &mut stack[base..];
                    continue;
                }
                _ => break false,
            }
            ip += 1;
        };
        *cursor = Cursor { ip: ip as u32, base: base as u32 };
        out_of_fuel
    }
}
