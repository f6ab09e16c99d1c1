//! The state and the helpers for turning pest's pairs into a syntax tree.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::ast::Name;
use super::{NESTING_LIMIT, Rule, errors};
use crate::diagnostic::{Diagnostic, FileId, Span};

pub type Pair<'a> = pest::iterators::Pair<'a, Rule>;

pub struct Builder<'a> {
    pub file: FileId,
    pub text: &'a str,
    /// Where in the text the pairs at hand count from.
    pub origin: usize,
    pub errors: Vec<Diagnostic>,
    depth: usize,
}

impl<'a> Builder<'a> {
    pub fn new(file: FileId, text: &'a str) -> Self {
        Builder { file, text, origin: 0, errors: Vec::new(), depth: 0 }
    }

    /// The bytes of the text that a pair has matched.
    pub fn range(&self, pair: &Pair) -> Range<usize> {
        self.origin + pair.as_span().start()..self.origin + pair.as_span().end()
    }

    pub fn span_of(&self, range: Range<usize>) -> Span {
        Span::new(self.file, range)
    }

    /// A pair's place, without the spaces that pest leaves at the end of some.
    pub fn span(&self, pair: &Pair) -> Span {
        let start = self.range(pair).start;
        self.span_of(start..start + pair.as_str().trim_ascii_end().len())
    }

    pub fn name(&self, pair: &Pair) -> Name {
        let text = pair.as_str();
        // An accent may be typed as one character or as two.
        let text = if text.is_ascii() { text.to_owned() } else { text.nfc().collect() };
        Name { text, span: self.span(pair) }
    }

    pub fn report(&mut self, error: Diagnostic) {
        if !self.has_enough_errors() {
            self.errors.push(error);
        }
    }

    pub fn has_enough_errors(&self) -> bool {
        self.errors.len() > errors::MAX_REPORTED
    }

    /// Builds something one level deeper, unless that is too deep.
    pub fn nested<T>(&mut self, at: usize, build: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if self.depth == NESTING_LIMIT {
            self.report(errors::too_deep(self.file, at..at + 1));
            return None;
        }
        self.depth += 1;
        let built = build(self);
        self.depth -= 1;
        Some(built)
    }
}

/// A pair's children without the comments between them.
pub fn children(pair: Pair<'_>) -> Children<'_> {
    pair.into_inner().filter(|child| child.as_rule() != Rule::remark)
}

pub type Children<'a> = std::iter::Filter<pest::iterators::Pairs<'a, Rule>, fn(&Pair) -> bool>;

/// A pair's children without the keywords and the punctuation, which have none of their own.
pub fn parts<'a>(pair: Pair<'a>) -> impl Iterator<Item = Pair<'a>> {
    pair.into_inner().filter(|part| {
        matches!(
            part.as_rule(),
            Rule::name | Rule::new_name | Rule::field_name | Rule::closure_block
        ) || part.clone().into_inner().next().is_some()
    })
}

/// The next of the parts, where the grammar guarantees one.
pub fn required<'a>(parts: &mut impl Iterator<Item = Pair<'a>>) -> Pair<'a> {
    parts.next().expect("the grammar requires this part")
}
