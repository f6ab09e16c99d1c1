//! A starter's code in one toolchain: the kata's own, and a stub and tests where it has none.

use super::function::{Call, Function, MAX_TESTS, is_fit};
use super::names::is_identifier;
use super::own::is_source;
use super::toolchains::Toolchain;
use super::{Result, Starter};
use crate::grading::Form;
use crate::grading::exam::Exam;
use crate::grading::launch::is_solution_code;

/// What the commands for a starter depend on.
#[derive(Default)]
pub struct Code {
    /// Whether the toolchain's own commands run it as a program.
    pub is_program: bool,
    pub has_tests: bool,
    /// The code for `--call`, if kata would not find it.
    pub call: Option<String>,
}

impl Starter<'_> {
    pub(super) fn add_code(&mut self, toolchain: &Toolchain, call: Option<&str>) -> Result<Code> {
        let sources = self.files.iter().filter(|(path, _)| is_source(path, toolchain));
        let (solutions, tests): (Vec<_>, Vec<_>) =
            sources.partition(|(path, _)| is_solution_code(path.as_ref()));
        let (needs_stub, needs_tests) = (solutions.is_empty(), tests.is_empty());
        if !needs_stub && self.file(toolchain.solution_file).is_none() {
            return Ok(Code::default());
        }
        let mut code = Code { is_program: self.exam.is_none(), ..Code::default() };
        if let Some(exam) = self.exam.filter(|_| needs_stub || call.is_some()) {
            let function;
            (function, code) = describe(exam, toolchain, call, needs_stub)?;
            if needs_stub {
                let comment = self.language.pick(
                    "Your turn: return the answer that README.md asks for.",
                    "Te toca: devuelve la respuesta que pide README.md.",
                );
                self.add(toolchain.solution_file, (toolchain.stub)(&function, comment));
            }
            if needs_tests && !function.tests.is_empty() {
                self.offer(toolchain.test_file, (toolchain.tests)(&function));
            }
            self.lacks_examples = needs_tests && function.tests.is_empty();
        }
        code.has_tests = self.file(toolchain.test_file).is_some();
        if code.has_tests {
            self.connect_tests(toolchain);
        }
        Ok(code)
    }

    fn connect_tests(&mut self, toolchain: &Toolchain) {
        if let Some((name, text)) = toolchain.manifest {
            self.offer(name, text);
        }
        if let (Some(hook), Some(solution)) =
            (toolchain.test_hook, self.file(toolchain.solution_file))
            && !String::from_utf8_lossy(solution).contains(hook.lines().last().unwrap_or(hook))
        {
            solution.extend(format!("\n{hook}").bytes());
        }
    }
}

/// The function that the tests call, which is that of the kata's `call.txt` if it has one.
fn describe(
    exam: &Exam,
    toolchain: &Toolchain,
    call: Option<&str>,
    is_stub: bool,
) -> Result<(Function, Code)> {
    let first = exam.examples(Form::Program)?.next().transpose()?;
    let question = &first.map(|example| example.question).unwrap_or_default();
    let call =
        call.map_or(Ok(Call::of_all_variables(question)), |text| Call::read(text, question))?;
    let is_allowed = |name: &String| is_identifier(name) && (toolchain.allows_name)(name);
    let can_be_written = call.variables.iter().chain([&call.name]).all(is_allowed);
    let call = if toolchain.is_callable && can_be_written { call } else { Call::of_text() };

    let is_program = call.takes_text() && !(is_stub && toolchain.is_callable);
    let examples: Vec<_> = if is_program {
        let all = exam.examples(Form::Program)?;
        all.filter(|example| example.as_ref().map_or(true, is_fit))
            .take(MAX_TESTS)
            .collect::<std::result::Result<_, _>>()?
    } else {
        // Any test may show a type, as the first one with a list that is not empty does.
        let takes = call.variables.iter().cloned().collect();
        exam.examples(Form::Function { takes })?.collect::<std::result::Result<_, _>>()?
    };
    let code = format!("{}({})", (toolchain.callee)(&call.name), call.variables.join(", "));
    let code = call.leaves_out_some_of(question).then_some(code);
    Ok((Function::new(&call, &examples), Code { is_program, has_tests: false, call: code }))
}
