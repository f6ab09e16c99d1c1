//! The command line of `kata grade`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::ValueEnum;

use super::report_file::ReportFile;
use crate::cli::usage::words;
use crate::grading::AnswerPattern;
use crate::language::{Message, message};

#[derive(clap::Args)]
#[command(after_help = words!(cli_grade_examples))]
pub struct Arguments {
    #[arg(help = words!(cli_grade.exam), value_name = words!(cli_value.exam))]
    pub exam: PathBuf,

    #[arg(required_unless_present_any = ["command", "each", "print"])]
    #[arg(conflicts_with_all = ["command", "each"])]
    #[arg(help = words!(cli_grade.path), value_name = words!(cli_value.path))]
    pub path: Option<PathBuf>,

    #[arg(last = true)]
    #[arg(help = words!(cli_grade.command), value_name = words!(cli_value.command))]
    pub command: Vec<OsString>,

    #[arg(long, conflicts_with = "command", value_parser = code)]
    #[arg(help = words!(cli_grade.call), value_name = words!(cli_value.code))]
    pub call: Option<String>,

    #[arg(long, help = words!(cli_grade.answer), value_name = words!(cli_value.pattern))]
    pub answer: Option<AnswerPattern>,

    #[arg(long, conflicts_with_all = ["path", "command", "each", "report", "next", "watch"])]
    #[arg(help = words!(cli_grade.print))]
    pub print: bool,

    #[arg(long, help = words!(cli_grade.next))]
    pub next: bool,

    #[arg(long, help = words!(cli_grade.watch))]
    pub watch: bool,

    #[arg(long, num_args = 1..)]
    #[arg(help = words!(cli_grade.each), value_name = words!(cli_value.folder))]
    pub each: Vec<PathBuf>,

    #[arg(long, default_value = "text", ignore_case = true)]
    #[arg(help = words!(cli_grade.format), value_name = words!(cli_value.format))]
    pub format: Format,

    #[arg(long, help = words!(cli_grade.report), value_name = words!(cli_value.file))]
    pub report: Vec<ReportFile>,

    #[arg(long, help = words!(cli_grade.test), value_name = words!(cli_value.name))]
    pub test: Option<String>,

    #[arg(long, help = words!(cli_grade.shrink), value_name = words!(cli_value.runs))]
    pub shrink: Option<usize>,

    #[arg(long, short, value_parser = clap::value_parser!(u16).range(1..=256))]
    #[arg(help = words!(cli_grade.jobs), value_name = words!(cli_value.jobs))]
    pub jobs: Option<u16>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Junit,
    Csv,
}

fn code(text: &str) -> Result<String, Message> {
    let has_code = text.contains(|letter: char| !letter.is_whitespace() && letter != ';');
    has_code.then(|| text.trim().to_owned()).ok_or_else(|| message!(call_is_empty))
}
