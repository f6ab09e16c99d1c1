//! The values of scripts. Each is a copy, and the big ones are shared until written.

mod compare;
mod convert;
mod list;
mod map;
mod print;
mod range;
mod text;
mod walk;

use std::ops::Deref;

use triomphe::Arc;

pub use convert::{Count, FromValue, Sequence};
pub use list::Items;
pub use map::Map;
pub use range::Range;
pub use text::Text;

use super::bots::Bot;
use super::bytecode::Callable;
use crate::engines::Heading;
use crate::engines::ant::{Ant, Grid, Highway};
use crate::engines::chess::{Board, Colour, Piece, Role, Square, Status};
use crate::engines::rockets::{Arena, Path, Standings, Tile};
use crate::engines::rover::{Plateau, Rover};

/// Declares the types, each with what it holds and its name in messages and in a word's usage.
macro_rules! values {
    (
        plain { $($plain:ident($payload:ty) = $plain_name:literal,)* }
        shared { $($shared:ident($pointer:ty) = $shared_name:literal,)* }
    ) => {
        /// Two words wide: the tag has one to itself, so that no payload is copied byte by byte.
        #[derive(Clone, Debug, Default)]
        #[repr(u64)]
        pub enum Value {
            /// What a variable holds before its `let` has run. No script ever sees it.
            #[default]
            Unset,
            Empty,
            $($plain($payload),)*
            $($shared($pointer),)*
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Type {
            Empty,
            $($plain,)*
            $($shared,)*
        }

        impl Type {
            pub const ALL: &[Type] = &[Type::Empty, $(Type::$plain,)* $(Type::$shared,)*];

            pub fn name(self) -> &'static str {
                ["empty", $($plain_name,)* $($shared_name,)*][self as usize]
            }
        }

        impl Value {
            #[inline]
            pub fn type_of(&self) -> Type {
                match self {
                    Value::Unset | Value::Empty => Type::Empty,
                    $(Value::$plain(_) => Type::$plain,)*
                    $(Value::$shared(_) => Type::$shared,)*
                }
            }

            /// Whether it owns no memory.
            #[inline(always)]
            pub fn is_plain(&self) -> bool {
                matches!(self, Value::Unset | Value::Empty $(| Value::$plain(_))*)
            }
        }
    };
}

values! {
    plain {
        Bool(bool) = "boolean",
        Int(i64) = "number",
        Colour(Colour) = "colour",
        Heading(Heading) = "heading",
        Square(Square) = "square",
        Role(Role) = "kind",
        Piece(Piece) = "piece",
        Status(Status) = "status",
        Tile(Tile) = "tile",
    }
    shared {
        Text(Arc<Text>) = "string",
        List(Arc<Items>) = "list",
        Tuple(Arc<Items>) = "tuple",
        Map(Arc<Map>) = "map",
        Range(Arc<Range>) = "range",
        Function(Arc<Callable>) = "function",
        Path(Path) = "path",
        Bot(Arc<Bot>) = "bot",
        Rover(Arc<Entity<Rover>>) = "rover",
        Ant(Arc<Entity<Ant>>) = "ant",
        Highway(Arc<Highway>) = "highway",
        Plateau(Arc<Plateau>) = "plateau",
        Grid(Arc<Grid>) = "grid",
        Board(Arc<Board>) = "board",
        Arena(Arc<Arena>) = "arena",
        Standings(Arc<Standings>) = "tournament",
    }
}

/// A rover or an ant as it was when it was read, and its place among those of its world.
#[derive(Clone, Debug)]
pub struct Entity<T> {
    pub index: usize,
    pub snapshot: T,
}

impl<T> Deref for Entity<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.snapshot
    }
}

impl Type {
    /// `a list`, `an ant`.
    pub fn with_article(self) -> String {
        match self.name() {
            "empty" => "`empty`".to_owned(),
            "kind" => "a kind of piece".to_owned(),
            name if name.starts_with('a') => format!("an {name}"),
            name => format!("a {name}"),
        }
    }
}

