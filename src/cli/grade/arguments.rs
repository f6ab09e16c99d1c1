//! The command line of `kata grade`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::ValueEnum;

use super::report_file::ReportFile;
use crate::grading::AnswerPattern;

const EXAMPLES: &str = "\
Examples:
  kata grade rover .                         a folder or a file, as a program or a function
  kata grade rover . --next --watch          one step at a time, again at each save
  kata grade rover rover.py --call 'mover(position, heading, commands)'
  kata grade codurance --each class/*        each folder by itself, then one table
  kata grade rover --each class/* --report class.html --report marks.csv
  kata grade rover -- python3 rover.py       a command, with the input on standard input
  kata grade rover -- java Main {}           {} is the path of a file that holds it
  kata grade chess -- ./mate {args}          {args} is its words, one argument each

Finding a way runs the solution's code, with your own rights. Put a stranger's in a container.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// rover, kata-log, codurance, martian, ant, chess, a kata's folder, or a .kata file
    pub exam: PathBuf,

    /// The solution's file or folder. kata finds out how to run it
    #[arg(required_unless_present_any = ["command", "each", "print"])]
    #[arg(conflicts_with_all = ["command", "each"])]
    pub path: Option<PathBuf>,

    /// Or the solution's command, which is started directly and never through a shell
    #[arg(last = true)]
    pub command: Vec<OsString>,

    /// How to call the solution, in its own language and with the exam's variables
    #[arg(long, value_name = "CODE", conflicts_with = "command", value_parser = code)]
    pub call: Option<String>,

    /// What an answer looks like, as a regular expression [default: learnt from the solution]
    #[arg(long, value_name = "PATTERN")]
    pub answer: Option<AnswerPattern>,

    /// Print the exam's script, to adapt it
    #[arg(long, conflicts_with_all = ["path", "command", "each", "report", "next", "watch"])]
    pub print: bool,

    /// Stop at the first test that fails, and show that failure with its hint
    #[arg(long)]
    pub next: bool,

    /// Grade again whenever a file of the solution changes
    #[arg(long)]
    pub watch: bool,

    /// Grade the solution in each of these folders or files
    #[arg(long, value_name = "FOLDER", num_args = 1..)]
    pub each: Vec<PathBuf>,

    /// The form of the report on standard output
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: Format,

    /// Also write the report as a page (.html) or for a spreadsheet (.csv). Repeat it for both
    #[arg(long, value_name = "FILE")]
    pub report: Vec<ReportFile>,

    /// Run only the test of this name
    #[arg(long, value_name = "NAME")]
    pub test: Option<String>,

    /// How many runs may go into shrinking each failure [default: 160 among them all]
    #[arg(long, value_name = "RUNS")]
    pub shrink: Option<usize>,

    /// How many runs of the solution may be under way at once [default: one for each core]
    #[arg(long, short, value_parser = clap::value_parser!(u16).range(1..=256))]
    pub jobs: Option<u16>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Junit,
    Csv,
}

fn code(text: &str) -> Result<String, &'static str> {
    let has_code = text.contains(|letter: char| !letter.is_whitespace() && letter != ';');
    has_code.then(|| text.trim().to_owned()).ok_or("write a call such as 'solve(input)'")
}
