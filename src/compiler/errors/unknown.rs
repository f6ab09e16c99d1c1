//! Unknown names, fields and methods, and what may have been meant.

use super::{MEMBER, UNKNOWN};
use crate::compiler::imports::BUNDLED;
use crate::diagnostic::{Diagnostic, Span};
use crate::language::{Message, message};
use crate::syntax::ast::Name;
use crate::syntax::spanish::words::MEMBERS;
use crate::syntax::{self, Rule, foreign};
use crate::text::{closest, shortened};
use crate::vm::library::Library;
use crate::vm::value::field_list;

pub fn unknown_name(library: &Library, name: &str, span: Span, near: Option<&str>) -> Diagnostic {
    let shown = shortened(name, 60);
    let error = Diagnostic::error(UNKNOWN, message!(unknown_name, shown)).label(span, "");
    let method = library.member(name, true).map(|method| method.name).or(foreign_method(name));
    if let Some(declared) = near.filter(|near| !library.names.contains_key(*near)) {
        error.did_you_mean(declared)
    } else if let Some(advice) = foreign::advice_on_word(name) {
        error.help(advice)
    } else if let Some(method) = method {
        error.help(message!(unknown_name.method, method))
    } else if syntax::keywords().any(|keyword| keyword == name) && near.is_none() {
        error.help(message!(unknown_name.statement, name))
    } else if let Some(near) = near {
        error.did_you_mean(near)
    } else if let Some(module) = module_with(name) {
        error.help(message!(unknown_name.module, module))
    } else {
        error.help(message!(unknown_name.help, shown))
    }
}

/// The bundled module whose top level declares a bot or a variable of that name.
fn module_with(name: &str) -> Option<&'static str> {
    let declares =
        |text: &str| ["bot", "let"].iter().any(|word| text.contains(&format!("\n{word} {name} ")));
    BUNDLED.iter().find(|(_, text)| declares(text)).map(|(module, _)| *module)
}

/// An unknown name that stands by itself in a command, whose role says what may have been meant.
pub fn unknown_in_role(
    library: &Library,
    name: &str,
    role: Rule,
    span: Span,
    near: Option<&str>,
) -> Diagnostic {
    let error = unknown_name(library, name, span, near);
    let words: Vec<&str> = role.words().collect();
    // These keywords stand where a snapshot or a piece could, so a typo in one is read as a name.
    let rival = match role {
        Rule::width => Some("endless"),
        Rule::piece => Some("goal"),
        _ => None,
    };
    let shown = shortened(name, 60);
    match role {
        _ if let Some(word) = closest(name, words.iter().copied().chain(rival)) => {
            error.did_you_mean(word)
        }
        Rule::text | Rule::file | Rule::title
            if near.is_none_or(|near| library.names.contains_key(near)) =>
        {
            let help = message!(unknown_name.text, shown);
            Diagnostic { replacement: Some(format!("\"{name}\"")), ..error.help(help) }
        }
        Rule::width if Rule::edges.words().any(|word| word == name) => {
            error.help(message!(unknown_name.edges, name))
        }
        _ if near.is_some() => error,
        _ if !words.is_empty() => error.help(message!(
            unknown_name.words,
            words = Message::any_of(words.iter().map(|word| format!("`{word}`")))
        )),
        Rule::heading => error.help(message!(unknown_name.heading)),
        Rule::square => error.help(message!(unknown_name.square)),
        Rule::subject => error.help(message!(unknown_name.subject, shown)),
        _ => error,
    }
}

/// The method that kata has for one of another language's.
fn foreign_method(name: &str) -> Option<&'static str> {
    Some(match name {
        "length" | "size" => "len",
        "append" | "add" => "push",
        "sorted" | "sort_by" => "sort",
        "reversed" => "reverse",
        "strip" => "trim",
        "splitlines" => "lines",
        "toUpperCase" | "to_uppercase" | "uppercase" => "upper",
        "toLowerCase" | "to_lowercase" | "lowercase" => "lower",
        "toString" | "to_string" => "str",
        "parseInt" | "parse" => "int",
        "includes" | "has" | "has_key" | "contains_key" => "contains",
        "indexOf" | "index" | "find" => "index_of",
        "startswith" | "startsWith" => "starts_with",
        "endswith" | "endsWith" => "ends_with",
        "entries" => "items",
        _ => return None,
    })
}

/// The method or the field that kata has for one of another language's, or for a Spanish word.
pub fn foreign_member(name: &str) -> Option<&'static str> {
    foreign_method(name).or_else(|| MEMBERS.meaning(name))
}

/// `fields` are those of all the records in the program.
pub fn unknown_member(
    library: &Library,
    fields: &[&str],
    Name { text, span }: &Name,
    is_method: bool,
) -> Diagnostic {
    // In a script with records, a Spanish word is more likely to be meant as a field of theirs.
    let foreign =
        if is_method || fields.is_empty() { foreign_member(text) } else { foreign_method(text) };
    let name = shortened(text, 60);
    let message = if is_method {
        message!(unknown_member.method, name)
    } else {
        message!(unknown_member.field, name)
    };
    let error = Diagnostic::error(MEMBER, message).label(*span, "");
    if let Some(near) = closest(text, fields.iter().copied()).filter(|_| !is_method) {
        error.did_you_mean(near)
    } else if library.member(text, !is_method).is_some() {
        error.help(if is_method {
            message!(no_member.is_field, name = text)
        } else {
            message!(no_member.is_method, name = text)
        })
    } else if let Some(field) = foreign.filter(|it| library.member(it, true).is_none()) {
        let replacement = (!is_method).then(|| field.to_owned());
        Diagnostic { replacement, ..error.help(message!(unknown_member.other_field, field)) }
    } else if let Some(method) = foreign {
        let replacement = Some(format!("{method}{}", if is_method { "" } else { "()" }));
        Diagnostic { replacement, ..error.help(message!(unknown_member.other_name, method)) }
    } else if let Some(near) =
        closest(text, library.members().map(|member| member.name).chain(fields.iter().copied()))
    {
        error.did_you_mean(near)
    } else if is_method {
        error.help(message!(unknown_member.method_help))
    } else if !fields.is_empty() {
        error.help(message!(unknown_member.record_help, fields = field_list(fields), text))
    } else {
        error.help(message!(unknown_member.field_help, text))
    }
}

pub fn undeclared(library: &Library, name: &str, span: Span, near: Option<&str>) -> Diagnostic {
    let error = unknown_name(library, name, span, near);
    match near {
        Some(near) if !library.names.contains_key(near) => error.did_you_mean(near),
        _ => Diagnostic {
            replacement: Some(format!("let {name}")),
            ..error.help(message!(unknown_name.assigned, name))
        },
    }
}
