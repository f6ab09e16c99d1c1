//! Grading solutions in other languages, as real processes. They have the shapes of public ones.

mod calls;
mod functions;
mod programs;
mod support;
#[cfg(unix)]
mod temporary;
