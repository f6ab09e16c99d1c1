//! Values, the words that act on them, and the machine that runs resolved scripts.

pub mod bots;
pub mod bytecode;
pub mod call;
pub mod examiner;
pub mod fault;
pub mod host;
pub mod intrinsics;
pub mod library;
pub mod limits;
pub mod machine;
pub mod operators;
pub mod random;
pub mod subscript;
pub mod testing;
pub mod value;
pub mod worlds;

/// What a file of words needs.
pub mod prelude {
    pub use super::call::Call;
    pub use super::fault::{self, Fault, Result};
    pub use super::library::BuiltinKind::*;
    pub use super::library::{Builtin, literal, named};
    pub use super::limits;
    pub use super::value::{FromValue, Type, Value};
    pub use crate::syntax::Rule;
}
