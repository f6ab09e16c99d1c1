//! Warns where a parameter or a loop's variable is changed and never read again. Both are copies, so
//! `fn add(xs) { xs.push(3) }` does nothing, and nor does `for ball in balls { ball.x += 1 }`.

use foldhash::{HashMap, HashSet};

use super::effects::Effects;
use super::scope::{Binding, Referent, Role, Symbol};
use super::{Compiler, errors};
use crate::diagnostic::Span;
use crate::syntax::ast::{Expr, ExprKind, Stmt, StmtKind};

pub struct CopyChange {
    declared: Span,
    role: Role,
    /// Where the variable is named as what is changed.
    name: Span,
    statement: Span,
    /// A read from this byte on may come after the change: the start of the outermost loop that
    /// repeats it within the variable's scope, or else the statement's end.
    later: usize,
}

impl Compiler<'_> {
    /// Records the copies that a statement changes, unless it also takes a value from them.
    pub fn note_changes(&mut self, statement: &Stmt) {
        match &statement.kind {
            StmtKind::Assign { target, .. } => self.note_change(target, statement.span),
            StmtKind::Expr(call @ Expr { kind: ExprKind::Access(_, steps), .. })
                if steps.last().is_some_and(|last| self.step_effects(last) == Effects::Changes) =>
            {
                self.note_change(call, statement.span);
            }
            _ => {}
        }
    }

    fn note_change(&mut self, target: &Expr, statement: Span) {
        if let ExprKind::Tuple(targets) = &target.kind {
            return targets.iter().for_each(|target| self.note_change(target, statement));
        }
        if let Some((text, name)) = target.root()
            && let Some(&Binding {
                symbol: Symbol::Local { role: role @ (Role::Parameter | Role::Item), depth, .. },
                declared,
            }) = self.binding(text)
            && depth == self.function.depth
        {
            let mut within = self
                .function
                .repeats
                .iter()
                .copied()
                .filter(|&start| start > declared.range().start);
            // Each turn of its own loop gives a `for`'s variable a new value.
            let later =
                within.nth(usize::from(role == Role::Item)).unwrap_or(statement.range().end);
            self.function.changes.push(CopyChange { declared, role, name, statement, later });
        }
    }

    /// Looks at the function that has just been compiled, whose references begin at that position.
    pub fn warn_of_lost_changes(&mut self, first_reference: usize) {
        let changes = std::mem::take(&mut self.function.changes);
        if changes.is_empty() {
            return;
        }
        let written: HashSet<Span> = changes.iter().map(|change| change.name).collect();
        let mut last_reads: HashMap<Span, usize> = HashMap::default();
        for reference in &self.references[first_reference..] {
            if let Referent::Declared(declared, _) = reference.referent
                && !written.contains(&reference.span)
            {
                let last = last_reads.entry(declared).or_default();
                *last = reference.span.range().start.max(*last);
            }
        }
        // Each variable gets one warning at most, for its first change that is lost.
        for CopyChange { declared, role, statement, later, .. } in changes {
            if last_reads.get(&declared).is_some_and(|&last| last < later) {
                last_reads.remove(&declared);
                self.warn(errors::lost_change(
                    role,
                    self.program.sources.text(declared),
                    statement,
                    declared,
                ));
            }
        }
    }
}
