//! Bytecode as text, for those who work on the compiler or the machine.
//!
//! `r3` is a register that holds a variable, and `t3` the same register as a temporary. `@name` is a
//! global.

use std::fmt::{self, Display, Write};

use super::Operand::Global;
use super::{Action, Argument, CallSite, Change, Key, Op, Operand, Program, Reg, Target, Vacancy};
use crate::syntax::ast::Operator;
use crate::text::{printable, shortened};
use crate::vm::value::Value;

impl Program {
    /// Every instruction with its address, below the line of the script that it comes from.
    pub fn disassemble(&self) -> String {
        let mut text = String::new();
        let mut last_line = None;
        let mut listing = Listing { program: self, constants: Vec::new() };
        self.constants.thaw_into(&mut listing.constants);
        for (address, (&op, origin)) in self.code.iter().zip(&self.origins).enumerate() {
            for function in
                self.functions.iter().filter(|it| it.entry as usize == address && address > 0)
            {
                _ = writeln!(
                    text,
                    "\n{} (registers: {})",
                    function.name.in_english(),
                    function.registers
                );
            }
            let source = &self.sources[origin.whole.file];
            let line = source.line_of(origin.whole.range().start);
            if last_line.replace((origin.whole.file, line)) != Some((origin.whole.file, line)) {
                let code = shortened(source.text[source.line_range(line)].trim(), 80);
                _ = writeln!(text, "      # {}: {code}", line + 1);
            }
            let (name, operands) = listing.describe(op);
            _ = writeln!(text, "{}", format!("{address:>4}  {name:<12}{operands}").trim_end());
        }
        printable(&text)
    }
}

/// A program with its constants as values.
struct Listing<'p> {
    program: &'p Program,
    constants: Vec<Value>,
}

impl Listing<'_> {
    /// An instruction's name and its operands.
    #[rustfmt::skip]
    fn describe(&self, op: Op) -> (&'static str, String) {
        let (program, it) = (self.program, |operand| self.operand(operand));
        let registers = |first: u16, count: u16| format!("r{first}..r{}", first + count);
        let binary = |left, operator: Operator, right| format!("{} {} {}", it(left), operator.symbol(), it(right));
        match op {
            Op::Load { to, from } => ("Load", format!("{to} = {}", it(from))),
            Op::Store { global, from } => ("Store", format!("{} = {}", it(Global(global)), it(from))),
            Op::Release { first, count } => ("Release", registers(first, count)),
            Op::Vacate { vacancy, .. } => {
                let Vacancy { variable, keys, .. } = &program.vacancies[vacancy as usize];
                ("Vacate", self.place(*variable, keys))
            }
            Op::Unpack { from, first, count } => ("Unpack", format!("{} = {from}", registers(first, count))),
            Op::Binary { operator, to, left, right } => ("Binary", format!("{to} = {}", binary(left, operator, right))),
            Op::Negate { to, from } => ("Negate", format!("{to} = -{}", it(from))),
            Op::Update { operator, global, right } => ("Update", format!("{} {}= {}", it(Global(global)), operator.symbol(), it(right))),
            Op::Index { to, whole, key } => ("Index", format!("{to} = {}[{}]", it(whole), it(key))),
            Op::Change { change, .. } => ("Change", self.change(&program.changes[change as usize])),
            Op::Jump { target } => ("Jump", format!("to {target}")),
            Op::JumpIf { test, when, target } => ("JumpIf", jump(target, when, test)),
            Op::Branch { operator, when, left, right, target } => ("Branch", jump(target, when, binary(left, operator, right))),
            Op::ForPrepare { state, target, .. } => ("ForPrepare", format!("r{state}, then to {target}")),
            Op::ForRange { state, operator, target } => ("ForRange", format!("r{state}{}r{}, then to {target}", operator.symbol(), state + 1)),
            Op::ForNext { state, target, .. } => ("ForNext", format!("to {target} with r{} from r{state}", state + 2)),
            Op::Call { function, first } => ("Call", format!("t{first} = {}", program.functions[function as usize].name.in_english())),
            Op::CallValue { function, first, .. } => ("CallValue", format!("t{first} = {}", it(function))),
            Op::Return { from, .. } => ("Return", it(from)),
            Op::CallBuiltin { to, site } => ("CallBuiltin", self.call(to, &program.sites[site as usize])),
            Op::Test { test, target } => ("Test", format!("{}, then to {target}", it(program.tests[test as usize].name.operand))),
            Op::EndCase => ("EndCase", String::new()),
        }
    }

    fn operand(&self, operand: Operand) -> String {
        let Program { sources, globals, library, .. } = self.program;
        match operand {
            Operand::Register(register) => register.to_string(),
            Operand::Global(id) => format!("@{}", sources.text(globals[id as usize])),
            Operand::Constant(id) => self.constants[id as usize].brief(),
            Operand::World(id) => library.worlds.type_of(id).name().to_owned(),
        }
    }

    fn arguments(&self, arguments: &[Argument]) -> String {
        Vec::from_iter(arguments.iter().map(|argument| self.operand(argument.operand))).join(", ")
    }

    fn call(&self, to: Reg, site: &CallSite) -> String {
        let arguments = self.arguments(&site.arguments);
        match site.target {
            Target::List => format!("{to} = [{arguments}]"),
            Target::Tuple => format!("{to} = ({arguments})"),
            Target::Record(_) => format!("{to} = record({arguments})"),
            Target::Closure(name, _) => format!("{to} = {name} with {arguments}"),
            Target::Map | Target::Intrinsic(_) | Target::Constructor(_) => {
                format!("{to} = intrinsic({arguments})")
            }
            Target::Builtin(signature) => format!("{to} = {}({arguments})", signature.name),
            Target::Field(name, _) => format!("{to} = {arguments}.{name}"),
            Target::Method(member) => format!("{to} = .{}({arguments})", member.name),
            Target::Command(rule, _) => format!("{rule:?}({arguments})"),
        }
    }

    fn place(&self, variable: Operand, keys: &[Key]) -> String {
        let keys = keys.iter().map(|key| match key {
            Key::Index(index) => format!("[{}]", self.operand(index.operand)),
            Key::Field(name, _) => format!(".{name}"),
        });
        self.operand(variable) + &keys.collect::<String>()
    }

    fn change(&self, Change { variable, keys, action }: &Change) -> String {
        let action = match action {
            Action::Assign(value) => format!(" = {}", self.operand(value.operand)),
            Action::Update { steps, .. } => steps
                .iter()
                .map(|(operator, right)| {
                    format!(" {}= {}", operator.symbol(), self.operand(right.operand))
                })
                .collect(),
            Action::Method(CallSite { target: Target::Method(member), arguments, .. }) => {
                format!(".{}({})", member.name, self.arguments(&arguments[1..]))
            }
            Action::Method(_) => unreachable!("a method's target is a method"),
        };
        self.place(*variable, keys) + &action
    }
}

fn jump(target: u32, when: bool, test: impl Display) -> String {
    format!("to {target} {} {test}", if when { "if" } else { "unless" })
}

impl Display for Reg {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", if self.is_temporary { 't' } else { 'r' }, self.index)
    }
}
