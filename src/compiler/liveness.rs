//! Liveness analysis, which turns the last read of a variable into a move.
//!
//! A variable that keeps its value to the end of its block shares it that long. Then `return xs + [x]`
//! would copy the list, and so would a change to `rows[y]` after `let row = rows[y]`.

use std::ops::Range;

use crate::vm::bytecode::{Address, Argument, Key, Op, Operand, Program, Reg, Target};

/// A set of registers. Those from 256 on always count as being in it.
#[derive(Clone, Copy, Default, PartialEq)]
struct Registers([u64; 4]);

impl Registers {
    const ALL: Registers = Registers([u64::MAX; 4]);

    fn set(&mut self, register: u16, is_live: bool) {
        if let Some(word) = self.0.get_mut(usize::from(register / 64)) {
            *word = *word & !(1 << (register % 64)) | u64::from(is_live) << (register % 64);
        }
    }

    fn contains(&self, register: u16) -> bool {
        self.0.get(usize::from(register / 64)).is_none_or(|word| word >> (register % 64) & 1 == 1)
    }

    fn union(self, other: Registers) -> Registers {
        Registers(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

/// Looks at all the functions from `start` on. The instructions at `in_tests` stay as they are, since a
/// test's variables are read again after any fault.
pub fn move_last_reads(program: &mut Program, start: Address, in_tests: &[Address]) {
    let code = start as usize..program.code.len();
    let mut live =
        Liveness { start: code.start, before: vec![Registers::default(); code.len() + 1] };
    // Each pass carries the reads around one more level of loops.
    while live.update(code.clone(), program) {}
    for address in code.filter(|&address| in_tests.binary_search(&(address as Address)).is_err()) {
        let Some(&mut Operand::Register(Reg { index, is_temporary: false })) =
            main_operand(address, program)
        else {
            continue;
        };
        let (op, mut reads) = (program.code[address], 0);
        for_each_read(op, program, |register| reads += usize::from(register == index));
        let is_dead = written(op).contains(&index) || !live.after(address, op).contains(index);
        if let Some(operand) = main_operand(address, program).filter(|_| is_dead && reads == 1) {
            *operand = Operand::Register(Reg { index, is_temporary: true });
        }
    }
}

/// The operand that it pays to move: the one that is copied, extended, indexed, called or asked.
fn main_operand(address: usize, program: &mut Program) -> Option<&mut Operand> {
    match &mut program.code[address] {
        // One that writes over its operand works in place already.
        Op::Binary { to, left: Operand::Register(left), .. } if to.index == left.index => None,
        Op::Load { from: operand, .. }
        | Op::Binary { left: operand, .. }
        | Op::Index { whole: operand, .. }
        | Op::CallValue { function: operand, .. } => Some(operand),
        Op::CallBuiltin { site, .. } => {
            let site = &mut program.sites[*site as usize];
            let is_command = matches!(site.target, Target::Command(..));
            site.arguments.first_mut().filter(|_| !is_command).map(|first| &mut first.operand)
        }
        _ => None,
    }
}

struct Liveness {
    start: usize,
    /// For each instruction, the registers that it or a later one may read before they are written.
    before: Vec<Registers>,
}

impl Liveness {
    /// Makes one pass from the end, and says whether another could find more.
    fn update(&mut self, code: Range<usize>, program: &Program) -> bool {
        let (mut has_changed, mut has_loop) = (false, false);
        for address in code.rev() {
            let mut op = program.code[address];
            let mut live = self.after(address, op);
            written(op).for_each(|register| live.set(register, false));
            for_each_read(op, program, |register| live.set(register, true));
            has_changed |= std::mem::replace(&mut self.before[address - self.start], live) != live;
            has_loop |= op.target_mut().is_some_and(|target| *target as usize <= address);
        }
        has_changed && has_loop
    }

    fn after(&self, address: usize, mut op: Op) -> Registers {
        let at = |address: usize| self.before[address - self.start];
        let jump = op.target_mut().map_or(Registers::default(), |target| at(*target as usize));
        match op {
            Op::Test { .. } | Op::EndCase => Registers::ALL,
            Op::Return { .. } | Op::Jump { .. } | Op::ForPrepare { .. } | Op::ForRange { .. } => {
                jump
            }
            _ => jump.union(at(address + 1)),
        }
    }
}

/// Registers that are sure to hold no earlier value afterwards.
fn written(op: Op) -> Range<u16> {
    match op {
        Op::Load { to, .. }
        | Op::Binary { to, .. }
        | Op::Negate { to, .. }
        | Op::Index { to, .. }
        | Op::CallBuiltin { to, .. } => to.index..to.index + 1,
        Op::Call { first, .. } | Op::CallValue { first, .. } => first..first + 1,
        Op::Unpack { first, count, .. } | Op::Release { first, count } => first..first + count,
        _ => 0..0,
    }
}

/// It leaves out a call's arguments and a loop's own registers, which are never variables.
fn for_each_read(op: Op, program: &Program, mut visit: impl FnMut(u16)) {
    let mut read = |operand| {
        if let Operand::Register(Reg { index, .. }) = operand {
            visit(index);
        }
    };
    let operand = |argument: &Argument| argument.operand;
    op.operands().into_iter().flatten().for_each(&mut read);
    match op {
        Op::JumpIf { test: register, .. } | Op::Unpack { from: register, .. } => {
            read(Operand::Register(register))
        }
        Op::CallBuiltin { site, .. } => {
            program.sites[site as usize].arguments.iter().map(operand).for_each(read)
        }
        Op::Change { change, .. } => {
            let change = &program.changes[change as usize];
            change.arguments().map(operand).chain([change.variable]).for_each(read);
        }
        Op::Vacate { vacancy, .. } => {
            let vacancy = &program.vacancies[vacancy as usize];
            vacancy
                .keys
                .iter()
                .filter_map(Key::index)
                .map(operand)
                .chain([vacancy.variable])
                .for_each(read);
        }
        _ => {}
    }
}
