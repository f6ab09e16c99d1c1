//! Tries the ways to run a project, in an order that does not depend on whether it is right.
//!
//! A program goes before the functions that it is made of. A way that answers only some questions
//! is kept in reserve, because a solution that crashes on every turn must be found too.

use std::sync::Arc;

use super::broken::is_own_mistake;
use super::library::{Idle, Library};
use super::programs::{programs, spaced};
use super::project::Project;
use super::source_files::Kind;
use super::{Error, Launcher, NoWay, Platform, Result, Way, Wish};
use crate::grading::discovery::probe::{self, Level};
use crate::grading::discovery::{Dialect, Kata, Outline, Task, suggestion};
use crate::grading::{Ending, Form, Options, Reply, Solution, Trial};
use crate::language::{Key, key, message};
use crate::text::shortened;

/// How many are reported of the problems in loading, of the commands tried, and of the calls tried.
pub(super) const MAX_NOTES: usize = 3;
/// After this many time-outs each further one ends its way, because it costs the whole time limit.
pub(super) const MAX_TIME_OUTS: usize = 2;

const NOTHING: Key = key!(way_tried.nothing);
const CONSTANT: Key = key!(way_tried.constant);
const UNMOVED: Key = key!(way_tried.unmoved);
pub(super) const OTHER_LETTERS: Key = key!(way_tried.other_letters);

pub(super) type Choice = (Box<dyn Solution>, Way, Options);

pub(super) struct Search<'a> {
    pub launcher: &'a Launcher<'a>,
    platform: &'a dyn Platform,
    pub project: &'a Project,
    pub task: Task,
    /// The loaded files, once they have been needed.
    loaded: Option<(Arc<Library>, Idle)>,
    outline: Option<Arc<Outline>>,
    pub tried: Vec<String>,
    pub time_outs: usize,
    reserve: Option<(usize, Choice)>,
    /// The first way that was tried in vain.
    likeliest: Option<Choice>,
}

/// How a way did in the layout that suits it best.
pub(super) enum Fit {
    Whole(Options),
    /// With the number of questions that it answered.
    Part(usize, Options),
    None(String),
}

