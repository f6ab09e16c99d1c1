//! The wording of the errors that are found between parsing and running.

use super::emit::MAX_REGISTERS;
use super::imports::BUNDLED;
use super::scope::Symbol;
use crate::diagnostic::{Diagnostic, Span, codes};
use crate::syntax::ast::{Expr, ExprKind, Name, Operator, StepKind};
use crate::syntax::{self, NESTING_LIMIT, Rule, foreign};
use crate::text::{closest, listed, shortened};
use crate::vm::library::{Library, Predefined};

codes! {
    UNKNOWN = "name::unknown": "Nothing has this name here.",
    MEMBER = "name::member": "No type has a field or a method of this name.",
    TWICE = "name::twice": "Two things that last equally long have one name.",
    REACH = "name::reach": "A variable is used above its `let`, or from a function that cannot see it.",
    ARGUMENTS = "check::arguments": "A function or a method is called with too few or too many arguments.",
    ASSIGNMENT = "check::assignment": "Something that is not a variable is assigned to or changed.",
    MISPLACED = "check::misplaced": "A statement stands where it cannot: `break` outside a loop, a bot inside a block.",
    IMPORT = "check::import": "A module does not exist, or imports itself.",
    UNUSED = "check::unused": "A warning: a value is worked out and then dropped.",
    REGISTERS = "limit::registers": "One function has at most 65,000 variables and computed items under way at once.",
}

pub(super) fn unknown_name(
    library: &Library,
    name: &str,
    span: Span,
    near: Option<&str>,
) -> Diagnostic {
    let shown = shortened(name, 60);
    let error = Diagnostic::error(UNKNOWN, format!("unknown name `{shown}`")).label(span, "");
    let method = library.member(name, true).map(|method| method.name).or(foreign_method(name));
    if let Some(declared) = near.filter(|near| !library.names.contains_key(*near)) {
        error.did_you_mean(declared)
    } else if let Some(advice) = foreign::advice_on_word(name) {
        error.help(advice)
    } else if let Some(method) = method {
        error.help(format!("it is a method: write `value.{method}(…)`"))
    } else if syntax::keywords().any(|keyword| keyword == name) && near.is_none() {
        error.help(format!(
            "as a statement it has a space and more after it; see `kata help {name}`"
        ))
    } else if let Some(near) = near {
        error.did_you_mean(near)
    } else if let Some(module) = module_with(name) {
        error.help(format!("it comes with `import {module}`"))
    } else {
        error.help(format!("declare it first with `let {shown} = …`, or put text in quotes"))
    }
}

/// The bundled module whose top level declares a bot or a variable of that name.
fn module_with(name: &str) -> Option<&'static str> {
    let declares =
        |text: &str| ["bot", "let"].iter().any(|word| text.contains(&format!("\n{word} {name} ")));
    BUNDLED.iter().find(|(_, text)| declares(text)).map(|(module, _)| *module)
}

/// An unknown name that stands by itself in a command, whose role says what may have been meant.
pub(super) fn unknown_in_role(
    library: &Library,
    name: &str,
    role: Rule,
    span: Span,
    near: Option<&str>,
) -> Diagnostic {
    let error = unknown_name(library, name, span, near);
    let words: Vec<&str> = role.words().collect();
    let shown = shortened(name, 60);
    match role {
        _ if let Some(word) = closest(name, words.iter().copied()) => error.did_you_mean(word),
        Rule::text | Rule::file if near.is_none_or(|near| library.names.contains_key(near)) => {
            let help = format!("if it is text, put it in quotes: \"{shown}\"");
            Diagnostic { replacement: Some(format!("\"{name}\"")), ..error.help(help) }
        }
        _ if near.is_some() => error,
        _ if !words.is_empty() => error
            .help(format!("write {}", listed(words.iter().map(|word| format!("`{word}`")), "or"))),
        Rule::heading => error.help("a heading is N, E, S or W, or north, east, south or west"),
        Rule::square => error.help("squares run from A1 to H8"),
        Rule::subject => error.help(format!(
            "a rover gets its name from `place rover {shown} at …`, and so does an ant"
        )),
        _ => error,
    }
}

/// The method that kata has for one of another language's.
pub(super) fn foreign_method(name: &str) -> Option<&'static str> {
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

