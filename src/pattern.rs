//! Compiles the regular expressions that users write.
//!
//! `\w`, `\b` and `(?i)` know the letters of every language. `\d` and `\s` stay ASCII, so that what
//! `\d+` finds can always be read as a number.

use crate::language::{Message, ToMessage, message};
use std::convert::Infallible;
use std::ops::Range;

use regex::{Regex, RegexBuilder};
use regex_syntax::ast::{
    self, Ast, ClassPerl, ClassPerlKind, ClassSetItem, Flag, RepetitionKind, RepetitionRange,
};

/// The most characters and classes in a pattern, with counted repetitions written out. A search
/// cannot be interrupted, and takes time in proportion to this number.
pub const MAX_SIZE: usize = 2048;

/// Room for [`MAX_SIZE`] copies of the largest class.
const MAX_COMPILED_BYTES: usize = 128 << 20;

/// Why a pattern cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum PatternError {
    Syntax(Message),
    TooBig,
}

impl ToMessage for PatternError {
    fn to_message(&self) -> Message {
        match self {
            PatternError::Syntax(reason) => reason.clone(),
            PatternError::TooBig => message!(regex_too_big, parts = MAX_SIZE),
        }
    }
}

pub fn compile(pattern: &str) -> Result<Regex, PatternError> {
    let tree = parse(pattern)?;
    if size(&tree) > MAX_SIZE {
        return Err(PatternError::TooBig);
    }
    let rewriter = Rewriter { pattern, output: String::new(), copied: 0, unicode_is_off: false };
    let Ok(rewritten) = ast::visit(&tree, rewriter);
    match RegexBuilder::new(&rewritten).size_limit(MAX_COMPILED_BYTES).build() {
        Ok(regex) => Ok(regex),
        // The lines before the last one quote the rewritten pattern, which the user never saw.
        Err(regex::Error::Syntax(report)) => {
            let reason = report.rsplit("error: ").next().unwrap_or_default();
            Err(PatternError::Syntax(reason.into()))
        }
        Err(_) => Err(PatternError::TooBig),
    }
}

/// The size of a valid pattern, which its memory is proportional to once it is compiled.
pub fn size_of(pattern: &str) -> usize {
    parse(pattern).map_or(0, |tree| size(&tree))
}

fn parse(pattern: &str) -> Result<Ast, PatternError> {
    let parsed = ast::parse::Parser::new().parse(pattern);
    parsed.map_err(|error| {
        // The variant's name, without the spans that some variants hold.
        let kind = String::from_iter(
            format!("{:?}", error.kind()).chars().take_while(char::is_ascii_alphabetic),
        );
        PatternError::Syntax(message!(regex_syntax, kind, text = error.kind().to_string()))
    })
}

/// The parser's limit on nesting keeps this recursion shallow.
fn size(tree: &Ast) -> usize {
    let sum = |parts: &[Ast]| parts.iter().map(size).fold(0, usize::saturating_add);
    match tree {
        Ast::Empty(_) | Ast::Flags(_) => 0,
        Ast::Concat(concat) => sum(&concat.asts),
        Ast::Alternation(alternation) => sum(&alternation.asts).max(alternation.asts.len()),
        Ast::Group(group) => size(&group.ast).saturating_add(group.is_capturing().into()),
        Ast::Repetition(repetition) => {
            use RepetitionRange::{AtLeast, Bounded, Exactly};
            let times = match repetition.op.kind {
                RepetitionKind::Range(Exactly(times) | Bounded(_, times)) => times,
                RepetitionKind::Range(AtLeast(times)) => times.max(1),
                _ => 1,
            };
            size(&repetition.ast).saturating_mul(times as usize)
        }
        _ => 1,
    }
}

/// Copies a pattern, and replaces the parts to which the `regex` crate gives another meaning.
struct Rewriter<'a> {
    pattern: &'a str,
    output: String,
    /// How many bytes of the pattern are in the output.
    copied: usize,
    /// Whether the pattern has had a `(?-u)`.
    unicode_is_off: bool,
}

