//! One solution's way through an exam: the setup, the tests, and the confirming of failures.
//!
//! Starting a process takes far longer than anything that an exam does. So when each case needs
//! one, all tests and shares of their cases first run side by side to fill the cache. A test with
//! cases is then run again from its start, in order, and shrunk.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use super::cache::Cache;
use super::early_stop::OPENING_TESTS;
use super::exam::{Result, Test};
use super::report::{Sheet, Stop, TestResult};
use super::test_run::{self, Plan, RunRecord, Setup, Share};
use super::verdict::Verdict;
use super::{Grader, Options, Replay};
use crate::parallel::Pool;
use crate::text::printable_line;
use crate::vm::limits::STACK_BYTES;

/// How many processes a solution's failures share for shrinking.
const SHRINKING_RUNS: usize = 160;
/// How many calls of a cheap function each failure has for shrinking.
const SHRINKING_CALLS: usize = 2000;

pub struct Attempt<'a> {
    pub grader: &'a Grader<'a>,
    pub cache: Cache<'a>,
    pub options: &'a Options,
    pub setup: Setup,
}

impl<'a> Attempt<'a> {
    /// Runs the exam's setup.
    pub fn begin(grader: &'a Grader, cache: Cache<'a>, options: &'a Options) -> Result<Self> {
        let mut attempt = Attempt { grader, cache, options, setup: Setup::default() };
        attempt.setup = test_run::set_up(&attempt)?;
        Ok(attempt)
    }

    /// The same attempt, with replies from elsewhere.
    pub fn with<'b>(&'b self, cache: Cache<'b>) -> Attempt<'b> {
        Attempt { grader: self.grader, cache, options: self.options, setup: self.setup.clone() }
    }

    pub fn run(&self, test: &Test, plan: &Plan) -> Result<RunRecord> {
        test_run::run(self, test, plan)
    }

    /// The sheet, or `None` if state leaked from one case to another.
    pub fn grade(&self, tries_options: bool, replay: Replay) -> Result<Option<Sheet>> {
        if self.setup.leaks {
            return Ok(None);
        } else if let Some(stop) = self.cannot_begin() {
            return Ok(Some(self.not_graded(stop)));
        }
        let tests = self.grader.tests;
        let (mut records, stopped) = match self.grader.until_failure {
            true => self.survey_until_failure(tries_options)?,
            false => self.survey_all(tries_options)?,
        };
        let allowance = if stopped.is_some() { 0 } else { self.allowance(&records) };
        if !records.iter().any(|record| record.leaks) {
            self.shrink(&mut records, allowance)?;
        }
        if records.iter().any(|record| record.leaks) {
            return Ok(None);
        }
        let allowance = stopped.is_none().then_some(allowance);
        let mut results = results(records, allowance, replay);
        let not_run = tests[results.len()..].iter();
        results.extend(not_run.map(|test| self.skipped(test, Verdict::NotRun)));
        Ok(Some(Sheet {
            graded: true,
            reading: self.setup.reader.as_ref().and_then(|reader| reader.description()),
            remarks: self.setup.remarks.clone(),
            tests: results,
            stopped,
            ..Sheet::default()
        }))
    }

    /// The records of the tests that are worth running, and why there are no more or none is shrunk.
    fn survey_all(&self, tries_options: bool) -> Result<(Vec<RunRecord>, Option<Stop>)> {
        let tests = self.grader.tests;
        let (opening, rest) = tests.split_at(OPENING_TESTS.min(tests.len()));
        let mut records = self.survey(opening)?;
        let mut stopped = self.cannot_go_on(&records, tries_options);
        if stopped.is_none() && !records.iter().any(|record| record.leaks) {
            records.extend(self.survey(rest)?);
            stopped = self.ignores_input(&records);
        }
        Ok((records, stopped))
    }

