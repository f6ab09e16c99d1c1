//! Which globals a stretch of code may use, with all that it may call.

use std::ops::Range;
use std::rc::Rc;

use foldhash::{HashMap, HashSet};

use super::{Address, Argument, CallSite, FunctionId, GlobalId, Op, Operand, Program, Target};
use crate::syntax::Rule;
use crate::vm::builtin::BuiltinKind;

#[derive(Clone, Default)]
pub struct Reach {
    pub globals: HashSet<GlobalId>,
    /// Whether it may make a [`Vacancy`](super::Vacancy).
    pub vacates: bool,
    /// Whether it may change a global or a world, print, or draw a random number.
    pub has_effects: bool,
    /// Whether it may call a function that is a value, or a bot.
    calls_values: bool,
}

/// Remembers each reach, for as long as the program does not change.
#[derive(Default)]
pub struct Reaches {
    known: HashMap<Range<Address>, Rc<Reach>>,
    /// That of all the functions that are values, and all the bots.
    of_values: Option<Reach>,
}

impl Reaches {
    pub fn of(&mut self, code: Range<Address>, program: &Program) -> Rc<Reach> {
        let find = || {
            let mut reach = Search::through([code.clone()], program);
            if reach.calls_values {
                let others = self.of_values.get_or_insert_with(|| {
                    let escaping = program.functions.iter().filter(|function| function.escapes);
                    Search::through(escaping.map(|function| function.entry..function.end), program)
                });
                reach.globals.extend(&others.globals);
                reach.vacates |= others.vacates;
                reach.has_effects = true;
            }
            Rc::new(reach)
        };
        self.known.entry(code.clone()).or_insert_with(find).clone()
    }
}

struct Search<'p> {
    program: &'p Program,
    reach: Reach,
    called: HashSet<FunctionId>,
    pending: Vec<Range<Address>>,
}

impl Search<'_> {
    fn through(code: impl IntoIterator<Item = Range<Address>>, program: &Program) -> Reach {
        let (reach, called, pending) = (Reach::default(), HashSet::default(), Vec::from_iter(code));
        let mut search = Search { program, reach, called, pending };
        while let Some(code) = search.pending.pop() {
            code.for_each(|address| search.visit(program.code[address as usize]));
        }
        search.reach
    }

    fn visit(&mut self, op: Op) {
        let program = self.program;
        op.operands().into_iter().flatten().for_each(|operand| self.read(operand));
        self.reach.has_effects |= has_effects(op, program);
        match op {
            Op::Store { global, .. } => self.read(Operand::Global(global)),
            Op::Vacate { .. } => self.reach.vacates = true,
            Op::Change { change, .. } => {
                let change = &program.changes[change as usize];
                self.read(change.variable);
                self.read_all(change.arguments());
            }
            Op::Call { function, .. } if self.called.insert(function) => {
                let function = &program.functions[function as usize];
                self.pending.push(function.entry..function.end);
            }
            Op::CallValue { .. } => self.reach.calls_values = true,
            Op::CallBuiltin { site, .. } => {
                let site = &program.sites[site as usize];
                self.reach.calls_values |= may_call_back(site);
                self.read_all(&site.arguments);
            }
            Op::Test { test, .. } => {
                let test = &program.tests[test as usize];
                self.read_all([&test.name].into_iter().chain(&test.times).chain(&test.worth));
            }
            _ => {}
        }
    }

    fn read_all<'a>(&mut self, arguments: impl IntoIterator<Item = &'a Argument>) {
        arguments.into_iter().for_each(|argument| self.read(argument.operand));
    }

    fn read(&mut self, operand: Operand) {
        if let Operand::Global(global) = operand {
            self.reach.globals.insert(global);
        }
    }
}

fn may_call_back(site: &CallSite) -> bool {
    match site.target {
        Target::Builtin(signature) => matches!(signature.builtin.kind, BuiltinKind::Impure(_)),
        Target::Field(_, Some(member)) | Target::Method(member) => !member.only_reads(),
        Target::Command(rule, _) => rule == Rule::duel,
        _ => false,
    }
}

/// The effects of what it calls are found when that is visited.
fn has_effects(op: Op, program: &Program) -> bool {
    match op {
        Op::Store { .. } | Op::Update { .. } | Op::Test { .. } => true,
        Op::Change { change, .. } => {
            matches!(program.changes[change as usize].variable, Operand::Global(_))
        }
        Op::CallBuiltin { site, .. } => {
            matches!(program.sites[site as usize].target, Target::Command(..))
        }
        _ => false,
    }
}
