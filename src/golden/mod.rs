//! What `kata test` and `kata check` do: run or check each script in a worker process, and compare
//! the result with the script's golden files. Nothing here prints.

pub mod diff;
mod err_file;
mod file;
mod finding;
mod job;
mod junit;
mod recorder;
mod suite;
mod verdict;
mod watched;
mod workers;

pub use job::{Job, JobOptions, Task};
pub use junit::junit;
pub use recorder::perform;
pub use suite::{Suite, Summary};
pub use verdict::{Policy, Status, Verdict};
pub use watched::Watched;
pub use workers::in_parallel;
