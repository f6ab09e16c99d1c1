//! The one file of a starter that an editor in a browser opens with.

use super::function::CALL_FILE;
use super::toolchains::Toolchain;
use super::{Starter, in_language};
use crate::grading::exam::{Exam, Result};
use crate::kata_folder::Bundled;
use crate::language::{Language, key};

pub fn solution(
    kata: Bundled,
    exam: &Exam,
    toolchain: &Toolchain,
    language: Language,
) -> Result<String> {
    if let Some(own) = kata.starter(toolchain.solution_file) {
        return Ok(in_language(own, language));
    }
    let mut starter = Starter { exam: Some(exam), language, ..Starter::default() };
    starter.add_code(toolchain, kata.starter(CALL_FILE))?;
    let stub = starter.file(toolchain.solution_file).map(|stub| String::from_utf8_lossy(stub));
    // The task is beside the editor, and not in a file.
    Ok(stub.unwrap_or_default().replace("README.md", key!(browser_the_task).text(language)))
}
