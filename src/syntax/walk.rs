//! The parts of statements and expressions, for those who look through a tree.

use super::ast::*;
use crate::diagnostic::Span;

impl Stmt {
    /// The blocks that stand directly in this statement.
    pub fn blocks(&self) -> Vec<&Block> {
        match &self.kind {
            StmtKind::If { branches, otherwise } => {
                branches.iter().map(|(_, body)| body).chain(otherwise).collect()
            }
            StmtKind::Function(Function { body, .. })
            | StmtKind::While { body, .. }
            | StmtKind::For { body, .. }
            | StmtKind::Test { body, .. }
            | StmtKind::Bot { body, .. }
            | StmtKind::OnVolley(body) => vec![body],
            _ => Vec::new(),
        }
    }

    /// The variables that it declares for the rest of its block.
    pub fn variables(&self) -> Vec<&Name> {
        match &self.kind {
            StmtKind::Let { pattern, .. } => pattern.names(),
            StmtKind::DefinePath { name, .. } => vec![name],
            _ => Vec::new(),
        }
    }

    /// Visits the expressions that stand directly in this statement, outside its blocks.
    pub fn for_each_expression<'a>(&'a self, visit: &mut dyn FnMut(&'a Expr)) {
        match &self.kind {
            StmtKind::Let { value, .. }
            | StmtKind::DefinePath { value, .. }
            | StmtKind::Expr(value)
            | StmtKind::While { condition: value, .. }
            | StmtKind::For { items: value, .. }
            | StmtKind::Import(Import::File(value)) => visit(value),
            StmtKind::Assign { target, value, .. } => [target, value].into_iter().for_each(visit),
            StmtKind::If { branches, .. } => branches.iter().for_each(|(test, _)| visit(test)),
            StmtKind::Return(value) | StmtKind::Bot { title: value, .. } => {
                value.iter().for_each(visit)
            }
            StmtKind::Test { name, times, worth, .. } => {
                [name].into_iter().chain(times).chain(worth.as_deref()).for_each(visit);
            }
            StmtKind::Expect { condition, message } => {
                [condition].into_iter().chain(message).for_each(visit)
            }
            StmtKind::Command { parts, .. } => parts.iter().for_each(|part| visit(&part.value)),
            StmtKind::Function(_)
            | StmtKind::Break
            | StmtKind::Continue
            | StmtKind::Import(Import::Bundled(_))
            | StmtKind::OnVolley(_)
            | StmtKind::Broken(_) => {}
        }
    }

    /// The outermost closures in this statement's own expressions, with their places.
    pub fn closures(&self) -> Vec<(&Closure, Span)> {
        fn gather<'a>(expr: &'a Expr, found: &mut Vec<(&'a Closure, Span)>) {
            match &expr.kind {
                ExprKind::Closure(closure) => found.push((closure, expr.span)),
                _ => expr.for_each_operand(&mut |operand| gather(operand, found)),
            }
        }
        let mut found = Vec::new();
        self.for_each_expression(&mut |expr| gather(expr, &mut found));
        found
    }

    fn contains(&self, test: &impl Fn(&Expr) -> bool) -> bool {
        let mut found = false;
        self.for_each_expression(&mut |expr| found = found || expr.contains(test));
        found || self.blocks().into_iter().flatten().any(|inner| inner.contains(test))
    }
}

impl Expr {
    /// Visits the expressions that stand directly in this one. A closure has none.
    pub fn for_each_operand<'a>(&'a self, visit: &mut dyn FnMut(&'a Expr)) {
        match &self.kind {
            ExprKind::Interpolation(items)
            | ExprKind::Tuple(items)
            | ExprKind::List(items)
            | ExprKind::Logic { operands: items, .. } => items.iter().for_each(visit),
            ExprKind::Map(entries) => entries.iter().flat_map(|(k, v)| [k, v]).for_each(visit),
            ExprKind::Record(fields) => fields.iter().for_each(|(_, value)| visit(value)),
            ExprKind::If { branches, otherwise } => {
                branches
                    .iter()
                    .flat_map(|(test, value)| [test, value])
                    .chain([&**otherwise])
                    .for_each(visit);
            }
            ExprKind::Piece(words) => words.iter().for_each(visit),
            ExprKind::Negate(operand) | ExprKind::Not(operand) => visit(operand),
            ExprKind::Chain(first, rest) => {
                visit(first);
                rest.iter().for_each(|(_, operand)| visit(operand));
            }
            ExprKind::Access(base, steps) => {
                visit(base);
                steps.iter().flat_map(Step::operands).for_each(visit);
            }
            ExprKind::Integer(_)
            | ExprKind::Boolean(_)
            | ExprKind::Text(..)
            | ExprKind::Name(_)
            | ExprKind::Closure(_)
            | ExprKind::Broken => {}
        }
    }

    /// Whether this expression or any inside it passes a test, even in the body of a closure.
    pub fn contains(&self, test: &impl Fn(&Expr) -> bool) -> bool {
        let mut found = test(self);
        match &self.kind {
            ExprKind::Closure(closure) => {
                found || closure.body.iter().any(|line| line.contains(test))
            }
            _ => {
                self.for_each_operand(&mut |operand| found = found || operand.contains(test));
                found
            }
        }
    }

    pub fn is_name(&self, name: &str) -> bool {
        matches!(&self.kind, ExprKind::Name(own) if own == name)
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.contains(&|expr| expr.is_name(name))
    }

    /// The variable of `rows` or of `rows[y].x`, and where it is written.
    pub fn root(&self) -> Option<(&str, Span)> {
        match &self.kind {
            ExprKind::Name(name) => Some((name, self.span)),
            ExprKind::Access(base, _) => base.root(),
            _ => None,
        }
    }
}
