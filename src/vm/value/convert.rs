//! Between Rust's types and a script's.

use std::rc::Rc;

use triomphe::Arc;

use super::{Callable, Map, Range, Record, Text, Type, Value};
use crate::geometry::Point;
use crate::language::{Message, key, message};
use crate::vm::bytecode::Bot;
use crate::vm::fault::{self, Fault, Result};
use crate::vm::limits;

/// A Rust type that a builtin can ask for as an argument.
pub trait FromValue<'v>: Sized {
    fn from_value(value: &'v Value) -> Result<Self>;

    /// The value that the compiler stores in place of a string literal, to save parsing it at each use.
    fn prepared(self) -> Option<Value> {
        None
    }
}

impl Value {
    #[inline]
    pub fn to<'v, T: FromValue<'v>>(&'v self) -> Result<T> {
        T::from_value(self)
    }

    /// The type error for this value, where something else was wanted, such as `a number`.
    #[cold]
    pub fn is_not(&self, wanted: impl Into<Message>) -> Fault {
        let wanted = wanted.into();
        let wants = |kind: Type| wanted == kind.with_article().into();
        let fault = Fault::new(fault::TYPE, message!(wrong_type, wanted, found = self.kind()));
        let help = match self {
            Value::Text(_) if wants(Type::Int) => message!(string_to_number),
            _ if wants(Type::Text) => message!(wrong_type.string),
            Value::Int(_) if wants(Type::Bool) => message!(wrong_type.number_as_boolean),
            _ if wants(Type::Bool) => message!(wrong_type.boolean),
            Value::Function(function) if !function.is_anonymous() => {
                message!(wrong_type.function, name = function.name)
            }
            _ => message!(wrong_type.help, wanted),
        };
        fault.label(message!(this_is, value = self.brief())).help(help)
    }
}

impl From<bool> for Value {
    #[inline]
    fn from(truth: bool) -> Value {
        if truth { Value::True } else { Value::False }
    }
}

impl From<i64> for Value {
    #[inline]
    fn from(number: i64) -> Value {
        Value::Int(number)
    }
}

macro_rules! by_reference {
    ($pointer:ident: $($variant:ident($rust:ty)),*) => {$(
        impl From<$rust> for Value {
            #[inline]
            fn from(value: $rust) -> Value {
                Value::$variant($pointer::new(value))
            }
        }

        impl<'v> FromValue<'v> for &'v $rust {
            #[inline]
            fn from_value(value: &'v Value) -> Result<Self> {
                match value {
                    Value::$variant(inner) => Ok(inner),
                    _ => Err(value.is_not(Type::$variant.with_article())),
                }
            }
        }
    )*};
}

by_reference!(Rc: Text(Text), Record(Record), Map(Map), Range(Range), Function(Callable));
by_reference!(Arc: Bot(Bot));

impl From<u8> for Value {
    fn from(number: u8) -> Value {
        Value::Int(number.into())
    }
}

/// A length or a position, which the limits keep small.
impl From<usize> for Value {
    fn from(number: usize) -> Value {
        Value::Int(number as i64)
    }
}

impl From<String> for Value {
    fn from(string: String) -> Value {
        Text::new(string).into()
    }
}

impl From<&str> for Value {
    #[inline]
    fn from(string: &str) -> Value {
        match *string.as_bytes() {
            [letter] => char::from(letter).into(),
            _ => Text::new(string).into(),
        }
    }
}

impl From<char> for Value {
    /// Loops over strings make these by the million, so all the ASCII ones are made once.
    #[inline]
    fn from(letter: char) -> Value {
        fn text_of(letter: char) -> Rc<Text> {
            Rc::new(Text::new(&*letter.encode_utf8(&mut [0; 4])))
        }
        thread_local! {
            static ASCII: [Rc<Text>; 128] = std::array::from_fn(|code| text_of(code as u8 as char));
        }
        let known = ASCII.with(|ascii| ascii.get(letter as usize).cloned());
        Value::Text(known.unwrap_or_else(|| text_of(letter)))
    }
}

impl From<&Value> for Value {
    fn from(value: &Value) -> Value {
        value.clone()
    }
}

impl From<Point> for Value {
    fn from(point: Point) -> Value {
        Value::point(point.x, point.y)
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Value {
        value.map_or(Value::Empty, Into::into)
    }
}

impl<'v> FromValue<'v> for &'v Value {
    fn from_value(value: &'v Value) -> Result<Self> {
        Ok(value)
    }
}

impl FromValue<'_> for bool {
    #[inline]
    fn from_value(value: &Value) -> Result<bool> {
        value.as_bool().ok_or_else(|| value.is_not(key!(a_boolean)))
    }
}

impl FromValue<'_> for i64 {
    #[inline]
    fn from_value(value: &Value) -> Result<i64> {
        value.as_number().ok_or_else(|| value.is_not(key!(a_number)))
    }
}

/// A number that is not negative.
#[derive(Clone, Copy)]
pub struct Count(pub u64);

impl FromValue<'_> for Count {
    #[inline]
    fn from_value(value: &Value) -> Result<Count> {
        let number: i64 = value.to()?;
        u64::try_from(number).map(Count).map_err(|_| {
            Fault::new(fault::VALUE, message!(negative_count))
                .label(message!(this_is, value = number))
                .help(message!(negative_count.help))
        })
    }
}

/// A builtin that asks for the characters will read them, so this uses the fuel for that.
impl<'v> FromValue<'v> for &'v str {
    fn from_value(value: &'v Value) -> Result<Self> {
        let text: &Text = value.to()?;
        limits::use_fuel(text.len() / limits::BYTES_PER_ITEM)?;
        Ok(text)
    }
}

impl FromValue<'_> for String {
    fn from_value(value: &Value) -> Result<String> {
        value.to::<&str>().map(str::to_owned)
    }
}

impl FromValue<'_> for Point {
    #[inline]
    fn from_value(value: &Value) -> Result<Point> {
        match value {
            Value::SmallTuple(small) if let Some((x, y)) = small.as_pair() => Ok(Point::new(x, y)),
            Value::Tuple(items) if let [Value::Int(x), Value::Int(y)] = items[..] => {
                Ok(Point::new(x, y))
            }
            _ => Err(value.is_not(key!(a_position)).help(message!(position_help))),
        }
    }
}
