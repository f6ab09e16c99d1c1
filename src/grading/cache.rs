//! A solution's replies, kept so that threads and repeated runs of a test share them.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

use super::reply::Reply;
use super::solution::{Form, Question, Solution, Trouble};

/// Once this much has been printed, further replies are not kept.
const MAX_KEPT_BYTES: usize = 256 << 20;

type Slot = Arc<OnceLock<Result<Arc<Reply>, Trouble>>>;

pub struct Cache<'a> {
    pub solution: &'a dyn Solution,
    pub form: Form,
    /// Whether one process answers many questions.
    pub shares_processes: bool,
    replies: Mutex<HashMap<String, Slot>>,
    bytes: AtomicUsize,
}

impl<'a> Cache<'a> {
    pub fn new(solution: &'a dyn Solution) -> Cache<'a> {
        let form = solution.form();
        let shares_processes = form != Form::Program;
        Cache { solution, form, shares_processes, replies: Mutex::default(), bytes: 0.into() }
    }

    /// A cache that puts each question to a process of its own.
    pub fn isolating(solution: &'a dyn Solution) -> Cache<'a> {
        Cache { shares_processes: false, ..Cache::new(solution) }
    }

    /// All that the solution can see of a question.
    pub fn key(&self, Question { input, variables }: &Question) -> String {
        match self.form {
            Form::Program => input.clone(),
            Form::Function { .. } => format!("{input}\0{}", serde_json::json!(variables)),
        }
    }

    pub fn reply_to(&self, question: &Question) -> Result<Arc<Reply>, Trouble> {
        let key = self.key(question);
        let slot = match self.bytes.load(Relaxed) {
            ..MAX_KEPT_BYTES => self.slots().entry(key).or_default().clone(),
            _ => self.slots().get(&key).cloned().unwrap_or_default(),
        };
        let run = || {
            let reply = match self.shares_processes {
                true => self.solution.run(question)?,
                false => self.solution.run_alone(question)?,
            };
            self.bytes.fetch_add(reply.stdout.len() + reply.stderr.len(), Relaxed);
            Ok(Arc::new(reply))
        };
        slot.get_or_init(run).clone()
    }

    /// Asks again in a fresh process, keeps that reply, and says whether it differs from the first.
    pub fn refresh(&self, question: &Question) -> Result<bool, Trouble> {
        let (shared, alone) = (self.reply_to(question)?, self.solution.run_alone(question)?);
        let differs = *shared != alone;
        self.slots().insert(self.key(question), Arc::new(Ok(Arc::new(alone)).into()));
        Ok(differs)
    }

    pub fn replies(&self) -> Vec<Arc<Reply>> {
        self.slots().values().filter_map(|slot| slot.get()?.clone().ok()).collect()
    }

    fn slots(&self) -> MutexGuard<'_, HashMap<String, Slot>> {
        self.replies.lock().expect("nothing panics while it holds the lock")
    }
}
