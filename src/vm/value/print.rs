//! How values are written.

use std::fmt::Write;

use super::Value;
use super::walk::Walk;
use crate::language::{Key, Language};
use crate::text::shortened;
use crate::vm::fault::Result;
use crate::vm::limits::{self, Bounded};

impl Value {
    /// Appends what `print` shows.
    pub fn print(&self, out: &mut String, language: Language) -> Result<()> {
        if let Value::Text(text) = self {
            limits::check_size(Bounded::String, (out.len() + text.len()) as u128)?;
            limits::use_fuel(text.len() / limits::BYTES_PER_ITEM)?;
            out.push_str(text);
            return Ok(());
        }
        Printer { out, language, max_length: MAX_BYTES }.write(self, &mut Walk::default())?;
        limits::check_size(Bounded::String, out.len() as u128)
    }

    pub fn printed(&self, language: Language) -> Result<String> {
        let mut out = String::new();
        self.print(&mut out, language)?;
        Ok(out)
    }

    /// As a script would write it, cut short after that many characters.
    pub fn quoted(&self, limit: usize, language: Language) -> String {
        let mut out = String::new();
        let mut printer = Printer { out: &mut out, language, max_length: limit * 4 };
        match printer.write(self, &mut Walk::default()) {
            Ok(()) => shortened(&out, limit),
            Err(_) => shortened(&out, limit).trim_end_matches('…').to_owned() + "…",
        }
    }

    /// Short enough for a label.
    pub fn brief(&self) -> String {
        self.quoted(40, Language::English)
    }

    /// Its type in a sentence: `a list`.
    pub fn kind(&self) -> Key {
        self.type_of().with_article()
    }
}

const MAX_BYTES: usize = limits::MAX_VALUE_BYTES;

struct Printer<'a> {
    out: &'a mut String,
    language: Language,
    /// The length beyond which nothing more is written.
    max_length: usize,
}

impl Printer<'_> {
    fn write(&mut self, value: &Value, walk: &mut Walk) -> Result<()> {
        let (out, language) = (&mut *self.out, self.language);
        match value {
            Value::Unset | Value::Empty => out.push_str("empty"),
            Value::False => out.push_str("false"),
            Value::True => out.push_str("true"),
            Value::Int(number) => out.push_str(itoa::Buffer::new().format(*number)),
            Value::SmallTuple(small) => {
                for (position, number) in small.numbers().enumerate() {
                    out.extend([
                        if position == 0 { "(" } else { ", " },
                        itoa::Buffer::new().format(number),
                    ]);
                }
                out.push(')');
            }
            Value::Range(range) => {
                let sign = if range.includes_end { "..=" } else { ".." };
                _ = write!(out, "{}{sign}{}", range.start, range.end);
            }
            Value::Function(function) if function.is_anonymous() => out.push_str(&function.name),
            Value::Function(function) => _ = write!(out, "fn {}", function.name),
            Value::Text(text) => {
                walk.pass_text(text.len())?;
                self.quote(text);
            }
            Value::Object(object) => {
                walk.pass_text(object.weight())?;
                out.push_str(&object.display(language));
            }
            Value::List(items) => {
                self.join("[", (items.iter(), items.len()), "]", walk, Self::write)?
            }
            Value::Tuple(items) => {
                let close = if items.len() == 1 { ",)" } else { ")" };
                self.join("(", (items.iter(), items.len()), close, walk, Self::write)?;
            }
            Value::Record(record) => {
                self.join("(", (record.fields(), record.len()), ")", walk, |this, field, walk| {
                    this.out.extend([&field.0, ": "]);
                    this.write(field.1, walk)
                })?
            }
            Value::Map(map) if map.len() == 0 => out.push_str("[:]"),
            Value::Map(map) => {
                self.join("[", (map.entries(), map.len()), "]", walk, |this, entry, walk| {
                    this.write(entry.0, walk)?;
                    this.out.push_str(": ");
                    this.write(entry.1, walk)
                })?
            }
            Value::Enum(variant) => out.push_str(&variant.display(language)),
            Value::Bot(bot) => out.push_str(&bot.title),
        }
        Ok(())
    }

    fn join<T>(
        &mut self,
        open: &str,
        (items, count): (impl Iterator<Item = T>, usize),
        close: &str,
        walk: &mut Walk,
        write: impl Fn(&mut Self, T, &mut Walk) -> Result<()>,
    ) -> Result<()> {
        self.out.push_str(open);
        walk.inside(count.min(self.max_length), |walk| {
            for (position, item) in items.enumerate() {
                if self.out.len() > self.max_length {
                    break;
                }
                self.out.push_str(if position == 0 { "" } else { ", " });
                write(self, item, walk)?;
            }
            Ok(())
        })?;
        self.out.push_str(close);
        Ok(())
    }

    fn quote(&mut self, text: &str) {
        self.out.push('"');
        for letter in text.chars() {
            match letter {
                _ if self.out.len() > self.max_length => break,
                '\n' => self.out.push_str("\\n"),
                '\t' => self.out.push_str("\\t"),
                '"' | '\\' | '{' | '}' => self.out.extend(['\\', letter]),
                _ => self.out.push(letter),
            }
        }
        self.out.push('"');
    }
}
