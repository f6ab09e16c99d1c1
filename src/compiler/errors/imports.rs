//! Imports that cannot be made.

use super::IMPORT;
use crate::compiler::imports::BUNDLED;
use crate::diagnostic::{Diagnostic, Span};
use crate::syntax::ast::Name;
use crate::syntax::{self, NESTING_LIMIT};
use crate::text::{closest, listed};

pub fn unknown_module(Name { text, span }: &Name) -> Diagnostic {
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

pub fn import_cycle(files: Vec<&str>, span: Span) -> Diagnostic {
    Diagnostic::error(
        IMPORT,
        format!("imports go in a circle: {} → {}", files.join(" → "), files[0]),
    )
    .label(span, "this closes it")
    .help("move what they share into a file that imports neither")
}

pub fn imports_too_deep(span: Span) -> Diagnostic {
    Diagnostic::error(
        syntax::errors::NESTING,
        format!("imports nest more than {NESTING_LIMIT} deep"),
    )
    .label(span, "one too many")
    .help("import the files side by side")
}
