//! The bundled exams, with their tasks and starters.

use serde::{Deserialize, Serialize};

use super::Refusal;
use super::script::Transcript;
use crate::grading::exam::Exam;
use crate::grading::launch::Flags;
use crate::kata_folder::Bundled;
use crate::language::Language;
use crate::script::Settings;
use crate::starter::toolchains::{JAVASCRIPT, PYTHON};
use crate::starter::{self, in_language};

macro_rules! with_starters {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("starters/", $name, ".kata")))),*] };
}

/// In the order to offer them, each with its starter in kata, which `kata new` has no use for.
const EXAMS: [(&str, &str); 6] =
    with_starters!["rover", "kata-log", "codurance", "martian", "ant", "chess"];

#[derive(Deserialize)]
pub struct Choice {
    name: String,
}

#[derive(Serialize)]
pub struct Title {
    name: &'static str,
    title: &'static str,
}

#[derive(Serialize)]
pub struct Description {
    #[serde(flatten)]
    title: Title,
    task: &'static str,
    steps: Vec<String>,
    starters: Starters,
}

#[derive(Serialize)]
struct Starters {
    javascript: String,
    python: String,
    kata: String,
}

pub fn titles() -> [Title; 6] {
    EXAMS.map(|(name, _)| task(name).0)
}

impl Choice {
    /// There is none for a name that is not an exam's.
    pub fn description(&self) -> Option<Description> {
        let &(name, in_kata) = EXAMS.iter().find(|(name, _)| *name == self.name)?;
        let (language, (title, task)) = (Language::of_reader(), task(name));
        let exam = read(name, &Flags { language, ..Flags::default() }).ok()?;
        let starter = |toolchain| starter::solution(Bundled(name), &exam, toolchain, language).ok();
        let starters = Starters {
            javascript: starter(&JAVASCRIPT)?,
            python: starter(&PYTHON)?,
            kata: in_language(in_kata, language),
        };
        let steps = exam.tests(None).ok()?.into_iter().map(|test| test.title).collect();
        Some(Description { title, task, steps, starters })
    }
}

/// The task's title, and the rest of it.
fn task(name: &'static str) -> (Title, &'static str) {
    let task = Bundled(name).task(Language::of_reader()).unwrap_or_default();
    let (heading, rest) = task.split_once('\n').unwrap_or_default();
    (Title { name, title: heading.trim_start_matches('#').trim() }, rest.trim_start())
}

pub(super) fn read(name: &str, flags: &Flags) -> Result<Exam, Refusal> {
    let options = flags.set.iter().cloned().collect();
    let settings = Settings { seed: flags.seed, language: flags.language, options };
    let mut host = Transcript::default();
    let exam = Exam::read(Bundled(name).exam()?, &settings, &mut host);
    let exam = exam.ok_or(Refusal(host.stderr))?;
    Ok(exam.translated(flags.language, None)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kata_folder::bundled_names;

    #[test]
    fn every_bundled_exam_is_offered_with_its_starters() {
        for name in bundled_names().into_iter().filter(|name| Bundled(name).has_exam()) {
            let Starters { javascript, python, kata } =
                Choice { name: name.to_owned() }.description().expect(name).starters;
            for starter in [javascript, python, kata] {
                assert!(starter.contains("Your turn:") && !starter.contains("README"), "{starter}");
            }
        }
    }
}
