//! In `items = grown(items)` the argument is the variable's last use, so the list is moved and not shared.
//! Otherwise the function's first
//! change would copy it, and a loop of such calls would take quadratic time.

use foldhash::HashSet;

use super::{Compiler, Mode};
use crate::diagnostic::Span;
use crate::syntax::ast::{Expr, ExprKind, Step, StepKind};
use crate::vm::bytecode::{Address, GlobalId, Op, Operand, Reg};

#[derive(Default)]
pub struct LastUses {
    /// The argument of the current statement that may be moved.
    argument: Option<Span>,
    /// The instructions that load a top-level variable as such an argument.
    loads: Vec<Address>,
    /// The top-level variables that some function uses, which therefore cannot be moved.
    pub watched: HashSet<GlobalId>,
}

impl Compiler<'_> {
    /// Looks at an assignment for an argument that is the variable's last use.
    pub fn find_last_use(&mut self, target: &Expr, value: &Expr) {
        let (ExprKind::Name(name), ExprKind::Access(_, steps)) = (&target.kind, &value.kind) else {
            return;
        };
        let is_variable =
            |expr: &Expr| matches!(&expr.kind, ExprKind::Name(location) if location == name);
        // After a fault in a test the script goes on, and would find the variable empty.
        if let ([Step { kind: StepKind::Call(arguments), .. }], None) =
            (&steps[..], &self.function.test)
        {
            let last_use = arguments.iter().rfind(|argument| argument.contains(&is_variable));
            self.last_uses.argument =
                last_use.filter(|last| is_variable(last)).map(|last| last.span);
        }
    }

    /// Evaluates an argument of a script's function into the next free register.
    pub fn push_argument(&mut self, argument: &Expr) {
        let address = self.here();
        self.push(argument);
        if self.last_uses.argument == Some(argument.span) {
            match self.program.code.get_mut(address as usize) {
                Some(Op::Move { from, .. }) => *from = Reg { is_temporary: true, ..*from },
                Some(Op::Load { .. }) => self.last_uses.loads.push(address),
                _ => {}
            }
        }
    }

    /// Which variables no function uses is known only at the end, and at the prompt never.
    pub fn move_last_uses(&mut self) {
        for &address in self.last_uses.loads.iter().filter(|_| self.mode == Mode::Script) {
            let op = &mut self.program.code[address as usize];
            if let Op::Load { to, from: Operand::Global(global) } = *op
                && !self.last_uses.watched.contains(&global)
            {
                *op = Op::Take { to, global };
            }
        }
    }
}
