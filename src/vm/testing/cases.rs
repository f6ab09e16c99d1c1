//! Runs the cases of a test, and the simpler ones that the shrinker proposes.

use indexmap::IndexMap;

use super::shrink::{Order, Trial, shrink};
use super::worth::Worth;
use super::{Failure, NESTED, TestResult};
use crate::diagnostic::Span;
use crate::language::{Language, Message, key, message};
use crate::text::shortened;
use crate::vm::bytecode::{Address, Argument, GlobalId, Test, TestVariable};
use crate::vm::fault::{self, Fault, Result};
use crate::vm::machine::{Cursor, Machine};
use crate::vm::random::{ChoiceLog, Random};
use crate::vm::value::{Count, FromValue, Value};
use crate::vm::worlds::Worlds;

const MAX_VALUES_SHOWN: usize = 12;
const LONGEST_VALUE_SHOWN: usize = 160;

/// What every case of a test starts from.
struct Bench<'t> {
    test: &'t Test,
    body: Cursor,
    /// The address after the body.
    end: Address,
    worlds: Worlds,
    language: Language,
}

/// The variables outside a test, which its cases may assign to.
struct Variables {
    /// Only those that the test can reach.
    globals: Vec<(GlobalId, Value)>,
    registers: Vec<Value>,
}

struct Case {
    log: ChoiceLog,
    /// What ended it, and the lines that tell its values.
    fault: Option<(Fault, Vec<Message>)>,
}

