//! From a syntax tree to bytecode, in one pass that finds every error that needs no run.

mod access;
mod assignment;
mod binding;
mod calls;
mod command;
mod control;
mod declarations;
mod destination;
mod effects;
mod emit;
pub mod errors;
mod expression;
mod free_names;
mod functions;
mod imports;
mod liveness;
mod loops;
mod lost_change;
mod members;
mod names;
mod records;
mod scope;
mod statement;
mod vacancy;

use std::collections::BTreeSet;

use foldhash::HashMap;

pub use imports::BUNDLED;
pub use imports::bundled;
use scope::{Binding, FileScope};
pub use scope::{Kind, Reference, Referent};

use crate::diagnostic::{Diagnostic, FileId, Source, Span};
use crate::language::message;
use crate::syntax::errors::MAX_REPORTED;
use crate::vm::bytecode::{Address, FunctionId, Program};
use crate::vm::host::Host;
use crate::vm::library::Library;
use emit::FunctionState;
pub use names::{Names, NamesMark};
use records::UnknownField;

pub struct Compiled {
    pub file: FileId,
    /// The script's top level. It must not run if there are errors.
    pub entry: FunctionId,
    /// Errors and warnings, in the order of their places.
    pub diagnostics: Vec<Diagnostic>,
    /// What each name refers to, for editors.
    pub references: Vec<Reference>,
    /// The names that `option` is called with, unless one of them is computed.
    pub options: Option<BTreeSet<String>>,
}

impl Compiled {
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }
}

/// Whether a text is a whole script, or one entry of many.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// No later script sees its names.
    Script,
    /// The value of a bare expression at the top level is printed.
    Prompt,
}

/// Adds a script and its imports to a program. The host is asked only for those imports.
pub fn compile(
    source: Source,
    mode: Mode,
    program: &mut Program,
    names: &mut Names,
    host: &mut dyn Host,
) -> Compiled {
    let start = program.code.len() as Address;
    let mut compiler = Compiler {
        library: program.library,
        program,
        names,
        host,
        mode,
        diagnostics: Vec::new(),
        references: Vec::new(),
        options: Some(BTreeSet::new()),
        importing: Vec::new(),
        file: FileScope::default(),
        function: FunctionState::default(),
        locals: HashMap::default(),
        declared: Vec::new(),
        reserved: HashMap::default(),
        unknown_fields: Vec::new(),
        in_tests: Vec::new(),
    };
    let (file, entry, top) = compiler.module(source);
    compiler.report_unknown_fields();
    if !compiler.diagnostics.iter().any(Diagnostic::is_error) {
        liveness::move_last_reads(compiler.program, start, &compiler.in_tests);
    }
    let Compiler { mut diagnostics, references, options, names, .. } = compiler;
    names.extend(top);
    diagnostics.sort_by_key(Diagnostic::span);
    diagnostics.dedup();
    if diagnostics.len() > MAX_REPORTED {
        // A warning must not crowd an error out.
        diagnostics.sort_by_key(|diagnostic| !diagnostic.is_error());
        diagnostics.truncate(MAX_REPORTED);
        let note = message!(more_diagnostics, max_reported = MAX_REPORTED);
        diagnostics[MAX_REPORTED - 1].notes.push(note);
    }
    Compiled { file, entry, diagnostics, references, options }
}

struct Compiler<'r> {
    library: &'static Library,
    program: &'r mut Program,
    names: &'r mut Names,
    host: &'r mut dyn Host,
    mode: Mode,
    diagnostics: Vec<Diagnostic>,
    references: Vec<Reference>,
    options: Option<BTreeSet<String>>,
    /// The identities and the names of the files being compiled, outermost first.
    importing: Vec<(String, String)>,
    file: FileScope,
    /// The function that instructions are being added to.
    function: FunctionState,
    /// What the open blocks declare: for each name, the innermost last.
    locals: HashMap<String, Vec<Binding>>,
    /// Those names, in the order declared.
    declared: Vec<String>,
    /// The function that was set aside for the declaration or the import at each place.
    reserved: HashMap<Span, FunctionId>,
    /// The fields that no record has had so far.
    unknown_fields: Vec<UnknownField>,
    /// The addresses of the instructions in the bodies of tests, in order.
    in_tests: Vec<Address>,
}

impl Compiler<'_> {
    /// The diagnostic is only built if it may be shown, since a suggestion is costly to find.
    fn report(&mut self, build: impl FnOnce(&Self) -> Diagnostic) {
        if self.diagnostics.len() <= 2 * MAX_REPORTED {
            self.diagnostics.push(build(self));
        }
    }

    fn warn(&mut self, warning: Diagnostic) {
        if self.diagnostics.len() <= MAX_REPORTED {
            self.diagnostics.push(warning);
        }
    }
}
