//! Examining a solution.
//!
//! Starting a solution takes far longer than anything that an exam does. So all tests, and shares
//! of their cases, first run side by side to fill a [`Memory`] of replies. A test with cases is then
//! run again from its start, in order, and shrunk. The report is the same for any number of threads.

mod case;
pub mod exam;
mod interview;
mod program;
mod reply;
pub mod report;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use crate::text::printable_line;
use exam::{Exam, Result, Test};
use interview::{Minutes, Terms, interview};
pub use program::{Program, temporary_file};
use reply::{Ending, Memory, Verdict};
pub use reply::{Reply, Solution};
use report::{Sheet, Stop, TestResult};

use crate::vm::limits::STACK_BYTES;

/// How many runs of a solution its failures share for shrinking.
const SHRINKING_RUNS: usize = 160;
/// Grading stops if this many tests fail alike, each at its first run.
const OPENING_TESTS: usize = 3;

/// An exam as it is set for every solution.
pub struct Grader<'a> {
    pub exam: &'a Exam,
    pub tests: &'a [Test],
    /// How many runs of a solution may be under way at once.
    pub jobs: usize,
    /// How many runs each failure has for shrinking, if not its share of the usual number.
    pub allowance: Option<usize>,
}

/// Words the command that replays a test, with the allowance if the result depends on it.
pub type Replay<'a> = &'a dyn Fn(&str, Option<usize>) -> String;

impl Grader<'_> {
    pub fn grade(&self, name: &str, solution: &dyn Solution, replay: Replay) -> Result<Sheet> {
        let memories: Vec<Memory> = self.tests.iter().map(|_| Memory::of(solution)).collect();
        let sittings: Vec<Sitting> = self.tests.iter().zip(&memories).collect();
        let (opening, rest) = sittings.split_at(OPENING_TESTS.min(sittings.len()));

        let mut minutes = self.survey(opening)?;
        let mut stopped = self.hopeless(&minutes, &sittings[0]);
        let mut allowance = 0;
        if stopped.is_none() {
            minutes.extend(self.survey(rest)?);
            stopped = deaf(&minutes, &memories, solution);
            let failed = minutes
                .iter()
                .zip(&memories)
                .filter(|(m, memory)| m.has_cases && memory.has_failed());
            allowance = self.allowance.unwrap_or(SHRINKING_RUNS / failed.count().max(1));
            self.settle(&mut minutes, &sittings, if stopped.is_some() { 0 } else { allowance })?;
        }

        let finished = minutes.into_iter().map(|Minutes { mut result, cut_short, .. }| {
            if let Some(failure) = &mut result.failure {
                let allowance = (cut_short && stopped.is_none()).then_some(allowance);
                failure.replay = printable_line(&replay(&result.name, allowance));
            }
            result
        });
        let mut tests: Vec<TestResult> = finished.collect();
        tests.extend(self.tests[tests.len()..].iter().map(|test| TestResult::not_run(&test.name)));
        Ok(Sheet { name: printable_line(name), tests, stopped })
    }

    /// Runs every case, and gives the minutes of each test's first share.
    fn survey(&self, sittings: &[Sitting]) -> Result<Vec<Minutes>> {
        let every = self.jobs as u64;
        let shares: Vec<_> = (0..every)
            .flat_map(|first| sittings.iter().map(move |sitting| (sitting, first)))
            .collect();
        let mut minutes = side_by_side(&shares, self.jobs, |&((test, memory), first)| {
            interview(
                self.exam,
                test,
                memory,
                &Terms { share: Some((first, every)), ..Terms::default() },
            )
        })?;
        minutes.truncate(sittings.len());
        Ok(minutes)
    }

    /// Runs the tests that were shared out once more, whole, and shrinks their failures.
    fn settle(
        &self,
        minutes: &mut [Minutes],
        sittings: &[Sitting],
        allowance: usize,
    ) -> Result<()> {
        let shared: Vec<usize> =
            (0..minutes.len()).filter(|&index| minutes[index].has_cases).collect();
        let settled = side_by_side(&shared, self.jobs, |&index| {
            let (test, memory) = sittings[index];
            interview(self.exam, test, memory, &Terms { allowance, ..Terms::default() })
        })?;
        shared.into_iter().zip(settled).for_each(|(index, whole)| minutes[index] = whole);
        Ok(())
    }

    /// Why to stop, if the opening tests show that the solution cannot be run or understood.
    fn hopeless(&self, opening: &[Minutes], &(test, memory): &Sitting) -> Option<Stop> {
        let verdict = opening[0].result.verdict;
        let reply = memory.replies().pop()?;
        if matches!(reply.ending, Ending::NotStarted(_)) {
            let hint =
                "after `--` write the command as you would type it, such as `python3 main.py`";
            return Some(Stop {
                reason: printable_line(&format!("it {}", reply.ending)),
                hints: vec![hint.to_owned()],
            });
        }
        let fails_at_once =
            |Minutes { result, .. }: &Minutes| result.verdict == verdict && result.runs == 1;
        if opening.len() < OPENING_TESTS || !opening.iter().all(fails_at_once) {
            return None;
        }
        let (reason, hint) = match verdict {
            Verdict::NoAnswer => ("no answer was found in any of", None),
            Verdict::Crash => ("it crashed in each of", None),
            Verdict::TimeOut => (
                "it ran out of time in each of",
                Some("if it is only slow, allow more with `--timeout SECONDS`"),
            ),
            Verdict::TooMuchOutput => (
                "it printed too much in each of",
                Some("it must stop asking for input when its input ends"),
            ),
            _ => return None,
        };
        let cures = self.exam.unset_options().filter(|option| {
            let terms = Terms {
                options: [(option.to_string(), "true".to_owned())].into(),
                ..Terms::default()
            };
            let retry = || interview(self.exam, test, &Memory::of(memory.solution), &terms);
            verdict != Verdict::TimeOut
                && retry().is_ok_and(|again| again.result.verdict == Verdict::Right)
        });
        let mut hints: Vec<String> = cures
            .map(|option| {
                printable_line(&format!("with `--set {option}=true` it passes the first test"))
            })
            .collect();
        if hints.is_empty() {
            hints.extend(
                hint.into_iter().chain([memory.solution.other_ways_in()]).map(String::from),
            );
        }
        Some(Stop { reason: format!("{reason} its first {OPENING_TESTS} runs"), hints })
    }
}

