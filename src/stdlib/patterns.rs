//! Regular expressions on strings.

use std::cell::RefCell;
use std::rc::Rc;

use foldhash::HashMap;
use regex::{Captures, Regex};

use crate::pattern::{self, PatternError};
use crate::vm::prelude::*;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "string.matches(pattern)",
        about: key!(about_string_matches),
        example: r#"print "1 3 n".matches('(?i)^\d+ \d+ [NESW]$')  # true"#,
        kind: Pure(|call| Ok(compiled(call)?.is_match(call.get(0)?).into())),
    },
    Builtin {
        usage: "string.find_all(pattern)",
        about: key!(about_string_find_all),
        example: r#"print "x=1 y=22".find_all('(\w)=(\d+)')  # [("x", "1"), ("y", "22")]"#,
        kind: Pure(|call| {
            let mut found = Vec::new();
            each_match(call, |groups| {
                let mut texts = groups.iter().map(|group| group.map(|group| group.as_str()));
                found.push(match groups.len() {
                    1 | 2 => texts.nth(groups.len() - 1).flatten().into(),
                    _ => Value::tuple(texts.skip(1)),
                });
                limits::check_size(Bounded::List, found.len() as u128)
            })?;
            Ok(Value::list(found))
        }),
    },
    Builtin {
        usage: "string.replace_all(pattern, new)",
        about: key!(about_string_replace_all),
        example: r#"print "Rover1: 1 3 N".replace_all('^\w+: ', "")  # 1 3 N"#,
        kind: Pure(|call| {
            let (text, new): (&str, &str) = (call.get(0)?, call.get(2)?);
            let (mut result, mut copied) = (String::new(), 0);
            each_match(call, |groups| {
                let found = groups.get(0).map_or(copied..copied, |whole| whole.range());
                let bytes = result.len() + new.len() + text.len() - copied - found.len();
                limits::check_size(Bounded::String, bytes as u128)?;
                result.extend([&text[copied..found.start], new]);
                copied = found.end;
                limits::use_fuel(new.len() / limits::BYTES_PER_ITEM)
            })?;
            Ok((result + &text[copied..]).into())
        }),
    },
];

fn each_match(call: &Call, mut take: impl FnMut(Captures) -> Result<()>) -> Result<()> {
    compiled(call)?.captures_iter(call.get(0)?).try_for_each(|groups| {
        limits::use_fuel(groups.len())?;
        take(groups)
    })
}

/// The cache is emptied when it has this many patterns, or as much as the largest one takes.
const MAX_CACHED: usize = 64;

thread_local! {
    /// Compiled patterns with their sizes, by their text.
    static CACHE: RefCell<HashMap<String, (Rc<Regex>, usize)>> = RefCell::default();
}

fn compiled(call: &Call) -> Result<Rc<Regex>> {
    let source: &str = call.get(1)?;
    // A search is far slower for each byte than a copy is.
    limits::use_fuel(call.get::<&str>(0)?.len())?;
    CACHE.with_borrow_mut(|cache| {
        if let Some((regex, _)) = cache.get(source) {
            return Ok(regex.clone());
        }
        // Compiling is slow, and cannot use fuel: a bot's budget would then depend on the cache.
        if let Some(interrupt) = limits::Interrupt::pending() {
            return Err(interrupt.fault());
        }
        let regex = pattern::compile(source).map_err(|error| {
            let help = match error {
                PatternError::TooBig => key!(unusable_regex.too_big),
                PatternError::Syntax(_) => {
                    key!(unusable_regex.syntax)
                }
            };
            Fault::new(fault::VALUE, message!(unusable_regex, error)).blame(1).help(help)
        })?;
        let size = pattern::size_of(source);
        let cached: usize = cache.values().map(|(_, size)| size).sum();
        if cache.len() == MAX_CACHED || cached + size > pattern::MAX_SIZE {
            cache.clear();
        }
        let regex = Rc::new(regex);
        cache.insert(source.to_owned(), (regex.clone(), size));
        Ok(regex)
    })
}
