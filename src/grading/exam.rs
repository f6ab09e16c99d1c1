//! An exam: a script whose tests can be run one at a time, on any thread.

use super::{Options, test_run};
use crate::compiler::{Compiled, Mode};
use crate::diagnostic::{Diagnostic, Source, Sources};
use crate::script::{Session, Settings};
use crate::vm::bytecode::Program;
use crate::vm::examiner::NO_TESTS;
use crate::vm::host::Host;
use crate::vm::machine::Machine;
use crate::vm::state::FrozenState;

/// The options by which exams lay their input out, in the combinations that programs often need.
const LAYOUTS: [&[(&str, &str)]; 12] = [
    &[],
    &[("labels", "true")],
    &[("last_newline", "false")],
    &[("blank_end", "true")],
    &[("blank_lines", "true")],
    &[("rovers", "2")],
    &[("rovers", "1")],
    &[("spaces", "true")],
    &[("blank_lines", "true"), ("blank_end", "true")],
    &[("blank_lines", "true"), ("last_newline", "false")],
    &[("labels", "true"), ("rovers", "2")],
    &[("labels", "true"), ("blank_end", "true")],
];

/// An error of the exam's or of kata's, which says nothing about any solution.
pub type Result<T> = std::result::Result<T, Box<Diagnostic>>;

pub struct Exam {
    program: Program,
    /// What each run starts from.
    state: FrozenState,
    compiled: Compiled,
}

/// One of an exam's tests. Its name may be another's too, so it is known by its place among them.
#[derive(Clone)]
pub struct Test {
    pub place: usize,
    pub name: String,
}

impl Exam {
    /// Reads an exam, unless it has errors. The host hears of them, and finds its imports.
    pub fn read(source: Source, settings: &Settings, host: &mut dyn Host) -> Option<Exam> {
        let mut session = Session::new(settings, Mode::Script);
        let compiled = session.compile_with_options(source, host);
        session.program.lower();
        for diagnostic in &compiled.diagnostics {
            host.report(diagnostic, &session.program.sources);
        }
        (!compiled.has_errors()).then(|| Exam {
            state: session.state.freeze(),
            program: session.program,
            compiled,
        })
    }

    pub fn sources(&self) -> &Sources {
        &self.program.sources
    }

    /// The options that it reads and that the command line leaves unset.
    pub fn unset_options(&self) -> impl Iterator<Item = &str> {
        let names = self.compiled.options.iter().flatten().map(String::as_str);
        names.filter(|name| !self.state.options.contains_key(*name))
    }

    /// The layouts of its input that the command line leaves open, the plain one first.
    pub fn layouts(&self) -> Vec<Options> {
        let is_open = |name: &str| self.unset_options().any(|unset| unset == name);
        let layouts = LAYOUTS.iter().filter(|layout| layout.iter().all(|(name, _)| is_open(name)));
        let owned = |&(name, value): &(&str, &str)| (name.to_owned(), value.to_owned());
        layouts.map(|layout| layout.iter().map(owned).collect()).collect()
    }

    /// Its tests, or only those of one name.
    pub fn tests(&self, only: Option<&str>) -> Result<Vec<Test>> {
        let names = test_run::list(self)?.into_iter().enumerate();
        let tests = names.map(|(place, name)| Test { place, name });
        let (chosen, others): (Vec<Test>, Vec<Test>) =
            tests.partition(|test| only.is_none_or(|name| name == test.name));
        let error = match only {
            _ if !chosen.is_empty() => return Ok(chosen),
            Some(name) if !others.is_empty() => {
                let error = Diagnostic::error(NO_TESTS, format!("the exam has no test \"{name}\""));
                others.iter().fold(error.note("its tests are"), |error, test| {
                    error.note(format!("  {}", test.name))
                })
            }
            _ => Diagnostic::error(NO_TESTS, "the exam has no tests").help(
                "write one as `test \"name\" { expect ask(\"input\").trim() == \"answer\" }`",
            ),
        };
        Err(error.into())
    }

    /// Runs the script from its start, with some more options. The host chooses among its tests.
    pub(super) fn run(&self, options: &Options, host: &mut dyn Host) -> Result<()> {
        let mut state = self.state.thaw();
        state.options.extend(options.clone());
        let ending = Machine::new(&self.program, state, host).run(self.compiled.entry);
        ending.map(drop).map_err(|fault| Box::new(fault.into()))
    }
}
