//! Solutions that give no answer, or only one, and where it is sure that kata's guess is not the cause.

use super::search::{Choice, Search};
use super::source_files::mentions;
use super::{NoWay, Result, Way};
use crate::grading::discovery::{Dialect, Kata, entries};
use crate::grading::{Ending, Options, Question, Reply, Solution, Trouble};

const OWN_MISTAKES: [&str; 4] = ["NameError", "ReferenceError", "SyntaxError", "IndentationError"];
/// Words that show a solution to be meant for a browser or Python 2, or to lack another file.
const OTHER_HOMES: &str =
    "window document alert prompt jQuery $ raw_input xrange unicode parentheses constant JSON";

/// Whether the reply is an error in the solution's text, which no arguments could cause.
pub fn is_own_mistake(reply: &Reply) -> bool {
    reply.exception().is_some_and(|line| {
        OWN_MISTAKES.iter().any(|kind| mentions(line, kind))
            && !OTHER_HOMES.split(' ').any(|word| mentions(line, word))
    })
}

impl Search<'_> {
    /// The likeliest call, if its names leave no doubt and it fails in a way that is its own.
    pub(super) fn broken_function(&mut self, dialect: Dialect) -> Result<Option<Choice>> {
        let (outline, source) = (self.outline(dialect)?, self.project.text());
        let entries = entries(&self.task, &outline, dialect, &source);
        let Some(entry) = entries.first().filter(|entry| entry.is_certain()) else {
            return Ok(None);
        };
        let function = self.function_for(dialect, &entry.spellings[0])?;
        let answer = function.answer(&self.task.sample)?;
        let reply = &answer.reply;
        let is_silent = matches!(reply.ending, Ending::TimedOut(_)) || *reply == Reply::default();
        // Any other function may leave its answer in an object or a global variable.
        let has_one_outlet = outline.classes.iter().all(|class| class.constructors.is_empty())
            && function.call.steps.is_empty()
            && !function.call.names.contains("input")
            && !mentions(&source, "global")
            && self.library(dialect)?.0.problems.is_empty();
        // The first step of a teacher's kata is often one function that returns a constant.
        let is_first_step = self.task.kata == Kata::Other
            && function.call.steps.is_empty()
            && matches!(&outline.functions[..], [only] if only.parameters.iter().all(|it| self.task.has(&it.name)))
            && reply.result.is_some();
        let is_broken = is_first_step
            || is_own_mistake(reply) && !answer.is_in_call && answer.missing.is_none()
            || is_silent && has_one_outlet;
        let way = Way::Call(function.call.code.clone());
        Ok(is_broken
            .then(|| (Box::new(function.afresh()) as Box<dyn Solution>, way, Options::new())))
    }

    /// The chess kata's `-- index.js` names a command, so a file that cannot be called is a crash.
    pub(super) fn crashing(&self, NoWay { reason, notes, .. }: NoWay) -> Choice {
        let file = self.project.home.join(&self.project.sources[0].path);
        let exception = Some(notes.into_iter().next().unwrap_or(reason));
        let reply = Reply { ending: Ending::Raised, exception, ..Reply::default() };
        (Box::new(Crashing(reply)), Way::Command(vec![file.into()]), Options::new())
    }
}

struct Crashing(Reply);

impl Solution for Crashing {
    fn run(&self, _question: &Question) -> std::result::Result<Reply, Trouble> {
        Ok(self.0.clone())
    }
}
