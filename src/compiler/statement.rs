//! Blocks, and the way to each kind of statement.

use super::emit::{Location, TestBody, place_of};
use super::scope::Symbol;
use super::{Compiler, Mode, errors};
use crate::diagnostic::Span;
use crate::syntax::Rule;
use crate::syntax::ast::{Block, Expr, ExprKind, Name, StepKind, Stmt, StmtKind};
use crate::vm::builtin::BuiltinKind;
use crate::vm::bytecode::{Op, Operand, Reg, Target, Test};
use crate::vm::intrinsics;
use crate::vm::library::Predefined;

impl Compiler<'_> {
    pub fn block(&mut self, statements: &Block, span: Span) {
        self.scoped(span, |this| {
            this.declare_functions(statements);
            statements.iter().for_each(|statement| this.statement(statement));
        });
    }

    pub fn statement(&mut self, statement: &Stmt) {
        let (span, mark) = (statement.span, self.function.free);
        self.note_changes(statement);
        match &statement.kind {
            StmtKind::Let { pattern, value } => return self.let_statement(pattern, value, span),
            StmtKind::DefinePath { name, value } => return self.define_path(name, value, span),
            StmtKind::Assign { target, operator, value } => {
                self.assignment(target, *operator, value, span)
            }
            StmtKind::Expr(expr) => self.expression_statement(expr),
            StmtKind::Function(function) => self.function_declaration(function, span),
            StmtKind::If { branches, otherwise } => {
                self.if_statement(branches, otherwise.as_ref(), span)
            }
            StmtKind::While { condition, body } => self.while_loop(condition, body, span),
            StmtKind::For { pattern, items, body } => self.for_loop(pattern, items, body, span),
            StmtKind::Return(value) => self.return_statement(value.as_ref(), span),
            StmtKind::Break => self.leave_loop(true, span),
            StmtKind::Continue => self.leave_loop(false, span),
            StmtKind::Import(_) => self.run_import(span),
            StmtKind::Test { name, times, worth, body } => {
                self.test(name, [times.as_ref(), worth.as_deref()], body, span)
            }
            StmtKind::Expect { condition, message } => self.expect(condition, message.as_ref()),
            StmtKind::Bot { name, body, .. } => self.bot(name, body, span),
            StmtKind::OnVolley(body) => self.on_volley(body, span),
            StmtKind::Command { rule, parts } => self.command(*rule, parts, span),
            StmtKind::Broken(names) => {
                let unknown: Vec<&Name> =
                    names.iter().filter(|name| !self.knows(&name.text)).collect();
                unknown.into_iter().for_each(|name| self.declare(name, Symbol::Broken));
            }
        }
        self.function.free = mark;
    }

    fn define_path(&mut self, name: &Name, value: &Expr, span: Span) {
        let mark = self.function.free;
        let path = self.library.constructor(Rule::define_path);
        let location = match self.evaluate(value, None) {
            Location::Constant(constant) => self.checked(
                constant,
                |constant| path(std::slice::from_ref(constant)).map(Some),
                value,
            ),
            location => {
                let argument = self.argument(Rule::item, location, place_of(value));
                self.call_site((Target::Constructor(path), vec![argument]), mark, None, span)
            }
        };
        let from = self.settle(location, mark, span);
        self.bind_name(name, from, span);
        if self.function.is_outermost() {
            self.function.free = mark;
        }
    }

    fn expression_statement(&mut self, expr: &Expr) {
        let (mark, errors_before) = (self.function.free, self.diagnostics.len());
        let location = self.evaluate(expr, None);
        let at_prompt = self.mode == Mode::Prompt && self.importing.len() == 1;
        // So `if a { 1 } else { 2 }` shows a value there too.
        let shows = self.function.is_outermost()
            || self.has_no_effect(expr) && self.function.repeats.is_empty();
        if at_prompt && self.function.is_top_level() && shows {
            let echo =
                if self.has_no_effect(expr) { intrinsics::echo } else { intrinsics::echo_result };
            let argument = self.argument(Rule::item, location, place_of(expr));
            self.call_site((Target::Intrinsic(echo), vec![argument]), mark, None, expr.span);
            return;
        }
        if self.has_no_effect(expr) && self.diagnostics.len() == errors_before {
            self.warn(errors::unused(expr, &self.program.sources[expr.span.file].text));
        }
        // `push` gives `empty`, so nothing is left to release.
        let pushes = matches!(last_method(expr), Some("push"));
        if let (Location::At(Operand::Register(Reg { index, is_temporary: true })), false) =
            (location, pushes)
        {
            self.emit(Op::Release { first: index, count: 1 }, expr.span);
        }
    }

    /// Whether an expression is good for nothing but its value.
    fn has_no_effect(&self, expr: &Expr) -> bool {
        let ExprKind::Access(base, steps) = &expr.kind else { return true };
        match (&base.kind, &steps[..]) {
            (ExprKind::Name(name), [only]) if matches!(only.kind, StepKind::Call(_)) => {
                let only_reads =
                    |known: &Predefined| matches!(known.builtin().kind, BuiltinKind::Pure(_));
                self.is_predefined(name) && self.library.names.get(name).is_some_and(only_reads)
            }
            // A method that no type has is a function in a record's field.
            (_, [.., last]) => match &last.kind {
                StepKind::Call(_) => false,
                StepKind::Method(name, _) => self
                    .library
                    .member(&name.text, true)
                    .is_some_and(|method| !method.changes_variable()),
                _ => true,
            },
            (_, []) => true,
        }
    }

    fn test(&mut self, name: &Expr, [times, worth]: [Option<&Expr>; 2], body: &Block, span: Span) {
        if self.function.test.is_some() {
            self.report(|_| errors::nested_test(name.span));
        }
        let is_imported = self.importing.len() > 1 && self.function.is_top_level();
        let skip = is_imported.then(|| self.jump(span));
        let expressions: Vec<&Expr> = [name].into_iter().chain(times).chain(worth).collect();
        let locations = self.evaluate_all(&expressions);
        let mut settings = self.arguments(locations, &expressions);
        let worth = worth.and_then(|_| settings.pop());
        let (name, times) = (settings.remove(0), settings.pop());
        let (id, heading) = (self.program.tests.len(), name.place.span);
        self.program.tests.push(Test {
            name,
            times,
            worth,
            first: self.function.free,
            variables: Vec::new(),
        });
        let start = self.emit(Op::Test { test: id as u32, target: 0 }, heading);

        let outer_test = self.function.test.replace(TestBody::default());
        let outer_loops = std::mem::take(&mut self.function.loops);
        self.function.repeats.push(span.range().start);
        self.block(body, span);
        self.function.repeats.pop();
        self.emit(Op::EndCase, span);
        self.function.loops = outer_loops;
        let finished = std::mem::replace(&mut self.function.test, outer_test);
        self.program.tests[id].variables = finished.unwrap_or_default().variables;
        self.patch_here([start].into_iter().chain(skip));
    }
}

fn last_method(expr: &Expr) -> Option<&str> {
    let ExprKind::Access(_, steps) = &expr.kind else { return None };
    if let StepKind::Method(name, _) = &steps.last()?.kind { Some(&name.text) } else { None }
}