impl Rewriter<'_> {
    fn replace(&mut self, bytes: Range<usize>, text: &str) {
        self.output.extend([&self.pattern[self.copied..bytes.start], text]);
        self.copied = bytes.end;
    }

    /// Classes may nest, so the same replacement serves inside brackets and outside.
    fn make_ascii(&mut self, class: &ClassPerl) {
        let name = match class.kind {
            ClassPerlKind::Digit => "digit",
            ClassPerlKind::Space => "space",
            ClassPerlKind::Word => return,
        };
        let negation = if class.negated { "^" } else { "" };
        let bytes = class.span.start.offset..class.span.end.offset;
        self.replace(bytes, &format!("[[:{negation}{name}:]]"));
    }

    /// After `(?-u)` these would match single bytes, which the crate refuses in a string.
    fn needs_unicode(&self, node: &Ast) -> bool {
        self.unicode_is_off
            && match node {
                Ast::Dot(_) | Ast::ClassBracketed(_) => true,
                Ast::ClassPerl(class) => class.negated,
                Ast::Literal(literal) => !literal.c.is_ascii(),
                _ => false,
            }
    }
}

impl ast::Visitor for Rewriter<'_> {
    type Output = String;
    type Err = Infallible;

    fn visit_pre(&mut self, node: &Ast) -> Result<(), Infallible> {
        if self.needs_unicode(node) {
            self.replace(node.span().start.offset..node.span().start.offset, "(?u:");
        }
        let flags = match node {
            Ast::Flags(set) => Some(&set.flags),
            Ast::Group(group) => group.flags(),
            _ => None,
        };
        self.unicode_is_off |= flags.and_then(|set| set.flag_state(Flag::Unicode)) == Some(false);
        Ok(())
    }

    fn visit_post(&mut self, node: &Ast) -> Result<(), Infallible> {
        if let Ast::ClassPerl(class) = node {
            self.make_ascii(class);
        }
        if self.needs_unicode(node) {
            self.replace(node.span().end.offset..node.span().end.offset, ")");
        }
        Ok(())
    }

    fn visit_class_set_item_pre(&mut self, item: &ClassSetItem) -> Result<(), Infallible> {
        if let ClassSetItem::Perl(class) = item {
            self.make_ascii(class);
        }
        Ok(())
    }

    fn finish(self) -> Result<String, Infallible> {
        Ok(self.output + &self.pattern[self.copied..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_are_of_every_language_and_digits_and_spaces_are_ascii() {
        for (pattern, text, found) in [
            (r"\w+", "¡añejo!", "añejo"),
            (r"(?i)ÑANDÚ", "un ñandú", "ñandú"),
            (r"\bo\b", "ño o", "o"),
            (r"\d+", "٣٤ 34", "34"),
            (r"[\d.]+", "٣.5", ".5"),
            (r"[^\d]+", "1٣2", "٣"),
            (r"\D+", "1٣2", "٣"),
            (r"[a\D]+", "1٣2", "٣"),
            (r"[\d-]+", "x-1٣", "-1"),
            (r"\\d", r"1\d", r"\d"),
            (r"\S+", "a\u{a0}b c", "a\u{a0}b"),
            ("(?x) \\d # \\d\n x", "٣x 3x", "3x"),
            (r"(?-u)\w+.[^x]\D", "ñaééé", "aééé"),
        ] {
            let regex = compile(pattern).unwrap();
            assert_eq!(regex.find(text).map(|it| it.as_str()), Some(found), "{pattern}");
        }
    }

    #[test]
    fn size_counts_repetitions_and_not_the_letters_of_a_class() {
        assert!(compile(r"^\w{300}$").unwrap().is_match(&"ñ".repeat(300)));
        assert!(compile("a{2048}").is_ok());
        for pattern in ["a{2049}", "(a{50}){50}", "((a{4000000000}){4000000000}){4000000000}"] {
            assert_eq!(compile(pattern).unwrap_err(), PatternError::TooBig);
        }
    }

    #[test]
    fn an_error_is_one_line_about_what_the_user_wrote() {
        let reason = |pattern| compile(pattern).unwrap_err().to_string();
        assert_eq!(reason(r"(\d"), "unclosed group");
        assert_eq!(reason(r"\d\p{Klingon}"), "Unicode property not found");
        assert!(reason(r"[+-\d]").starts_with("invalid range boundary"));
    }
}
