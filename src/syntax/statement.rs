//! Builds statements.

use std::ops::Range;

use super::ast::*;
use super::builder::{Builder, Pair, children, parts, required};
use super::scan::{Kind, Scanner};
use super::{Rule, errors, parse_error};
use crate::diagnostic::TextMap;

impl Builder<'_> {
    pub fn statements(&mut self, container: Pair) -> Block {
        let lines = self.lines(container, Rule::lone_statement);
        let build = |line| match line {
            Line::Valid(pair) => self.statement(pair),
            Line::Invalid(range) => {
                let declared = self.names_declared_in(range.clone());
                Stmt { kind: StmtKind::Broken(declared), span: self.span_of(range) }
            }
        };
        lines.into_iter().map(build).collect()
    }

    /// Sorts what stands between braces into valid and invalid lines, and reports the invalid ones.
    fn lines<'p>(&mut self, container: Pair<'p>, line_rule: Rule) -> Vec<Line<'p>> {
        let mut lines = Vec::new();
        let mut unclosed = None;
        for pair in children(container) {
            let Range { start, end } = self.range(&pair);
            match pair.as_rule() {
                Rule::OPEN_BRACE => unclosed = Some(start),
                Rule::CLOSE_BRACE => unclosed = None,
                Rule::stray_brace => self.report(errors::stray_closer(self.file, start, "}")),
                rule @ (Rule::junk | Rule::trailing_junk) => {
                    let start = match (rule == Rule::trailing_junk).then(|| lines.pop()).flatten() {
                        Some(Line::Valid(statement)) => self.range(&statement).start,
                        _ => start,
                    };
                    self.diagnose(line_rule, start);
                    lines.push(Line::Invalid(start..end));
                }
                _ => lines.push(Line::Valid(pair)),
            }
        }
        if let Some(brace) = unclosed {
            self.report(errors::unclosed_block(self.file, self.text, brace));
        }
        lines
    }

    fn diagnose(&mut self, line_rule: Rule, start: usize) {
        // After a bracket left open, the lines up to the error are that error's too.
        let labels = self.errors.last().into_iter().flat_map(|error| &error.labels);
        let explained = labels.map(|label| label.span.range().start).max();
        if !self.has_enough_errors() && explained.is_none_or(|last| last < start) {
            self.report(parse_error::diagnose(self.file, self.text, start, line_rule));
        }
    }

    /// Guesses what a broken statement declares, so that later uses are not errors too.
    fn names_declared_in(&self, range: Range<usize>) -> Vec<Name> {
        let words = Scanner::new(&self.text[range.clone()])
            .take_while(|token| !matches!(token.text, "=" | "{" | "\n" | "at"))
            .filter(|token| token.kind == Kind::Word)
            .skip(1);
        let name = |token: super::scan::Token| {
            let start = range.start + token.start;
            Name {
                text: token.text.to_owned(),
                span: self.span_of(start..start + token.text.len()),
            }
        };
        words.map(name).collect()
    }

    fn block(&mut self, pair: Pair) -> Block {
        self.nested(self.range(&pair).start, |this| this.statements(pair)).unwrap_or_default()
    }

    fn statement(&mut self, pair: Pair) -> Stmt {
        let (rule, span) = (pair.as_rule(), self.span(&pair));
        let inner = &mut parts(pair.clone()).peekable();
        let kind = match rule {
            Rule::let_statement => StmtKind::Let {
                pattern: self.pattern(required(inner)),
                value: self.expression(required(inner)),
            },
            Rule::define_path => StmtKind::DefinePath {
                name: self.name(&required(inner)),
                value: self.expression(required(inner)),
            },
            Rule::function => StmtKind::Function(Function {
                name: self.name(&required(inner)),
                parameters: parts(required(inner)).map(|name| self.name(&name)).collect(),
                body: self.block(required(inner)),
            }),
            Rule::if_statement => {
                let mut branches = Vec::new();
                while let Some(condition) = inner.next_if(|part| part.as_rule() != Rule::block) {
                    branches.push((self.expression(condition), self.block(required(inner))));
                }
                StmtKind::If { branches, otherwise: inner.next().map(|block| self.block(block)) }
            }
            Rule::while_loop => StmtKind::While {
                condition: self.expression(required(inner)),
                body: self.block(required(inner)),
            },
            Rule::for_loop => StmtKind::For {
                pattern: self.pattern(required(inner)),
                items: self.expression(required(inner)),
                body: self.block(required(inner)),
            },
            Rule::return_statement => StmtKind::Return(inner.next().map(|e| self.expression(e))),
            Rule::BREAK => StmtKind::Break,
            Rule::CONTINUE => StmtKind::Continue,
            Rule::import => StmtKind::Import(match required(inner) {
                name if name.as_rule() == Rule::name => Import::Bundled(self.name(&name)),
                file => Import::File(self.expression(file)),
            }),
            Rule::test => StmtKind::Test {
                name: self.expression(required(inner)),
                times: (inner.next_if(|part| part.as_rule() == Rule::expression))
                    .map(|times| self.expression(times)),
                worth: (inner.next_if(|part| part.as_rule() == Rule::worth))
                    .map(|worth| self.expression(required(&mut parts(worth))).into()),
                body: self.block(required(inner)),
            },
            Rule::expect => StmtKind::Expect {
                condition: self.expression(required(inner)),
                message: inner.next().map(|message| self.expression(message)),
            },
            Rule::bot => StmtKind::Bot {
                name: self.name(&required(inner)),
                title: inner.next_if(|p| p.as_rule() != Rule::block).map(|p| self.expression(p)),
                body: self.block(required(inner)),
            },
            Rule::on_volley => StmtKind::OnVolley(self.block(required(inner))),
            Rule::expression_statement => self.assignment_or_expression(pair),
            _ => {
                let mut parts = Vec::new();
                self.command_parts(pair, &mut parts);
                parts.shrink_to_fit();
                StmtKind::Command { rule, parts }
            }
        };
        Stmt { kind, span }
    }

    fn assignment_or_expression(&mut self, pair: Pair) -> StmtKind {
        let inner = &mut children(pair);
        let target = self.expression(required(inner));
        let Some(sign) = inner.next() else { return StmtKind::Expr(target) };
        let operator = Operator::from_symbol(sign.as_str().trim_end_matches('='));
        StmtKind::Assign { target, operator, value: self.expression(required(inner)) }
    }

    fn pattern(&mut self, pair: Pair) -> Pattern {
        if pair.as_rule() == Rule::name {
            return Pattern::Name(self.name(&pair));
        }
        let span = self.span(&pair);
        Pattern::Tuple(parts(pair).map(|part| self.pattern(part)).collect(), span)
    }

    fn command_parts(&mut self, pair: Pair, found: &mut Vec<Part>) {
        for part in parts(pair) {
            match part.as_rule() {
                Rule::piece_entry => self.command_parts(part, found),
                // Only the compiler can tell whether this word is a variable that holds a piece.
                Rule::goal => {
                    let Name { text, span } = self.name(&part);
                    let value = Expr { kind: ExprKind::Name(text), span };
                    found.push(Part { role: Rule::piece, value });
                }
                Rule::piece_list => {
                    for line in self.lines(part, Rule::lone_entry) {
                        if let Line::Valid(entry) = line {
                            self.command_parts(entry, found);
                        }
                    }
                }
                role => found.push(Part { role, value: self.role_value(part) }),
            }
        }
    }

    fn role_value(&mut self, role: Pair) -> Expr {
        if role.as_rule() == Rule::subject {
            return self.expression(role);
        }
        match parts(role.clone()).next() {
            Some(value) => self.expression(value),
            None => {
                let word = self.name(&role);
                Expr { kind: ExprKind::Text(word.text, TextMap::default()), span: word.span }
            }
        }
    }
}

enum Line<'a> {
    Valid(Pair<'a>),
    Invalid(Range<usize>),
}
