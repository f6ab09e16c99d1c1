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
            code.for_each(|address| search.visit(address as usize));
        }
        search.reach
    }

    fn visit(&mut self, address: usize) {
        let (program, op) = (self.program, self.program.code[address]);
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
            Op::Call { function, .. } => self.call(function),
            Op::CallValue { .. } => self.reach.calls_values = true,
            Op::CallBuiltin { site, .. } => {
                let site = &program.sites[site as usize];
                self.call_back(site, program.code[address - 1]);
                self.read_all(&site.arguments);
            }
            Op::Test { test, .. } => {
                let test = &program.tests[test as usize];
                self.read_all([&test.name].into_iter().chain(&test.times).chain(&test.worth));
            }
            _ => {}
        }
    }

    fn call(&mut self, id: FunctionId) {
        if self.called.insert(id) {
            let function = &self.program.functions[id as usize];
            self.pending.push(function.entry..function.end);
        }
    }

    /// Follows what a builtin may call. That is known where a method's function is written at the call.
    fn call_back(&mut self, site: &CallSite, previous: Op) {
        let Program { constants, sites, .. } = self.program;
        let known = match (&site.target, site.arguments.last().map(|last| last.operand), previous) {
            (Target::Builtin(signature), ..)
                if matches!(signature.builtin.kind, BuiltinKind::Impure(_)) =>
            {
                None
            }
            (Target::Command(Rule::duel, _), ..) => None,
            (Target::Method(method), ..) if method.only_reads() || site.arguments.len() == 1 => {
                return;
            }
            (Target::Method(_), Some(Operand::Constant(function)), _) => {
                constants.script_function(function)
            }
            // The span tells a closure from an `if` whose last branch is one.
            (Target::Method(_), _, Op::CallBuiltin { site: made, .. })
                if let CallSite { target: Target::Closure(_, id), span, .. } =
                    sites[made as usize]
                    && site.arguments.last().is_some_and(|last| last.place.span == span) =>
            {
                Some(id)
            }
            (Target::Method(_), ..) => None,
            _ => return,
        };
        match known {
            Some(function) => self.call(function),
            None => self.reach.calls_values = true,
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
