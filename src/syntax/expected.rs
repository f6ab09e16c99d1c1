//! Says in a user's words what the parser expected, so that no rule's name reaches a message.

use super::Rule;
use crate::language::{Message, key, message};

/// The things that these rules stand for, as `a value or the end of the line`.
pub(super) fn describe_any(expected: &[Rule]) -> Message {
    let mut options: Vec<Message> = Vec::new();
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
    if expected.contains(&Rule::field_name) && !options.contains(&message!(a_value)) {
        options.push(message!(expected.field));
    }
    // Signs and keywords come first, and the end of the line last.
    options.sort_by_key(|option| {
        (!option.in_english().starts_with('`'), *option == message!(expected.line_end))
    });
    match options.len() {
        0 => message!(expected.other),
        1 => options.remove(0),
        _ => Message::any_of(options),
    }
}

/// What a rule stands for, in a user's words.
fn describe(rule: Rule) -> Vec<Message> {
    let phrase = match rule {
        Rule::expression | Rule::enclosed | Rule::term | Rule::item => key!(a_value),
        Rule::name | Rule::new_name | Rule::member_name | Rule::subject => key!(a_name),
        Rule::string | Rule::text => key!(a_string),
        Rule::number | Rule::width | Rule::height => key!(a_number),
        Rule::file => key!(expected.file),
        Rule::title => key!(expected.title),
        Rule::frames => key!(a_list),
        Rule::position => key!(expected.position),
        Rule::heading => key!(expected.heading),
        Rule::colour => key!(a_colour),
        Rule::square => key!(expected.square),
        Rule::piece | Rule::piece_entry => key!(expected.piece),
        Rule::block | Rule::closure_block | Rule::branch | Rule::piece_list | Rule::OPEN_BRACE => {
            return vec![quoted("{")];
        }
        Rule::parameters | Rule::OPEN_PAREN => return vec![quoted("(")],
        Rule::CLOSE_PAREN => return vec![quoted(")")],
        Rule::CLOSE_BRACKET => return vec![quoted("]")],
        Rule::EQUALS => return vec![quoted("=")],
        Rule::ARROW => return vec![quoted("=>")],
        Rule::COMMA => return vec![quoted(",")],
        Rule::worth => return vec![quoted("worth")],
        Rule::LINE_END => key!(expected.line_end),
        Rule::another
        | Rule::endless
        | Rule::enemy
        | Rule::plain
        | Rule::goal
        | Rule::world
        | Rule::edges
        | Rule::language
        | Rule::rule_set => {
            return rule.words().map(quoted).collect();
        }
        Rule::NOT => return Vec::new(),
        _ => return rule.keyword().map(quoted).into_iter().collect(),
    };
    vec![phrase.into()]
}

fn quoted(code: &str) -> Message {
    format!("`{code}`").into()
}
