//! The options that every subcommand takes.

use std::path::PathBuf;

use clap::parser::ValueSource;
use clap::{ArgMatches, ColorChoice};

use super::console::Console;
use super::language::{self, Origin};
use super::output;
use super::usage::words;
use crate::diagnostic::Source;
use crate::files::Sandbox;
use crate::golden::JobOptions;
use crate::grading::exam::Exam;
use crate::language::{Key, Language, Message, key};
use crate::script::Settings;
use crate::script::arguments::{assignment, seconds, seed};
use crate::vm::fault::Result;

#[derive(Clone, clap::Args)]
#[command(next_help_heading = words!(cli_kata.options))]
pub struct Options {
    #[arg(long, global = true, default_value_t = 0, value_parser = seed)]
    #[arg(allow_negative_numbers = true)]
    #[arg(help = words!(cli_option.seed), value_name = words!(cli_value.number))]
    pub seed: u64,

    #[arg(long, global = true, default_value = "en", value_parser = language::named)]
    #[arg(help = words!(cli_option.language), value_name = words!(cli_value.language))]
    pub language: Language,
    #[arg(skip)]
    pub language_origin: Origin,

    #[arg(long, global = true, value_parser = assignment)]
    #[arg(help = words!(cli_option.set), value_name = words!(cli_value.assignment))]
    pub set: Vec<(String, String)>,

    #[arg(long, global = true)]
    #[arg(help = words!(cli_option.out), value_name = words!(cli_value.folder))]
    pub out: Option<PathBuf>,

    #[arg(long, global = true)]
    #[arg(help = words!(cli_option.allow_read), value_name = words!(cli_value.folder))]
    pub allow_read: Vec<PathBuf>,

    #[arg(long, global = true, value_parser = seconds)]
    #[arg(help = words!(cli_option.timeout), value_name = words!(cli_value.seconds))]
    pub timeout: Option<f64>,

    #[arg(long, global = true, default_value = "2GiB", value_parser = size)]
    #[arg(help = words!(cli_option.max_memory), value_name = words!(cli_value.size))]
    pub max_memory: usize,

    #[arg(long, global = true, default_value = "auto", alias = "colour")]
    #[arg(help = words!(cli_option.color), value_name = words!(cli_value.when))]
    pub color: ColorChoice,
}

impl Options {
    /// Lets `KATA_LANGUAGE` stand in for a missing `--language`, and speaks that language from now on.
    pub fn settle_language(&mut self, matches: &ArgMatches) -> Result<()> {
        let has_flag = matches.value_source("language") == Some(ValueSource::CommandLine);
        (self.language, self.language_origin) =
            language::chosen(has_flag.then_some(self.language))?;
        self.language.set_for_reader();
        Ok(())
    }

    /// Reads an exam, or else reports its errors.
    pub fn read_exam(&self, source: Source, translation: Option<Source>) -> Option<Exam> {
        let mut console = Console::new(self);
        console.sandbox.include(&source);
        let exam = Exam::read(source, &self.settings(), &mut console)?;
        exam.translated(self.language, translation).map_err(|it| output::report_error(*it)).ok()
    }

    pub fn settings(&self) -> Settings {
        Settings {
            seed: self.seed,
            language: self.language,
            options: self.set.iter().cloned().collect(),
        }
    }

    pub fn for_jobs(&self) -> JobOptions {
        // Golden files must match for everybody, so only the flag changes what their scripts print.
        let has_flag = self.language_origin == Origin::Flag;
        let language = if has_flag { self.language } else { Language::default() };
        JobOptions {
            settings: Settings { language, ..self.settings() },
            reader: self.language,
            allow_read: self.allow_read.clone(),
            out: self.out.clone(),
            timeout: self.timeout,
            max_memory: self.max_memory,
        }
    }

    pub fn sandbox(&self) -> Sandbox {
        Sandbox::new(&self.allow_read, self.out.as_deref().unwrap_or(".".as_ref()))
    }
}

/// A negative seed means what it does in `set seed`.
fn size(text: &str) -> Result<usize, Message> {
    const MIB: f64 = 1048576.0;
    const HELP: Key = key!(write_size);
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let number: f64 = number.trim().parse().map_err(|_| HELP)?;
    let bytes = match unit.to_lowercase().as_str() {
        // A bare number this small must mean mebibytes.
        "" if number < MIB => number * MIB,
        "" | "b" => number,
        "k" | "kb" | "kib" => number * 1024.0,
        "m" | "mb" | "mib" => number * MIB,
        "g" | "gb" | "gib" => number * MIB * 1024.0,
        _ => return Err(HELP.into()),
    };
    (bytes >= MIB).then_some(bytes as usize).ok_or(HELP.into())
}
