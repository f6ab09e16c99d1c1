//! A small thread pool. Where no thread can be started, as in a browser, the caller does the work.

use std::convert::Infallible;
use std::num::NonZero;
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(10);

/// The number of threads that this machine runs at once.
pub fn cores() -> NonZero<usize> {
    thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN)
}

#[derive(Clone, Copy)]
pub struct Pool {
    /// The most threads to start.
    pub threads: usize,
    /// Each thread's stack in bytes, if the work needs more than Rust's default.
    pub stack_size: Option<usize>,
}

impl Pool {
    /// Applies `work` to every item, and gives the results in the order of the items.
    pub fn map<T: Sync, R: Send>(self, items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
        let worker = |tasks: &mut Tasks| {
            tasks.map(|index| (index, work(&items[index as usize]))).collect::<Vec<_>>()
        };
        let Ok(shares) = self.run(0..items.len() as u64, worker, |_| Ok::<_, Infallible>(()));
        let mut results: Vec<_> = shares.into_iter().flatten().collect();
        results.sort_by_key(|&(index, _)| index);
        results.into_iter().map(|(_, result)| result).collect()
    }

    /// Calls `worker` once on each thread, and gives what those calls return. The workers draw
    /// task numbers from one queue until it is empty.
    ///
    /// Meanwhile the calling thread tells `progress` how many tasks are done, counting those before
    /// the range. It does so every few milliseconds and once at the end. An error cancels the rest.
    pub fn run<R: Send, E>(
        self,
        numbers: Range<u64>,
        worker: impl Fn(&mut Tasks) -> R + Sync,
        mut progress: impl FnMut(u64) -> Result<(), E>,
    ) -> Result<Vec<R>, E> {
        let (next, done) = (numbers.start.into(), numbers.start.into());
        let queue = &Queue { next, end: numbers.end, done, is_cancelled: false.into() };
        let mut error = None;
        let mut report = || {
            if error.is_none() {
                error = progress(queue.done.load(Relaxed)).err();
                queue.is_cancelled.store(error.is_some(), Relaxed);
            }
        };
        let results = thread::scope(|scope| {
            // Nothing is ever sent: the channel closes when the last thread ends, however it ends.
            let (alive, ended) = mpsc::channel::<()>();
            let spawn = |_| {
                let (alive, worker) = (alive.clone(), &worker);
                let sized = self.stack_size.into_iter();
                let builder = sized.fold(thread::Builder::new(), thread::Builder::stack_size);
                let spawned = builder.spawn_scoped(scope, move || {
                    let _alive = alive;
                    worker(&mut Tasks { queue, is_busy: false, report: None })
                });
                spawned.ok()
            };
            let threads: Vec<_> = numbers.take(self.threads).map_while(spawn).collect();
            if threads.is_empty() {
                return vec![worker(&mut Tasks {
                    queue,
                    is_busy: false,
                    report: Some(&mut report),
                })];
            }
            drop(alive);
            while ended.recv_timeout(PROGRESS_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                report();
            }
            let joined = threads.into_iter().map(|thread| thread.join());
            joined
                .map(|result| result.unwrap_or_else(|panic| panic::resume_unwind(panic)))
                .collect()
        });
        report();
        error.map_or(Ok(results), Err)
    }
}

struct Queue {
    next: AtomicU64,
    end: u64,
    done: AtomicU64,
    is_cancelled: AtomicBool,
}

/// One worker's end of the queue. Asking for a task counts the previous one as done.
pub struct Tasks<'a> {
    queue: &'a Queue,
    is_busy: bool,
    /// A worker on the calling thread reports progress itself, between tasks.
    report: Option<&'a mut dyn FnMut()>,
}

impl Tasks<'_> {
    /// Lets a long task end early.
    pub fn is_cancelled(&self) -> bool {
        self.queue.is_cancelled.load(Relaxed)
    }
}

impl Iterator for Tasks<'_> {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        if self.is_busy {
            self.queue.done.fetch_add(1, Relaxed);
            self.report.iter_mut().for_each(|report| report());
        }
        let number = self.queue.next.fetch_add(1, Relaxed);
        self.is_busy = number < self.queue.end && !self.is_cancelled();
        self.is_busy.then_some(number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pools() -> [Pool; 3] {
        [0, 1, 5].map(|threads| Pool { threads, stack_size: None })
    }

    #[test]
    fn results_keep_the_order_of_the_items() {
        let items: Vec<u32> = (0..1000).collect();
        for pool in pools() {
            assert!(pool.map(&items, |n| n * 2).into_iter().eq((0..2000).step_by(2)));
        }
    }

    #[test]
    fn progress_hears_of_the_end_and_can_cancel() {
        for pool in pools() {
            let mut last = 0;
            let note = |done| {
                last = done;
                Ok::<_, ()>(())
            };
            let sums = pool.run(10..20, |tasks| tasks.sum::<u64>(), note).unwrap();
            assert_eq!((sums.iter().sum(), last), (145_u64, 20));
            assert_eq!(pool.run(0..u64::MAX / 2, |tasks| tasks.count(), |_| Err("no")), Err("no"));
        }
    }

    #[test]
    fn the_caller_works_when_the_system_refuses_a_thread() {
        let pool = Pool { threads: 2, stack_size: Some(usize::MAX / 4) };
        assert_eq!(pool.map(&[()], |()| thread::current().id()), [thread::current().id()]);
    }
}
