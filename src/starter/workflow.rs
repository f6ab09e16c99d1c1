//! The workflow for GitHub Actions, and the copy of the exam that it needs.

use std::path::Path;

use super::names::words;
use super::{Result, Starter};
use crate::kata_folder::{EXAM, KataFolder, translation_of};
use crate::language::{Key, key, message};
use crate::vm::fault::{FILE, Fault};

/// A line with a word in capitals stands for the lines that depend on the starter.
const WORKFLOW: &str = include_str!("workflow.yml");
/// The words in capitals that stand for a message, anywhere in a line.
const MESSAGES: [(&str, Key); 4] = [
    ("FIND_STEP", key!(starter_workflow.find)),
    ("BUILD_STEP", key!(starter_workflow.build)),
    ("JUDGE_STEP", key!(starter_workflow.judge)),
    ("NO_ADDRESS", key!(starter_workflow.no_address)),
];
/// The tests are a job of their own, so that they run even where kata cannot be installed.
const TESTS_JOB: &str = "\
tests:
  runs-on: ubuntu-latest
  timeout-minutes: 10
  steps:
    - uses: actions/checkout@v4
    SETUP
    - run: COMMAND

";

impl Starter<'_> {
    pub(super) fn add_workflow(&mut self) {
        let tests = self.test_command.map(|command| TESTS_JOB.replace("COMMAND", command));
        let about = textwrap::indent(key!(starter_workflow.about).text(self.language), "# ");
        let parts = [
            ("ABOUT", &*(about + "\n")),
            ("TESTS", &*tests.unwrap_or_default()),
            ("SETUP", self.toolchain.map_or("", |toolchain| toolchain.workflow_steps)),
            ("JUDGE", &(self.ci_commands() + "\n")),
        ];
        let workflow = MESSAGES.iter().fold(WORKFLOW.to_owned(), |text, (word, key)| {
            text.replace(word, key.text(self.language))
        });
        self.add(".github/workflows/kata.yml", parts.into_iter().fold(workflow, filled));
        if let Some(toolchain) = self.toolchain {
            self.offer(".gitignore", toolchain.ignored);
        }
    }

    /// Copies the exam, its translation and the files that it imports, and gives the folder that they are in.
    pub(super) fn add_exam(&mut self, kata: &KataFolder) -> Result<String> {
        let folder = Some(words(&kata.name).join("-")).filter(|name| !name.is_empty());
        let folder = format!(".github/katas/{}", folder.as_deref().unwrap_or("kata"));
        let Some(sources) = self.exam.map(|exam| exam.sources()) else { return Ok(folder) };
        let mut sources = sources.files().map(|file| &sources[file]);
        let exam = sources.next().expect("the exam was read first");
        self.add(&format!("{folder}/{EXAM}"), &*exam.text);
        if let Some(translation) = kata.translation(self.language)? {
            let name = translation_of(EXAM.as_ref(), self.language);
            self.add(&format!("{folder}/{}", name.display()), translation.text);
        }
        let home = exam.path.as_deref().and_then(Path::parent).unwrap_or(Path::new("."));
        for (path, import) in sources.filter_map(|source| Some((source.path.as_ref()?, source))) {
            let Ok(path) = path.strip_prefix(home) else {
                let fault = Fault::new(FILE, message!(starter_outside_import, name = import.name));
                return Err(fault.help(message!(starter_outside_import.help)).into());
            };
            self.add(&format!("{folder}/{}", path.display()), &*import.text);
        }
        Ok(folder)
    }
}

/// Puts the lines in place of each line that is only the word, and indents them as it was.
fn filled(template: String, (word, lines): (&str, &str)) -> String {
    let fill = |line: &str| match line.strip_suffix(word).filter(|indent| indent.trim().is_empty())
    {
        Some(indent) => textwrap::indent(lines, indent),
        None => format!("{line}\n"),
    };
    template.lines().map(fill).collect()
}