impl<'a> Search<'a> {
    pub fn new(launcher: &'a Launcher<'a>, platform: &'a dyn Platform) -> Result<Search<'a>> {
        let task = Task::of(launcher.grader.sample(&Options::new())?.unwrap_or_default());
        Ok(Search {
            launcher,
            platform,
            project: platform.project(),
            task,
            loaded: None,
            outline: None,
            tried: Vec::new(),
            time_outs: 0,
            reserve: None,
            likeliest: None,
        })
    }

    pub fn run(mut self, wish: Wish) -> Result<Choice> {
        match (self.choose(wish), wish) {
            (Err(Error::NoWay(no_way)), Wish::Function(_)) if self.loaded.is_some() => {
                Ok(self.crashing(no_way))
            }
            (choice, _) => choice,
        }
    }

    fn choose(&mut self, wish: Wish) -> Result<Choice> {
        let dialect = match (self.project.kind, wish) {
            (Kind::Callable(dialect), Wish::Call(code) | Wish::Function(Some(code))) => {
                return self.given_call(dialect, code);
            }
            (Kind::Callable(dialect), _) => Some(dialect),
            (_, Wish::Any | Wish::Likeliest) => None,
            _ => {
                return Err(Error::no_way(key!(no_way.call_language)));
            }
        };
        if matches!(wish, Wish::Any | Wish::Likeliest)
            && let Some(choice) = self.program()?
        {
            return Ok(choice);
        }
        if let Some(dialect) = dialect
            && let Some(choice) = self.function(dialect, wish)?
        {
            return Ok(choice);
        }
        let broken = match (self.reserve.take(), dialect) {
            (Some((_, choice)), _) => Some(choice),
            (None, Some(dialect)) => self.broken_function(dialect)?,
            (None, None) => None,
        };
        let choice = match (broken, wish) {
            (None, Wish::Likeliest) => self.likeliest(dialect)?,
            (broken, _) => broken,
        };
        match choice {
            Some(choice) => Ok(choice),
            None => Err(self.no_way(key!(no_way).for_reader(), dialect)?),
        }
    }

    fn likeliest(&mut self, dialect: Option<Dialect>) -> Result<Option<Choice>> {
        match (self.likeliest.take(), dialect) {
            (None, Some(dialect)) => self.likeliest_call(dialect),
            (likeliest, _) => Ok(likeliest),
        }
    }

    fn program(&mut self) -> Result<Option<Choice>> {
        let java_mains = match self.project.kind {
            Kind::Callable(Dialect::Java) => self.outline(Dialect::Java)?.programs.clone(),
            _ => Vec::new(),
        };
        for (program, way) in
            programs(self.platform, &java_mains, self.launcher.flags.time_limit())?
        {
            let name = match &way {
                Way::Command(words) => format!("`{}`", spaced(words)),
                Way::Prepared(words) | Way::Call(words) => words.clone(),
            };
            let fit = self.fit(&*program)?;
            // A file that only defines things is no program, which needs no saying.
            if matches!(&fit, Fit::None(why) if why == NOTHING.for_reader())
                && matches!(self.project.kind, Kind::Callable(_))
            {
                continue;
            }
            if let Some(choice) = self.consider(fit, &name, program, way) {
                return Ok(Some(choice));
            }
        }
        self.tried.truncate(MAX_NOTES);
        Ok(None)
    }

    /// Tries each layout of the input, for a solution that is given the input's text.
    pub fn fit(&mut self, solution: &dyn Solution) -> Result<Fit> {
        let grader = self.launcher.grader;
        let takes_text = solution.form().takes("input");
        let mut best = None;
        for layout in
            grader.exam.layouts().into_iter().take(if takes_text { usize::MAX } else { 1 })
        {
            let trial = grader.try_out(solution, &layout)?;
            let is_lone_program =
                solution.form() == Form::Program && self.project.sources.len() == 1;
            let fit = match trial.answered {
                0 if is_lone_program && trial.unanswered.as_deref().is_some_and(is_own_mistake) => {
                    Fit::Part(0, layout)
                }
                0 => Fit::None(
                    trial
                        .unanswered
                        .as_deref()
                        .map_or(key!(way_tried.no_answer).to_string(), account),
                ),
                // One step flips the same cell from any heading, so a matrix alone need not vary.
                all if all == trial.asked
                    && self.task.kata == Kata::Ant
                    && ["grid", "heading"].iter().all(|name| solution.form().takes(name)) =>
                {
                    return Ok(Fit::Whole(layout));
                }
                _ if let Some(why) = self.unheeded(solution, &trial, &layout)? => {
                    Fit::None(why.to_string())
                }
                _ if trial.is_readable() => return Ok(Fit::Whole(layout)),
                answered => Fit::Part(answered, layout),
            };
            if matches!(&fit, Fit::None(why) if why == OTHER_LETTERS.for_reader()) {
                return Ok(fit);
            }
            let rank = |fit: &Fit| if let Fit::Part(answered, _) = fit { *answered } else { 0 };
            best = best.filter(|best| rank(best) >= rank(&fit)).or(Some(fit));
            let ending = trial.unanswered.as_ref().map(|reply| &reply.ending);
            let is_late = matches!(ending, Some(Ending::TimedOut(_) | Ending::Flooded));
            self.time_outs += usize::from(is_late);
            let ignores_input = trial.answered > 1 && !trial.varies;
            if ignores_input
                || is_late && self.time_outs >= MAX_TIME_OUTS
                || matches!(ending, Some(Ending::NotStarted(_)))
            {
                break;
            }
        }
        Ok(best.expect("every exam has its plain layout"))
    }

    /// How it shows that the commands do not reach the solution, if they do not.
    fn unheeded(
        &self,
        solution: &dyn Solution,
        trial: &Trial,
        layout: &Options,
    ) -> Result<Option<Key>> {
        // A rover that crashes on every move answers only one sample, which cannot vary.
        let only_turns = trial.answered == 1 && self.task.drives_one_rover();
        if !(trial.varies || only_turns) || !solution.form().takes("input") {
            // Chess has two answers, so a solution that always gives one of them is merely wrong.
            return Ok((!trial.varies && self.task.kata != Kata::Chess).then_some(CONSTANT));
        }
        let sample = self.launcher.grader.sample(layout)?.unwrap_or_default();
        let mut ask = |question: &_| solution.run(question).unwrap_or_default();
        Ok(match probe::to_text(&self.task, &sample, &mut ask).level {
            Level::OtherLetters => Some(OTHER_LETTERS),
            Level::Unmoved => Some(UNMOVED),
            Level::NoAnswer if !trial.varies => Some(UNMOVED),
            _ => None,
        })
    }

    /// Gives the way if it is the one. Otherwise it is kept in reserve, or noted.
    pub fn consider(
        &mut self,
        fit: Fit,
        name: &str,
        solution: Box<dyn Solution>,
        way: Way,
    ) -> Option<Choice> {
        match fit {
            Fit::Whole(options) => return Some((solution, way, options)),
            Fit::Part(answered, options)
                if self.reserve.as_ref().is_none_or(|(best, _)| answered > *best) =>
            {
                self.reserve = Some((answered, (solution, way, options)));
            }
            Fit::Part(..) => {}
            Fit::None(why) => {
                self.tried.push(message!(way_tried, way = name, why).to_string());
                self.likeliest.get_or_insert((solution, way, Options::new()));
            }
        }
        None
    }

    pub fn library(&mut self, dialect: Dialect) -> Result<(Arc<Library>, Idle)> {
        if self.loaded.is_none() {
            let (library, runner) =
                Library::load(self.platform, dialect, self.launcher.flags.time_limit())?;
            self.loaded = Some((Arc::new(library), Arc::new(vec![runner].into())));
        }
        Ok(self.loaded.clone().expect("it has just been loaded"))
    }

    pub fn outline(&mut self, dialect: Dialect) -> Result<Arc<Outline>> {
        if self.outline.is_none() {
            let (library, idle) = self.library(dialect)?;
            self.outline = Some(Arc::new(library.outline(&idle)?));
        }
        Ok(self.outline.clone().expect("it has just been listed"))
    }

    pub fn no_way(&mut self, reason: &str, dialect: Option<Dialect>) -> Result<Error> {
        let problems = self.loaded.iter().flat_map(|(library, _)| &library.problems);
        let mut notes: Vec<String> = Vec::new();
        for problem in problems {
            if notes.len() < MAX_NOTES && !notes.contains(problem) {
                notes.push(problem.clone());
            }
        }
        notes.append(&mut self.tried);
        let outline = dialect.map(|dialect| self.outline(dialect)).transpose()?;
        let suggestion = outline.zip(dialect).and_then(|(outline, dialect)| {
            suggestion(&self.task, &outline, dialect, &self.project.text())
        });
        notes.extend(suggestion.is_some().then(|| self.task.what_a_call_sees()));
        Ok(Error::NoWay(NoWay { reason: reason.to_owned(), notes, suggestion }))
    }
}

/// What became of a question that was not answered.
pub(super) fn account(reply: &Reply) -> String {
    let text = reply.text();
    match (reply.exception(), text.lines().rfind(|line| !line.trim().is_empty())) {
        (Some(exception), _) => shortened(exception, 160),
        _ if reply.ending.failure().is_some() => reply.ending.sentence(),
        (_, Some(line)) => {
            message!(way_tried.unreadable, line = shortened(line.trim(), 80)).to_string()
        }
        (_, None) => NOTHING.to_string(),
    }
}
