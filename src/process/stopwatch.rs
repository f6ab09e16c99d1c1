//! Times another program without blaming it for the time in which kata was suspended.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// How long [`Stopwatch::receive`] waits between two readings.
const TICK: Duration = Duration::from_millis(20);
/// A longer gap between two readings means that kata was not running, as after Ctrl-Z.
const LONGEST_GAP: Duration = Duration::from_millis(250);

/// Its owner must read it several times a second, because a long gap is not counted.
pub struct Stopwatch {
    last_reading: Instant,
    elapsed: Duration,
}

impl Stopwatch {
    pub fn start() -> Stopwatch {
        Stopwatch { last_reading: Instant::now(), elapsed: Duration::ZERO }
    }

    pub fn elapsed(&mut self) -> Duration {
        let now = Instant::now();
        let gap = now - std::mem::replace(&mut self.last_reading, now);
        if gap <= LONGEST_GAP {
            self.elapsed += gap;
        }
        self.elapsed
    }

    /// As [`Receiver::recv_timeout`], with the time-out measured by this stopwatch.
    pub fn receive<T>(
        &mut self,
        receiver: &Receiver<T>,
        timeout: Duration,
    ) -> Result<T, RecvTimeoutError> {
        let deadline = self.elapsed().saturating_add(timeout);
        loop {
            let left = deadline.saturating_sub(self.elapsed());
            match receiver.recv_timeout(left.min(TICK)) {
                Err(RecvTimeoutError::Timeout) if !left.is_zero() => {}
                received => return received,
            }
        }
    }
}
