//! The part of the search that tries calls: the one that the user gave, or those that kata writes.

use std::collections::BTreeSet;

use super::function::Function;
use super::search::{Choice, Fit, MAX_NOTES, MAX_TIME_OUTS, OTHER_LETTERS, Search, account};
use super::{Error, NoWay, Result, Way, Wish};
use crate::grading::discovery::probe::{self, Level, Reaction};
use crate::grading::discovery::{Call, Dialect, Entry, entries};
use crate::grading::{Ending, Options, Question, Reply};
use crate::language::{Message, key, message};

const MAX_ENTRIES: usize = 10;
/// How many spellings of an entry point are tried, and how many in Java, where each is compiled.
const MAX_SPELLINGS: usize = 400;
const MAX_JAVA_SPELLINGS: usize = 24;
/// How many of the spellings that it reacts to are shown to the exam.
const MAX_TRIALS: usize = 4;

impl Search<'_> {
    /// The user's call is taken as it is, unless it never gets as far as the solution.
    pub(super) fn given_call(&mut self, dialect: Dialect, code: &str) -> Result<Choice> {
        let function = self.function_for(dialect, code)?;
        let answer = function.answer(&self.task.sample)?;
        if let Some(missing) = answer.missing {
            return Err(Error::no_way(missing));
        }
        let needs_trial = answer.is_in_call || function.call.names.contains("input");
        let options = match needs_trial.then(|| self.fit(&function)).transpose()? {
            Some(Fit::Whole(options) | Fit::Part(_, options)) => options,
            Some(Fit::None(_)) if answer.is_in_call => {
                let reason = message!(no_way.call_fails, why = account(&answer.reply)).to_string();
                self.tried.push(self.task.what_a_call_sees());
                return Err(self.no_way(&reason, None)?);
            }
            _ => Options::new(),
        };
        Ok((Box::new(function), Way::Call(code.to_owned()), options))
    }

    pub(super) fn function(&mut self, dialect: Dialect, wish: Wish) -> Result<Option<Choice>> {
        let outline = self.outline(dialect)?;
        let entries = entries(&self.task, &outline, dialect, &self.project.text());
        let noted = self.tried.len();
        for entry in entries.iter().take(MAX_ENTRIES) {
            if let Some(choice) = self.entry(dialect, entry)? {
                return Ok(Some(choice));
            }
        }
        self.tried.truncate(noted + MAX_NOTES);
        let is_unloaded =
            outline.functions.is_empty() && !self.library(dialect)?.0.problems.is_empty();
        if entries.is_empty() && !is_unloaded {
            let arguments =
                Message::all_of(self.task.usual_arguments().iter().map(|name| format!("`{name}`")));
            self.tried.push(message!(no_way.no_entry, arguments).to_string());
        }
        // A user who says that it is a function has the likeliest one graded, whatever it answers.
        match wish {
            Wish::Function(_) => self.likeliest_call(dialect),
            _ => Ok(None),
        }
    }

    pub(super) fn likeliest_call(&mut self, dialect: Dialect) -> Result<Option<Choice>> {
        let outline = self.outline(dialect)?;
        let entries = entries(&self.task, &outline, dialect, &self.project.text());
        let only = outline.functions.first().filter(|_| outline.functions.len() == 1);
        let usual = only
            .map(|function| dialect.call(&function.name, &self.task.usual_arguments().join(", ")));
        let code = entries.first().map(|entry| entry.spellings[0].clone()).or(usual);
        code.map(|code| self.given_call(dialect, &code)).transpose()
    }

    pub(super) fn function_for(&mut self, dialect: Dialect, code: &str) -> Result<Function> {
        let (library, idle) = self.library(dialect)?;
        Ok(Function::new(&library, &idle, Call::new(code, dialect), &self.task)?)
    }

    /// Finds the spelling of an entry point that the solution reacts to most.
    fn entry(&mut self, dialect: Dialect, entry: &Entry) -> Result<Option<Choice>> {
        let spellings = entry.spellings.iter().take(if dialect == Dialect::Java {
            MAX_JAVA_SPELLINGS
        } else {
            MAX_SPELLINGS
        });
        let names: BTreeSet<String> =
            spellings.clone().flat_map(|code| Call::new(code, dialect).names).collect();
        let earlier = self.time_outs;
        // A solution that has hung in several ways already is likely to hang in all.
        let time_outs = if earlier > MAX_TIME_OUTS { MAX_TIME_OUTS - 1 } else { 0 };
        let mut prober = Prober { time_outs, first_failure: None };
        let mut candidates: Vec<(Reaction, Function)> = Vec::new();
        let mut trials = 0;
        for code in spellings {
            let function = self.function_for(dialect, code)?;
            let mut ask = |question: &Question| prober.ask(&function, question);
            let reaction = probe::reaction(&self.task, &function.call, &names, &mut ask);
            if !reaction.is_full {
                candidates.push((reaction, function));
            } else if let Some(choice) = self.offer(function, trials == 0)? {
                return Ok(Some(choice));
            } else {
                trials += 1;
            }
            let time_outs = prober.time_outs + self.time_outs - earlier;
            if trials == MAX_TRIALS || time_outs >= MAX_TIME_OUTS {
                break;
            }
        }
        candidates.sort_by_key(|(reaction, _)| std::cmp::Reverse(*reaction));
        let needed = if entry.is_certain() { Level::Partial } else { Level::Sound };
        for (rank, (reaction, function)) in candidates.into_iter().enumerate().take(MAX_TRIALS) {
            if reaction.level >= needed {
                if let Some(choice) = self.offer(function, rank == 0)? {
                    return Ok(Some(choice));
                }
            } else if rank == 0 && trials == 0 {
                let why = match reaction.level {
                    Level::NoAnswer => prober.first_failure.take().unwrap_or_default(),
                    Level::OtherLetters => OTHER_LETTERS.to_string(),
                    _ => key!(way_tried.partly_unmoved).to_string(),
                };
                self.tried.push(
                    message!(way_tried, way = format!("`{}`", function.call.code), why).to_string(),
                );
            }
        }
        Ok(None)
    }

    /// Lets the exam say whether it can read the answers.
    fn offer(&mut self, function: Function, is_worth_a_note: bool) -> Result<Option<Choice>> {
        let fit = match self.fit(&function) {
            Err(Error::NoWay(NoWay { reason, .. })) => Fit::None(reason),
            fit => fit?,
        };
        if matches!(fit, Fit::None(_)) && !is_worth_a_note {
            return Ok(None);
        }
        let code = function.call.code.clone();
        Ok(self.consider(fit, &format!("`{code}`"), Box::new(function.afresh()), Way::Call(code)))
    }
}

/// Asks a probe's questions, until too many have run out of time.
struct Prober {
    time_outs: usize,
    /// What became of the very first question, which was put in the likeliest spelling.
    first_failure: Option<String>,
}

impl Prober {
    fn ask(&mut self, function: &Function, question: &Question) -> Reply {
        let answer =
            (self.time_outs < MAX_TIME_OUTS).then(|| function.answer(question).ok()).flatten();
        let Some(answer) = answer else { return Reply::default() };
        self.time_outs +=
            usize::from(matches!(answer.reply.ending, Ending::TimedOut(_) | Ending::Flooded));
        self.first_failure
            .get_or_insert_with(|| answer.missing.unwrap_or_else(|| account(&answer.reply)));
        answer.reply
    }
}
