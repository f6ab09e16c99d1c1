//! What `kata test` and `kata check` do: run or check each script in a worker process, and compare
//! the result with the script's golden files. Nothing here prints.

pub mod diff;
mod err_file;
mod file;
mod job;
mod json_diagnostic;
mod junit;
mod recorder;
mod result;
mod suite;
mod watched;
mod workers;

pub use job::{Job, JobOptions, Task};
pub use junit::junit;
pub use recorder::perform;
pub use result::{GoldenPolicy, ScriptResult, ScriptStatus};
pub use suite::{Suite, SuiteResult};
pub use watched::Watched;
pub use workers::in_parallel;
