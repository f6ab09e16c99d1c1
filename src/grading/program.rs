//! A solution that is another program.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::reply::{Ending, Reply};
use super::solution::{Question, Solution, Trouble};
use crate::process::{Pipes, Process};
use crate::stdlib::exam::MAX_OUTPUT_BYTES;

const FILE_MARK: &str = "{}";
const WORDS_MARK: &str = "{args}";

/// How often a program is checked for having ended while something holds its pipes open.
const PATIENT_POLL: Duration = Duration::from_millis(20);
/// The same once the pipes have closed, when the end is normally a moment away.
const EAGER_POLL: Duration = Duration::from_micros(200);
/// How long the pipes are read after the end, in case a process that escaped holds them open.
const LAST_WORDS: Duration = Duration::from_millis(500);

/// A command line that is run once for each input.
pub struct Program<'a> {
    /// The program and its arguments, perhaps with `{}` or `{args}` among them.
    pub words: &'a [OsString],
    /// Where it runs, if not in the working folder.
    pub folder: Option<&'a Path>,
    pub time_limit: Duration,
}

impl Solution for Program<'_> {
    fn run(&self, question: &Question) -> Result<Reply, Trouble> {
        Ok(self.try_run(&question.input).unwrap_or_else(|error| {
            let program = self.words[0].display();
            let why = match error.kind() {
                io::ErrorKind::NotFound => format!("`{program}` was not found"),
                io::ErrorKind::PermissionDenied => format!("`{program}` is not executable"),
                _ => format!("`{program}`: {error}"),
            };
            Reply { ending: Ending::NotStarted(why), ..Reply::default() }
        }))
    }

    fn advice(&self, reply: &Reply) -> Vec<String> {
        let advice = if matches!(reply.ending, Ending::NotStarted(_)) {
            "after `--` write the command as you would type it, such as `python3 main.py`"
        } else if self.reads_stdin() {
            "if it does not read standard input, add `{}` for a file's path or `{args}` for arguments"
        } else {
            "if it reads standard input, leave out `{}` and `{args}`"
        };
        vec![advice.to_owned()]
    }
}

impl Program<'_> {
    /// Whether the input goes to standard input, as it does unless an argument takes it.
    fn reads_stdin(&self) -> bool {
        !self.words[1..].iter().any(|word| word == WORDS_MARK || with_file_mark(word).is_some())
    }

    fn try_run(&self, input: &str) -> io::Result<Reply> {
        let mut command = Command::new(self.executable()?);
        if let Some(folder) = self.folder {
            command.current_dir(folder);
        }
        let mut file = None;
        for word in &self.words[1..] {
            if word == WORDS_MARK {
                command.args(input.split_whitespace());
            } else if let Some(text) = with_file_mark(word) {
                let path = match &file {
                    Some(path) => path,
                    None => file.insert(temporary_file(".txt", input)?),
                };
                command.arg(text.replace(FILE_MARK, &path.to_string_lossy()));
            } else {
                command.arg(word);
            }
        }
        let (process, pipes) = Process::start(&mut command)?;
        let chunks = connect(pipes, if self.reads_stdin() { input } else { "" })?;
        Ok(self.supervise(process, &chunks))
    }

    /// Systems disagree on which folder `./run.sh` is looked for in, so the path is made absolute.
    fn executable(&self) -> io::Result<PathBuf> {
        let program = Path::new(&self.words[0]);
        match self.folder {
            Some(folder) if program.components().count() > 1 => {
                std::path::absolute(folder.join(program))
            }
            _ => Ok(program.to_owned()),
        }
    }

    fn supervise(&self, mut process: Process, chunks: &Receiver<Chunk>) -> Reply {
        let started = Instant::now();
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
            } else if started.elapsed() >= self.time_limit {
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
        Reply { stdout, stderr, ending, ..Reply::default() }
    }
}

/// A file that lasts as long as its path is kept. It is closed, so that Windows lets others open it.
pub fn temporary_file(ending: &str, text: &str) -> io::Result<tempfile::TempPath> {
    let mut file = tempfile::Builder::new().prefix("kata-").suffix(ending).tempfile()?;
    file.write_all(text.as_bytes())?;
    Ok(file.into_temp_path())
}

fn with_file_mark(word: &OsString) -> Option<&str> {
    word.to_str().filter(|text| text.contains(FILE_MARK))
}

fn ending_of(status: ExitStatus) -> Ending {
    status
        .code()
        .map_or_else(|| Ending::Killed(status.to_string().replace(':', "")), Ending::Exited)
}

/// Some bytes from standard output (0) or standard error (1).
type Chunk = (usize, Vec<u8>);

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

/// Serves each pipe on a thread that nobody waits for, since the program may never touch its end.
fn connect(Pipes { mut stdin, stdout, stderr }: Pipes, input: &str) -> io::Result<Receiver<Chunk>> {
    let input = input.to_owned();
    // A program that ends without reading breaks the pipe, and is judged by what it printed.
    thread::Builder::new().spawn(move || _ = stdin.write_all(input.as_bytes()))?;
    let (sender, chunks) = mpsc::sync_channel(1);
    forward(0, stdout, sender.clone())?;
    forward(1, stderr, sender)?;
    Ok(chunks)
}

fn forward(
    stream: usize,
    mut pipe: impl Read + Send + 'static,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let copy = move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send((stream, buffer[..length].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().spawn(copy).map(drop)
}