pub(super) fn unknown_member(
    library: &Library,
    Name { text, span }: &Name,
    is_method: bool,
) -> Diagnostic {
    let kind = if is_method { "method" } else { "field" };
    let error = Diagnostic::error(MEMBER, format!("unknown {kind} `{}`", shortened(text, 60)))
        .label(*span, "");
    if library.member(text, !is_method).is_some() {
        let (kind, brackets) = if is_method { ("field", "") } else { ("method", "()") };
        error.help(format!("it is a {kind}: write `.{text}{brackets}`"))
    } else if let Some(method) = foreign_method(text) {
        let replacement = Some(format!("{method}{}", if is_method { "" } else { "()" }));
        Diagnostic { replacement, ..error.help(format!("kata calls it `.{method}(…)`")) }
    } else if let Some(near) = closest(text, library.members().map(|member| member.name)) {
        error.did_you_mean(near)
    } else if is_method {
        error.help(
            "`kata help list` lists a type's methods; call a function of your own as `name(value)`",
        )
    } else {
        error.help(format!(
            "`kata help rover` lists a type's fields; read a map's entry as `[\"{text}\"]`"
        ))
    }
}

pub(super) fn undeclared(
    library: &Library,
    name: &str,
    span: Span,
    near: Option<&str>,
) -> Diagnostic {
    let error = unknown_name(library, name, span, near);
    match near {
        Some(near) if !library.names.contains_key(near) => error.did_you_mean(near),
        _ => Diagnostic {
            replacement: Some(format!("let {name}")),
            ..error.help(format!("a new variable needs `let`: write `let {name} = …`"))
        },
    }
}

pub(super) fn too_early(name: &str, span: Span, declared: Span) -> Diagnostic {
    Diagnostic::error(REACH, format!("`{name}` is used above its `let`"))
        .label(span, "no value yet")
        .label(declared, "declared here")
        .help("move the `let` up")
}

pub(super) fn captured(name: &str, span: Span, declared: Span) -> Diagnostic {
    Diagnostic::error(REACH, format!("this function cannot see `{name}`"))
        .label(span, "used here")
        .label(declared, "declared in a block outside it")
        .help("a function sees its parameters and the top level's names, so pass it as an argument")
}

pub(super) fn declared_twice(name: &Name, first: Span) -> Diagnostic {
    Diagnostic::error(TWICE, format!("`{}` is declared twice", name.text))
        .label(name.span, "again here")
        .label(first, "first here")
        .help("give one of them another name")
}

pub(super) fn name_in_use(name: &str, span: Span, declared: Option<Span>) -> Diagnostic {
    Diagnostic::error(TWICE, format!("`{name}` is already the name of something else"))
        .label(span, "this word itself would be the name")
        .label(declared.unwrap_or(span), "declared here")
        .help("choose another name; in a loop, write `place another rover` or `place another ant`")
}

pub(super) fn statement_as_function(name: &Name) -> Diagnostic {
    Diagnostic::error(
        TWICE,
        format!("`{}` is a statement, so this function could not be called", name.text),
    )
    .label(name.span, "")
    .help("give it another name")
}

pub(super) fn wrong_argument_count(
    name: &str,
    wanted: &str,
    given: usize,
    form: &str,
    span: Span,
) -> Diagnostic {
    Diagnostic::error(ARGUMENTS, format!("`{name}` takes {wanted}"))
        .label(span, format!("given {given}"))
        .help(format!("call it as `{form}`"))
}

pub(super) fn not_assignable(span: Span) -> Diagnostic {
    Diagnostic::error(ASSIGNMENT, "this cannot be assigned to").label(span, "").help(
        "assign to a variable, or to an item of one: `x = …`, `items[0] = …`; compare with `==`",
    )
}

pub(super) fn not_a_variable(
    name: &str,
    span: Span,
    symbol: &Symbol,
    declared: Option<Span>,
) -> Diagnostic {
    let error = Diagnostic::error(ASSIGNMENT, format!("`{name}` is not a variable"))
        .label(span, "cannot be changed");
    let error = declared.into_iter().fold(error, |error, span| error.label(span, "declared here"));
    match symbol {
        Symbol::Entity(_) | Symbol::Predefined(Predefined::World(..)) => {}
        Symbol::Predefined(Predefined::Builtin(signature)) if signature.arity.is_none() => {}
        _ => return error.help(format!("declare a variable first: `let {name} = …`")),
    }
    error.help("only statements change worlds, such as `place`, `drive`, `paint` and `clear`")
}