type Sitting<'a> = (&'a Test, &'a Memory<'a>);

/// Why not to shrink, if the solution failed and printed the same whatever it was asked.
fn deaf(minutes: &[Minutes], memories: &[Memory], solution: &dyn Solution) -> Option<Stop> {
    let failures = minutes.iter().filter(|minutes| minutes.result.failure.is_some()).count();
    let replies: Vec<_> = memories.iter().flat_map(Memory::replies).collect();
    let outputs: HashSet<&str> = replies.iter().map(|reply| reply.stdout.as_str()).collect();
    (failures >= OPENING_TESTS && outputs.len() == 1).then(|| Stop {
        reason: "it printed the same for every input".to_owned(),
        hints: vec![solution.other_ways_in().to_owned()],
    })
}

/// Does the work on several threads, and gives the results in the order of the items.
fn side_by_side<T: Sync, R: Send>(
    items: &[T],
    jobs: usize,
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let next = AtomicUsize::new(0);
    let worker = || {
        let claims = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        claims.map_while(|index| Some((index, work(items.get(index)?)))).collect::<Vec<_>>()
    };
    let mut results = thread::scope(|scope| {
        // Should the system refuse a thread, the others take its items.
        let spawn =
            |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, worker).ok();
        let helpers: Vec<_> = (1..jobs.min(items.len())).filter_map(spawn).collect();
        let mut results = worker();
        results.extend(
            helpers.into_iter().flat_map(|helper| helper.join().expect("a test does not panic")),
        );
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
