//! A running program that answers each line with a line, in time.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::process::{Pipes, Process, Stopwatch};

/// The most bytes in an answer, with its line end.
pub const MAX_ANSWER: usize = 65_536;

/// How much of the end of a program's standard error is kept, in bytes.
const KEPT_COMPLAINTS: usize = 1500;

/// How long a program may take to end once its input has.
const GRACE: Duration = Duration::from_millis(200);

/// Why no answer came.
#[derive(Debug, PartialEq, Eq)]
pub enum Silence {
    Late,
    Closed,
    Endless,
}

/// The pipes are served by threads of their own, so that no program can block kata by neither
/// reading nor writing. Those threads end with the program.
pub struct Line {
    process: Process,
    questions: Option<Sender<String>>,
    answers: Receiver<Result<String, Silence>>,
    complaints: Arc<Mutex<Vec<u8>>>,
    listener: JoinHandle<()>,
}

impl Line {
    pub fn open(command: &mut Command) -> io::Result<Line> {
        let (process, Pipes { stdin, stdout, stderr }) = Process::start(command)?;
        let (questions, to_ask) = mpsc::channel::<String>();
        let (answered, answers) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let (mut stdin, mut stdout) = (stdin, BufReader::new(stdout));
            for question in to_ask {
                _ = answered.send(exchange(&question, &mut stdin, &mut stdout));
            }
        })?;
        let complaints = Arc::default();
        let kept = Arc::clone(&complaints);
        let listener = thread::Builder::new().spawn(move || keep_tail(stderr, &kept))?;
        Ok(Line { process, questions: Some(questions), answers, complaints, listener })
    }

    pub fn ask(&self, question: String, patience: Duration) -> Result<String, Silence> {
        let asked = self.questions.as_ref().and_then(|questions| questions.send(question).ok());
        asked.ok_or(Silence::Closed)?;
        match Stopwatch::start().receive(&self.answers, patience) {
            Ok(answer) => answer,
            Err(RecvTimeoutError::Timeout) => Err(Silence::Late),
            Err(RecvTimeoutError::Disconnected) => Err(Silence::Closed),
        }
    }

    /// Ends the program's input, and gives it a moment to end by itself.
    pub fn hang_up(&mut self) -> Option<ExitStatus> {
        self.questions = None;
        within_grace(|| self.process.exit_status())
    }

    /// Kills the program, and returns the last of what it wrote to standard error.
    pub fn cut(self) -> String {
        drop(self.process);
        within_grace(|| self.listener.is_finished().then_some(()));
        let complaints = self.complaints.lock().unwrap_or_else(PoisonError::into_inner);
        String::from_utf8_lossy(&complaints).trim().to_owned()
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
) -> Result<String, Silence> {
    // A program that has ended may have left an answer, which says more than a broken pipe does.
    _ = stdin.write_all(question.as_bytes());
    let mut answer = Vec::new();
    match stdout.take(MAX_ANSWER as u64 + 1).read_until(b'\n', &mut answer) {
        Ok(0) | Err(_) => Err(Silence::Closed),
        Ok(length) if length > MAX_ANSWER => Err(Silence::Endless),
        Ok(_) => Ok(encoding_rs::UTF_8.decode(&answer).0.into_owned()),
    }
}

fn keep_tail(mut stderr: ChildStderr, kept: &Mutex<Vec<u8>>) {
    let mut chunk = [0; 8192];
    while let Ok(length @ 1..) = stderr.read(&mut chunk) {
        let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
        kept.extend_from_slice(&chunk[..length]);
        let excess = kept.len().saturating_sub(KEPT_COMPLAINTS);
        kept.drain(..excess);
    }
}
