//! A runner that is a process, and the framing of its messages on its pipes.

use std::ffi::OsString;
use std::io::Write;
use std::process::ChildStdin;
use std::sync::mpsc::RecvTimeoutError;
use std::thread;
use std::time::{Duration, Instant};

use super::build::not_installed;
use super::child::{Child, Surroundings, ending_of, shortage};
use crate::grading::launch::runner::MAX_REPLY_BYTES;
use crate::grading::launch::{Exchange, Interpreter, Printed, Runner, Transport};
use crate::grading::{Ending, Json, Trouble};
use crate::process::Stopwatch;
use crate::stdlib::exam::MAX_OUTPUT_BYTES;

/// What comes before a reply. Everything else on either stream is the solution's.
const MARK: &[u8] = b"\x1ekata:";
/// How often a silent runner is checked for having ended.
const POLL: Duration = Duration::from_millis(20);

pub struct RunnerCommand {
    pub words: Vec<OsString>,
    pub surroundings: Surroundings,
}

impl Interpreter for RunnerCommand {
    fn name(&self) -> String {
        self.words[0].display().to_string()
    }

    fn start(&self) -> Result<Runner, Trouble> {
        let started =
            Child::start(self.surroundings.command(&self.words[0]).args(&self.words[1..]));
        let (child, requests) = started
            .map_err(|error| shortage(&error).unwrap_or_else(|| not_installed(&self.name())))?;
        Ok(Runner(Box::new(Pipes { child, requests })))
    }

    fn with_own_paths(&self, text: String) -> String {
        self.surroundings.with_own_paths(text)
    }
}

struct Pipes {
    child: Child,
    requests: ChildStdin,
}

impl Transport for Pipes {
    fn exchange(&mut self, request: &Json, limit: Duration, printed: Printed) -> Exchange<String> {
        let start = Instant::now();
        // A runner reads a whole request before it runs anything, so this cannot block for long. If
        // the runner has ended, its exit status says more than the broken pipe does.
        _ = self.requests.write_all(format!("{request}\n").as_bytes());
        let mut streams = [Stream::default(), Stream::default()];
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let outcome = self.receive(&mut streams, limit, printed);
        let reply = outcome.map(|()| text(streams[0].reply().unwrap_or_default()));
        let [stdout, stderr] = streams.map(|stream| text(stream.printed()));
        Exchange { reply, stdout, stderr, took: start.elapsed() }
    }
}

impl Pipes {
    fn receive(
        &mut self,
        streams: &mut [Stream; 2],
        limit: Duration,
        printed: Printed,
    ) -> Result<(), Ending> {
        let mut stopwatch = Stopwatch::start();
        loop {
            match self.child.chunks.recv_timeout(POLL) {
                Ok((stream, bytes)) => streams[stream].add(&bytes, printed),
                Err(silence) => {
                    if let Some(status) = self.child.process.exit_status() {
                        while let Ok((stream, bytes)) = self.child.chunks.recv_timeout(POLL) {
                            streams[stream].add(&bytes, Printed::Discard);
                        }
                        return Err(ending_of(status));
                    } else if silence == RecvTimeoutError::Disconnected {
                        thread::sleep(Duration::from_millis(1));
                    }
                }
            }
            if streams.iter().any(Stream::is_flooded) {
                return Err(Ending::Flooded);
            } else if streams.iter().all(|stream| stream.reply().is_some()) {
                return Ok(());
            } else if stopwatch.elapsed() >= limit {
                return Err(Ending::TimedOut(limit));
            }
        }
    }
}

/// The bytes of one stream since the request, with the places of the mark and of its line's end.
#[derive(Default)]
pub(super) struct Stream {
    bytes: Vec<u8>,
    mark: Option<usize>,
    end: Option<usize>,
}

impl Stream {
    pub fn add(&mut self, more: &[u8], printed: Printed) {
        if printed == Printed::Discard
            && self.mark.is_none()
            && self.bytes.len() > MAX_OUTPUT_BYTES / 2
        {
            self.bytes.drain(..MAX_OUTPUT_BYTES / 4);
        }
        let from = self.bytes.len().saturating_sub(MARK.len());
        self.bytes.extend_from_slice(more);
        let find = |from: usize, wanted: &[u8]| {
            Some(
                from + self.bytes[from..]
                    .windows(wanted.len())
                    .position(|bytes| bytes == wanted)?,
            )
        };
        self.mark = self.mark.or_else(|| find(from, MARK));
        self.end = self.end.or_else(|| find(from.max(self.mark?), b"\n"));
    }

    pub fn printed(&self) -> &[u8] {
        &self.bytes[..self.mark.unwrap_or(self.bytes.len())]
    }

    pub fn reply(&self) -> Option<&[u8]> {
        Some(&self.bytes[self.mark? + MARK.len()..self.end?])
    }

    fn is_flooded(&self) -> bool {
        self.printed().len() > MAX_OUTPUT_BYTES || self.bytes.len() > MAX_REPLY_BYTES
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_is_found_however_the_bytes_arrive() {
        let whole = b"one\ntwo\x1ekata:{\"result\":3}\nlate";
        for size in 1..whole.len() {
            let mut stream = Stream::default();
            whole.chunks(size).for_each(|chunk| stream.add(chunk, Printed::Keep));
            assert_eq!(
                (stream.printed(), stream.reply()),
                (&b"one\ntwo"[..], Some(&b"{\"result\":3}"[..]))
            );
        }
    }
}
