//! The types of a function's parameters and result, as far as examples show them.

use crate::grading::Json;

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    /// No value has been seen, as of the items of an empty list.
    Unknown,
    Boolean,
    Int,
    /// A number that needs more than 32 bits.
    Long,
    Text,
    List(Box<Type>),
    Map,
    Any,
}

impl Type {
    /// The narrowest type that holds all these values.
    pub fn of_all<'a>(values: impl IntoIterator<Item = &'a Json>) -> Type {
        values.into_iter().map(Type::of).fold(Type::Unknown, Type::joined)
    }

    pub fn of(value: &Json) -> Type {
        match value {
            Json::Null => Type::Any,
            Json::Bool(_) => Type::Boolean,
            Json::Number(number) => match number.as_i64().map(i32::try_from) {
                Some(Ok(_)) => Type::Int,
                Some(Err(_)) => Type::Long,
                None => Type::Any,
            },
            Json::String(_) => Type::Text,
            Json::Array(items) => Type::List(Type::of_all(items).into()),
            Json::Object(_) => Type::Map,
        }
    }

    fn joined(self, other: Type) -> Type {
        match (self, other) {
            (Type::Unknown, known) | (known, Type::Unknown) => known,
            (Type::Int, Type::Long) | (Type::Long, Type::Int) => Type::Long,
            (Type::List(one), Type::List(other)) => Type::List(one.joined(*other).into()),
            (one, other) if one == other => one,
            _ => Type::Any,
        }
    }

    /// What a function of this result returns until it is written.
    pub fn placeholder(&self) -> Json {
        match self {
            Type::Unknown | Type::Any => Json::Null,
            Type::Boolean => false.into(),
            // The first step of many a kata gives 0, and the first test should fail.
            Type::Int | Type::Long => (-1).into(),
            Type::Text => "".into(),
            Type::List(_) => Json::Array(Vec::new()),
            Type::Map => Json::Object(Default::default()),
        }
    }
}
