//! A command to be timed, and the answer that it must give.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

#[derive(Clone)]
pub struct Process {
    words: Vec<String>,
    folder: PathBuf,
    input: Option<PathBuf>,
    answer: String,
    status: i32,
    path: Option<OsString>,
    pub times_itself: bool,
}

impl Process {
    pub fn new(folder: &Path, words: &[&str]) -> Process {
        let words = words.iter().map(|word| word.to_string()).collect();
        Process {
            words,
            folder: folder.to_owned(),
            input: None,
            answer: String::new(),
            status: 0,
            path: None,
            times_itself: false,
        }
    }

    pub fn reading(self, file: &str) -> Process {
        Process { input: Some(self.folder.join(file)), ..self }
    }

    /// Requires this text in what it prints.
    pub fn answering(self, answer: &str) -> Process {
        Process { answer: answer.to_owned(), ..self }
    }

    /// Puts that program's folder first on the PATH.
    pub fn finding(self, program: &str) -> Process {
        let (folder, given) =
            (Path::new(program).parent(), env::var_os("PATH").unwrap_or_default());
        let folders = folder.map(Path::to_owned).into_iter().chain(env::split_paths(&given));
        Process { path: env::join_paths(folders).ok(), ..self }
    }

    pub fn failing(self) -> Process {
        Process { status: 1, ..self }
    }

    /// Takes its time from the last line that it prints, in milliseconds.
    pub fn timing_itself(self) -> Process {
        Process { times_itself: true, ..self }
    }

    fn command(&self, before: &[&str]) -> Command {
        let mut words = before.iter().copied().chain(self.words.iter().map(String::as_str));
        let mut command = Command::new(words.next().expect("a program"));
        let input =
            self.input.as_ref().map(|file| File::open(file).expect("the input was written"));
        command
            .args(words)
            .env_remove("KATA_LANGUAGE")
            .envs(self.path.iter().map(|path| ("PATH", path)))
            .current_dir(&self.folder)
            .stdin(input.map_or(Stdio::null(), Stdio::from));
        command
    }

    /// What it prints, from a run that must go as expected.
    pub fn output(&self) -> String {
        self.checked_run(&[])
    }

    /// Runs it once for its answer, and gives its peak memory in megabytes. Of a process that times
    /// itself, most of that is not the work's.
    pub fn check_and_weigh(&self) -> Option<u64> {
        if self.times_itself {
            return None;
        }
        self.checked_run(&["time", "--quiet", "--format=%M", "--output=kilobytes"]);
        let kilobytes =
            std::fs::read_to_string(self.folder.join("kilobytes")).expect("GNU time wrote");
        Some(kilobytes.trim().parse::<u64>().expect("a number").div_ceil(1000))
    }

    fn checked_run(&self, before: &[&str]) -> String {
        let output = self.command(before).output();
        let output = output.unwrap_or_else(|error| panic!("{before:?} {:?}: {error}", self.words));
        let [printed, told] =
            [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
        let is_right = output.status.code() == Some(self.status) && printed.contains(&self.answer);
        assert!(is_right, "{:?} should give {:?}:\n{printed}{told}", self.words, self.answer);
        printed.into_owned()
    }

    pub fn time(&self) -> Duration {
        if self.times_itself {
            let milliseconds =
                self.output().lines().last().and_then(|line| line.parse::<f64>().ok());
            return Duration::from_secs_f64(milliseconds.expect("it prints its time") / 1000.0);
        }
        let mut command = self.command(&[]);
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let start = Instant::now();
        let status = command.status().expect("it ran before");
        assert_eq!(status.code(), Some(self.status), "{:?}", self.words);
        start.elapsed()
    }
}
