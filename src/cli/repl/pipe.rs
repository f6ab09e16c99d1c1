//! Lines of piped input, with a way to wait only briefly for the next.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::files;
use crate::process::Stopwatch;
use crate::vm::fault::Result;
use crate::vm::limits::MAX_FILE_BYTES;

/// How many lines are read ahead of the one that is running.
const READ_AHEAD: usize = 16;

pub struct Pipe {
    lines: Receiver<io::Result<Vec<u8>>>,
    peeked: Option<io::Result<Vec<u8>>>,
}

impl Pipe {
    pub fn open() -> Pipe {
        let (sender, lines) = mpsc::sync_channel(READ_AHEAD);
        thread::spawn(move || {
            loop {
                let mut line = Vec::new();
                let read = io::stdin().lock().take(MAX_FILE_BYTES + 1).read_until(b'\n', &mut line);
                if matches!(read, Ok(0)) || sender.send(read.map(|_| line)).is_err() {
                    break;
                }
            }
        });
        Pipe { lines, peeked: None }
    }

    /// Whether the next line, or the end of the input, comes within that time.
    pub fn is_ready_within(&mut self, timeout: Duration) -> bool {
        if self.peeked.is_none() {
            match Stopwatch::start().receive(&self.lines, timeout) {
                Ok(line) => self.peeked = Some(line),
                Err(error) => return error == RecvTimeoutError::Disconnected,
            }
        }
        true
    }

    pub fn next_line(&mut self) -> Result<Option<String>> {
        let Some(line) = self.peeked.take().or_else(|| self.lines.recv().ok()) else {
            return Ok(None);
        };
        let bytes = line.map_err(|error| files::failure("read", "<stdin>", &error))?;
        Ok(Some(files::read_from(&bytes[..], "<stdin>")?.text))
    }
}
