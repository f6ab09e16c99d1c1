//! `kata grade`.

mod arguments;
mod marking;
mod places;
mod progress;
mod report_file;
mod watch;
mod wildcards;

use std::io;
use std::path::PathBuf;

pub use arguments::Arguments;
use arguments::Format;
use marking::Marking;
use report_file::ReportFile;

use super::{Options, output};
use crate::grading::Grader;
use crate::grading::launch::os::Toolchain;
pub use crate::grading::launch::quoted;
use crate::grading::launch::{Flags, Launcher};
use crate::grading::report::{self, Report};
use crate::kata_folder::KataFolder;
use crate::parallel;
use crate::script::Outcome;
use crate::vm::fault::Result;
use crate::vm::limits::Interrupt;

pub fn run(arguments: &Arguments, options: &Options) -> Result<Outcome> {
    let kata = KataFolder::open(&arguments.exam)?;
    if arguments.print {
        output::print(&kata.exam()?.text);
        Ok(Outcome::Success)
    } else if arguments.watch {
        watch::repeat(&kata, arguments, || grade(&kata, arguments, options))
    } else {
        grade(&kata, arguments, options)
    }
}

fn grade(kata: &KataFolder, arguments: &Arguments, options: &Options) -> Result<Outcome> {
    let (source, translation) = (kata.exam()?, kata.translation(options.language)?);
    let places = places::of(arguments)?;
    let Some(exam) = options.read_exam(source, translation) else { return Ok(Outcome::Error) };
    arguments.report.iter().try_for_each(ReportFile::prepare)?;

    let flags = &flags(arguments, options);
    let jobs = arguments.jobs.map_or(parallel::cores().get(), usize::from);
    let progress = &progress::spinner();
    let sheets = exam.tests(arguments.test.as_deref()).and_then(|tests| {
        let (allowance, answer) = (arguments.shrink, arguments.answer.as_ref());
        let grader = &Grader {
            exam: &exam,
            tests: &tests,
            jobs,
            allowance,
            answer,
            until_failure: arguments.next,
        };
        let launcher = Launcher { grader, flags, on_run: &|| progress.inc(1) };
        let marking = Marking { arguments, launcher, toolchain: Toolchain::default(), progress };
        let sheet = |(index, place): (usize, &Option<PathBuf>)| {
            if places.len() > 1 {
                progress.set_prefix(format!("{}/{}: ", index + 1, places.len()));
            }
            progress.set_position(0);
            marking.sheet(place.as_deref())
        };
        places.iter().enumerate().map(sheet).collect()
    });
    progress.finish_and_clear();
    let solutions = match sheets {
        Ok(sheets) => sheets,
        // Where in the exam Ctrl-C happened to fall is of no use to whoever pressed it.
        Err(_) if Interrupt::pending() == Some(Interrupt::CtrlC) => return Ok(Outcome::Error),
        Err(diagnostic) => {
            output::report(&diagnostic, exam.sources());
            return Ok(Outcome::Error);
        }
    };
    let is_class = !arguments.each.is_empty();
    deliver(&Report { exam: kata.name.clone(), seed: options.seed, solutions, is_class }, arguments)
}

fn flags(arguments: &Arguments, options: &Options) -> Flags {
    Flags {
        exam: arguments.exam.clone(),
        seed: options.seed,
        set: options.set.clone(),
        answer: arguments.answer.clone(),
        allow_read: options.allow_read.clone(),
        timeout: options.timeout,
        shrink: arguments.shrink,
        language: options.language,
    }
}

fn deliver(report: &Report, arguments: &Arguments) -> Result<Outcome> {
    let style = output::style(io::stdout());
    output::print(&match arguments.format {
        Format::Text if arguments.next && !report.is_class => report::next_step(report, style),
        Format::Text => report::text(report, style),
        Format::Json => report::json(report),
        Format::Junit => report::junit(report),
        Format::Csv => report::csv(report),
    });
    arguments.report.iter().try_for_each(|file| file.write(report))?;
    Ok(match (report.all_graded(), report.passed()) {
        (false, _) => Outcome::Error,
        (true, true) => Outcome::Success,
        (true, false) => Outcome::Failure,
    })
}
