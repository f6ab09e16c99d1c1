//! One running runner, which speaks the protocol of `docs/runner-protocol.md` over any transport.

use std::time::Duration;

use serde::de::DeserializeOwned;

use crate::grading::{Ending, Json};
use crate::language::message;

pub const MAX_REPLY_BYTES: usize = 16 << 20;
/// How long a compiler may take.
pub const BUILD_TIME: Duration = Duration::from_secs(120);

/// The way to one runner. Dropping it ends the runner.
pub trait Transport: Send {
    /// Sends a request, and waits at most `limit` for the text of the reply.
    fn exchange(&mut self, request: &Json, limit: Duration, printed: Printed) -> Exchange<String>;
}

/// What came of one request. A runner that gave no reply must not be asked again.
pub struct Exchange<T> {
    pub reply: Result<T, Ending>,
    pub stdout: String,
    pub stderr: String,
    pub took: Duration,
}

/// What to do with what the solution prints.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Printed {
    Keep,
    Discard,
}

pub struct Runner(pub Box<dyn Transport>);

impl Runner {
    pub fn exchange<T: DeserializeOwned>(
        &mut self,
        request: &Json,
        limit: Duration,
        printed: Printed,
    ) -> Exchange<T> {
        let Exchange { reply, stdout, stderr, took } = self.0.exchange(request, limit, printed);
        let reply = reply.and_then(|reply| {
            serde_json::from_str(&reply).map_err(|error| {
                Ending::Killed(message!(launch_bad_reply, error = error.to_string()).to_string())
            })
        });
        Exchange { reply, stdout, stderr, took }
    }
}
