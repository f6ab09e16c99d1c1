//! The inner loop.

use std::rc::Rc;

use super::memory::{Memory, Statics, WINDOW};
use super::op::Step::{Field, Index};
use super::op::{Edit, FastOp};
use super::{access, changes};
use crate::syntax::ast::Operator;
use crate::vm::bytecode::Iteration;
use crate::vm::limits::{self, MAX_CALLS, MAX_LIST_ITEMS};
use crate::vm::machine::{Cursor, Frame, Machine, loops};
use crate::vm::operators::on_numbers;
use crate::vm::value::Value::{self, Int};
use crate::vm::value::{Callee, Items, SmallTuple};

/// Why the fast path has stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    /// It cannot do the instruction at the cursor.
    Before,
    /// The batch of fuel is used up.
    OutOfFuel,
    /// The function that it was started in has returned.
    Returned,
}

impl Machine<'_> {
    /// Runs as far as it can. `floor` frames lie below the function whose return ends the run.
    #[inline(never)]
    pub(in crate::vm) fn run_fast_path(&mut self, cursor: &mut Cursor, floor: usize) -> Stop {
        let Machine { program, state, stack, frames, writable, .. } = self;
        let (code, ops) = (&program.fast_code, &program.fast_code.ops[..]);
        let (globals, constants) = (&mut state.globals[..], &state.constants[..]);
        let statics = &mut Statics { globals, constants, writable: writable.clone() };
        let (functions, mut base) = (&program.functions[..], cursor.base as usize);
        let (mut ip, batch) = (cursor.ip as usize, limits::fuel_at_hand());
        let mut fuel = batch;
        // A callee's registers begin within the window, and must leave room for another window.
        let (room, stack) = (stack.len().saturating_sub(2 * WINDOW), &mut stack[..]);
        let mut memory = Memory { registers: window(stack, base), statics };

        let stop = loop {
            macro_rules! spend {
                ($operations:expr) => {{
                    fuel -= i64::from($operations);
                    fuel < 0
                }};
            }
            macro_rules! or_leave {
                ($pattern:pat = $value:expr) => {
                    let $pattern = $value else { break Stop::Before };
                };
            }
            // Every loop jumps backward, so that is where it uses fuel.
            macro_rules! jump_if {
                ($condition:expr, $target:expr) => {
                    if $condition {
                        let backward = ($target as usize) < ip;
                        ip = $target as usize;
                        if backward && spend!(1) {
                            break Stop::OutOfFuel;
                        }
                    }
                };
            }
            // Stores a builtin's result, and uses the fuel that the builtin would have.
            macro_rules! finish {
                ($to:expr, $result:expr, $fuel:expr) => {{
                    let result = $result;
                    memory.set($to, result);
                    if spend!($fuel) {
                        break Stop::OutOfFuel;
                    }
                }};
            }
            macro_rules! arithmetic {
                ($operator:ident, $to:expr, $left:expr, $right:expr) => {{
                    match (memory.at($left.register()), memory.at($right.register())) {
                        (&Int(left), &Int(right)) => {
                            or_leave!(Some(result) = on_numbers(Operator::$operator, left, right));
                            memory.set($to, Int(result));
                        }
                        _ => {
                            or_leave!(
                                Some(()) = access::calculate(
                                    memory.reborrow(),
                                    Operator::$operator,
                                    $to,
                                    $left,
                                    $right
                                )
                            );
                        }
                    }
                }};
            }
            macro_rules! with_number {
                ($operator:ident, $to:expr, $left:expr, $right:expr) => {{
                    or_leave!(&Int(left) = memory.at($left));
                    or_leave!(Some(result) = on_numbers(Operator::$operator, left, $right));
                    memory.set($to, Int(result));
                }};
            }
            macro_rules! compare {
                ($operator:expr, $left:expr, $right:expr) => {{
                    or_leave!(
                        Some(holds) = access::compare(memory.reborrow(), $operator, $left, $right)
                    );
                    holds
                }};
            }
            macro_rules! assign {
                ($edit:expr, $whole:expr, $steps:expr, $value:expr) => {{
                    or_leave!(
                        Some(()) =
                            changes::assign(memory.reborrow(), $edit, $whole, $steps, $value)
                    );
                }};
            }
            macro_rules! enter {
                ($function:expr, $callee:expr, $first:expr) => {
                    let caller = Cursor { ip: ip as u32, base: base as u32 };
                    frames.push(Frame { function: $function, caller });
                    ip = $callee.entry as usize;
                    base += usize::from($first);
                    memory = Memory { registers: window(stack, base), statics };
                };
            }

            let op = &ops[ip];
            ip += 1;
            match *op {
                FastOp::Leave => break Stop::Before,
                FastOp::Copy { to, from } => memory.set(to, memory.at(from).clone()),
                FastOp::LoadInt { to, value } => memory.set(to, Int(value)),
                FastOp::Load { to, from } => {
                    or_leave!(Some(value) = memory.fetch(from));
                    memory.set(to, value);
                }
                FastOp::Store { global, from } => {
                    or_leave!(Some(_) = memory.variable(global));
                    or_leave!(Some(value) = memory.fetch(from));
                    memory.variable(global).expect("it is writable").set(value);
                }
                FastOp::Release { first, last } => {
                    memory.registers[first.into()..usize::from(last) + 1]
                        .iter_mut()
                        .for_each(Value::release);
                }
                FastOp::Vacate { copy } => {
                    or_leave!(true = memory.at(copy).is_plain());
                }
                FastOp::Unpack { from, first, count } => {
                    or_leave!(Some(()) = access::unpack(memory.reborrow(), from, first, count));
                }

                FastOp::Add { to, left, right } => arithmetic!(Add, to, left, right),
                FastOp::Subtract { to, left, right } => {
                    arithmetic!(Subtract, to, left, right)
                }
                FastOp::Multiply { to, left, right } => {
                    arithmetic!(Multiply, to, left, right)
                }
                FastOp::Divide { to, left, right } => {
                    arithmetic!(Divide, to, left, right)
                }
                FastOp::Remainder { to, left, right } => {
                    arithmetic!(Remainder, to, left, right)
                }
                FastOp::AddInt { to, left, right } => with_number!(Add, to, left, right),
                FastOp::MultiplyInt { to, left, right } => with_number!(Multiply, to, left, right),
                FastOp::DivideInt { to, left, right } => with_number!(Divide, to, left, right),
                FastOp::RemainderInt { to, left, right } => {
                    with_number!(Remainder, to, left, right)
                }
                FastOp::Calculate { operator, to, left, right } => {
                    match (memory.read(left), memory.read(right)) {
                        (&Int(left), &Int(right)) => {
                            or_leave!(Some(result) = on_numbers(operator, left, right));
                            memory.set(to, Int(result));
                        }
                        _ => {
                            or_leave!(
                                Some(()) =
                                    access::calculate(memory.reborrow(), operator, to, left, right)
                            );
                        }
                    }
                }
                FastOp::Compare { operator, to, left, right } => {
                    let holds = compare!(operator, left, right);
                    memory.set(to, holds.into());
                }
                FastOp::Negate { to, from } => {
                    or_leave!(&Int(number) = memory.read(from));
                    or_leave!(Some(negated) = number.checked_neg());
                    memory.set(to, Int(negated));
                }
                FastOp::Update { operator, global, right } => {
                    or_leave!(&Int(right) = memory.read(right));
                    or_leave!(Some(Int(left)) = memory.variable(global));
                    or_leave!(Some(result) = on_numbers(operator, *left, right));
                    *left = result;
                }

                FastOp::IndexRegister { to, whole, key } => {
                    let found = match (memory.at(whole.register()), memory.at(key.register())) {
                        (Value::List(items), &Int(index)) => items.at(index).cloned(),
                        (whole, at) => access::item(whole, at).inspect(|_| memory.discard(key)),
                    };
                    or_leave!(Some(item) = found);
                    memory.set(to, item);
                }
                FastOp::Index { to, whole, key } => {
                    or_leave!(Some(item) = access::item(memory.read(whole), memory.read(key)));
                    memory.discard(whole);
                    memory.discard(key);
                    memory.set(to, item);
                }
                FastOp::Field { to, owner, name, axis } => {
                    or_leave!(Some(field) = access::field(memory.read(owner), name, axis));
                    memory.discard(owner);
                    memory.set(to, field);
                }
                FastOp::WorldField { to, world, read } => {
                    memory.set(to, read(state.worlds.value(world)))
                }
                FastOp::IndexTwice { to, whole, first, second } => {
                    let item = match (memory.read(whole), memory.read(first), memory.read(second)) {
                        (Value::List(rows), &Int(y), &Int(x))
                            if let Some(Value::List(row)) = rows.at(y) =>
                        {
                            row.at(x).cloned()
                        }
                        _ => access::item_of_item(memory.reborrow(), whole, first, second),
                    };
                    or_leave!(Some(item) = item);
                    memory.discard(whole);
                    memory.set(to, item);
                    ip += 1;
                }
                FastOp::IndexField { to, whole, key, name, axis } => {
                    or_leave!(
                        Some(owner) = access::stored_item(memory.read(whole), memory.read(key))
                    );
                    or_leave!(Some(field) = access::field(owner, name, axis));
                    memory.discard(whole);
                    memory.discard(key);
                    memory.set(to, field);
                    ip += 1;
                }
                FastOp::Slice { to, whole, range } => {
                    or_leave!(Some(range) = access::range(&memory, range));
                    or_leave!(Some(slice) = access::slice(memory.read(whole), range));
                    memory.discard(whole);
                    memory.set(to, slice);
                    ip += 1;
                }
                FastOp::JumpIfItem { when, whole, key, target } => {
                    or_leave!(
                        Some(item) = access::stored_item(memory.read(whole), memory.read(key))
                    );
                    or_leave!(Some(truth) = item.as_bool());
                    memory.discard(whole);
                    memory.discard(key);
                    ip += 1;
                    jump_if!(truth == when, target);
                }
                FastOp::ChangeItem { edit, whole, key, value } => {
                    assign!(edit, whole, [Index(key)], value)
                }
                FastOp::ChangeCell { edit, whole, row, column, value } => {
                    assign!(edit, whole, [Index(row), Index(column)], value)
                }
                FastOp::ChangeField { edit, whole, name, value } => {
                    assign!(edit, whole, [Field(name)], value)
                }
                FastOp::ChangeItemField { edit, whole, key, name, value } => {
                    assign!(edit, whole, [Index(key), Field(name)], value)
                }
                FastOp::Pop { to, whole } => {
                    or_leave!(Some(Value::List(items)) = memory.variable(whole));
                    or_leave!(Some(item) = Rc::get_mut(items).and_then(Items::pop));
                    finish!(to, item, 1);
                }
                FastOp::Push { to, whole, value } => {
                    or_leave!(Some(Value::List(items)) = memory.variable(whole));
                    or_leave!(
                        true = (Rc::strong_count(items) == 1 && items.len() < MAX_LIST_ITEMS)
                    );
                    or_leave!(Some(item) = memory.fetch(value));
                    if let Some(Value::List(items)) = memory.variable(whole) {
                        Rc::make_mut(items).push(item);
                    }
                    finish!(to, Value::Empty, 1);
                }
                FastOp::Change { edit, to, whole, steps, value } => {
                    let steps = steps.of(&code.steps);
                    or_leave!(
                        Some(result) =
                            changes::change(memory.reborrow(), edit, whole, steps, value)
                    );
                    match edit {
                        Edit::Assign | Edit::Update(_) => result.discard(),
                        _ => finish!(to, result, 1),
                    }
                }

                FastOp::NewList { to, items } => {
                    finish!(
                        to,
                        access::new_list(memory.reborrow(), items.of(&code.items)),
                        items.length
                    );
                }
                FastOp::NewTuple { to, items } => {
                    finish!(
                        to,
                        access::new_tuple(memory.reborrow(), items.of(&code.items)),
                        items.length
                    );
                }
                FastOp::NewPair { to, x, y, items } => match (memory.read(x), memory.read(y)) {
                    (&Int(x), &Int(y)) if let Some(pair) = SmallTuple::pair(x, y) => {
                        finish!(to, Value::SmallTuple(pair), 2)
                    }
                    _ => {
                        finish!(to, access::new_tuple(memory.reborrow(), items.of(&code.items)), 2)
                    }
                },
                FastOp::NewMap { to, items } => {
                    let map = access::new_map(memory.reborrow(), items.of(&code.items));
                    finish!(to, map, items.length);
                }
                FastOp::NewRecord { to, fields } => {
                    finish!(
                        to,
                        access::new_record(memory.reborrow(), fields.of(&code.fields)),
                        fields.length
                    );
                }
                FastOp::Len { to, of } => {
                    or_leave!(Some(length) = access::length(memory.read(of)));
                    memory.discard(of);
                    finish!(to, length.into(), 1);
                }
                FastOp::Get { to, map, key, default } => {
                    or_leave!(Some(found) = access::get(memory.reborrow(), map, key, default));
                    finish!(to, found, 1);
                }
                FastOp::Contains { to, whole, part } => {
                    or_leave!(
                        Some(is_in) = access::contains(memory.read(whole), memory.read(part))
                    );
                    memory.discard(whole);
                    memory.discard(part);
                    finish!(to, is_in.into(), 1);
                }
                FastOp::Query { query, to, of } => {
                    or_leave!(Some(answer) = access::query(query, memory.read(of)));
                    memory.discard(of);
                    finish!(to, answer, 1);
                }
                FastOp::Extreme { greatest, to, items } => {
                    or_leave!(
                        Some(best) = access::extreme(&memory, greatest, items.of(&code.items))
                    );
                    finish!(to, Int(best), 1);
                }

                FastOp::Jump { target } => jump_if!(true, target),
                FastOp::JumpIf { test, when, target } => {
                    or_leave!(Some(truth) = memory.at(test).as_bool());
                    jump_if!(truth == when, target);
                }
                FastOp::JumpIfLess { left, right, target } => {
                    match (memory.at(left.register()), memory.at(right.register())) {
                        (Int(left), Int(right)) => jump_if!(left < right, target),
                        _ => jump_if!(compare!(Operator::Less, left, right), target),
                    }
                }
                FastOp::JumpIfAtMost { left, right, target } => {
                    match (memory.at(left.register()), memory.at(right.register())) {
                        (Int(left), Int(right)) => jump_if!(left <= right, target),
                        _ => jump_if!(compare!(Operator::LessOrEqual, left, right), target),
                    }
                }
                FastOp::JumpIfLessInt { left, right, target } => {
                    or_leave!(&Int(left) = memory.at(left));
                    jump_if!(left < right, target);
                }
                FastOp::JumpIfGreaterInt { left, right, target } => {
                    or_leave!(&Int(left) = memory.at(left));
                    jump_if!(left > right, target);
                }
                FastOp::JumpIfEqualInt { left, right, target } => {
                    or_leave!(&Int(left) = memory.at(left));
                    jump_if!(left == right, target);
                }
                FastOp::JumpUnlessEqualInt { left, right, target } => {
                    or_leave!(&Int(left) = memory.at(left));
                    jump_if!(left != right, target);
                }
                FastOp::JumpIfWord { when, left, word, target } => {
                    or_leave!(Value::Text(text) = memory.at(left));
                    jump_if!((text.prefix() == word) == when, target);
                }
                FastOp::JumpIfEqual { when, left, right, target } => {
                    or_leave!(Some(equal) = memory.read(left).equals_at_once(memory.read(right)));
                    memory.discard(left);
                    memory.discard(right);
                    jump_if!(equal == when, target);
                }
                FastOp::JumpIfWithin { when, part, range, target } => {
                    or_leave!(Some(range) = access::range(&memory, range));
                    or_leave!(&Int(number) = memory.read(part));
                    ip += 1;
                    jump_if!(range.contains(number) == when, target);
                }
                FastOp::JumpIfIn { when, part, whole, target } => {
                    or_leave!(
                        Some(is_in) = access::contains(memory.read(whole), memory.read(part))
                    );
                    memory.discard(part);
                    memory.discard(whole);
                    jump_if!(is_in == when, target);
                }
                FastOp::Branch { operator, left, right, target } => {
                    jump_if!(compare!(operator, left, right), target);
                }
                FastOp::ForPrepare { state, iteration, target } => {
                    match (memory.at(state), iteration) {
                        (Value::List(_), Iteration::Items | Iteration::Enumeration)
                        | (Value::Map(_), Iteration::Items | Iteration::Entries)
                        | (Value::Text(_), Iteration::Items) => {}
                        _ => break Stop::Before,
                    }
                    memory.set(state.wrapping_add(1), Int(0));
                    ip = target as usize;
                }
                FastOp::ForRange { state, includes_end, target } => {
                    or_leave!([Int(start), Int(end), ..] = memory.loop_registers(state));
                    or_leave!(Some(stop) = end.checked_add(includes_end.into()));
                    (*start, *end) = (stop, *start);
                    ip = target as usize;
                }
                FastOp::ForNext { state, iteration, target } => {
                    match memory.loop_registers(state) {
                        [Int(stop), Int(next), item, _] => {
                            if *next < *stop {
                                item.set(Int(*next));
                                *next += 1;
                                jump_if!(true, target);
                            }
                        }
                        [Value::List(items), Int(next), item, _]
                            if iteration == Iteration::Items =>
                        {
                            if let Some(found) = items.at(*next) {
                                item.set(found.clone());
                                *next += 1;
                                jump_if!(true, target);
                            }
                        }
                        registers => jump_if!(loops::advance(registers, iteration), target),
                    }
                }

                FastOp::Call { function, first } => {
                    let callee = &functions[function as usize];
                    or_leave!(true = (base + callee.registers < room && frames.len() < MAX_CALLS));
                    enter!(function, callee, first);
                    if spend!(1) {
                        break Stop::OutOfFuel;
                    }
                }
                FastOp::CallValue { function, first, count } => {
                    or_leave!(Value::Function(callable) = memory.read(function));
                    or_leave!(Callee::Script(id) = callable.callee);
                    let callee = &functions[id as usize];
                    or_leave!(true = (base + callee.registers < room && frames.len() < MAX_CALLS));
                    or_leave!(
                        true = (callee.parameters.len() == usize::from(count)
                            && callee.registers <= WINDOW)
                    );
                    let callable = callable.clone();
                    memory.discard(function);
                    enter!(id, callee, first);
                    for (register, copy) in
                        memory.registers[usize::from(count)..].iter_mut().zip(&callable.captures)
                    {
                        register.set(copy.clone());
                    }
                    if spend!(1) {
                        break Stop::OutOfFuel;
                    }
                }
                FastOp::Return { from, live } => {
                    or_leave!(Some(result) = memory.take(from));
                    memory.registers[..live.into()].iter_mut().for_each(Value::release);
                    memory.set(0, result);
                    if frames.len() == floor {
                        break Stop::Returned;
                    }
                    let caller = frames.pop().expect("there are frames above the floor").caller;
                    ip = caller.ip as usize;
                    base = caller.base as usize;
                    memory = Memory { registers: window(stack, base), statics };
                }
            }
        };
        ip -= usize::from(stop == Stop::Before);
        *cursor = Cursor { ip: ip as u32, base: base as u32 };
        match limits::spend(batch - fuel) {
            true if stop == Stop::Before => Stop::OutOfFuel,
            _ => stop,
        }
    }
}

#[inline(always)]
fn window(stack: &mut [Value], base: usize) -> &mut [Value; WINDOW] {
    stack[base..].first_chunk_mut().expect("the machine reserves a window beyond the registers")
}