    fn survey_until_failure(&self, tries_options: bool) -> Result<(Vec<RunRecord>, Option<Stop>)> {
        let ends_it =
            |it: &RunRecord| it.result.failure.is_some() || it.needs_shrinking || it.leaks;
        let mut records = Vec::new();
        for test in self.grader.tests.chunks(1) {
            records.extend(self.survey(test)?);
            if records.last().is_some_and(ends_it) {
                break;
            }
        }
        let stopped = self.cannot_go_on(&records[..1], tries_options);
        Ok((records, stopped))
    }

    /// Runs the tests without shrinking. One that was shared out has only its first share's record.
    fn survey(&self, tests: &[Test]) -> Result<Vec<RunRecord>> {
        let every = if self.setup.is_cheap { 1 } else { self.grader.jobs as u64 };
        let failed: Vec<AtomicBool> = tests.iter().map(|_| false.into()).collect();
        let shares = |first| failed.iter().map(move |failed| Share { first, every, failed });
        let jobs: Vec<_> = (0..every).flat_map(|first| tests.iter().zip(shares(first))).collect();
        let run = |&(test, share): &_| {
            self.confirmed(test, &Plan { share: Some(share), ..Plan::default() })
        };
        let mut records: Vec<RunRecord> =
            self.pool().map(&jobs, run).into_iter().collect::<Result<_>>()?;
        records.truncate(tests.len());
        for (record, failed) in records.iter_mut().zip(failed) {
            record.is_partial = record.has_cases && every > 1;
            record.needs_shrinking = record.has_cases && failed.into_inner();
        }
        Ok(records)
    }

    fn allowance(&self, records: &[RunRecord]) -> usize {
        let failed = records.iter().filter(|record| record.needs_shrinking).count();
        let usual =
            if self.setup.is_cheap { SHRINKING_CALLS } else { SHRINKING_RUNS / failed.max(1) };
        self.grader.allowance.unwrap_or(usual)
    }

    /// Runs the tests that were shared out or that failed once more, whole, and shrinks failures.
    fn shrink(&self, records: &mut [RunRecord], allowance: usize) -> Result<()> {
        let again: Vec<usize> = (0..records.len())
            .filter(|&index| records[index].is_partial || records[index].needs_shrinking)
            .collect();
        let plan = Plan { allowance, ..Plan::default() };
        let run = |&index: &usize| self.confirmed(&self.grader.tests[index], &plan);
        for (&index, whole) in again.iter().zip(self.pool().map(&again, run)) {
            records[index] = whole?;
        }
        Ok(())
    }

    /// Runs a test. A failure in a shared process stands only if it also happens in a fresh one.
    fn confirmed(&self, test: &Test, plan: &Plan) -> Result<RunRecord> {
        let record = self.run(test, plan)?;
        let mut differs = false;
        for question in record.suspects.iter().filter(|_| self.cache.shares_processes) {
            differs |= self.cache.refresh(question)?;
        }
        if !differs {
            return Ok(record);
        }
        // The replies may differ in nothing but a time or an address, so the exam is the judge.
        let again = self.run(test, &Plan { share: None, ..*plan })?;
        Ok(RunRecord { leaks: again.suspects != record.suspects, ..again })
    }

    fn pool(&self) -> Pool {
        Pool { threads: self.grader.jobs, stack_size: Some(STACK_BYTES) }
    }
}

/// Gives each failure its replay command, and keeps each kind of warning only where it first occurs.
fn results(records: Vec<RunRecord>, allowance: Option<usize>, replay: Replay) -> Vec<TestResult> {
    let mut told = HashSet::new();
    let finish = |RunRecord { mut result, cut_short, warnings, .. }| {
        if let Some(failure) = &mut result.failure {
            let command = replay(&result.name, allowance.filter(|_| cut_short));
            failure.replay = printable_line(&command);
        }
        let fresh = warnings.into_iter().filter(|(kind, _)| told.insert(kind.clone()));
        result.warning = fresh.map(|(_, text)| text).reduce(|all, text| format!("{all}\n{text}"));
        result
    };
    records.into_iter().map(finish).collect()
}
