//! A solution that is a program, started once for each input.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::RecvTimeoutError;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, thread};

use super::child::{Child, Chunk, Surroundings, ending_of, shortage};
use super::{advice, cannot_write};
use crate::files::Temporary;
use crate::grading::launch::platform::{FILE_MARK, WORDS_MARK};
use crate::grading::{Ending, Question, Reply, Solution, Trouble};
use crate::process::Stopwatch;
use crate::stdlib::exam::MAX_OUTPUT_BYTES;

/// How often a program is checked for having ended while something holds its pipes open.
const PATIENT_POLL: Duration = Duration::from_millis(20);
/// The same once the pipes have closed, when the end is normally a moment away.
const EAGER_POLL: Duration = Duration::from_micros(200);
/// How long the pipes are read after the end, in case a process that escaped holds them open.
const LAST_WORDS: Duration = Duration::from_millis(500);

pub struct Program {
    /// The program and its arguments, perhaps with `{}` or `{args}` among them.
    pub(super) words: Vec<OsString>,
    pub(super) surroundings: Surroundings,
    time_limit: Duration,
    /// Files of a fixed name that it reads its input from, which one run at a time can use.
    fixed_files: Option<Mutex<Vec<PathBuf>>>,
}

impl Solution for Program {
    fn run(&self, question: &Question) -> Result<Reply, Trouble> {
        let input = &question.input;
        let fixed_files = self
            .fixed_files
            .as_ref()
            .map(|files| files.lock().unwrap_or_else(PoisonError::into_inner));
        for file in fixed_files.iter().flat_map(|files| files.iter()) {
            file.parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::write(file, input))
                .map_err(cannot_write)?;
        }
        let takes_file = self.words[1..].iter().any(|word| with_file_mark(word).is_some());
        let file =
            takes_file.then(|| Temporary::file(".txt", input)).transpose().map_err(cannot_write)?;
        let mut reply = match self.start(input, file.as_ref().map(Temporary::path)) {
            Ok(child) => self.supervise(child),
            Err(error) => match shortage(&error) {
                Some(trouble) => return Err(trouble),
                None => Reply {
                    ending: Ending::NotStarted(advice::why_not_started(self, &error).to_string()),
                    ..Reply::default()
                },
            },
        };
        if let Some(why) = advice::broken_shebang(self, &reply) {
            reply.ending = Ending::NotStarted(why);
        }
        Ok(reply)
    }

    fn advice(&self, reply: &Reply) -> Vec<String> {
        advice::after(self, reply)
    }
}

impl Program {
    /// The command as the user wrote it. `folder` is where it runs, if not in the working folder.
    pub fn new(words: Vec<OsString>, folder: Option<&Path>, time_limit: Duration) -> Program {
        let surroundings =
            Surroundings { folder: folder.map(Path::to_owned), ..Surroundings::default() };
        Program::within(surroundings, words, time_limit)
    }

    pub(super) fn within(
        surroundings: Surroundings,
        words: Vec<OsString>,
        time_limit: Duration,
    ) -> Program {
        Program { words, surroundings, time_limit, fixed_files: None }
    }

    pub(super) fn reading(self, files: Vec<PathBuf>) -> Program {
        Program { fixed_files: Some(Mutex::new(files)), ..self }
    }

    /// Whether the input goes to standard input, as it does unless an argument or a file takes it.
    pub(super) fn reads_stdin(&self) -> bool {
        let takes_input = |word: &OsString| word == WORDS_MARK || with_file_mark(word).is_some();
        self.fixed_files.is_none() && !self.words[1..].iter().any(takes_input)
    }

    /// Where a word of the command is, if it is the path of a file.
    pub(super) fn path_of(&self, word: &OsString) -> PathBuf {
        self.surroundings.folder.as_deref().unwrap_or(Path::new("")).join(word)
    }

    fn start(&self, input: &str, file: Option<&Path>) -> io::Result<Child> {
        // Systems disagree on which folder `./run.sh` is looked for in, so the path is made absolute.
        let mut command = self.surroundings.command(match Path::new(&self.words[0]) {
            path if self.surroundings.folder.is_some() && path.components().count() > 1 => {
                std::path::absolute(self.path_of(&self.words[0]))?
            }
            name => name.to_owned(),
        });
        for word in &self.words[1..] {
            match with_file_mark(word).zip(file) {
                _ if word == WORDS_MARK => command.args(input.split_whitespace()),
                Some((text, file)) => command.arg(text.replace(FILE_MARK, &file.to_string_lossy())),
                None => command.arg(word),
            };
        }
        let (child, mut stdin) = Child::start(&mut command)?;
        let input = if self.reads_stdin() { input.to_owned() } else { String::new() };
        // A program that ends without reading breaks the pipe, and is judged by what it printed.
        thread::Builder::new().spawn(move || _ = stdin.write_all(input.as_bytes()))?;
        Ok(child)
    }

    fn supervise(&self, Child { mut process, chunks }: Child) -> Reply {
        let mut stopwatch = Stopwatch::start();
        let mut output = Output::default();
        let mut pause = EAGER_POLL;
        let mut ending = loop {
            match chunks.recv_timeout(PATIENT_POLL) {
                Ok(chunk) => output.add(&chunk),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    thread::sleep(pause);
                    pause = PATIENT_POLL.min(pause + pause / 4);
                }
            }
            if output.is_flooded() {
                break Ending::Flooded;
            } else if let Some(status) = process.exit_status() {
                break ending_of(status);
            } else if stopwatch.elapsed() >= self.time_limit {
                break Ending::TimedOut(self.time_limit);
            }
        };
        drop(process);
        let deadline = Instant::now() + LAST_WORDS;
        while !output.is_flooded()
            && let Ok(chunk) =
                chunks.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            output.add(&chunk);
        }
        if output.is_flooded() {
            ending = Ending::Flooded;
        }
        let [stdout, stderr] = output.0.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Reply {
            stdout,
            stderr: self.surroundings.with_own_paths(stderr),
            ending,
            ..Reply::default()
        }
    }
}

fn with_file_mark(word: &OsString) -> Option<&str> {
    word.to_str().filter(|text| text.contains(FILE_MARK))
}

#[derive(Default)]
struct Output([Vec<u8>; 2]);

impl Output {
    fn add(&mut self, (stream, bytes): &Chunk) {
        self.0[*stream].extend_from_slice(bytes);
    }

    fn is_flooded(&self) -> bool {
        self.0.iter().any(|bytes| bytes.len() > MAX_OUTPUT_BYTES)
    }
}
