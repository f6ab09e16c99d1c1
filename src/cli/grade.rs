//! `kata grade`.

use std::ffi::OsString;
use std::io;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressStyle};
use tempfile::TempPath;

use super::console::Console;
use super::{Options, output};
use crate::diagnostic::Source;
use crate::files;
use crate::grading::exam::{BUNDLED, Exam};
use crate::grading::report::{self, Report};
use crate::grading::{
    Grader, Program, Question, Reply, Solution, Submission, Trouble, temporary_file,
};
use crate::language::Language;
use crate::script::{Outcome, Settings};
use crate::text::printable_line;
use crate::text::{closest, listed};
use crate::vm::fault::{FILE, Fault, Result};

/// How long one run of a solution may take, unless `--timeout` says otherwise.
const TIME_LIMIT_SECONDS: f64 = 5.0;

const CHESS_ADAPTER: &str = include_str!("../../adapters/solutions/chess.cjs");

const EXAMPLES: &str = "\
Examples:
  kata grade rover -- python3 rover.py          the input goes to standard input
  kata grade rover -- java Main {}              {} is the path of a file that holds it
  kata grade chess -- ./mate {args}             {args} is its words, one argument each
  kata grade chess -- index.js                  a JavaScript function of four squares
  kata grade rover --set labels=true -- node .  the labelled input format
  kata grade rover --each class/* -- ./run.sh   once in each folder, then one table

The solution runs with your own rights. Put a stranger's in a container.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// rover, martian, ant, chess, or a .kata file
    exam: PathBuf,

    /// The solution, which is started directly and never through a shell
    #[arg(last = true, required_unless_present = "print")]
    command: Vec<OsString>,

    /// Print the exam's script, to adapt it
    #[arg(long, conflicts_with_all = ["command", "each", "report"])]
    print: bool,

    /// Grade the solution in each of these folders
    #[arg(long, value_name = "FOLDER", num_args = 1..)]
    each: Vec<PathBuf>,

    /// The form of the report on standard output
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    /// Also write the report as a web page, with pictures
    #[arg(long, value_name = "FILE.html", value_parser = page_name)]
    report: Option<PathBuf>,

    /// Run only the test of this name
    #[arg(long, value_name = "NAME")]
    test: Option<String>,

    /// How many runs may go into shrinking each failure [default: 160 among them all]
    #[arg(long, value_name = "RUNS")]
    shrink: Option<usize>,

    /// How many runs of the solution may be under way at once [default: one for each core]
    #[arg(long, short, value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
    Junit,
    Csv,
}

/// Any other ending is more likely a slip, such as the solution's own file, than a wish.
fn page_name(text: &str) -> Result<PathBuf, &'static str> {
    let is_page = [".html", ".htm"].iter().any(|ending| text.to_lowercase().ends_with(ending));
    is_page
        .then(|| text.into())
        .ok_or("end it in .html; for other forms use `--format json > FILE`")
}

pub fn run(arguments: &Arguments, options: &Options) -> Result<Outcome> {
    let source = find_exam(&arguments.exam)?;
    if arguments.print {
        output::print(&source.text);
        return Ok(Outcome::Success);
    }
    let folders = folders(&arguments.each)?;
    let mut console = Console::new(options);
    console.reach.include(&source);
    // An exam writes the solution's input, which must not change with the reader's language.
    let settings = Settings { language: Language::English, ..options.settings() };
    let Some(exam) = Exam::read(source, &settings, &mut console) else { return Ok(Outcome::Error) };

    let (words, _adapter) = completed(arguments)
        .map_err(|error| files::failure("prepare", &quoted(&arguments.command), &error))?;
    let time_limit = Duration::from_secs_f64(options.timeout.unwrap_or(TIME_LIMIT_SECONDS));
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let jobs = arguments.jobs.map_or(cores, usize::from);

    let progress = spinner();
    let sheets = exam.tests(arguments.test.as_deref()).and_then(|tests| {
        let grader =
            Grader { exam: &exam, tests: &tests, jobs, allowance: arguments.shrink, answer: None };
        let grade = |&folder: &Option<&Path>| {
            let name =
                folder.map_or(quoted(&arguments.command), |folder| folder.display().to_string());
            progress.set_message(printable_line(&name));
            let program = Program { words: &words, folder, time_limit };
            let replay = |test: &str, shrink| replay(arguments, options, folder, test, shrink);
            let solution = &Counted(program, &progress);
            let submission = Submission {
                name: &name,
                how: None,
                found: None,
                solution,
                options: Default::default(),
            };
            let mut sheet = grader.grade(&submission, &replay)?;
            if let (Some(stop), [_, file]) = (&mut sheet.stopped, &arguments.command[..])
                && arguments.suits_adapter(file)
            {
                stop.hints.push(
                    "if the file only has the kata's function, name it alone: `-- index.js`".into(),
                );
            }
            Ok(sheet)
        };
        folders.iter().map(grade).collect()
    });
    progress.finish_and_clear();
    let solutions = match sheets {
        Ok(sheets) => sheets,
        Err(diagnostic) => {
            output::report(&diagnostic, exam.sources());
            return Ok(Outcome::Error);
        }
    };
    let exam = printable_line(&arguments.exam.file_stem().unwrap_or_default().to_string_lossy());
    let is_class = !arguments.each.is_empty();
    deliver(&Report { exam, seed: options.seed, solutions, is_class }, arguments)
}

fn deliver(report: &Report, arguments: &Arguments) -> Result<Outcome> {
    output::print(&match arguments.format {
        Format::Text => report::text(report, output::style(io::stdout())),
        Format::Json => report::json(report),
        Format::Junit => report::junit(report),
        Format::Csv => report::csv(report),
    });
    if let Some(path) = &arguments.report {
        files::write_whole(path, report::page(report).as_bytes())?;
    }
    Ok(if report.passed() { Outcome::Success } else { Outcome::Failure })
}

fn find_exam(name: &Path) -> Result<Source> {
    if let Some((name, text)) =
        BUNDLED.iter().find(|(known, _)| name.as_os_str().eq_ignore_ascii_case(known))
    {
        return Ok(Source::new(format!("<{name} exam>"), *text));
    }
    let names = BUNDLED.map(|(name, _)| name);
    files::read_named(name).map_err(|fault| match closest(&name.to_string_lossy(), names) {
        _ if name.is_file() => fault,
        Some(near) => fault.help(format!("did you mean `{near}`?")),
        None => fault.help(format!("an exam is a .kata file, or {}", listed(names, "or"))),
    })
}

/// Where the solutions run. `class/*` often takes in a list or a README too, which is passed over.
fn folders(each: &[PathBuf]) -> Result<Vec<Option<&Path>>> {
    if each.is_empty() {
        return Ok(vec![None]);
    }
    let mut folders = Vec::new();
    for path in each {
        let name = printable_line(&path.to_string_lossy());
        if path.metadata().map_err(|error| files::failure("read", &name, &error))?.is_dir() {
            folders.push(Some(path.as_path()));
        } else {
            output::tell(&format!("`{name}` is not a folder, so it is not graded\n"));
        }
    }
    if folders.is_empty() {
        let fault = Fault::new(FILE, "`--each` names no folder");
        return Err(fault.help("give each solution a folder, and write `--each class/*`"));
    }
    Ok(folders)
}

/// The command, with what runs it in front if it is a kata script or the chess kata's `index.js`.
/// The path is that of the adapter, which must outlast the grading.
fn completed(arguments: &Arguments) -> io::Result<(Vec<OsString>, Option<TempPath>)> {
    let after = |runner: [OsString; 2]| [&runner[..], &arguments.command].concat();
    let first = &arguments.command[0];
    if Path::new(first).extension().is_some_and(|ending| ending == "kata") {
        Ok((after([std::env::current_exe()?.into(), "run".into()]), None))
    } else if arguments.suits_adapter(first) {
        let adapter = temporary_file(".cjs", CHESS_ADAPTER)?;
        Ok((after(["node".into(), adapter.to_path_buf().into()]), Some(adapter)))
    } else {
        Ok((arguments.command.clone(), None))
    }
}

impl Arguments {
    fn suits_adapter(&self, word: &OsString) -> bool {
        let ending = Path::new(word).extension().and_then(|ending| ending.to_str());
        self.exam.as_os_str().eq_ignore_ascii_case("chess")
            && matches!(ending, Some("js" | "cjs" | "mjs"))
    }
}

fn replay(
    arguments: &Arguments,
    options: &Options,
    folder: Option<&Path>,
    test: &str,
    shrink: Option<usize>,
) -> String {
    let mut words = vec!["kata".into(), "grade".into(), arguments.exam.clone().into_os_string()];
    let mut add = |flag: &str, value: String| match value.starts_with('-') {
        true => words.push(format!("{flag}={value}").into()),
        false => words.extend([flag.into(), value.into()]),
    };
    add("--seed", options.seed.to_string());
    options.set.iter().for_each(|(name, value)| add("--set", format!("{name}={value}")));
    options.allow_read.iter().for_each(|folder| add("--allow-read", folder.display().to_string()));
    options.timeout.iter().for_each(|seconds| add("--timeout", seconds.to_string()));
    shrink.iter().for_each(|runs| add("--shrink", runs.to_string()));
    add("--test", test.to_owned());
    folder.iter().for_each(|folder| add("--each", folder.display().to_string()));
    format!("{} -- {}", quoted(&words), quoted(&arguments.command))
}

/// The words as this system's shell wants them.
fn quoted(words: &[OsString]) -> String {
    let quote = |word: &OsString| match word.to_string_lossy() {
        word if !cfg!(windows) => shell_words::quote(&word).into_owned(),
        word if word
            .chars()
            .all(|letter| letter.is_alphanumeric() || r"-_./\=:".contains(letter)) =>
        {
            word.into_owned()
        }
        word => format!("\"{}\"", word.replace('"', "\\\"")),
    };
    words.iter().map(quote).collect::<Vec<_>>().join(" ")
}

/// It draws only on a terminal.
fn spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} run {pos} of {wide_msg}");
    ProgressBar::no_length().with_style(style.expect("the template is valid"))
}

/// A solution whose runs are counted on the screen.
struct Counted<'a>(Program<'a>, &'a ProgressBar);

impl Solution for Counted<'_> {
    fn run(&self, question: &Question) -> Result<Reply, Trouble> {
        self.1.inc(1);
        self.0.run(question)
    }

    fn advice(&self, reply: &Reply) -> Vec<String> {
        self.0.advice(reply)
    }
}
