//! The statements that make a test fail.

use crate::geometry::{Heading, Point};
use crate::vm::prelude::*;
use crate::vm::testing::FAILED;
use crate::vm::value::differences;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "expect CONDITION\nexpect CONDITION, MESSAGE",
        about: key!(about_expect),
        example: "expect 2 + 2 == 4\nexpect [1, 2].len() < 3, \"too many\"",
        kind: Command(Rule::expect, &[], |call| Err(unmet(call)?)),
    },
    Builtin {
        usage: "expect NAME at POSITION facing HEADING",
        about: key!(about_expect_pose),
        example: "place rover at (0, 0) facing N\ndrive rover \"RM\"\nexpect rover at (1, 0) facing east",
        kind: Command(
            Rule::expect_pose,
            &[literal::<Point>(Rule::position), literal::<Heading>(Rule::heading)],
            expect_pose,
        ),
    },
    Builtin {
        usage: "fail MESSAGE",
        about: key!(about_fail),
        example: "if 1 > 2 { fail \"numbers are broken\" }",
        kind: Command(Rule::fail, &[], |call| {
            Err(Fault::new(FAILED, call.value(Rule::text).printed(call.language())?))
        }),
    },
    Builtin {
        usage: "test NAME { … }\ntest NAME COUNT times { … }\ntest NAME worth MARKS { … }\n\
                test NAME COUNT times worth MARKS { … }",
        about: key!(about_test),
        example: "test \"turning back\" 20 times {\n  let way = random(headings)\n  \
                  expect way.left.right == way\n}",
        kind: Syntax,
    },
];

/// The compiled code reaches this only when a condition is false. For a comparison, it passes both sides
/// and the operator.
fn unmet(call: &mut Call) -> Result<Fault> {
    let language = call.language();
    let message = call.has(Rule::text).then(|| call.value(Rule::text).printed(language));
    let message = message.transpose()?.map(Message::from);
    let Some(operator) = call.optional::<&str>(Rule::OPERATOR)? else {
        let message = message.unwrap_or_else(|| message!(unmet.condition));
        return Ok(Fault::new(FAILED, message).label(message!(unmet.label)));
    };
    let (left, right) = (call.value(0), call.value(1));
    let short = |value: &Value| value.quoted(LONGEST_IN_LINE, language);
    let is_long = [left, right].iter().any(|value| short(value).ends_with('…'));
    // The side that is written out is the expected one, whichever it is.
    let swapped = call.is_literal(0) && !call.is_literal(1);
    let (actual, expected) = if swapped { (right, left) } else { (left, right) };
    let has_message = message.is_some();
    let message = message.unwrap_or_else(|| match operator {
        "==" if is_long || short(left) == short(right) => {
            message!(unmet.long, name = actual.type_of().name())
        }
        "==" => message!(unmet.equal, expected = short(expected), actual = short(actual)),
        "!=" => message!(unmet.unequal, value = short(expected)),
        _ => message!(unmet.comparison, left = short(left), operator, right = short(right)),
    });
    let (main, other) = if swapped { (1, 0) } else { (0, 1) };
    let label = |position: usize| message!(this_is, value = short(call.value(position)));
    let mut fault = Fault::new(FAILED, message).blame(main).label(label(main));
    if !call.is_literal(other) {
        fault = fault.also(call.span(other), label(other));
    }
    if operator == "==" {
        fault =
            differences(actual, expected, is_long, language).into_iter().fold(fault, Fault::note);
        let sides = [actual, expected].map(Value::clone);
        if let Some(examiner) = call.host().examiner() {
            examiner.compared(
                sides[0].printed(language)?,
                sides[1].printed(language)?,
                has_message,
            );
        }
    }
    Ok(fault)
}

const LONGEST_IN_LINE: usize = 44;

fn expect_pose(call: &mut Call) -> Result<()> {
    let subject = call.value(Rule::subject);
    let pose = if let Value::Object(object) = subject { object.pose() } else { None };
    let (position, heading) =
        pose.ok_or_else(|| subject.is_not(message!(a_rover_or_an_ant)).blame(Rule::subject))?;
    let at = call.optional::<Point>(Rule::position)?;
    let facing = call.optional::<Heading>(Rule::heading)?;
    if at.is_none_or(|at| at == position) && facing.is_none_or(|facing| facing == heading) {
        return Ok(());
    }
    let written = |value: &Value| value.quoted(80, call.language());
    let (kind, found) = (subject.type_of().name(), written(subject));
    let at = at.map_or(Message::EMPTY, |at| message!(unmet_pose.at, at));
    let facing = facing
        .map_or(Message::EMPTY, |way| message!(unmet_pose.facing, heading = written(&way.into())));
    let fault = Fault::new(FAILED, message!(unmet_pose, kind, at, facing, found));
    Err(fault.blame(Rule::subject).label(message!(this_is, value = found)))
}
