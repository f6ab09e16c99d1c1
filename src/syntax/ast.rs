//! The syntax tree.
//!
//! Chains (`a + b + …`, `else if`, `a.b.c`) are flat lists, so the tree is only as deep as the source is
//! nested, and anything may walk it by recursion.

use super::Rule;
use crate::diagnostic::{Span, TextMap};

#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    pub span: Span,
}

#[derive(Debug)]
pub struct Stmt {
    pub kind: StmtKind,
    pub span: Span,
}

pub type Block = Vec<Stmt>;

#[derive(Debug)]
pub enum StmtKind {
    Let {
        pattern: Pattern,
        value: Expr,
    },
    DefinePath {
        name: Name,
        value: Expr,
    },
    /// `target = value`, or with an operator `target += value`.
    Assign {
        target: Expr,
        operator: Option<Operator>,
        value: Expr,
    },
    Expr(Expr),
    Function(Function),
    If {
        branches: Vec<(Expr, Block)>,
        otherwise: Option<Block>,
    },
    While {
        condition: Expr,
        body: Block,
    },
    For {
        pattern: Pattern,
        items: Expr,
        body: Block,
    },
    Return(Option<Expr>),
    Break,
    Continue,
    Import(Import),
    Test {
        name: Expr,
        times: Option<Expr>,
        worth: Option<Box<Expr>>,
        body: Block,
    },
    Expect {
        condition: Expr,
        message: Option<Expr>,
    },
    Bot {
        name: Name,
        title: Option<Expr>,
        body: Block,
    },
    OnVolley(Block),
    /// Any of the statements that act on a world, known by its rule in the grammar.
    Command {
        rule: Rule,
        parts: Vec<Part>,
    },
    /// A statement with a syntax error, and the names that it seems to declare.
    Broken(Vec<Name>),
}

#[derive(Debug)]
pub struct Function {
    pub name: Name,
    pub parameters: Vec<Name>,
    pub body: Block,
}

/// A function without a name. The body of `fn(a) => b` is `return b`.
#[derive(Debug)]
pub struct Closure {
    pub parameters: Vec<Name>,
    pub body: Block,
}

#[derive(Debug)]
pub enum Import {
    File(Expr),
    Bundled(Name),
}

/// A value in a command, with the role that the grammar gives it.
#[derive(Debug)]
pub struct Part {
    pub role: Rule,
    pub value: Expr,
}

#[derive(Debug)]
pub enum Pattern {
    Name(Name),
    Tuple(Vec<Pattern>, Span),
}

impl Pattern {
    pub fn names(&self) -> Vec<&Name> {
        match self {
            Pattern::Name(name) => vec![name],
            Pattern::Tuple(patterns, _) => patterns.iter().flat_map(Pattern::names).collect(),
        }
    }
}

#[derive(Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum ExprKind {
    Integer(i64),
    Boolean(bool),
    Text(String, TextMap),
    /// The stretches of text and the expressions of an interpolated string, in order.
    Interpolation(Vec<Expr>),
    Name(String),
    Tuple(Vec<Expr>),
    List(Vec<Expr>),
    Map(Vec<(Expr, Expr)>),
    /// `(x: 1, y: 2)`.
    Record(Vec<(Name, Expr)>),
    Closure(Box<Closure>),
    /// `if a { b } else if c { d } else { e }` as a value.
    If {
        branches: Vec<(Expr, Expr)>,
        otherwise: Box<Expr>,
    },
    /// A colour and a kind of piece, in either order: `white king`, `rey blanco`.
    Piece(Box<[Expr; 2]>),
    Negate(Box<Expr>),
    Not(Box<Expr>),
    /// Operators of one precedence between operands.
    Chain(Box<Expr>, Vec<(Operator, Expr)>),
    /// `a and b and …` if `all` is set, else `a or b or …`.
    Logic {
        all: bool,
        operands: Vec<Expr>,
    },
    Access(Box<Expr>, Vec<Step>),
    /// An expression whose error has been reported.
    Broken,
}

#[derive(Debug)]
pub struct Step {
    pub kind: StepKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum StepKind {
    Call(Vec<Expr>),
    Index(Expr),
    Field(Name),
    Method(Name, Vec<Expr>),
}

impl Step {
    pub fn operands(&self) -> &[Expr] {
        match &self.kind {
            StepKind::Call(arguments) | StepKind::Method(_, arguments) => arguments,
            StepKind::Index(key) => std::slice::from_ref(key),
            StepKind::Field(_) => &[],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Until,
    Through,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    NotIn,
}

impl Operator {
    const SYMBOLS: [(Operator, &str); 16] = [
        (Operator::Add, "+"),
        (Operator::Subtract, "-"),
        (Operator::Multiply, "*"),
        (Operator::Divide, "/"),
        (Operator::Remainder, "%"),
        (Operator::Power, "^"),
        (Operator::Until, ".."),
        (Operator::Through, "..="),
        (Operator::Equal, "=="),
        (Operator::NotEqual, "!="),
        (Operator::Less, "<"),
        (Operator::LessOrEqual, "<="),
        (Operator::Greater, ">"),
        (Operator::GreaterOrEqual, ">="),
        (Operator::In, "in"),
        (Operator::NotIn, "not in"),
    ];

    pub(super) fn from_symbol(symbol: &str) -> Option<Operator> {
        Operator::SYMBOLS.iter().find(|(_, known)| *known == symbol).map(|&(operator, _)| operator)
    }

    pub fn symbol(self) -> &'static str {
        Operator::SYMBOLS[self as usize].1
    }

    /// The comparison that holds where this one does not.
    pub fn negated(self) -> Operator {
        use Operator::*;
        let opposites =
            [(Equal, NotEqual), (Less, GreaterOrEqual), (Greater, LessOrEqual), (In, NotIn)];
        let mut both_ways = opposites.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
        both_ways.find(|&(one, _)| one == self).map_or(self, |(_, other)| other)
    }

    /// Whether it gives a boolean.
    pub fn is_comparison(self) -> bool {
        self as u8 >= Operator::Equal as u8
    }
}
