//! How a builtin is declared. One declaration feeds dispatch, the checks before a run, help,
//! completion and the reference.

use super::call::Call;
use super::fault::Result;
use super::value::{FromValue, Type, Value};
use super::worlds::WorldId;
use crate::diagnostic::Code;
use crate::language::{Key, key};
use crate::syntax::Rule;

/// A group of builtins, which is also a chapter of the reference.
pub struct Package {
    pub title: Key,
    /// The builtins of each of its files.
    pub builtins: &'static [&'static [Builtin]],
    pub codes: &'static [&'static [Code]],
    /// The types that it adds to the language.
    pub types: &'static [Type],
    /// The values that have syntax of their own, by their rule in the grammar.
    pub constructors: &'static [(Rule, Constructor)],
}

impl Package {
    /// A chapter with nothing in it, for `..Package::EMPTY`.
    pub const EMPTY: Package = Package {
        title: key!(chapter_core),
        builtins: &[],
        codes: &[],
        types: &[],
        constructors: &[],
    };

    pub fn builtins(&self) -> impl Iterator<Item = &'static Builtin> + use<> {
        self.builtins.iter().copied().flatten()
    }
}

/// A function, a method, a field, a constant or a command that kata comes with.
pub struct Builtin {
    /// How it is written, one form a line. Except for a command, this is also its signature:
    ///
    /// - `rovers` is a name, and `random(items)` a function;
    /// - `rover.x` is a field of a type, and `list|string.count(item)` a method of two types;
    /// - `limit?` may be left out, and `more…` stands for any number of arguments;
    /// - `grid[point]` is a type's subscript;
    /// - `rovers[index]` and `rovers.len()` are fast paths, which answer without building `rovers`.
    pub usage: &'static str,
    pub about: Key,
    /// A script, in which a comment after a `print` is what it prints. The tests run it.
    pub example: &'static str,
    pub kind: BuiltinKind,
}

pub enum BuiltinKind {
    /// Computes a value, and changes nothing.
    Pure(fn(&Call) -> Result<Value>),
    /// A field that is quick to read and cannot fail. The fast path reads a world's getters itself.
    Getter(fn(&Value) -> Value),
    /// Calls functions, draws random numbers or uses the host.
    Impure(fn(&mut Call) -> Result<Value>),
    /// A method that changes its variable, which takes the place of argument 0.
    Mutator(fn(&mut Value, &Call) -> Result<Value>),
    /// `whole[key]`.
    Index(Subscript),
    /// Names with fixed values.
    Constants(fn() -> Vec<(String, Value)>),
    /// The name of a world.
    World(WorldId),
    /// A statement: its rule in the grammar, the checks of its constant arguments, and what it does.
    Command(Rule, &'static [Literal], fn(&mut Call) -> Result<()>),
    /// Finds what that command placed under a `new_name`. The name is argument 0.
    Named(Rule, fn(&mut Call) -> Result<Value>),
    /// Only documents a part of the language that the compiler handles.
    Syntax,
}

pub type Subscript = fn(&Value, &Value) -> Result<Value>;

/// Builds a value from the parts of its syntax, such as `white` and `king`.
pub type Constructor = fn(&[Value]) -> Result<Value>;

/// A check that the compiler makes of a command's constant arguments in one role.
pub struct Literal {
    pub role: Rule,
    /// It may give a parsed value to use in place of the constant.
    pub check: fn(&Value) -> Result<Option<Value>>,
}

/// Checks that the constants in a role convert to `T`.
pub const fn literal<T: for<'v> FromValue<'v>>(role: Rule) -> Literal {
    Literal { role, check: |value| Ok(T::from_value(value)?.prepared()) }
}

/// Makes constants. Each value comes with all its names, separated by spaces.
pub fn named<T: Into<Value>>(
    values: impl IntoIterator<Item = (&'static str, T)>,
) -> Vec<(String, Value)> {
    let each_name = |(names, value): (&'static str, T)| {
        let value = value.into();
        names.split(' ').map(move |name| (name.to_owned(), value.clone()))
    };
    values.into_iter().flat_map(each_name).collect()
}
