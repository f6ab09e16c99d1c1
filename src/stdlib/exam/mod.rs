//! The words of exams: putting questions to a solution, and reading its answers.

mod asking;
mod question;
pub mod reading;
#[cfg(test)]
mod tests;

use reading::{matrices, poses, statuses, uncoloured};

use crate::vm::builtin::Package;
use crate::vm::examiner::CODES;
use crate::vm::prelude::*;
use crate::vm::value::Sequence;

pub const PACKAGE: Package = Package {
    title: key!(chapter_exams),
    builtins: &[asking::BUILTINS, READING],
    codes: &[CODES],
    ..Package::EMPTY
};

const READING: &[Builtin] = &[
    Builtin {
        usage: "without_echo(output, input)",
        about: key!(about_without_echo),
        example: "print without_echo(\"1 2 N\\nM\\n1 3 N\", \"1 2 N\\nM\")  # 1 3 N",
        kind: Pure(|call| Ok(reading::without_echo(output(call)?, call.get(1)?).into())),
    },
    Builtin {
        usage: "poses_in(output)",
        about: key!(about_poses_in),
        example: "print poses_in(\"Rover1: (1, 3) facing north\")[0]  # 1 3 N",
        kind: Pure(|call| {
            let found = poses::poses(&uncoloured(output(call)?));
            Ok(Value::list(found.iter().map(|pose| pose.value.to_string())))
        }),
    },
    Builtin {
        usage: "matrix_in(output)",
        about: key!(about_matrix_in),
        example: "print matrix_in(\"Grid:\\n#.\\n.#\")  # [[1, 0], [0, 1]]",
        kind: Pure(|call| {
            let rows = matrices::last_matrix(&uncoloured(output(call)?)).unwrap_or_default();
            Ok(Value::list(rows.into_iter().map(Value::list)))
        }),
    },
    Builtin {
        usage: "statuses_in(output)",
        about: key!(about_statuses_in),
        example: "print statuses_in(\"Resultado: JAQUE MATE\")  # [checkmate]",
        kind: Pure(|call| Ok(Value::list(statuses::last_of_each_line(&uncoloured(output(call)?))))),
    },
    Builtin {
        usage: "pick_answers(found, expected)",
        about: key!(about_pick_answers),
        example: "print pick_answers([\"1 2 N\", \"1 3 N\"], [\"1 3 N\"]).len()  # 1",
        kind: Pure(|call| {
            let strings = |position: usize| -> Result<Vec<String>> {
                let items = call.get::<Sequence>(position)?;
                items.iter().map(|item| item.to().map_err(|fault| fault.blame(position))).collect()
            };
            let (found, expected) = (strings(0)?, strings(1)?);
            limits::use_fuel(found.len() + expected.len())?;
            let picks = reading::pick_answers(&found, &expected);
            Ok(Value::list(picks.into_iter().map(|index| found[index].as_str())))
        }),
    },
];

/// The most that a solution may print on either of its two streams, for one input.
pub const MAX_OUTPUT_BYTES: usize = 1 << 20;

/// The text to read. Its patterns cannot be interrupted, so it is no longer than an output may be,
/// even when each of its bytes was invalid and became three.
fn output<'c>(call: &'c Call) -> Result<&'c str> {
    let text: &str = call.get(0)?;
    if text.chars().count() > MAX_OUTPUT_BYTES {
        let message = message!(output_too_long, max_output_bytes = MAX_OUTPUT_BYTES);
        return Err(Fault::new(fault::VALUE, message)
            .blame(0)
            .label(message!(output_too_long.label)));
    }
    limits::use_fuel(text.len()).map(|()| text)
}
