//! A script as the page sends it, and running one.

use serde::{Deserialize, Deserializer, Serialize, de};

use super::channel::Channel;
use super::console::Console;
use super::diagnostic::Edited;
use super::files::{self, Files, TextFile};
use super::replay;
use crate::compiler::Mode;
use crate::diagnostic::Source;
use crate::language::Language;
use crate::script::{Outcome, Session, Settings};
use crate::vm::fault::Result;
use crate::vm::limits::{Budget, within_budget};
use crate::vm::worlds::Recording;

/// A request that says only who reads the reply.
#[derive(Deserialize)]
pub struct Reader {
    #[serde(deserialize_with = "language")]
    pub language: Language,
}

/// The text in an editor.
#[derive(Deserialize)]
pub struct Document {
    #[serde(default = "usual_name")]
    pub name: String,
    #[serde(rename = "source")]
    pub text: String,
    #[serde(default)]
    pub files: Vec<TextFile>,
    #[serde(deserialize_with = "language")]
    pub language: Language,
    /// The names that earlier entries at the prompt have declared.
    #[serde(default)]
    pub names: Vec<String>,
}

#[derive(Deserialize)]
pub struct Script {
    #[serde(flatten)]
    pub document: Document,
    #[serde(default)]
    pub seed: u64,
    #[serde(default)]
    pub input: String,
    /// The file that diagnostics are placed in, if that is not the script.
    edited: Option<String>,
}

#[derive(Deserialize)]
pub struct Run {
    #[serde(flatten)]
    script: Script,
    replays: Option<bool>,
    /// The most that the script may do.
    operations: Option<u64>,
}

#[derive(Serialize)]
pub struct Ended {
    outcome: &'static str,
}

/// Reads a language's code.
pub fn language<'de, D: Deserializer<'de>>(code: D) -> Result<Language, D::Error> {
    let code = String::deserialize(code)?;
    Language::from_name(&code).ok_or_else(|| de::Error::custom("unknown language"))
}

fn usual_name() -> String {
    "script.kata".into()
}

pub fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Success => "success",
        Outcome::Failure => "failure",
        Outcome::Error => "error",
    }
}

impl Document {
    pub fn source(&self) -> Result<Source> {
        files::source(&self.name, &self.text)
    }

    pub fn files(&self) -> Files<'_> {
        Files(&self.files)
    }

    pub fn edited(&self) -> Edited<'_> {
        Edited::new(&self.name, &self.text, self.language)
    }
}

impl Script {
    pub fn settings(&self) -> Settings {
        Settings { seed: self.seed, language: self.document.language, ..Settings::default() }
    }

    pub fn edited(&self) -> Edited<'_> {
        let Document { files, language, .. } = &self.document;
        match files.iter().rfind(|file| Some(&file.name) == self.edited.as_ref()) {
            Some(file) => Edited::new(&file.name, &file.text, *language),
            None => self.document.edited(),
        }
    }
}

impl Run {
    pub fn run(&self, channel: &Channel) -> Ended {
        let mut console = Console::new(&self.script, channel);
        console.draws = self.replays.unwrap_or(true);
        let mut session = Session::new(&self.script.settings(), Mode::Script);
        if console.draws {
            session.state.worlds.recording = Recording::Bounded;
        }
        let before = session.state.worlds.clone();
        let outcome = match self.script.document.source() {
            Ok(source) => match self.operations.map(Budget::Operations) {
                Some(budget) => within_budget(budget, || session.run(source, &mut console)),
                None => session.run(source, &mut console),
            },
            Err(fault) => console.refuse(fault),
        };
        if console.draws {
            replay::send_changed(&before, &session.state, channel);
        }
        Ended { outcome: outcome_name(outcome) }
    }
}
