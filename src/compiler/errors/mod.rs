//! The wording of the errors that are found between parsing and running.

mod imports;
mod unknown;

pub(super) use imports::{import_cycle, imports_too_deep, unknown_module};
pub(super) use unknown::{
    foreign_method, undeclared, unknown_in_role, unknown_member, unknown_name,
};

use super::emit::MAX_REGISTERS;
use super::scope::{Role, Symbol};
use crate::diagnostic::{Diagnostic, Span, codes};
use crate::syntax;
use crate::syntax::ast::{Expr, ExprKind, Name, Operator, StepKind};
use crate::vm::library::Predefined;

codes! {
    UNKNOWN = "name::unknown": code_name_unknown,
    MEMBER = "name::member": code_name_member,
    TWICE = "name::twice": code_name_twice,
    REACH = "name::reach": code_name_reach,
    ARGUMENTS = "check::arguments": code_check_arguments,
    ASSIGNMENT = "check::assignment": code_check_assignment,
    MISPLACED = "check::misplaced": code_check_misplaced,
    IMPORT = "check::import": code_check_import,
    UNUSED = "check::unused": code_check_unused,
    LOST_CHANGE = "check::lost_change": code_check_lost_change,
    REGISTERS = "limit::registers": code_limit_registers,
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
        .help("pass it as an argument, or write `let f = fn(…) { … }`, which copies it")
}

pub(super) fn changed_copy(name: &str, span: Span, declared: Option<Span>) -> Diagnostic {
    Diagnostic::error(
        ASSIGNMENT,
        format!("this function has only a copy of `{name}`, and cannot change it"),
    )
    .label(span, "changed here")
    .label(declared.unwrap_or(span), "declared outside the function")
    .help(format!("return the new value, or work on a variable of its own: `let {name} = {name}`"))
}

pub(super) fn lost_change(role: Role, name: &str, statement: Span, declared: Span) -> Diagnostic {
    let (copy, help) = match role {
        Role::Item => {
            ("a copy of each item", "loop over the indexes, and change `items[i]` itself".into())
        }
        _ => (
            "a copy of the caller's value",
            format!("end with `return {name}`, and let the caller assign the result"),
        ),
    };
    Diagnostic::warning(LOST_CHANGE, format!("this change to `{name}` is lost"))
        .label(statement, format!("`{name}` is not read after this"))
        .label(declared, copy)
        .help(help)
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

pub(super) fn builtin_field(name: &str, span: Span) -> Diagnostic {
    not_assignable(span)
        .help(format!("only a record's fields can be, and no record here has `{name}`"))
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
