//! Imports that cannot be made.

use super::IMPORT;
use crate::compiler::imports::BUNDLED;
use crate::diagnostic::{Diagnostic, Span};
use crate::language::{Message, message};
use crate::syntax::ast::Name;
use crate::syntax::{self, NESTING_LIMIT};
use crate::text::closest;

pub fn unknown_module(Name { text, span }: &Name) -> Diagnostic {
    let names = || BUNDLED.iter().map(|(name, _)| *name);
    let error = Diagnostic::error(IMPORT, message!(unknown_module, text)).label(*span, "");
    match closest(text, names()) {
        Some(near) => error.did_you_mean(near),
        None => error.help(message!(unknown_module.help, modules = Message::all_of(names()), text)),
    }
}

pub fn import_cycle(files: Vec<&str>, span: Span) -> Diagnostic {
    Diagnostic::error(IMPORT, message!(import_cycle, files = files.join(" → "), first = files[0]))
        .label(span, message!(import_cycle.label))
        .help(message!(import_cycle.help))
}

pub fn imports_too_deep(span: Span) -> Diagnostic {
    Diagnostic::error(
        syntax::errors::NESTING,
        message!(imports_too_deep, nesting_limit = NESTING_LIMIT),
    )
    .label(span, message!(imports_too_deep.label))
    .help(message!(imports_too_deep.help))
}
