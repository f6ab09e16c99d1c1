//! A running program that answers each line with a line, in time.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::process::{Pipes, Process, Stopwatch};

/// The most bytes in an answer, with its line end.
pub const MAX_ANSWER_BYTES: usize = 65_536;

/// How much of the end of a program's standard error is kept, in bytes.
const STDERR_TAIL_BYTES: usize = 1500;

/// How long a program may take to end once its input has.
const GRACE: Duration = Duration::from_millis(200);

/// Why no answer came.
#[derive(Debug, PartialEq, Eq)]
pub enum NoAnswer {
    TimedOut,
    Closed,
    TooLong,
}

/// The pipes are served by threads of their own, so that no program can block kata by neither
/// reading nor writing. Those threads end with the program.
pub struct Connection {
    process: Process,
    questions: Option<Sender<String>>,
    answers: Receiver<Result<String, NoAnswer>>,
    stderr_tail: Arc<Mutex<Vec<u8>>>,
    stderr_reader: JoinHandle<()>,
}

impl Connection {
    pub fn open(command: &mut Command) -> io::Result<Connection> {
        let (process, Pipes { stdin, stdout, stderr }) = Process::start(command)?;
        let (questions, to_ask) = mpsc::channel::<String>();
        let (answered, answers) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let (mut stdin, mut stdout) = (stdin, BufReader::new(stdout));
            for question in to_ask {
                _ = answered.send(exchange(&question, &mut stdin, &mut stdout));
            }
        })?;
        let stderr_tail = Arc::default();
        let kept = Arc::clone(&stderr_tail);
        let stderr_reader = thread::Builder::new().spawn(move || keep_tail(stderr, &kept))?;
        Ok(Connection { process, questions: Some(questions), answers, stderr_tail, stderr_reader })
    }

    pub fn ask(
        &self,
        question: String,
        timeout: Duration,
        stopwatch: &mut Stopwatch,
    ) -> Result<String, NoAnswer> {
        let asked = self.questions.as_ref().and_then(|questions| questions.send(question).ok());
        asked.ok_or(NoAnswer::Closed)?;
        match stopwatch.receive(&self.answers, timeout) {
            Ok(answer) => answer,
            Err(RecvTimeoutError::Timeout) => Err(NoAnswer::TimedOut),
            Err(RecvTimeoutError::Disconnected) => Err(NoAnswer::Closed),
        }
    }

    /// Ends the program's input, and gives it a moment to end by itself.
    pub fn close(&mut self) -> Option<ExitStatus> {
        self.questions = None;
        within_grace(|| self.process.exit_status())
    }

    /// Kills the program, and returns the last of what it wrote to standard error.
    pub fn kill(self) -> String {
        drop(self.process);
        within_grace(|| self.stderr_reader.is_finished().then_some(()));
        let stderr_tail = self.stderr_tail.lock().unwrap_or_else(PoisonError::into_inner);
        String::from_utf8_lossy(&stderr_tail).trim().to_owned()
    }
}

fn within_grace<T>(mut poll: impl FnMut() -> Option<T>) -> Option<T> {
    let mut stopwatch = Stopwatch::start();
    loop {
        match poll() {
            None if stopwatch.elapsed() < GRACE => thread::sleep(Duration::from_micros(200)),
            outcome => return outcome,
        }
    }
}

fn exchange(
    question: &str,
    stdin: &mut ChildStdin,
    stdout: &mut BufReader<ChildStdout>,
) -> Result<String, NoAnswer> {
    // A program that has ended may have left an answer, which says more than a broken pipe does.
    _ = stdin.write_all(question.as_bytes());
    let mut answer = Vec::new();
    match stdout.take(MAX_ANSWER_BYTES as u64 + 1).read_until(b'\n', &mut answer) {
        Ok(0) | Err(_) => Err(NoAnswer::Closed),
        Ok(length) if length > MAX_ANSWER_BYTES => Err(NoAnswer::TooLong),
        Ok(_) => Ok(encoding_rs::UTF_8.decode(&answer).0.into_owned()),
    }
}

fn keep_tail(mut stderr: ChildStderr, kept: &Mutex<Vec<u8>>) {
    let mut chunk = [0; 8192];
    while let Ok(length @ 1..) = stderr.read(&mut chunk) {
        let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
        kept.extend_from_slice(&chunk[..length]);
        let excess = kept.len().saturating_sub(STDERR_TAIL_BYTES);
        kept.drain(..excess);
    }
}
