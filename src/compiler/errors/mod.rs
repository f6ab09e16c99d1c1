//! The wording of the errors that are found between parsing and running.

mod imports;
mod spanish;
mod unknown;

pub(super) use imports::{import_cycle, imports_too_deep, unknown_module};
pub(super) use spanish::Translation;
pub(super) use unknown::{
    foreign_member, undeclared, unknown_in_role, unknown_member, unknown_name,
};

use super::emit::MAX_REGISTERS;
use super::scope::{Role, Symbol};
use crate::diagnostic::{Diagnostic, Span, codes};
use crate::language::{Message, message};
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
    Diagnostic::error(REACH, message!(used_above_let, name))
        .label(span, message!(used_above_let.label))
        .label(declared, message!(declared_here))
        .help(message!(used_above_let.help))
}

pub(super) fn captured(name: &str, span: Span, declared: Span) -> Diagnostic {
    Diagnostic::error(REACH, message!(out_of_sight, name))
        .label(span, message!(out_of_sight.label))
        .label(declared, message!(out_of_sight.declared))
        .help(message!(out_of_sight.help))
}

pub(super) fn changed_copy(name: &str, span: Span, declared: Option<Span>) -> Diagnostic {
    Diagnostic::error(ASSIGNMENT, message!(changed_copy, name))
        .label(span, message!(changed_copy.label))
        .label(declared.unwrap_or(span), message!(changed_copy.declared))
        .help(message!(changed_copy.help, name))
}

pub(super) fn lost_change(role: Role, name: &str, statement: Span, declared: Span) -> Diagnostic {
    let (copy, help) = match role {
        Role::Item => (message!(lost_change.item), message!(lost_change.item_help)),
        _ => (message!(lost_change.parameter), message!(lost_change.parameter_help, name)),
    };
    Diagnostic::warning(LOST_CHANGE, message!(lost_change, name))
        .label(statement, message!(lost_change.label, name))
        .label(declared, copy)
        .help(help)
}

pub(super) fn declared_twice(name: &Name, first: Span) -> Diagnostic {
    Diagnostic::error(TWICE, message!(declared_twice, name = name.text))
        .label(name.span, message!(again_here))
        .label(first, message!(first_here))
        .help(message!(declared_twice.help))
}

pub(super) fn name_in_use(name: &str, span: Span, declared: Option<Span>) -> Diagnostic {
    Diagnostic::error(TWICE, message!(name_in_use, name))
        .label(span, message!(name_in_use.label))
        .label(declared.unwrap_or(span), message!(declared_here))
        .help(message!(name_in_use.help))
}

pub(super) fn statement_as_function(name: &Name) -> Diagnostic {
    Diagnostic::error(TWICE, message!(statement_as_function, name = name.text))
        .label(name.span, "")
        .help(message!(statement_as_function.help))
}

pub(super) fn wrong_argument_count(
    name: &str,
    wanted: &Message,
    given: usize,
    form: &str,
    span: Span,
) -> Diagnostic {
    Diagnostic::error(ARGUMENTS, message!(argument_count, name, wanted))
        .label(span, message!(argument_count.label, given))
        .help(message!(call_it_as, form))
}

pub(super) fn not_assignable(span: Span) -> Diagnostic {
    Diagnostic::error(ASSIGNMENT, message!(not_assignable))
        .label(span, "")
        .help(message!(not_assignable.help))
}

pub(super) fn builtin_field(name: &str, span: Span) -> Diagnostic {
    not_assignable(span).help(message!(not_assignable.field, name))
}

pub(super) fn not_a_variable(
    name: &str,
    span: Span,
    symbol: &Symbol,
    declared: Option<Span>,
) -> Diagnostic {
    let error = Diagnostic::error(ASSIGNMENT, message!(not_a_variable, name))
        .label(span, message!(not_a_variable.label));
    let error =
        declared.into_iter().fold(error, |error, span| error.label(span, message!(declared_here)));
    match symbol {
        Symbol::Entity(_) | Symbol::Predefined(Predefined::World(..)) => {}
        Symbol::Predefined(Predefined::Builtin(signature)) if signature.arity.is_none() => {}
        _ => return error.help(message!(not_a_variable.help, name)),
    }
    error.help(message!(not_a_variable.world))
}

pub(super) fn no_variable(method: &str, span: Span) -> Diagnostic {
    Diagnostic::error(ASSIGNMENT, message!(mutator_without_variable, method))
        .label(span, "")
        .help(message!(mutator_without_variable.help))
}

pub(super) fn outside_a_loop(word: &str, in_test: bool, span: Span) -> Diagnostic {
    let help =
        if in_test { message!(outside_a_loop.in_test) } else { message!(outside_a_loop.help) };
    Diagnostic::error(MISPLACED, message!(outside_a_loop, word)).label(span, "").help(help)
}

pub(super) fn outside_a_function(span: Span) -> Diagnostic {
    Diagnostic::error(MISPLACED, message!(outside_a_function))
        .label(span, "")
        .help(message!(outside_a_function.help))
}

pub(super) fn nested_test(span: Span) -> Diagnostic {
    Diagnostic::error(MISPLACED, message!(test_inside_test))
        .label(span, "")
        .help(message!(test_inside_test.help))
}

pub(super) fn not_at_top_level(message: Message, span: Span) -> Diagnostic {
    Diagnostic::error(MISPLACED, message).label(span, "").help(message!(only_at_top_level.help))
}

pub(super) fn no_volley(bot: &Name) -> Diagnostic {
    Diagnostic::error(MISPLACED, message!(no_volley, name = bot.text))
        .label(bot.span, "")
        .help(message!(no_volley.help))
}

pub(super) fn stray_volley(span: Span) -> Diagnostic {
    Diagnostic::error(MISPLACED, message!(stray_volley))
        .label(span, "")
        .help(message!(stray_volley.help))
}

pub(super) fn must_be_plain(message: Message, span: Span) -> Diagnostic {
    Diagnostic::error(MISPLACED, message).label(span, "").help(message!(not_computed.help))
}

pub(super) fn too_many_registers(span: Span) -> Diagnostic {
    Diagnostic::error(REGISTERS, message!(too_many_registers, max_registers = MAX_REGISTERS))
        .label(span, message!(too_many_registers.label))
        .help(message!(too_many_registers.help))
}

pub(super) fn unused(expr: &Expr, script: &str) -> Diagnostic {
    let follows_arrow = |right: &Expr| {
        let (before, after) = script.split_at(right.span.range().start);
        before.ends_with('<') && after.starts_with('-')
    };
    let help = match &expr.kind {
        ExprKind::Chain(_, rest) if follows_arrow(&rest[0].1) => message!(unused_value.arrow),
        ExprKind::Chain(_, rest) if rest[0].0 == Operator::Equal => {
            message!(unused_value.comparison)
        }
        ExprKind::Access(_, steps)
            if let Some(StepKind::Method(name, _)) = steps.last().map(|step| &step.kind) =>
        {
            message!(unused_value.method, name = name.text)
        }
        _ => message!(unused_value.help),
    };
    Diagnostic::warning(UNUSED, message!(unused_value)).label(expr.span, "").help(help)
}

pub(super) fn print_as_call(tuple: Span) -> Diagnostic {
    Diagnostic::warning(syntax::errors::FOREIGN_SYNTAX, message!(print_as_call))
        .label(tuple, "")
        .help(message!(print_as_call.help))
}
