//! A starter's code in one toolchain: the kata's own, and a stub and tests where it has none.

use super::function::{Call, Function, MAX_TESTS, is_fit};
use super::names::is_identifier;
use super::own::is_source;
use super::toolchains::Toolchain;
use super::{Result, Starter};
use crate::grading::Form;
use crate::grading::exam::Exam;
use crate::grading::examples::Example;
use crate::grading::launch::is_solution_code;
use crate::language::key;

impl Starter<'_> {
    /// `call` is the text of the kata's `call.txt`.
    pub(super) fn add_code(&mut self, toolchain: &Toolchain, call: Option<&str>) -> Result<()> {
        let sources = self.files.iter().filter(|(path, _)| is_source(path, toolchain));
        let (solutions, tests): (Vec<_>, Vec<_>) =
            sources.partition(|(path, _)| is_solution_code(path.as_ref()));
        let (needs_stub, needs_tests) = (solutions.is_empty(), tests.is_empty());
        if !needs_stub && !self.has(toolchain.solution_file) {
            return Ok(());
        }
        if let Some(exam) = self.exam.filter(|_| needs_stub || call.is_some())
            && let Some(function) = self.add_function(exam, toolchain, call)?
            && needs_tests
        {
            self.lacks_examples = function.tests.is_empty();
            if !self.lacks_examples {
                self.offer(toolchain.test_file, (toolchain.tests)(&function));
            }
        }
        if self.has(toolchain.test_file) {
            self.connect_tests(toolchain);
        }
        Ok(())
    }

    /// Writes the stub if there is no solution, and gives the function unless the solution lacks it.
    fn add_function(
        &mut self,
        exam: &Exam,
        toolchain: &Toolchain,
        call: Option<&str>,
    ) -> Result<Option<Function>> {
        let first = exam.examples(Form::Program)?.next().transpose()?;
        let question = &first.map(|example| example.question).unwrap_or_default();
        let call =
            call.map_or(Ok(Call::of_all_variables(question)), |text| Call::read(text, question))?;
        let is_allowed = |name: &String| is_identifier(name) && (toolchain.allows_name)(name);
        let can_be_written = call.variables.iter().chain([&call.name]).all(is_allowed);
        let call = if toolchain.is_callable && can_be_written { call } else { Call::of_text() };

        let callee = (toolchain.callee)(&call.name);
        let name = callee.rsplit('.').next().unwrap_or_default();
        let own = self
            .file(toolchain.solution_file)
            .map(|own| String::from_utf8_lossy(own).contains(name));
        if own == Some(false) {
            return Ok(None);
        }
        self.is_program = call.takes_text() && (own.is_some() || !toolchain.is_callable);
        if call.leaves_out_some_of(question) {
            self.call = Some(format!("{callee}({})", call.variables.join(", ")));
        }
        let function = Function::new(&call, &examples(exam, &call, self.is_program)?);
        if own.is_none() {
            let comment = key!(starter_your_turn).text(self.language);
            self.add(toolchain.solution_file, (toolchain.stub)(&function, comment));
        }
        Ok(Some(function))
    }

    fn connect_tests(&mut self, toolchain: &Toolchain) {
        self.test_command = Some(toolchain.test_command);
        if let Some((name, text)) = toolchain.manifest {
            self.offer(name, text);
        }
        if let Some(hook) = toolchain.test_hook
            && let Some(solution) = self.file(toolchain.solution_file)
            && !String::from_utf8_lossy(solution).contains(hook.lines().last().unwrap_or(hook))
        {
            solution.extend(format!("\n{hook}").bytes());
        }
    }
}

fn examples(exam: &Exam, call: &Call, is_program: bool) -> Result<Vec<Example>> {
    if is_program {
        let all = exam.examples(Form::Program)?;
        return all.filter(|it| it.as_ref().map_or(true, is_fit)).take(MAX_TESTS).collect();
    }
    // Any test may show a type, as the first one with a list that is not empty does.
    exam.examples(Form::Function { takes: call.variables.iter().cloned().collect() })?.collect()
}
