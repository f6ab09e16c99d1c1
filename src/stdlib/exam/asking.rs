//! The builtins that reach the solution.

use crate::stdlib::display::as_world;
use crate::vm::examiner::{AnswerKind, Examiner, NO_SOLUTION, Sample};
use crate::vm::prelude::*;
use crate::vm::value::{Count, Sequence};

use super::question::question;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "ask(input, variables?)",
        about: key!(about_ask),
        example: "fn examine(n) { expect ask(\"{n}\\n\", (n: n)).trim() == str(n * n) }",
        kind: Impure(|call| {
            let question = question(call.value(0), call.value(1))?;
            Ok(active(call)?.ask(question)?.into())
        }),
    },
    Builtin {
        usage: "probe(input, variables?)",
        about: key!(about_probe),
        example: "fn minds_the_edge() { return not \"-1\" in probe(\"1 1\\n0 0 S\\nM\\n\") }",
        kind: Impure(|call| {
            let question = question(call.value(0), call.value(1))?;
            Ok(active(call)?.probe(question)?.into())
        }),
    },
    Builtin {
        usage: "transcript()",
        about: key!(about_transcript),
        example: "fn complains() { return transcript().matches('(?i)obstacle') }",
        kind: Impure(|call| Ok(active(call)?.transcript().into())),
    },
    Builtin {
        usage: "takes(variable)",
        about: key!(about_takes),
        example: "fn has_edges() { return takes(\"input\") or takes(\"width\") }",
        kind: Impure(|call| {
            let variable: String = call.get(0)?;
            Ok(examiner(call)?.takes(&variable).into())
        }),
    },
    Builtin {
        usage: "case_count(few, many)",
        about: key!(about_case_count),
        example: "fn repeats() { return case_count(10, 1000) }",
        kind: Impure(|call| {
            let (few, many): (i64, i64) = (call.get(0)?, call.get(1)?);
            Ok(if examiner(call)?.is_cheap() { many } else { few }.into())
        }),
    },
    Builtin {
        usage: "before_tests(function)",
        about: key!(about_before_tests),
        example: "fn shouts() { return probe(\"a\").trim() == \"A\" }\n\
                  fn style() { return before_tests(shouts) }",
        kind: Impure(|call| {
            let function = call.take(0);
            if let Some(value) = examiner(call)?.begin_setup() {
                return Ok(value);
            }
            let value = call.invoke(&function, [])?;
            examiner(call)?.end_setup(value.clone());
            Ok(value)
        }),
    },
    Builtin {
        usage: "learn_answers(kind, samples)",
        about: key!(about_learn_answers),
        example: "fn study() { learn_answers(\"pose\", [(\"1 2 N\\nM\\n\", [:], 1), (\"3 3 E\\nL\\n\", [:], 1)]) }",
        kind: Impure(|call| {
            let kind = call.get(0)?;
            let samples: Result<_> = call.get::<Sequence>(1)?.iter().map(sample).collect();
            let samples = samples.map_err(|fault| fault.blame(1))?;
            active(call)?.learn_answers(kind, samples)
        }),
    },
    Builtin {
        usage: "read_answers(count)",
        about: key!(about_read_answers),
        example: "fn examine() { ask(\"1 2 N\\nM\\n\"); expect read_answers(1) == [\"1 3 N\"] }",
        kind: Impure(|call| {
            let Count(count) = call.get(0)?;
            active(call)?.read_answers(count.try_into().unwrap_or(usize::MAX))
        }),
    },
    Builtin {
        usage: "observe(remark)",
        about: key!(about_observe),
        example: "fn note(answer) { observe(\"at an edge it says {answer}\") }",
        kind: Impure(|call| {
            let observation = call.value(0).printed(call.language())?;
            active(call)?.observe(observation);
            Ok(Value::Empty)
        }),
    },
    Builtin {
        usage: "hint(advice)",
        about: key!(about_hint),
        example: "fn examine() { hint(\"A turn leaves the rover on its cell.\"); ask(\"0 0 N\\nL\\n\") }",
        kind: Impure(|call| {
            let hint = call.get(0)?;
            active(call)?.hint(hint);
            Ok(Value::Empty)
        }),
    },
    Builtin {
        usage: "exhibit(caption, world)",
        about: key!(about_exhibit),
        example: "fn illustrate() { exhibit(\"expected\", plateau) }",
        kind: Impure(|call| {
            let caption = call.get(0)?;
            as_world(call.value(1), call.worlds()).map_err(|fault| fault.blame(1))?;
            let world = call.take(1);
            active(call)?.exhibit(caption, world);
            Ok(Value::Empty)
        }),
    },
];

impl FromValue<'_> for AnswerKind {
    fn from_value(value: &Value) -> Result<AnswerKind> {
        match value.to()? {
            "pose" => Ok(AnswerKind::Pose),
            "status" => Ok(AnswerKind::Status),
            "matrix" => Ok(AnswerKind::Matrix),
            _ => {
                Err(Fault::new(fault::VALUE, message!(unknown_answer_kind, value = value.brief()))
                    .help(message!(unknown_answer_kind.help)))
            }
        }
    }
}

fn sample(value: &Value) -> Result<Sample> {
    let [input, variables, count] = &*value.to::<Sequence>()? else {
        return Err(value.is_not(message!(a_sample_question)));
    };
    let Count(count) = count.to()?;
    Ok(Sample {
        question: question(input, variables)?,
        count: count.try_into().unwrap_or(usize::MAX),
    })
}

fn examiner<'c>(call: &'c mut Call) -> Result<&'c mut dyn Examiner> {
    call.host().examiner().ok_or_else(no_solution)
}

/// The examiner, where the script may run the solution.
fn active<'c>(call: &'c mut Call) -> Result<&'c mut dyn Examiner> {
    call.host().examiner().filter(|examiner| examiner.is_active()).ok_or_else(no_solution)
}

fn no_solution() -> Fault {
    Fault::new(NO_SOLUTION, message!(nothing_to_examine)).help(message!(nothing_to_examine.help))
}
