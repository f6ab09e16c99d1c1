//! Says in a user's words what the parser expected, so that no rule's name reaches a message.

use super::Rule;
use crate::text::listed;

/// The things that these rules stand for, as `a value or the end of the line`.
pub(super) fn describe_any(expected: &[Rule]) -> String {
    let mut options: Vec<String> = Vec::new();
    // After a value the parser would also take any operator, which is rarely what was meant.
    let after_value = expected.contains(&Rule::OPERATOR);
    for &rule in expected {
        let continues_value = matches!(rule, Rule::AND | Rule::OR | Rule::IN | Rule::NOT);
        // A name may always be followed by arguments, or be a tuple of names.
        let is_aside = rule == Rule::OPEN_PAREN && expected.len() > 1;
        if !(after_value && continues_value || is_aside) {
            let fresh = describe(rule).into_iter().filter(|option| !options.contains(option));
            options.extend(fresh.collect::<Vec<_>>());
        }
    }
    if expected.contains(&Rule::field_name) && !options.iter().any(|option| option == "a value") {
        options.push("a field such as `y: 2`".into());
    }
    options.sort_by_key(|option| (!option.starts_with('`'), option.starts_with("the")));
    if options.is_empty() { "something else".into() } else { listed(options, "or") }
}

/// What a rule stands for, in a user's words.
fn describe(rule: Rule) -> Vec<String> {
    let phrase = match rule {
        Rule::expression | Rule::enclosed | Rule::term | Rule::item => "a value",
        Rule::name | Rule::new_name | Rule::member_name | Rule::subject => "a name",
        Rule::string | Rule::text => "a string",
        Rule::number | Rule::width | Rule::height => "a number",
        Rule::file => "a file's name",
        Rule::title => "a title",
        Rule::frames => "a list",
        Rule::position => "a position such as (1, 2)",
        Rule::heading => "a heading such as N",
        Rule::colour => "a colour",
        Rule::square => "a square such as A1",
        Rule::piece | Rule::piece_entry => "a piece such as `white king`",
        Rule::block | Rule::closure_block | Rule::branch | Rule::piece_list | Rule::OPEN_BRACE => {
            "`{`"
        }
        Rule::parameters | Rule::OPEN_PAREN => "`(`",
        Rule::CLOSE_PAREN => "`)`",
        Rule::CLOSE_BRACKET => "`]`",
        Rule::EQUALS => "`=`",
        Rule::ARROW => "`=>`",
        Rule::COMMA => "`,`",
        Rule::worth => "`worth`",
        Rule::LINE_END => "the end of the line",
        Rule::another
        | Rule::endless
        | Rule::enemy
        | Rule::plain
        | Rule::goal
        | Rule::world
        | Rule::edges
        | Rule::language
        | Rule::rule_set => {
            return rule.words().map(|word| format!("`{word}`")).collect();
        }
        Rule::NOT => return Vec::new(),
        _ => return rule.keyword().map(|word| format!("`{word}`")).into_iter().collect(),
    };
    vec![phrase.to_owned()]
}
