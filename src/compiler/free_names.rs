//! Finds the names that code uses and does not declare itself.
//!
//! It may report a name that turns out to be the code's own, such as a function below its call. It never
//! misses one.

use foldhash::{HashMap, HashSet};
use indexmap::IndexSet;

use crate::syntax::ast::{Block, Closure, Expr, ExprKind, Name, Stmt, StmtKind};

#[derive(Default)]
pub struct FreeNames<'a> {
    /// Those used in a function, a closure or a bot, in the order of their first use.
    pub in_functions: IndexSet<&'a str, foldhash::fast::RandomState>,
    /// Those used in a loop, outside any function.
    pub in_loops: HashSet<&'a str>,
    /// How many variables of each name are in scope, and those names in the order declared.
    bound: HashMap<&'a str, usize>,
    declared: Vec<&'a str>,
    functions: usize,
    loops: usize,
}

impl<'a> FreeNames<'a> {
    pub fn of_closure(closure: &'a Closure) -> Self {
        let mut names = FreeNames::default();
        names.function(&closure.parameters, &closure.body);
        names
    }

    /// The top level's own variables count as free.
    pub fn of_top_level(statements: &'a Block) -> Self {
        let mut names = FreeNames::default();
        statements.iter().for_each(|statement| names.statement(statement));
        names
    }

    fn function(&mut self, parameters: &'a [Name], body: &'a Block) {
        self.functions += 1;
        self.block(parameters, body);
        self.functions -= 1;
    }

    fn block(&mut self, variables: impl IntoIterator<Item = &'a Name>, statements: &'a Block) {
        let outer = self.declared.len();
        self.declare(variables);
        for statement in statements {
            self.statement(statement);
            self.declare(statement.variables());
        }
        for name in self.declared.drain(outer..) {
            self.bound.entry(name).and_modify(|count| *count -= 1);
        }
    }

    fn declare(&mut self, variables: impl IntoIterator<Item = &'a Name>) {
        for name in variables {
            *self.bound.entry(&name.text).or_default() += 1;
            self.declared.push(&name.text);
        }
    }

    fn statement(&mut self, statement: &'a Stmt) {
        let is_loop = matches!(statement.kind, StmtKind::While { .. } | StmtKind::For { .. });
        self.loops += usize::from(is_loop);
        statement.for_each_expression(&mut |expr| self.expression(expr));
        match &statement.kind {
            StmtKind::Function(function) => self.function(&function.parameters, &function.body),
            StmtKind::Bot { body, .. } | StmtKind::OnVolley(body) => self.function(&[], body),
            StmtKind::For { pattern, body, .. } => self.block(pattern.names(), body),
            _ => statement.blocks().into_iter().for_each(|block| self.block([], block)),
        }
        self.loops -= usize::from(is_loop);
    }

    fn expression(&mut self, expr: &'a Expr) {
        match &expr.kind {
            ExprKind::Name(_) if self.functions + self.loops == 0 => {}
            ExprKind::Name(name)
                if self.bound.get(name.as_str()).is_none_or(|&count| count == 0) =>
            {
                _ = if self.functions > 0 {
                    self.in_functions.insert(name)
                } else {
                    self.in_loops.insert(name)
                };
            }
            ExprKind::Closure(closure) => self.function(&closure.parameters, &closure.body),
            _ => expr.for_each_operand(&mut |operand| self.expression(operand)),
        }
    }
}