impl Value {
    pub fn list(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
        Value::List(Arc::new(Items(items.into_iter().map(Into::into).collect())))
    }

    pub fn tuple(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
        Value::Tuple(Arc::new(Items(items.into_iter().map(Into::into).collect())))
    }

    /// An assignment that calls no destructor where none is needed, which is nearly always.
    #[inline(always)]
    pub fn set(&mut self, value: Value) {
        self.release();
        std::mem::forget(std::mem::replace(self, value));
    }

    /// The same for a value that has only just been made, of whatever type.
    #[inline(always)]
    pub fn receive(&mut self, value: Value) {
        match value {
            Value::Int(number) => self.set_int(number),
            Value::Bool(truth) => self.set_bool(truth),
            Value::Status(status) if let Value::Status(old) = self => *old = status,
            _ => return self.set(value),
        }
        std::mem::forget(value);
    }

    /// The same for a number. Putting a whole value together and then copying it stalls the processor,
    /// and that would be half of the time of arithmetic.
    #[inline(always)]
    pub fn set_int(&mut self, number: i64) {
        match self {
            Value::Int(old) => *old = number,
            _ => self.become_int(number),
        }
    }

    #[inline(always)]
    pub fn set_bool(&mut self, truth: bool) {
        match self {
            Value::Bool(old) => *old = truth,
            _ => self.become_bool(truth),
        }
    }

    #[inline(never)]
    fn become_int(&mut self, number: i64) {
        self.set(const { Value::Int(0) });
        self.set_int(number);
    }

    #[inline(never)]
    fn become_bool(&mut self, truth: bool) {
        self.set(const { Value::Bool(false) });
        self.set_bool(truth);
    }

    /// Makes this a copy of another value.
    #[inline(always)]
    pub fn copy_from(&mut self, other: &Value) {
        match (&mut *self, other) {
            (_, &Value::Int(number)) => self.set_int(number),
            (_, &Value::Bool(truth)) => self.set_bool(truth),
            (Value::Square(old), Value::Square(square)) => *old = *square,
            (_, Value::Empty) => self.set(const { Value::Empty }),
            _ => self.become_copy(other),
        }
    }

    #[inline(never)]
    fn become_copy(&mut self, other: &Value) {
        self.set(other.clone());
    }

    /// Lets go of any memory that it owns. What it holds afterwards is of no use.
    #[inline(always)]
    pub fn release(&mut self) {
        #[inline(never)]
        fn unset(value: &mut Value) {
            *value = Value::Unset;
        }
        if !self.is_plain() {
            unset(self);
        }
    }

    /// The number, or the 0 or 1 that a colour counts as.
    #[inline]
    pub fn as_number(&self) -> Option<i64> {
        match *self {
            Value::Int(number) => Some(number),
            Value::Colour(colour) => Some(colour as i64),
            _ => None,
        }
    }

    /// A copy whose small parts have reference counts of their own. Threads that count references
    /// to the same memory slow each other down.
    pub fn for_another_thread(&self) -> Value {
        fn copy(value: &Value, allowance: &mut usize) -> Value {
            let size = match value {
                Value::List(items) | Value::Tuple(items) => items.len(),
                Value::Text(text) => text.len(),
                Value::Path(path) => path.len(),
                _ => 0,
            };
            let Some(left) = allowance.checked_sub(size) else { return value.clone() };
            *allowance = left;
            match value {
                Value::List(items) => Value::list(items.iter().map(|item| copy(item, allowance))),
                Value::Tuple(items) => Value::tuple(items.iter().map(|item| copy(item, allowance))),
                Value::Text(text) => text.as_str().into(),
                Value::Path(path) => path.repeat(1).into(),
                Value::Range(range) => (**range).into(),
                _ => value.clone(),
            }
        }
        copy(self, &mut 2000)
    }
}

#[test]
fn a_value_is_two_words_wide() {
    assert_eq!(size_of::<Value>(), 16);
}
