//! The pest parser, and what its rules say about the language's words.

use std::sync::LazyLock;

use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};
use pest::iterators::{Pair, Pairs};

#[derive(pest_derive::Parser)]
#[grammar = "grammar/kata.pest"]
pub(super) struct Grammar;

/// The rules in capitals that match their own name in lower case.
static KEYWORDS: LazyLock<Vec<(Rule, String)>> = LazyLock::new(|| {
    let spelled = Rule::all_rules().iter().filter_map(|&rule| {
        let name = format!("{rule:?}");
        let word = name.to_lowercase();
        let in_capitals = !name.contains(char::is_lowercase);
        (in_capitals && matches_whole(rule, &word)).then_some((rule, word))
    });
    spelled.collect()
});

/// Every word that the grammar knows, reserved or not.
pub fn keywords() -> impl Iterator<Item = &'static str> {
    KEYWORDS.iter().map(|(_, word)| word.as_str())
}

/// Whether a word can name a variable.
pub fn is_name(word: &str) -> bool {
    matches_whole(Rule::name, word)
}

fn matches_whole(rule: Rule, text: &str) -> bool {
    Grammar::parse(rule, text).is_ok_and(|pairs| pairs.as_str() == text)
}

impl Rule {
    /// The word that this rule matches, if it is a keyword's.
    pub fn keyword(self) -> Option<&'static str> {
        KEYWORDS.iter().find(|(rule, _)| *rule == self).map(|(_, word)| word.as_str())
    }

    /// The words that a role takes bare, such as `wrapping`.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        keywords().filter(move |word| {
            let first = Grammar::parse(self, word).ok().and_then(|pairs| pairs.flatten().nth(1));
            let starts_value = matches!(*word, "true" | "false");
            !starts_value && first.is_some_and(|pair| pair.as_rule().keyword().is_some())
        })
    }
}

/// The furthest that a rule gets into a text, and the rules that would have taken it further.
pub(super) struct Failure {
    pub offset: usize,
    pub expected: Vec<Rule>,
}

pub(super) fn furthest_failure(rule: Rule, text: &str) -> Option<Failure> {
    let error = Grammar::parse(rule, text).err()?;
    let (InputLocation::Pos(offset) | InputLocation::Span((offset, _))) = error.location;
    let expected = match error.variant {
        ErrorVariant::ParsingError { positives, .. } => positives,
        ErrorVariant::CustomError { .. } => Vec::new(),
    };
    Some(Failure { offset, expected })
}

/// The keywords and roles that may follow the beginning of a statement, for completion.
pub fn expected_after(beginning: &str) -> Vec<Rule> {
    if super::errors::too_deep_in(Default::default(), beginning).is_some() {
        return Vec::new();
    }
    // No rule accepts this character, so the parse stops on it at the latest.
    let stop = furthest_failure(Rule::lone_statement, &format!("{beginning}\0"));
    stop.filter(|stop| stop.offset == beginning.len()).map_or(Vec::new(), |stop| stop.expected)
}

/// Every rule that a script matches and where it starts, outer rules first. It tells what a token
/// alone cannot: whether `step` is a keyword, or a `-` is a sign.
pub fn rule_starts(text: &str) -> impl Iterator<Item = (Rule, usize)> {
    let is_safe = super::errors::too_deep_in(Default::default(), text).is_none();
    let lines = top_lines(if is_safe { text } else { "" }).map_while(Result::ok);
    lines.flat_map(|(origin, line)| {
        let mut starts = Vec::new();
        gather_starts(line, origin, &mut starts);
        starts
    })
}

fn gather_starts(outer: Pair<Rule>, origin: usize, starts: &mut Vec<(Rule, usize)>) {
    for pair in outer.into_inner().flatten() {
        let start = origin + pair.as_span().start();
        starts.push((pair.as_rule(), start));
        if pair.as_rule() == Rule::closure_block
            && let Some(block) = block(pair.as_str())
        {
            gather_starts(block, start, starts);
        }
    }
}

/// Parses a text that begins with `{`. As with [`top_lines`], only too deep a text fails.
pub(super) fn block(text: &str) -> Option<Pair<'_, Rule>> {
    Grammar::parse(Rule::block, text).ok()?.next()
}

/// The top level's statements, each with the offset that its places count from. The grammar accepts
/// any text, so an error can only be a stack overflow that pest prevented, and holds that
/// statement's offset.
pub(super) fn top_lines(
    text: &str,
) -> impl Iterator<Item = Result<(usize, Pair<'_, Rule>), usize>> {
    let (mut origin, mut end, mut parsed) = (0, 0, None::<Pairs<Rule>>);
    std::iter::from_fn(move || {
        if parsed.as_ref().is_none_or(Pairs::is_empty) {
            let rest = text.get(end..).filter(|rest| !rest.is_empty())?;
            // A failure among several statements does not say which one is at fault.
            let mut attempts = [Rule::top_lines, Rule::top_line].into_iter();
            parsed = attempts.find_map(|rule| Grammar::parse(rule, rest).ok());
            let last = parsed.clone().and_then(Iterator::last);
            (origin, end) = (end, end + last.map_or(rest.len(), |line| line.as_span().end()));
        }
        Some(parsed.as_mut().and_then(Iterator::next).map(|line| (origin, line)).ok_or(origin))
    })
}
