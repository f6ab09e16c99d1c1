//! What can be an argument of a message.

use std::borrow::Cow;
use std::{io, path};

use super::{Key, Message, message};

/// There is no blanket implementation for `Display`, which would word a nested message too early, and
/// in the wrong language.
pub trait ToMessage {
    fn to_message(&self) -> Message;
}

impl ToMessage for Message {
    fn to_message(&self) -> Message {
        self.clone()
    }
}

impl ToMessage for Key {
    fn to_message(&self) -> Message {
        (*self).into()
    }
}

impl<T: ToMessage + ?Sized> ToMessage for &T {
    fn to_message(&self) -> Message {
        T::to_message(self)
    }
}

/// The system words its errors in English, so a catalogue has its own words for the usual ones.
impl ToMessage for io::Error {
    fn to_message(&self) -> Message {
        match self.raw_os_error() {
            Some(_) => {
                message!(io_error, kind = format!("{:?}", self.kind()), text = self.to_string())
            }
            None => match self.get_ref().and_then(|cause| cause.downcast_ref::<Message>()) {
                Some(message) => message.clone(),
                None => self.to_string().into(),
            },
        }
    }
}

/// This lets a message be the cause of an [`io::Error`].
impl std::error::Error for Message {}

macro_rules! verbatim {
    ($($type:ty),*) => {$(
        impl ToMessage for $type {
            fn to_message(&self) -> Message {
                self.to_string().into()
            }
        }
    )*};
}

verbatim!(str, String, Cow<'_, str>, char, bool, f64, path::Display<'_>);
verbatim!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);
