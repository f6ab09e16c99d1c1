//! How a caller follows and stops a long computation.

/// Called every few milliseconds by a long computation, with the amount of work done so far.
/// An error stops the computation at its next consistent state.
pub type ProgressCallback<'a> = &'a mut dyn FnMut(u64) -> Result<(), Stopped>;

/// The caller's [`ProgressCallback`] asked a computation to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped before the end")]
pub struct Stopped;
