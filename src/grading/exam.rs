//! An exam: a script whose tests can be run one at a time, on any thread.

use super::translation::Translation;
use super::{Options, test_run};
use crate::compiler::{Compiled, Mode};
use crate::diagnostic::{Diagnostic, Source, Sources};
use crate::language::{Language, Message, key, message};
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
    /// The language of the report, which the script never sees.
    pub(super) language: Language,
    translation: Translation,
}

/// One of an exam's tests. Its name may be another's too, so it is known by its place among them.
#[derive(Clone)]
pub struct Test {
    pub place: usize,
    pub name: String,
    /// The name in the report's language.
    pub title: String,
}

impl Exam {
    /// Reads an exam, unless it has errors. The host hears of them, and finds its imports.
    pub fn read(source: Source, settings: &Settings, host: &mut dyn Host) -> Option<Exam> {
        // An exam writes the solution's input, which must not change with the reader's language.
        let settings = &Settings { language: Language::English, ..settings.clone() };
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
            language: Language::English,
            translation: Translation::default(),
        })
    }

    /// The same exam, for reports in a language. `own` is the translation that lies beside it. A
    /// bundled exam, or a copy of one, needs none.
    pub fn translated(self, language: Language, own: Option<Source>) -> Result<Exam> {
        let own = own.map(Translation::read).transpose()?.unwrap_or_default();
        let script = self.sources().files().next().expect("the exam was read first");
        let translation = own.or(Translation::bundled(&self.sources()[script].text, language));
        Ok(Exam { language, translation, ..self })
    }

    /// A text of the exam's as the report has it.
    pub(super) fn worded(&self, text: &str) -> String {
        self.translation.of(text).unwrap_or_else(|| text.to_owned())
    }

    /// The same for the message of a failure, which may be kata's and not the exam's.
    pub(super) fn reworded(&self, message: &Message) -> Message {
        self.translation.of(&message.in_english()).map_or_else(|| message.clone(), Message::from)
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
        let tests = names.map(|(place, name)| Test { place, title: self.worded(&name), name });
        let is_named = |test: &Test, name| test.name == name || test.title == name;
        let (chosen, others): (Vec<Test>, Vec<Test>) =
            tests.partition(|test| only.is_none_or(|name| is_named(test, name)));
        let error = match only {
            _ if !chosen.is_empty() => return Ok(chosen),
            Some(name) if !others.is_empty() => {
                let error = Diagnostic::error(NO_TESTS, message!(exam_lacks_test, name));
                let entry = |Test { name, title, .. }: &Test| match name == title {
                    true => format!("  {name}"),
                    false => format!("  {name} ({title})"),
                };
                others
                    .iter()
                    .map(entry)
                    .fold(error.note(key!(exam_lacks_test.note)), Diagnostic::note)
            }
            _ => Diagnostic::error(NO_TESTS, key!(exam_has_no_tests))
                .help(key!(exam_has_no_tests.help)),
        };
        Err(error.into())
    }

    /// Runs the script from its start, with some more options. The host chooses among its tests.
    pub(super) fn run(&self, options: &Options, host: &mut dyn Host) -> Result<()> {
        let mut state = self.state.thaw();
        state.options.extend(options.clone());
        let ending = Machine::new(&self.program, state, host).run(self.compiled.entry);
        ending.map(drop).map_err(|fault| {
            let error = Diagnostic::from(fault);
            Box::new(Diagnostic { message: self.reworded(&error.message), ..error })
        })
    }
}