pub(super) fn no_variable(method: &str, span: Span) -> Diagnostic {
    Diagnostic::error(ASSIGNMENT, format!("`{method}` changes a variable, and this is not one"))
        .label(span, "")
        .help("put it in a variable with `let` first, or read an item with `.last()` or `[index]`")
}

pub(super) fn outside_a_loop(word: &str, in_test: bool, span: Span) -> Diagnostic {
    let help =
        if in_test { "`return` ends a test's case" } else { "it belongs in a `for` or a `while`" };
    Diagnostic::error(MISPLACED, format!("this `{word}` has no loop to leave"))
        .label(span, "")
        .help(help)
}

pub(super) fn outside_a_function(span: Span) -> Diagnostic {
    Diagnostic::error(MISPLACED, "this `return` has no function to leave")
        .label(span, "")
        .help("it belongs in a `fn`, a `test` or an `on volley`")
}

pub(super) fn nested_test(span: Span) -> Diagnostic {
    Diagnostic::error(MISPLACED, "a test cannot stand inside another")
        .label(span, "")
        .help("move it out")
}

pub(super) fn not_at_top_level(what: &str, span: Span) -> Diagnostic {
    Diagnostic::error(MISPLACED, format!("{what} cannot stand inside a block"))
        .label(span, "")
        .help("move it to the top level")
}

pub(super) fn no_volley(bot: &Name) -> Diagnostic {
    Diagnostic::error(MISPLACED, format!("the bot `{}` has no `on volley`", bot.text))
        .label(bot.span, "")
        .help("say what it does in each volley: `on volley { fire \"0\" * 11 from slot 1 }`")
}

pub(super) fn stray_volley(span: Span) -> Diagnostic {
    Diagnostic::error(MISPLACED, "`on volley` cannot stand here")
        .label(span, "")
        .help("a bot has exactly one, directly inside `bot Name { … }`")
}

pub(super) fn must_be_plain(what: &str, span: Span) -> Diagnostic {
    Diagnostic::error(MISPLACED, format!("{what} cannot be computed"))
        .label(span, "")
        .help("write it without `{…}`, or in raw '…' quotes")
}

pub(super) fn unknown_module(Name { text, span }: &Name) -> Diagnostic {
    let names = || BUNDLED.iter().map(|(name, _)| *name);
    let error =
        Diagnostic::error(IMPORT, format!("no bundled module is called `{text}`")).label(*span, "");
    match closest(text, names()) {
        Some(near) => error.did_you_mean(near),
        None => error.help(format!(
            "kata comes with {}; for a file write `import \"{text}.kata\"`",
            listed(names(), "and")
        )),
    }
}

pub(super) fn import_cycle(files: Vec<&str>, span: Span) -> Diagnostic {
    Diagnostic::error(
        IMPORT,
        format!("imports go in a circle: {} → {}", files.join(" → "), files[0]),
    )
    .label(span, "this closes it")
    .help("move what they share into a file that imports neither")
}

pub(super) fn imports_too_deep(span: Span) -> Diagnostic {
    Diagnostic::error(
        syntax::errors::NESTING,
        format!("imports nest more than {NESTING_LIMIT} deep"),
    )
    .label(span, "one too many")
    .help("import the files side by side")
}

pub(super) fn too_many_registers(span: Span) -> Diagnostic {
    Diagnostic::error(REGISTERS, format!("more than {MAX_REGISTERS} values are under way at once"))
        .label(span, "one too many")
        .help("build a list this long in a loop, or in parts")
}

pub(super) fn unused(expr: &Expr) -> Diagnostic {
    let help = match &expr.kind {
        ExprKind::Chain(_, rest) if rest[0].0 == Operator::Equal => {
            "assign with `=`, or check it with `expect`".to_owned()
        }
        ExprKind::Access(_, steps)
            if let Some(StepKind::Method(name, _)) = steps.last().map(|step| &step.kind) =>
        {
            format!("`{0}` gives a new value and changes nothing: write `x = x.{0}(…)`", name.text)
        }
        _ => "show it with `print`, keep it with `let`, or give it back with `return`".to_owned(),
    };
    Diagnostic::warning(UNUSED, "this value is not used").label(expr.span, "").help(help)
}

pub(super) fn print_as_call(tuple: Span) -> Diagnostic {
    Diagnostic::warning(
        syntax::errors::FOREIGN_SYNTAX,
        "`print` is no function, so this prints one tuple",
    )
    .label(tuple, "")
    .help("write `print a, b`, or for the tuple `print (a, b)` with a space")
}
