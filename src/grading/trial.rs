//! Trying out a way to run a solution, without learning whether its answers are right.

use std::collections::HashSet;
use std::sync::Arc;

use super::attempt::Attempt;
use super::cache::Cache;
use super::early_stop::OPENING_TESTS;
use super::exam::Result;
use super::reply::Reply;
use super::solution::{Form, Question, Silent, Solution};
use super::test_run::Plan;
use super::verdict::Verdict;
use super::{Grader, Options};

/// How a solution replied to a few simple questions.
#[derive(Clone, Debug, Default)]
pub struct Trial {
    pub asked: usize,
    /// How many replies held as many answers as were asked for.
    pub answered: usize,
    /// Whether the answers changed with the question.
    pub varies: bool,
    /// The first reply without an answer.
    pub unanswered: Option<Arc<Reply>>,
}

impl Trial {
    pub fn is_readable(&self) -> bool {
        self.answered == self.asked && self.varies
    }
}

impl Grader<'_> {
    pub fn try_out(&self, solution: &dyn Solution, options: &Options) -> Result<Trial> {
        let mut attempt = Attempt::begin(self, Cache::new(solution), options)?;
        if attempt.setup.leaks {
            attempt = Attempt::begin(self, Cache::isolating(solution), options)?;
        }
        match (&attempt.setup.refusal, &attempt.setup.trial) {
            (Some(_), _) => Ok(Trial { asked: 1, ..Trial::default() }),
            (None, Some(trial)) => Ok(trial.clone()),
            (None, None) => attempt.try_opening_tests(),
        }
    }

    /// The exam's first question, which shows what variables it passes.
    pub fn sample(&self, options: &Options) -> Result<Option<Question>> {
        let silent = Silent(Form::Program);
        let attempt = Attempt::begin(self, Cache::new(&silent), options)?;
        for test in self.exam.tests(None)? {
            if let Some(question) = attempt.run(&test, &Plan::default())?.first_question {
                return Ok(Some(question));
            }
        }
        Ok(None)
    }
}

impl Attempt<'_> {
    /// For an exam without samples, a wrong answer counts exactly as a right one does.
    fn try_opening_tests(&self) -> Result<Trial> {
        let plan = Plan { max_cases: Some(2), ..Plan::default() };
        let tests = self.grader.exam.tests(None)?;
        let (opening, later) = tests.split_at(tests.len().min(OPENING_TESTS));
        let mut trial = Trial::default();
        for test in opening {
            let record = self.run(test, &plan)?;
            trial.asked += usize::from(record.result.marked);
            match record.result.verdict {
                Verdict::Right | Verdict::WrongAnswer => trial.answered += 1,
                verdict => {
                    trial.unanswered = trial.unanswered.or(record.failing_reply);
                    if verdict == Verdict::TimeOut {
                        break;
                    }
                }
            }
        }
        // The first steps of a kata may all have the same right answer.
        for test in later {
            if trial.answered < trial.asked || self.replies_vary() {
                break;
            }
            self.run(test, &plan)?;
        }
        trial.varies = self.replies_vary();
        Ok(trial)
    }

    /// A single reply is given the benefit of the doubt.
    fn replies_vary(&self) -> bool {
        let replies = self.cache.replies();
        let texts: HashSet<String> = replies.iter().map(|reply| reply.text()).collect();
        texts.len() > 1 || replies.len() == 1
    }
}
