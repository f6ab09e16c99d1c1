//! Bytecode as text, for those who work on the compiler or the machine.
//!
//! `r3` is a register that holds a variable, and `t3` the same register as a temporary. `@name` is a
//! global.

use std::fmt::{self, Display, Write};

use super::{
    Action, Argument, CallSite, Change, Condition, GlobalId, Op, Operand, Program, Reg, Target,
};
use crate::diagnostic::Span;
use crate::text::{printable, shortened};

impl Program {
    /// Every instruction with its address, below the line of the script that it comes from.
    pub fn disassemble(&self) -> String {
        let mut text = String::new();
        let mut last_line = None;
        for (address, (&op, origin)) in self.code.iter().zip(&self.origins).enumerate() {
            for function in
                self.functions.iter().filter(|it| it.entry as usize == address && address > 0)
            {
                _ = writeln!(text, "\n{} (registers: {})", function.name, function.registers);
            }
            let source = &self.sources[origin.whole.file];
            let line = source.line_of(origin.whole.range().start);
            if last_line.replace((origin.whole.file, line)) != Some((origin.whole.file, line)) {
                let code = shortened(source.text[source.line_range(line)].trim(), 80);
                _ = writeln!(text, "      # {}: {code}", line + 1);
            }
            let (name, operands) = self.describe(op, origin.whole);
            _ = writeln!(text, "{}", format!("{address:>4}  {name:<12}{operands}").trim_end());
        }
        printable(&text)
    }

    /// An instruction's name and its operands.
    #[rustfmt::skip]
    fn describe(&self, op: Op, span: Span) -> (&'static str, String) {
        let global = |id: GlobalId| self.operand(Operand::Global(id));
        let registers = |first: u16, count: u16| format!("r{first}..r{}", first + count);
        match op {
            Op::Move { to, from } => ("Move", format!("{to} = {from}")),
            Op::LoadInt { to, value } => ("LoadInt", format!("{to} = {value}")),
            Op::LoadBool { to, value } => ("LoadBool", format!("{to} = {value}")),
            Op::Load { to, from } => ("Load", format!("{to} = {}", self.operand(from))),
            Op::Take { to, global: id } => ("Take", format!("{to} = {}", global(id))),
            Op::Store { global: id, from } => ("Store", format!("{} = {from}", global(id))),
            Op::Require { global: id } => ("Require", global(id)),
            Op::Release { first, count } => ("Release", registers(first, count)),
            Op::Unpack { from, first, count } => ("Unpack", format!("{} = {from}", registers(first, count))),
            Op::Add { to, left, right } => ("Add", format!("{to} = {left} + {right}")),
            Op::Offset { to, left, by, .. } => ("Offset", format!("{to} = {left} + {by}")),
            Op::Binary { operator, to, left, right } => ("Binary", format!("{to} = {left} {} {right}", operator.symbol())),
            Op::BinaryInt { operator, to, left, right } => ("BinaryInt", format!("{to} = {left} {} {right}", operator.symbol())),
            Op::Negate { to, from } => ("Negate", format!("{to} = -{from}")),
            Op::Update { operator, global: id, right } => ("Update", format!("{} {}= {right}", global(id), operator.symbol())),
            Op::Index { to, whole, key } => ("Index", format!("{to} = {whole}[{key}]")),
            Op::IndexGlobal { to, global: id, key } => ("IndexGlobal", format!("{to} = {}[{key}]", global(id))),
            Op::IndexWorld { to, world, key } => ("IndexWorld", format!("{to} = {}[{key}]", self.operand(Operand::World(world)))),
            Op::GetField { to, .. } => ("GetField", format!("{to} = {}", self.sources.text(span))),
            Op::SetIndex { whole, key, from } => ("SetIndex", format!("{whole}[{key}] = {from}")),
            Op::SetFlag { whole, key, value } => ("SetFlag", format!("{whole}[{key}] = {value}")),
            Op::Change { change, .. } => ("Change", self.change(&self.changes[change as usize])),
            Op::Jump { target } => ("Jump", format!("to {target}")),
            Op::JumpIf { test, when, target } => ("JumpIf", jump(target, when, test)),
            Op::Branch { condition, left, right, target } => ("Branch", branch(target, condition, left, right)),
            Op::BranchInt { condition, left, right, target } => ("BranchInt", branch(target, condition, left, right)),
            Op::BranchIn { when, part, whole, target } => ("BranchIn", jump(target, when, format!("{part} in {whole}"))),
            Op::BranchFlag { when, whole, key, target } => ("BranchFlag", jump(target, when, format!("{whole}[{key}]"))),
            Op::ForPrepare { state } => ("ForPrepare", format!("r{state}")),
            Op::ForNext { state, target } => ("ForNext", format!("to {target} with r{} from r{state}", state + 2)),
            Op::Call { function, first } => ("Call", format!("t{first} = {}", self.functions[function as usize].name)),
            Op::Return { from, .. } => ("Return", from.to_string()),
            Op::CallBuiltin { to, site } => ("CallBuiltin", self.call(to, &self.sites[site as usize])),
            Op::Test { test, target } => ("Test", format!("{}, then to {target}", self.operand(self.tests[test as usize].name.operand))),
            Op::EndCase => ("EndCase", String::new()),
        }
    }

    fn operand(&self, operand: Operand) -> String {
        match operand {
            Operand::Register(register) => register.to_string(),
            Operand::Global(id) => format!("@{}", self.sources.text(self.globals[id as usize])),
            Operand::Constant(id) => self.constants[id as usize].brief(),
            Operand::World(id) => self.library.worlds.value(id).type_of().name().to_owned(),
        }
    }

    fn arguments(&self, arguments: &[Argument]) -> String {
        Vec::from_iter(arguments.iter().map(|argument| self.operand(argument.operand))).join(", ")
    }

    fn call(&self, to: Reg, site: &CallSite) -> String {
        let arguments = self.arguments(&site.arguments);
        match site.target {
            Target::Intrinsic(_) | Target::Constructor(_) => {
                format!("{to} = intrinsic({arguments})")
            }
            Target::Builtin(signature) => format!("{to} = {}({arguments})", signature.name),
            Target::Member(member) => format!("{to} = .{}({arguments})", member.name),
            Target::Command(rule, _) => format!("{rule:?}({arguments})"),
        }
    }

    fn change(&self, Change { variable, keys, action }: &Change) -> String {
        let keys = keys.iter().map(|key| format!("[{}]", self.operand(key.operand)));
        let action = match action {
            Action::Assign(value) => format!(" = {}", self.operand(value.operand)),
            Action::Update { steps, .. } => steps
                .iter()
                .map(|(operator, right)| {
                    format!(" {}= {}", operator.symbol(), self.operand(right.operand))
                })
                .collect(),
            Action::Method(CallSite { target: Target::Member(member), arguments, .. }) => {
                format!(".{}({})", member.name, self.arguments(&arguments[1..]))
            }
            Action::Method(_) => unreachable!("a method's target is a member"),
        };
        self.operand(*variable) + &keys.collect::<String>() + &action
    }
}

fn jump(target: u32, when: bool, test: impl Display) -> String {
    format!("to {target} {} {test}", if when { "if" } else { "unless" })
}

fn branch(target: u32, condition: Condition, left: Reg, right: impl Display) -> String {
    jump(target, condition.when, format!("{left} {} {right}", condition.operator.symbol()))
}

impl Display for Reg {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", if self.is_temporary { 't' } else { 'r' }, self.index)
    }
}
