//! Noticing that a solution cannot be run or understood, and what may help.

use super::Options;
use super::attempt::Attempt;
use super::cache::Cache;
use super::reply::Ending;
use super::report::Stop;
use super::test_run::{Plan, RunRecord};
use super::verdict::Verdict;
use crate::language::{key, message};
use crate::text::shortened;

/// Grading stops if this many tests fail alike, each at its first run.
pub const OPENING_TESTS: usize = 3;

impl Attempt<'_> {
    /// Why the solution cannot be graded, if the setup shows that.
    pub fn cannot_begin(&self) -> Option<Stop> {
        if let Some(reason) = &self.setup.refusal {
            return Some(Stop::new(reason, &[]));
        }
        // An object of the solution's own class may hold the right answer where kata cannot see it.
        let trial = self.setup.trial.as_ref().filter(|trial| trial.answered == 0)?;
        let reply = trial.unanswered.as_ref().filter(|reply| reply.ending.failure().is_none())?;
        let object = reply.returned().filter(|result| result.contains("\"$class\""))?;
        let reason = message!(stop_object, object = shortened(&object, 200));
        Some(Stop::new(reason, &[key!(stop_object.help).to_string()]))
    }

    /// Why to stop, if the opening tests show that the rest would tell nothing new.
    pub fn cannot_go_on(&self, opening: &[RunRecord], tries_options: bool) -> Option<Stop> {
        let (verdict, reply) = (opening[0].result.verdict, opening[0].failing_reply.as_ref()?);
        let advice = || self.cache.solution.advice(reply);
        if matches!(reply.ending, Ending::NotStarted(_)) {
            return Some(Stop::new(reply.ending.sentence(), &advice()));
        }
        let fails_at_once =
            |RunRecord { result, .. }: &RunRecord| result.verdict == verdict && result.runs == 1;
        if opening.len() < OPENING_TESTS || !opening.iter().all(fails_at_once) {
            return None;
        }
        let runs = OPENING_TESTS;
        let (reason, hint) = match verdict {
            Verdict::NoAnswer => (message!(stop_no_answer, runs), None),
            Verdict::Crash => (message!(stop_crash, runs), None),
            Verdict::TimeOut => (message!(stop_time_out, runs), Some(key!(stop_time_out.help))),
            Verdict::TooMuchOutput => (message!(stop_flood, runs), Some(key!(stop_flood.help))),
            _ => return None,
        };
        let may_need_options = tries_options && verdict != Verdict::TimeOut;
        let hints = match may_need_options.then(|| self.options_that_help()).flatten() {
            Some(hint) => vec![hint],
            None => hint.map(|hint| hint.to_string()).into_iter().chain(advice()).collect(),
        };
        Some(Stop::new(reason, &hints))
    }

    /// Why not to shrink, if the solution failed and said the same whatever it was asked.
    pub fn ignores_input(&self, records: &[RunRecord]) -> Option<Stop> {
        let failures: Vec<_> = records.iter().flat_map(|record| &record.failing_reply).collect();
        let first = failures.get(OPENING_TESTS - 1).and(failures.first())?;
        let is_constant = self.cache.replies().iter().all(|reply| {
            (&reply.stdout, &reply.result, &reply.changed)
                == (&first.stdout, &first.result, &first.changed)
        });
        let reason = match first.result {
            Some(_) => key!(stop_constant.returned),
            None => key!(stop_constant.printed),
        };
        is_constant.then(|| Stop::new(reason, &self.cache.solution.advice(first)))
    }

    /// Names the first layout with which the solution answers at all, or else an option that makes
    /// it pass the first test when it is set to true.
    fn options_that_help(&self) -> Option<String> {
        let exam = self.grader.exam;
        let layouts = exam.layouts().split_off(1);
        let others: Vec<Options> = (exam.unset_options())
            .filter(|name| !layouts.iter().any(|layout| layout.contains_key(*name)))
            .map(|name| [(name.to_owned(), "true".to_owned())].into())
            .collect();
        let layouts = layouts.iter().filter(|_| self.cache.form.takes("input"));
        let mut candidates =
            layouts.map(|it| (it, true)).chain(others.iter().map(|it| (it, false)));
        candidates.find_map(|(options, is_layout)| {
            let attempt =
                Attempt::begin(self.grader, Cache::new(self.cache.solution), options).ok()?;
            let verdict =
                |test| attempt.run(test, &Plan::default()).ok().map(|it| it.result.verdict);
            let flags = options.iter().map(|(name, value)| format!("--set {name}={value}"));
            let flags = flags.collect::<Vec<_>>().join(" ");
            let tests = self.grader.tests;
            let advice = match verdict(&tests[0])? {
                Verdict::Right => message!(with_options.passes_first, flags),
                Verdict::WrongAnswer if is_layout => {
                    match tests.iter().find(|test| verdict(test) == Some(Verdict::Right)) {
                        Some(test) => message!(with_options.passes, flags, test = test.title),
                        None => message!(with_options.answers, flags),
                    }
                }
                _ => return None,
            };
            Some(advice.to_string())
        })
    }
}
