//! The virtual machine: values, bytecode, the interpreter and its limits.
//!
//! It imports no kata. Builtins reach it through a [`Library`](library::Library), and the outside through
//! a [`Host`](host::Host).

pub mod bots;
pub mod builtin;
pub mod bytecode;
pub mod call;
pub mod examiner;
pub mod fast_path;
pub mod fault;
pub mod host;
pub mod intrinsics;
pub mod library;
pub mod limits;
pub mod machine;
pub mod operators;
pub mod random;
pub mod state;
pub mod subscript;
pub mod testing;
pub mod value;
pub mod view;
pub mod worlds;

/// What a file of builtins needs.
pub mod prelude {
    pub use super::builtin::BuiltinKind::*;
    pub use super::builtin::{Builtin, literal, named};
    pub use super::call::Call;
    pub use super::fault::{self, Fault, Result};
    pub use super::limits::{self, Bounded};
    pub use super::value::{FromValue, Type, Value};
    pub use super::worlds::Registered as _;
    pub use crate::language::{Key, Message};
    pub(crate) use crate::language::{key, message};
    pub use crate::syntax::Rule;
}
