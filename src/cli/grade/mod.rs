//! `kata grade`.

mod arguments;
mod marking;
mod progress;
mod repeat;

use std::io;
use std::path::Path;
use std::time::Duration;

pub use arguments::Arguments;
use arguments::Format;
use marking::Marking;

use super::console::Console;
use super::{Options, output};
use crate::grading::Grader;
use crate::grading::exam::Exam;
use crate::grading::launch::{Launcher, is_source};
use crate::grading::report::{self, Report};
use crate::kata_folder::KataFolder;
use crate::language::Language;
use crate::script::{Outcome, Settings};
use crate::text::printable_line;
use crate::vm::fault::{FILE, Fault, Result};
use crate::{files, parallel};

/// How long one run of a solution may take, unless `--timeout` says otherwise.
const TIME_LIMIT_SECONDS: f64 = 5.0;

pub fn run(arguments: &Arguments, options: &Options) -> Result<Outcome> {
    let kata = KataFolder::open(&arguments.exam)?;
    let source = kata.exam()?;
    if arguments.print {
        output::print(&source.text);
        return Ok(Outcome::Success);
    }
    let places = places(arguments)?;
    let mut console = Console::new(options);
    console.sandbox.include(&source);
    // An exam writes the solution's input, which must not change with the reader's language.
    let settings = Settings { language: Language::English, ..options.settings() };
    let Some(exam) = Exam::read(source, &settings, &mut console) else { return Ok(Outcome::Error) };

    let time_limit = Duration::from_secs_f64(options.timeout.unwrap_or(TIME_LIMIT_SECONDS));
    let jobs = arguments.jobs.map_or(parallel::cores().get(), usize::from);
    let progress = &progress::spinner();
    let sheets = exam.tests(arguments.test.as_deref()).and_then(|tests| {
        let (allowance, answer) = (arguments.shrink, arguments.answer.as_ref());
        let grader = &Grader { exam: &exam, tests: &tests, jobs, allowance, answer };
        let launcher = Launcher::new(grader, time_limit);
        let marking = Marking { arguments, options, grader, launcher, time_limit, progress };
        places.iter().map(|&place| marking.sheet(place)).collect()
    });
    progress.finish_and_clear();
    let solutions = match sheets {
        Ok(sheets) => sheets,
        Err(diagnostic) => {
            output::report(&diagnostic, exam.sources());
            return Ok(Outcome::Error);
        }
    };
    let is_class = !arguments.each.is_empty();
    deliver(&Report { exam: kata.name, seed: options.seed, solutions, is_class }, arguments)
}

fn deliver(report: &Report, arguments: &Arguments) -> Result<Outcome> {
    output::print(&match arguments.format {
        Format::Text => report::text(report, output::style(io::stdout())),
        Format::Json => report::json(report),
        Format::Junit => report::junit(report),
        Format::Csv => report::csv(report),
    });
    if let Some(path) = &arguments.report {
        files::write_atomically(path, report::page(report).as_bytes())?;
    }
    Ok(match (report.all_graded(), report.passed()) {
        (false, _) => Outcome::Error,
        (true, true) => Outcome::Success,
        (true, false) => Outcome::Failure,
    })
}

/// Where the solutions are. `class/*` often takes in a list or a README too, which is passed over.
fn places(arguments: &Arguments) -> Result<Vec<Option<&Path>>> {
    let mut places = Vec::new();
    for path in arguments.path.iter().chain(&arguments.each) {
        let name = printable_line(&path.to_string_lossy());
        let is_folder =
            path.metadata().map_err(|error| files::failure("read", &name, &error))?.is_dir();
        if is_folder || arguments.path.is_some() || arguments.command.is_empty() && is_source(path)
        {
            places.push(Some(path.as_path()));
        } else {
            output::eprint(&format!("`{name}` is not a folder, so it is not graded\n"));
        }
    }
    match places.is_empty() {
        false => Ok(places),
        true if arguments.each.is_empty() => Ok(vec![None]),
        true => Err(Fault::new(FILE, "`--each` names no folder")
            .help("give each solution a folder, and write `--each class/*`")),
    }
}
