//! Builds expressions, and gives operators their precedence.

use std::iter::Peekable;

use foldhash::HashMap;

use super::ast::*;
use super::builder::{Builder, Children, Pair, children, parts, required};
use super::{Rule, errors, grammar};
use crate::diagnostic::Span;

/// From loose to tight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Or,
    And,
    Not,
    Comparison,
    Range,
    Sum,
    Product,
    Negation,
    Power,
}

fn operator(pair: &Pair) -> Option<Operator> {
    match pair.as_rule() {
        Rule::not_in => Some(Operator::NotIn),
        _ => Operator::from_symbol(pair.as_str()),
    }
}

fn level(infix: &Pair) -> Level {
    match operator(infix) {
        None if infix.as_rule() == Rule::AND => Level::And,
        None => Level::Or,
        Some(Operator::Add | Operator::Subtract) => Level::Sum,
        Some(Operator::Multiply | Operator::Divide | Operator::Remainder) => Level::Product,
        Some(Operator::Power) => Level::Power,
        Some(Operator::Until | Operator::Through) => Level::Range,
        Some(_) => Level::Comparison,
    }
}

type Tokens<'a> = Peekable<Children<'a>>;

impl Builder<'_> {
    pub fn expression(&mut self, pair: Pair) -> Expr {
        let rule = pair.as_rule();
        let span = match rule {
            Rule::expression | Rule::enclosed => {
                return self.operators_above(None, &mut children(pair).peekable());
            }
            Rule::term | Rule::subject => return self.term(pair),
            _ => self.span(&pair),
        };
        let kind = match rule {
            Rule::integer => self.integer(&pair, span),
            Rule::TRUE | Rule::FALSE => ExprKind::Boolean(rule == Rule::TRUE),
            Rule::string => self.string(required(&mut pair.into_inner())),
            Rule::piece_name | Rule::piece_pair => {
                let words = &mut pair.into_inner();
                ExprKind::Piece(Box::new([(); 2].map(|()| self.expression(required(words)))))
            }
            Rule::group
            | Rule::list
            | Rule::record
            | Rule::if_value
            | Rule::closure
            | Rule::enclosed_closure => {
                let build = |this: &mut Self| match rule {
                    Rule::group => this.group(pair),
                    Rule::list => this.list(pair),
                    Rule::record => this.record(pair),
                    Rule::if_value => this.if_value(pair),
                    _ => this.closure(pair),
                };
                self.nested(span.range().start, build).unwrap_or(ExprKind::Broken)
            }
            _ => ExprKind::Name(self.name(&pair).text),
        };
        Expr { kind, span }
    }

    /// Takes operands, and the operators between them that bind tighter than `floor`.
    fn operators_above(&mut self, floor: Option<Level>, tokens: &mut Tokens) -> Expr {
        let mut left = self.operand(tokens);
        while let Some(current) = tokens.peek().map(level).filter(|&next| Some(next) > floor) {
            let mut rest = Vec::new();
            while let Some(infix) = tokens.next_if(|infix| level(infix) == current) {
                if !rest.is_empty() && matches!(current, Level::Comparison | Level::Range) {
                    self.report(errors::chained(self.span(&infix), current == Level::Range));
                }
                rest.push((operator(&infix), self.operators_above(Some(current), tokens)));
            }
            let span = rest.last().map_or(left.span, |(_, last)| left.span.to(last.span));
            let kind = match current {
                Level::And | Level::Or => ExprKind::Logic {
                    all: current == Level::And,
                    operands: [left].into_iter().chain(rest.into_iter().map(|(_, e)| e)).collect(),
                },
                Level::Comparison | Level::Range if rest.len() > 1 => ExprKind::Broken,
                _ => {
                    let rest = rest.into_iter().filter_map(|(operator, e)| Some((operator?, e)));
                    ExprKind::Chain(Box::new(left), rest.collect())
                }
            };
            left = Expr { kind, span };
        }
        left
    }

    fn operand(&mut self, tokens: &mut Tokens) -> Expr {
        let first = required(tokens);
        let (floor, wrap): (_, fn(_) -> _) = match first.as_rule() {
            Rule::MINUS => (Level::Negation, ExprKind::Negate),
            Rule::NOT => (Level::Not, ExprKind::Not),
            _ => return self.expression(first),
        };
        let start = self.span(&first);
        match self.nested(start.range().start, |this| this.operators_above(Some(floor), tokens)) {
            Some(operand) => Expr { span: start.to(operand.span), kind: wrap(Box::new(operand)) },
            None => {
                tokens.for_each(drop);
                Expr { kind: ExprKind::Broken, span: start }
            }
        }
    }

    fn term(&mut self, pair: Pair) -> Expr {
        let inner = &mut pair.into_inner().peekable();
        let base = self.expression(required(inner));
        let mut steps = Vec::new();
        while let Some(postfix) = inner.next() {
            let mut span = self.span(&postfix);
            let kind = match postfix.as_rule() {
                Rule::arguments => StepKind::Call(self.enclosed(postfix)),
                Rule::index => {
                    let key = self.enclosed(postfix).pop();
                    StepKind::Index(key.unwrap_or(Expr { kind: ExprKind::Broken, span }))
                }
                _ => {
                    let name = self.name(&required(&mut postfix.into_inner()));
                    match inner.next_if(|next| next.as_rule() == Rule::arguments) {
                        Some(arguments) => {
                            span = span.to(self.span(&arguments));
                            StepKind::Method(name, self.enclosed(arguments))
                        }
                        None => StepKind::Field(name),
                    }
                }
            };
            steps.push(Step { kind, span });
        }
        match steps.last() {
            Some(last) => Expr {
                span: base.span.to(last.span),
                kind: ExprKind::Access(Box::new(base), steps),
            },
            None => base,
        }
    }

    fn enclosed(&mut self, brackets: Pair) -> Vec<Expr> {
        let start = self.range(&brackets).start;
        let items = |this: &mut Self| parts(brackets).map(|item| this.expression(item)).collect();
        self.nested(start, items).unwrap_or_default()
    }

    fn group(&mut self, pair: Pair) -> ExprKind {
        let has_comma = pair.clone().into_inner().any(|part| part.as_rule() == Rule::COMMA);
        let mut items = parts(pair).map(|item| self.expression(item));
        match has_comma {
            true => ExprKind::Tuple(items.collect()),
            false => items.next().map_or(ExprKind::Broken, |only| only.kind),
        }
    }

    fn record(&mut self, pair: Pair) -> ExprKind {
        let inner = &mut parts(pair);
        let (mut fields, mut seen) = (Vec::new(), HashMap::default());
        while let Some(name) = inner.next() {
            let name = self.name(&name);
            if let Some(first) = seen.insert(name.text.clone(), name.span) {
                self.report(errors::field_twice(&name, first));
            }
            fields.push((name, self.expression(required(inner))));
        }
        ExprKind::Record(fields)
    }

    fn if_value(&mut self, pair: Pair) -> ExprKind {
        let inner = &mut parts(pair).peekable();
        let branch = |this: &mut Self, pair| this.expression(required(&mut parts(pair)));
        let mut branches = Vec::new();
        while let Some(condition) = inner.next_if(|part| part.as_rule() != Rule::branch) {
            branches.push((self.expression(condition), branch(self, required(inner))));
        }
        ExprKind::If { branches, otherwise: Box::new(branch(self, required(inner))) }
    }

    fn closure(&mut self, pair: Pair) -> ExprKind {
        let inner = &mut parts(pair);
        let parameters = parts(required(inner)).map(|name| self.name(&name)).collect();
        let body = match required(inner) {
            block if block.as_rule() == Rule::closure_block => self.closure_block(&block),
            result => {
                let result = self.expression(result);
                vec![Stmt { span: result.span, kind: StmtKind::Return(Some(result)) }]
            }
        };
        ExprKind::Closure(Box::new(Closure { parameters, body }))
    }

    fn closure_block(&mut self, skipped: &Pair) -> Block {
        let start = self.range(skipped).start;
        let Some(block) = grammar::block(skipped.as_str()) else {
            self.report(errors::too_deep(self.file, start..start + 1));
            return Vec::new();
        };
        let outer = std::mem::replace(&mut self.origin, start);
        let statements = self.statements(block);
        self.origin = outer;
        statements
    }

    fn list(&mut self, pair: Pair) -> ExprKind {
        let (mut items, mut entries) = (Vec::new(), Vec::new());
        let mut is_map = false;
        let inner = &mut children(pair).peekable();
        while let Some(part) = inner.next() {
            match part.as_rule() {
                Rule::COLON => is_map = true,
                Rule::enclosed => {
                    let item = self.expression(part);
                    match inner.next_if(|next| next.as_rule() == Rule::COLON) {
                        Some(_) => entries.push((item, self.expression(required(inner)))),
                        None => items.push(item),
                    }
                }
                _ => {}
            }
        }
        match (items.first(), entries.first()) {
            (Some(item), Some((key, value))) => {
                self.report(errors::half_a_map(item.span, key.span.to(value.span)));
                ExprKind::Broken
            }
            (_, None) if !is_map => ExprKind::List(items),
            _ => ExprKind::Map(entries),
        }
    }

    fn integer(&mut self, pair: &Pair, span: Span) -> ExprKind {
        pair.as_str().replace('_', "").parse().map(ExprKind::Integer).unwrap_or_else(|_| {
            self.report(errors::huge_number(span));
            ExprKind::Broken
        })
    }
}