impl Machine<'_> {
    /// Runs a test whose body is at the cursor. Only a fatal fault in it is one for the script.
    pub(in crate::vm) fn run_test(
        &mut self,
        test: &Test,
        body: Cursor,
        end: Address,
    ) -> Result<()> {
        self.refuse_bots(key!(a_test))?;
        if self.testing {
            let fault = Fault::new(NESTED, message!(test_nested));
            return Err(fault.help(message!(test_nested.help)));
        }
        let name: String = self.setting(&test.name, body)?;
        let times = test.times.as_ref().map(|times| self.setting(times, body)).transpose()?;
        let times = times.map(|Count(times)| times);
        if times == Some(0) {
            let fault = Fault::new(fault::VALUE, message!(test_zero_times));
            return Err(fault.help(message!(test_zero_times.help)));
        }
        let worth = test.worth.as_ref().map(|worth| self.setting(worth, body)).transpose()?;
        let worth = worth.map_or(1, |Worth(worth)| worth);
        if !self.host.wants_test(&name) {
            return Ok(());
        }

        let (worlds, random) = (self.state.worlds.clone(), self.state.random.clone());
        let (language, seed) = (self.state.language, random.seed());
        let bench = Bench { test, body, end, worlds: worlds.fresh(), language };
        // A case that is run again would ask an examiner's solution again.
        (self.testing, self.may_vacate) = (true, self.host.examiner().is_none());
        let failure = self.first_failure(&bench, times, stream_for(seed, &name));
        (self.testing, self.muted, self.may_vacate) = (false, false, true);
        (self.state.worlds, self.state.random, self.state.language) = (worlds, random, language);

        let result = TestResult { name, times, worth, seed, failure: failure? };
        self.state.failed_tests += usize::from(result.failure.is_some());
        self.host.tested(&result, &self.program.sources);
        Ok(())
    }

    fn setting<T: for<'v> FromValue<'v>>(&mut self, argument: &Argument, at: Cursor) -> Result<T> {
        self.require_argument(argument)?;
        let value = self.fetch(argument.operand, at.base as usize);
        value.to().map_err(|fault| fault.placed(argument.place.span, |_| None))
    }

    fn first_failure(
        &mut self,
        bench: &Bench,
        times: Option<u64>,
        stream: u64,
    ) -> Result<Option<Failure>> {
        let vacates = self.reaches.of(bench.body.ip..bench.end, self.program).vacates;
        let at_first = (times.is_some() || vacates).then(|| self.variables(bench));
        let random = |number| Random::recording(stream.wrapping_add(number));
        for number in 0..times.unwrap_or(1) {
            if self.host.examiner().is_some_and(|examiner| !examiner.wants_case(number)) {
                continue;
            }
            let mut case = self.run_case(bench, random(number))?;
            self.may_vacate &= case.fault.is_none();
            if let Some(at_first) = at_first.as_ref().filter(|_| self.state.has_lost_a_value) {
                // The same cases, without vacancies, leave every variable as the fault should have.
                self.restore(bench, at_first);
                self.muted = true;
                for earlier in 0..=number {
                    case = self.run_case(bench, random(earlier))?;
                }
            }
            if let (Some(_), Some(at_first), Some((fault, _))) = (times, &at_first, &case.fault) {
                let afterwards = self.variables(bench);
                let simplest = self.simplify(bench, at_first, &case.log, fault)?;
                self.restore(bench, &afterwards);
                case = simplest.unwrap_or(case);
            }
            if let Some((fault, values)) = case.fault {
                return Ok(Some(Failure { cause: fault.into(), case: number + 1, values }));
            }
        }
        Ok(None)
    }

    /// The simplest case that fails with the same kind of fault. It is the last one to have run.
    fn simplify(
        &mut self,
        bench: &Bench,
        at_first: &Variables,
        log: &ChoiceLog,
        fault: &Fault,
    ) -> Result<Option<Case>> {
        // An examiner keeps what the last case printed, and nothing of the others.
        self.muted = self.host.examiner().is_none();
        let order = if self.muted { Order::Shortest } else { Order::Plainest };
        let alike = |case: &Case| case.fault.as_ref().is_some_and(|f| f.0.code() == fault.code());
        let replay = |machine: &mut Self, choices, max| {
            machine.restore(bench, at_first);
            machine.run_case(bench, Random::replaying(choices, max))
        };
        let simplest = shrink(log.choices.clone(), order, |choices, max| {
            if self.host.examiner().is_some_and(|examiner| !examiner.wants_trial()) {
                return Ok(None);
            }
            let case = replay(self, choices, max)?;
            Ok(Some(Trial { fails: alike(&case), choices: case.log.choices }))
        })?;
        let length = simplest.len();
        Ok(Some(replay(self, simplest, length)?).filter(alike))
    }

    fn run_case(&mut self, bench: &Bench, random: Random) -> Result<Case> {
        crate::vm::limits::use_fuel(1)?;
        if let Some(examiner) = self.host.examiner() {
            examiner.begin_case();
        }
        self.state.worlds = bench.worlds.clone();
        (self.state.random, self.state.language) = (random, bench.language);
        self.state.has_lost_a_value = false;
        let (frames, mut cursor) = (self.frames.len(), bench.body);
        let outcome = self.resume(&mut cursor);
        let log = std::mem::take(&mut self.state.random).into_log();
        let fault = match outcome {
            Ok(_) => None,
            Err(fault) if fault.is_fatal() => return Err(fault),
            Err(fault) => match self.host.examiner() {
                Some(examiner) => Some((examiner.judge(fault), Vec::new())),
                None => Some((fault, self.values_at(bench.test, cursor, &log))),
            },
        };
        self.unwind(frames, bench.body.base as usize + usize::from(bench.test.first));
        Ok(Case { log, fault })
    }

    /// The variables that were in scope at a fault, and the draws that none of them holds.
    fn values_at(&self, test: &Test, stop: Cursor, log: &ChoiceLog) -> Vec<Message> {
        if log.choices.is_empty() {
            return Vec::new();
        }
        let written = |value: &Value| value.quoted(LONGEST_VALUE_SHOWN, self.state.language);
        let in_scope = |variable: &&TestVariable| variable.live.contains(&(stop.ip - 1));
        let variables = || test.variables.iter().filter(in_scope);
        let mut draws: IndexMap<Span, Vec<String>> = IndexMap::new();
        for (site, value) in &log.outcomes {
            if !variables().any(|variable| variable.statement.contains(*site)) {
                draws.entry(*site).or_default().push(written(value));
            }
        }
        let variable_lines = variables().map(|TestVariable { name, register, .. }| {
            format!(
                "{name} = {}",
                written(&self.stack[stop.base as usize + usize::from(*register)])
            )
        });
        let draw_lines = draws.iter().map(|(site, values)| {
            let call = shortened(self.program.sources.text(*site).lines().next().unwrap_or(""), 60);
            message!(
                test_call_gave,
                call,
                values = shortened(&values.join(", "), LONGEST_VALUE_SHOWN)
            )
        });
        variable_lines.map(Message::from).chain(draw_lines).take(MAX_VALUES_SHOWN).collect()
    }

    fn variables(&mut self, bench: &Bench) -> Variables {
        let reach = self.reaches.of(bench.body.ip..bench.end, self.program);
        let registers = &self.stack[bench.body.base as usize..][..bench.test.first.into()];
        Variables { globals: self.state.save(&reach.globals), registers: registers.to_vec() }
    }

    fn restore(&mut self, bench: &Bench, Variables { globals, registers }: &Variables) {
        self.state.restore(globals);
        self.stack[bench.body.base as usize..][..registers.len()].clone_from_slice(registers);
    }
}

/// A test's cases depend on the seed and its name alone, so they stay the same when other tests come
/// and go. This is FNV-1a, which no library update can change.
fn stream_for(seed: u64, name: &str) -> u64 {
    let bytes = seed.to_le_bytes().into_iter().chain(name.bytes());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
