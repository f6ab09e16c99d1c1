//! The formatter. It decides spaces, indents and blank lines, and keeps the author's line breaks.

mod atoms;
mod comments;
mod layout;
#[cfg(test)]
mod tests;

use crate::diagnostic::{Diagnostic, FileId};
use crate::syntax;

/// The formatted text, or else its syntax errors.
pub fn format(file: FileId, text: &str) -> Result<String, Vec<Diagnostic>> {
    let mut errors = syntax::parse(file, text).errors;
    errors.retain(Diagnostic::is_error);
    if !errors.is_empty() {
        errors.truncate(syntax::errors::MAX_REPORTED);
        return Err(errors);
    }
    Ok(comments::join(&layout::lines(&atoms::of(text))))
}
