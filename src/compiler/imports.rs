//! Files, and the modules that they import.

use super::emit::FunctionKind;
use super::scope::{FileScope, Scope};
use super::{Compiler, errors};
use crate::diagnostic::{Diagnostic, FileId, Source, Span};
use crate::language::message;
use crate::syntax::ast::{ExprKind, Import, StmtKind};
use crate::syntax::{self, NESTING_LIMIT};
use crate::vm::bytecode::{FunctionId, Op};

/// The modules inside the binary.
pub const BUNDLED: &[(&str, &str)] = &[
    ("classics", include_str!("../../scripts/bots/classics.kata")),
    ("driving", include_str!("../../scripts/exams/driving.kata")),
];

pub fn bundled(name: &str) -> Option<Source> {
    let (_, text) = BUNDLED.iter().find(|(known, _)| *known == name)?;
    Some(Source::new(format!("<{name}>"), *text))
}

impl Compiler<'_> {
    /// Compiles a whole file. It gives the function that is its top level, and all the names there.
    pub fn module(&mut self, source: Source) -> (FileId, FunctionId, Scope) {
        self.importing.push((identity(&source), source.name.clone()));
        let entry = self.new_function(source.name.clone().into());
        let file = self.program.sources.add(source);
        let source = self.program.sources[file].clone();
        let syntax::Parsed { statements, errors } = syntax::parse(file, &source.text);
        errors.into_iter().for_each(|error| self.report(|_| error));

        let (mut inherited, mut is_whole) = (Scope::default(), true);
        for statement in &statements {
            if let StmtKind::Import(import) = &statement.kind {
                match self.import(import, &source, statement.span) {
                    Ok(names) => inherited.extend(names),
                    Err(error) => {
                        self.report(|_| *error);
                        is_whole = false;
                    }
                }
            }
        }

        let errors_before = self.diagnostics.len();
        self.file = FileScope { inherited, ..FileScope::default() };
        self.declare_top_level(&statements);
        self.function_body(entry, FunctionKind::TopLevel, Span::new(file, 0..0), |this| {
            (0..this.file.registers).for_each(|_| _ = this.temporary(Span::new(file, 0..0)));
            statements.iter().for_each(|statement| this.statement(statement));
        });
        if !is_whole {
            // The names that seem unknown are most likely those of the import that failed.
            let later = self.diagnostics.split_off(errors_before);
            self.diagnostics
                .extend(later.into_iter().filter(|error| error.code != errors::UNKNOWN));
        }
        self.importing.pop();
        let FileScope { own, mut inherited, .. } = std::mem::take(&mut self.file);
        inherited.extend(own);
        (file, entry, inherited)
    }

    /// Compiles a module, unless that has been done, and gives its names.
    fn import(
        &mut self,
        import: &Import,
        from: &Source,
        statement: Span,
    ) -> Result<Scope, Box<Diagnostic>> {
        let (source, span) = match import {
            Import::Bundled(name) => {
                (bundled(&name.text).ok_or_else(|| errors::unknown_module(name))?, name.span)
            }
            Import::File(file) => {
                let ExprKind::Text(name, _) = &file.kind else {
                    return Err(
                        errors::must_be_plain(message!(not_computed.import), file.span).into()
                    );
                };
                let read = self.host.import(name, from);
                (
                    read.map_err(|fault| Diagnostic::from(fault.placed(file.span, |_| None)))?,
                    file.span,
                )
            }
        };
        let identity = identity(&source);
        if let Some(first) = self.importing.iter().position(|(known, _)| *known == identity) {
            let names = self.importing[first..].iter().map(|(_, name)| name.as_str());
            return Err(errors::import_cycle(names.collect(), span).into());
        }
        if self.importing.len() > NESTING_LIMIT {
            return Err(errors::imports_too_deep(span).into());
        }
        if !self.names.modules.contains_key(&identity) {
            let (_, entry, names) = self.module(source);
            self.names.modules.insert(identity.clone(), names);
            self.reserved.insert(statement, entry);
        }
        Ok(self.names.modules[&identity].clone())
    }

    /// Imports stand only at the top level, so the first to be compiled is also the first to be reached.
    pub fn run_import(&mut self, span: Span) {
        if !self.function.is_top_level() || !self.function.is_outermost() {
            self.report(|_| errors::not_at_top_level(message!(only_at_top_level.import), span));
        } else if let Some(&function) = self.reserved.get(&span) {
            let first = self.temporary(span).index;
            self.emit(Op::Call { function, first }, span);
        }
    }
}

fn identity(source: &Source) -> String {
    source.path.as_ref().map_or(source.name.clone(), |path| path.to_string_lossy().into_owned())
}
